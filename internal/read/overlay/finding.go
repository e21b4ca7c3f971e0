package overlay

import (
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Cause puts an error from Read in an editor's words.
func Cause(err error) diag.Message {
	var pathErr *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return diag.Msg("file.missing")
	case errors.Is(err, fs.ErrPermission):
		return diag.Msg("file.forbidden")
	case errors.As(err, &pathErr) && !utf8.ValidString(pathErr.Path):
		return diag.Msg("file.old-name")
	case errors.Is(err, fs.ErrInvalid), strings.Contains(err.Error(), "escapes from parent"):
		return diag.Msg("file.outside")
	case errors.As(err, &pathErr):
		return diag.Cause(pathErr.Err)
	}
	return diag.Cause(err)
}

// Finding turns an error from Read into a finding with the given code, or into
// too-large when that is the cause. What names the file, as ThisFile does.
func Finding(code diag.Code, at diag.Place, what diag.Message, err error) diag.Finding {
	hint := diag.Msg("file.check")
	if errors.Is(err, tooLarge(0)) {
		code, hint = diag.TooLarge, diag.Msg("file.shrink")
	}
	return diag.Of(code, at, diag.Msg("file.cannot-read", "what", what, "cause", Cause(err)), hint)
}

// ThisFile names the file that a finding's place is in.
var ThisFile = diag.Msg("file.this")

// ReadError is the error for a file that another one names and that cannot be read.
func ReadError(name string, err error) error {
	return diag.Msg("file.cannot-read", "what", name, "cause", Cause(err))
}
