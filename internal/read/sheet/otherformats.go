package sheet

import (
	"bytes"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// People take many other files for a spreadsheet that mazo can read. Each is told
// what it really is, and what to do.

var errDocument = table.Unreadable("sheet.is-document").WithHint("sheet.is-document-hint")

func refuseOtherZip(a *archive.Archive, mime []byte) error {
	switch {
	case bytes.Contains(mime, []byte("opendocument.")), a.HasFolder("word/"), a.HasFolder("ppt/"):
		return errDocument
	case a.Has("xl/workbook.bin"):
		return table.Unreadable("sheet.is-xlsb").WithHint("sheet.save-as-hint")
	case a.Has("Index/Document.iwa"), a.Has("Index.zip"):
		return table.Unreadable("sheet.is-numbers").WithHint("sheet.is-numbers-hint")
	case !a.HasFolder("xl/") && !a.Has("[Content_Types].xml"):
		return table.Unreadable("sheet.is-zip").WithHint("sheet.is-zip-hint")
	}
	return nil
}

func refuseOtherBinary(data []byte) error {
	head := string(data[:min(len(data), 8)])
	// Microsoft's old container holds several kinds of file. The names of its
	// streams, which are in UTF-16, tell them apart.
	container := head == "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	hasStream := func(name string) bool {
		return container && bytes.Contains(data, []byte(strings.Join(strings.Split(name, ""), "\x00")))
	}
	switch {
	case hasStream("EncryptedPackage"), hasStream("EncryptionInfo"):
		return table.ErrEncrypted
	case hasStream("WordDocument"):
		return errDocument
	case container:
		return table.Unreadable("sheet.is-xls").WithHint("sheet.save-as-hint")
	case startsWith(head, "%PDF-"):
		return table.Unreadable("sheet.is-pdf").WithHint("sheet.use-original-hint")
	case startsWith(head, "\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"):
		return table.Unreadable("sheet.is-picture").WithHint("sheet.use-original-hint")
	case startsWith(head, "\x1F\x8B", "7z\xBC\xAF", "Rar!\x1A"):
		return table.Unreadable("sheet.is-compressed").WithHint("sheet.is-compressed-hint")
	}
	return nil
}

func refuseOtherText(text string) error {
	switch head := strings.ToLower(strings.TrimSpace(text[:min(len(text), 2048)])); {
	case startsWith(head, "<!doctype html", "<html", "<head", "<table", "<meta ", "mime-version:"),
		startsWith(head, "<?xml") && strings.Contains(head, "<html"):
		return table.Unreadable("sheet.is-html").WithHint("sheet.is-html-hint")
	case startsWith(head, "<?xml"):
		return table.Unreadable("sheet.is-xml").WithHint("sheet.save-as-hint")
	case startsWith(head, `{\rtf`):
		return errDocument
	case startsWith(head, "version https://git-lfs."):
		return table.Unreadable("sheet.is-lfs-pointer").WithHint("sheet.is-lfs-pointer-hint")
	case startsWith(head, `{"`, "{\n", "{\r", "[{", "[\n", "[\r"):
		return table.Unreadable("sheet.is-json").WithHint("sheet.is-json-hint")
	}
	return nil
}

func startsWith(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
