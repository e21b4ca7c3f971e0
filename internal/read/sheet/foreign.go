package sheet

import (
	"bytes"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// foreignBinary recognises, by their first bytes, the files that people take
// for a spreadsheet that mazo can read.
func foreignBinary(data []byte) error {
	has := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	const hintOriginal = "use the spreadsheet that holds the questions, saved as .xlsx, .ods or .csv"
	switch {
	case has("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"):
		return compoundFile(data)
	case has("%PDF-"):
		return table.Unreadable(hintOriginal, "the file is a PDF document, not a spreadsheet")
	case has("\x89PNG"), has("\xFF\xD8\xFF"), has("GIF87a"), has("GIF89a"):
		return table.Unreadable(hintOriginal, "the file is a picture, not a spreadsheet")
	case has("\x1F\x8B"), has("7z\xBC\xAF"), has("Rar!\x1A"):
		return table.Unreadable("unpack it and use the spreadsheet inside", "the file is a compressed archive, not a spreadsheet")
	}
	return nil
}

// compoundFile tells apart the uses of Microsoft's old container by the names
// of its streams, which it stores as UTF-16.
func compoundFile(data []byte) error {
	hasStream := func(name string) bool {
		return bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")))
	}
	switch {
	case hasStream("EncryptedPackage"), hasStream("EncryptionInfo"):
		return table.ErrEncrypted()
	case hasStream("WordDocument"):
		return errDocument()
	}
	return table.Unreadable(table.HintSaveAs, "the file is in the old Excel 97-2003 format (.xls), which mazo does not read")
}

func errDocument() error {
	return table.Unreadable("copy the questions into a spreadsheet, one to a row", "the file is a text document or a presentation, not a spreadsheet")
}

// foreignText recognises text that is not a table of separated values.
func foreignText(text string) error {
	head := strings.ToLower(strings.TrimSpace(text[:min(len(text), 2048)]))
	has := func(prefixes ...string) bool {
		for _, p := range prefixes {
			if strings.HasPrefix(head, p) {
				return true
			}
		}
		return false
	}
	switch {
	case strings.TrimSpace(text) == "":
		return table.ErrEmpty()
	case has("<!doctype html", "<html", "<head", "<table", "<meta ", "mime-version:"), has("<?xml") && strings.Contains(head, "<html"):
		return table.Unreadable("if it shows the questions, "+table.HintSaveAs+"; if it is a sign-in page, download the sheet again with File > Download",
			"the file is a web page (HTML), not a spreadsheet")
	case has("<?xml"):
		return table.Unreadable(table.HintSaveAs, "the file is an XML document, not a workbook or a CSV file")
	case has(`{\rtf`):
		return errDocument()
	case has("version https://git-lfs."):
		return table.Unreadable(`run "git lfs pull" to fetch the real file`, "the file is a Git LFS pointer, not the spreadsheet itself")
	case has(`{"`, "{\n", "{\r", "[{", "[\n", "[\r"):
		return table.Unreadable("convert it to a table with one question to a row, and save that as .csv or .xlsx", "the file is JSON, not a spreadsheet")
	}
	return nil
}
