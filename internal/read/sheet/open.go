package sheet

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/csv"
	"github.com/mazo-cards/mazo/internal/read/sheet/ods"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xlsx"
	"github.com/mazo-cards/mazo/internal/text/charset"
)

const maxFile = 100_000_000

var errEmpty = table.Unreadable("sheet.empty").WithHint("sheet.empty-hint")

// Readable reports whether a file is named as a spreadsheet. That includes .xls,
// so that such a file gets a finding instead of being passed over.
func Readable(name string) bool {
	return slices.Contains([]string{".xlsx", ".xlsm", ".ods", ".xls", ".csv", ".tsv"}, extension(name))
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// Open reads a spreadsheet file. The name gives only its extension: that of a
// Readable file, or .txt. Any error is an *Error.
func Open(name string, data []byte) (*Book, error) {
	switch {
	case len(data) > maxFile:
		return nil, table.TooLarge("sheet.file-too-large", "megabytes", (len(data)+999_999)/1_000_000).WithHint("sheet.split-file-hint")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		return openWorkbook(extension(name), data)
	}
	return openText(extension(name), data)
}

func openWorkbook(ext string, data []byte) (*Book, error) {
	a, err := archive.Open(data)
	if err != nil {
		return nil, err
	}
	mime, err := a.Optional("mimetype")
	if err != nil {
		return nil, err
	}
	if bytes.Contains(mime, []byte("opendocument.spreadsheet")) || mime == nil && a.Has("content.xml") {
		if ext != ".ods" {
			return nil, table.Unreadable("sheet.is-ods", "ending", ext).WithHint("sheet.rename-hint", "ending", ".ods")
		}
		return ods.Open(a)
	}
	if err := refuseOtherZip(a, mime); err != nil {
		return nil, err
	}
	if ext != ".xlsx" && ext != ".xlsm" {
		return nil, table.Unreadable("sheet.is-xlsx", "ending", ext).WithHint("sheet.rename-hint", "ending", ".xlsx")
	}
	return xlsx.Open(a)
}

func openText(ext string, data []byte) (*Book, error) {
	if err := refuseOtherBinary(data); err != nil {
		return nil, err
	}
	text, err := charset.Decode(data)
	switch {
	case errors.Is(err, charset.ErrBinary):
		return nil, table.Damaged("sheet.is-binary")
	case errors.Is(err, charset.ErrCutShort):
		return nil, &Error{Code: diag.Unreadable, Message: diag.Cause(err), Hint: diag.Msg("sheet.copy-again-hint")}
	case err != nil:
		return nil, &Error{Code: diag.Unreadable, Message: diag.Cause(err), Hint: diag.Msg("sheet.save-as-utf8-hint")}
	case strings.TrimSpace(text) == "":
		return nil, errEmpty
	}
	if err := refuseOtherText(text); err != nil {
		return nil, err
	}
	switch {
	case ext == ".csv" || ext == ".tsv" || ext == ".txt":
		return csv.Open(text, ext)
	case Readable(ext):
		return nil, table.Unreadable("sheet.is-text", "ending", ext).WithHint("sheet.rename-hint", "ending", ".csv")
	}
	return nil, table.Unreadable("sheet.not-named").WithHint("sheet.not-named-hint")
}
