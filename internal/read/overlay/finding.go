package overlay

import (
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Cause puts an error from Read in an editor's words.
func Cause(err error) string {
	var pathErr *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "there is no such file"
	case errors.Is(err, fs.ErrPermission):
		return "you do not have permission to read it"
	case errors.As(err, &pathErr) && !utf8.ValidString(pathErr.Path):
		return "its name has a character in an old encoding, so rename it"
	case errors.Is(err, fs.ErrInvalid), strings.Contains(err.Error(), "escapes from parent"):
		return "it lies outside the pack's folder"
	case errors.As(err, &pathErr):
		return pathErr.Err.Error()
	}
	return err.Error()
}

// Finding turns an error from Read into a finding with the given code, or into
// too-large when that is the cause.
func Finding(code diag.Code, at diag.Place, what string, err error) diag.Finding {
	if errors.Is(err, ErrTooLarge) {
		return diag.New(diag.TooLarge, at, "cannot read %s: %s", what, Cause(err)).
			WithHint("split it or make it smaller")
	}
	return diag.New(code, at, "cannot read %s: %s", what, Cause(err)).
		WithHint("check that the file is in the pack's folder and that no other program has it locked")
}
