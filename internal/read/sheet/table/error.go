package table

import (
	"errors"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Error says why a file cannot be read whole.
type Error struct {
	Code          diag.Code  // diag.Unreadable or diag.TooLarge
	At            diag.Place // the tab and cell, where known; File is left to the caller
	Message, Hint diag.Message
}

// Unreadable returns the error for a file that is not a table that mazo reads.
func Unreadable(id string, args ...any) *Error {
	return &Error{Code: diag.Unreadable, Message: diag.Msg(id, args...)}
}

// Damaged is Unreadable, with the hint to go back to a sound copy.
func Damaged(id string, args ...any) *Error {
	return Unreadable(id, args...).WithHint("sheet.restore-hint")
}

// TooLarge returns the error for a file that is past a limit.
func TooLarge(id string, args ...any) *Error {
	return &Error{Code: diag.TooLarge, Message: diag.Msg(id, args...)}
}

// ErrEncrypted is for a workbook of any format that has a password.
var ErrEncrypted = Unreadable("sheet.encrypted").WithHint("sheet.encrypted-hint")

// WithHint returns a copy of the error that says what to do.
func (e Error) WithHint(id string, args ...any) *Error {
	e.Hint = diag.Msg(id, args...)
	return &e
}

// WithPlace returns a copy of the error that names a row or a cell.
func (e Error) WithPlace(place diag.Place) *Error {
	e.At = place
	return &e
}

// InTab returns a copy of an *Error that names the tab too.
func InTab(err error, tab string) error {
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	place := e.At
	place.Sheet = tab
	return e.WithPlace(place)
}

func (e Error) Error() string { return e.Message.String() }

// Finding returns the error as a finding about the named file.
func (e Error) Finding(file string) diag.Finding {
	e.At.File = file
	return diag.Of(e.Code, e.At, e.Message, e.Hint)
}
