package pack

import (
	"errors"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

// Package bundle has only the standard library, and so only English.
var bundleGists = map[error]diag.Message{
	bundle.ErrDamaged:     diag.Msg("system.bundle-damaged"),
	bundle.ErrAltered:     diag.Msg("system.bundle-altered"),
	bundle.ErrNewerFormat: diag.Msg("system.bundle-newer"),
	bundle.ErrTooLarge:    diag.Msg("system.bundle-too-large"),
	bundle.ErrUnsafePath:  diag.Msg("system.bundle-unsafe"),
	bundle.ErrInvalid:     diag.Msg("system.bundle-invalid"),
}

// BundleFault says why bundle.ReadFile failed on path, without naming the file.
func BundleFault(path string, err error) diag.Message {
	for kind, gist := range bundleGists {
		if errors.Is(err, kind) {
			return diag.Untranslated(strings.TrimPrefix(err.Error(), path+": "), gist)
		}
	}
	return overlay.Cause(err)
}
