package sheet

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/csv"
	"github.com/mazo-cards/mazo/internal/read/sheet/ods"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xlsx"
)

func openArchive(ext string, data []byte) (*Book, error) {
	a, err := archive.Open(data)
	if err != nil {
		return nil, err
	}
	kind, err := archiveKind(a)
	switch {
	case err != nil:
		return nil, err
	case kind == ".ods" && ext == ".ods":
		return ods.Open(a)
	case kind == ".ods":
		return nil, table.Unreadable("rename it to end in .ods", "the file is named %s but is an OpenDocument spreadsheet", ext)
	case ext == ".xlsx" || ext == ".xlsm":
		return xlsx.Open(a)
	}
	return nil, table.Unreadable("rename it to end in .xlsx", "the file is named %s but is an Excel workbook", ext)
}

// archiveKind returns the extension that the archive ought to have, or says what else
// it is.
func archiveKind(a *archive.Archive) (string, error) {
	mime, err := a.Optional("mimetype")
	if err != nil {
		return "", err
	}
	hasFolder := func(prefix string) bool {
		for name := range a.Parts {
			if strings.HasPrefix(name, prefix) {
				return true
			}
		}
		return false
	}
	switch {
	case bytes.Contains(mime, []byte("opendocument.spreadsheet")), mime == nil && a.Has("content.xml"):
		return ".ods", nil
	case bytes.Contains(mime, []byte("opendocument.")), hasFolder("word/"), hasFolder("ppt/"):
		return "", errDocument()
	case a.Has("xl/workbook.bin"):
		return "", table.Unreadable(table.HintSaveAs, "the file is an Excel binary workbook (.xlsb), which mazo does not read")
	case a.Has("Index/Document.iwa"), a.Has("Index.zip"):
		return "", table.Unreadable("open it in Numbers and use File > Export To > Excel", "the file is an Apple Numbers document, which mazo does not read")
	case hasFolder("xl/"), a.Has("[Content_Types].xml"):
		return ".xlsx", nil
	}
	return "", table.Unreadable("unzip it and use the spreadsheet inside", "the file is a zip archive, not a workbook")
}

var (
	workbookExtensions = []string{".xlsx", ".xlsm", ".ods", ".xls"}
	textExtensions     = []string{".csv", ".tsv"}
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
	case len(data) > table.MaxFile:
		return nil, table.TooLarge("split it into several files", "the file is %d MB, and the limit is 100 MB a file", (len(data)+999_999)/1_000_000)
	case len(data) == 0:
		return nil, table.ErrEmpty()
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("PK\x05\x06")):
		return openArchive(ext, data)
	}
	if err := foreignBinary(data); err != nil {
		return nil, err
	}
	text, err := csv.Decode(data)
	if err != nil {
		return nil, err
	}
	if err := foreignText(text); err != nil {
		return nil, err
	}
	switch {
	case isText:
		return csv.Open(text, ext)
	case Readable(name):
		return nil, table.Unreadable("rename it to end in .csv", "the file is named %s but holds plain text, not a workbook", ext)
	}
	return nil, table.Unreadable("use a file that ends in .xlsx, .xlsm, .ods, .csv or .tsv", "the file is not named as a spreadsheet")
}
