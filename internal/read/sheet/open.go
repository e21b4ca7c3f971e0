package sheet

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

var (
	workbookExtensions = []string{".xlsx", ".xlsm", ".ods", ".xls"}
	textExtensions     = []string{".csv", ".tsv"}
)

const (
	hintSaveAs  = "open it in Excel or LibreOffice and save it as .xlsx"
	hintRestore = "copy or download the file again, or go back to an earlier copy; Excel's Open and Repair may also recover it"
)

// Readable reports whether a file is named as a spreadsheet. That includes .xls,
// so that such a file gets a finding instead of being passed over.
func Readable(name string) bool {
	ext := extension(name)
	return slices.Contains(workbookExtensions, ext) || slices.Contains(textExtensions, ext)
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// Open reads a spreadsheet file. The name gives only its extension: that of a
// Readable file, or .txt. Any error is an *Error.
func Open(name string, data []byte) (*Book, error) {
	ext := extension(name)
	isText := ext == ".txt" || slices.Contains(textExtensions, ext)
	switch {
	case len(data) > maxFile:
		return nil, tooLarge("split it into several files", "the file is %d MB, and the limit is 100 MB a file", (len(data)+999_999)/1_000_000)
	case len(data) == 0:
		return nil, errEmpty()
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		return openArchive(ext, data)
	}
	if err := foreignBinary(data); err != nil {
		return nil, err
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	if err := foreignText(text); err != nil {
		return nil, err
	}
	switch {
	case isText:
		return openText(text, ext)
	case Readable(name):
		return nil, unreadable("rename it to end in .csv", "the file is named %s but holds plain text, not a workbook", ext)
	}
	return nil, unreadable("use a file that ends in .xlsx, .xlsm, .ods, .csv or .tsv", "the file is not named as a spreadsheet")
}

func unreadable(hint, format string, args ...any) *Error {
	return &Error{Code: diag.Unreadable, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func tooLarge(hint, format string, args ...any) *Error {
	return &Error{Code: diag.TooLarge, Message: fmt.Sprintf(format, args...), Hint: hint}
}

func damaged(format string, args ...any) *Error {
	return unreadable(hintRestore, "the workbook is damaged: "+format, args...)
}

func errEmpty() *Error {
	return unreadable("save it again from the spreadsheet program, or delete it; a file that is still syncing can be empty too", "the file is empty")
}

func (e *Error) at(place diag.Place) *Error {
	e.At = place
	return e
}
