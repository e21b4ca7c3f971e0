package table

import (
	"errors"
	"fmt"

	"github.com/mazo-cards/mazo/internal/diag"
)

// InTab places an error on a tab.
func InTab(err error, tab string) error {
	var e *Error
	if !errors.As(err, &e) {
		return err
	}
	placed := *e
	placed.At.Sheet = tab
	return &placed
}

func ErrEncrypted() error {
	return Unreadable("open it, remove the password (in Excel: File > Info > Protect Workbook) and save it again",
		"the workbook is encrypted with a password")
}

const (
	HintSaveAs  = "open it in Excel or LibreOffice and save it as .xlsx"
	HintRestore = "copy or download the file again, or go back to an earlier copy; Excel's Open and Repair may also recover it"
)

func Unreadable(hint, format string, args ...any) *Error {
	return &Error{Code: diag.Unreadable, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func TooLarge(hint, format string, args ...any) *Error {
	return &Error{Code: diag.TooLarge, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func Damaged(format string, args ...any) *Error {
	return Unreadable(HintRestore, "the workbook is damaged: "+format, args...)
}

func ErrEmpty() *Error {
	return Unreadable("save it again from the spreadsheet program, or delete it; a file that is still syncing can be empty too", "the file is empty")
}

func (e *Error) PlacedAt(place diag.Place) *Error {
	e.At = place
	return e
}

// Error says why a file cannot be read whole.
type Error struct {
	Code    diag.Code  // diag.Unreadable or diag.TooLarge
	At      diag.Place // the tab and cell, where known; File is left to the caller
	Message string
	Hint    string
}

func (e *Error) Error() string { return e.Message }

// Finding returns the error as a finding about the named file.
func (e *Error) Finding(file string) diag.Finding {
	at := e.At
	at.File = file
	return diag.New(e.Code, at, "%s", e.Message).WithHint("%s", e.Hint)
}
