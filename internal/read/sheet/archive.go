package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/diag"
)

// archive is the zip file that holds a workbook's parts.
type archive struct {
	parts map[string]*zip.File // by partKey
	media sync.Map             // pictures already unzipped, which many cells may share
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func openArchive(ext string, data []byte) (*Book, error) {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged("it is cut short, as happens when a download or a copy does not finish")
	}
	a := &archive{parts: make(map[string]*zip.File, len(z.File))}
	var size uint64
	for _, f := range z.File {
		// The declared size can be trusted: archive/zip refuses to read past it.
		if size += min(f.UncompressedSize64, maxUnzipped+1); size > maxUnzipped {
			return nil, tooLarge("delete unused rows, columns and pictures, or split it into several files",
				"the workbook unzips to more than the limit of 512 MiB")
		}
		if f.Flags&1 != 0 {
			return nil, errEncrypted()
		}
		a.parts[partKey(f.Name)] = f
	}
	kind, err := a.kind()
	switch {
	case err != nil:
		return nil, err
	case kind == ".ods" && ext == ".ods":
		return openODS(a)
	case kind == ".ods":
		return nil, unreadable("rename it to end in .ods", "the file is named %s but is an OpenDocument spreadsheet", ext)
	case ext == ".xlsx" || ext == ".xlsm":
		return openXLSX(a)
	}
	return nil, unreadable("rename it to end in .xlsx", "the file is named %s but is an Excel workbook", ext)
}

// kind returns the extension that the archive ought to have, or says what else
// it is.
func (a *archive) kind() (string, error) {
	mime, err := a.optional("mimetype")
	if err != nil {
		return "", err
	}
	hasFolder := func(prefix string) bool {
		for name := range a.parts {
			if strings.HasPrefix(name, prefix) {
				return true
			}
		}
		return false
	}
	switch {
	case bytes.Contains(mime, []byte("opendocument.spreadsheet")), mime == nil && a.has("content.xml"):
		return ".ods", nil
	case bytes.Contains(mime, []byte("opendocument.")), hasFolder("word/"), hasFolder("ppt/"):
		return "", errDocument()
	case a.has("xl/workbook.bin"):
		return "", unreadable(hintSaveAs, "the file is an Excel binary workbook (.xlsb), which mazo does not read")
	case a.has("Index/Document.iwa"), a.has("Index.zip"):
		return "", unreadable("open it in Numbers and use File > Export To > Excel", "the file is an Apple Numbers document, which mazo does not read")
	case hasFolder("xl/"), a.has("[Content_Types].xml"):
		return ".xlsx", nil
	}
	return "", unreadable("unzip it and use the spreadsheet inside", "the file is a zip archive, not a workbook")
}

func (a *archive) has(name string) bool { return a.parts[partKey(name)] != nil }

// read unzips a part and verifies its checksum.
func (a *archive) read(name string) ([]byte, error) {
	f := a.parts[partKey(name)]
	if f == nil {
		return nil, damaged("its part %s is missing", diag.Quote(name))
	}
	data := make([]byte, f.UncompressedSize64)
	r, err := f.Open()
	if err == nil {
		defer func() { _ = r.Close() }()
		_, err = io.ReadFull(r, data)
	}
	if err == nil {
		_, err = io.Copy(io.Discard, r) // the checksum is compared at the end
	}
	if err != nil {
		return nil, damaged("its part %s cannot be unzipped whole", diag.Quote(name))
	}
	return data, nil
}

// optional is read for a part that may be absent.
func (a *archive) optional(name string) ([]byte, error) {
	if !a.has(name) {
		return nil, nil
	}
	return a.read(name)
}

// tree reads an XML part whole. An absent part is nil.
func (a *archive) tree(name string) (*element, error) {
	data, err := a.optional(name)
	if data == nil {
		return nil, err
	}
	s := scanner{data: data}
	var root *element
	for s.within(0) {
		root = s.tree()
	}
	return root, xmlError(s.err, "its part "+diag.Quote(name))
}

// picture returns an image file of the archive.
func (a *archive) picture(name string) ([]byte, error) {
	if data, ok := a.media.Load(partKey(name)); ok {
		return data.([]byte), nil
	}
	data, err := a.read(name)
	if err == nil {
		a.media.Store(partKey(name), data)
	}
	return data, err
}

// xmlError words a scanner's error about the named subject. An *Error passes
// through.
func xmlError(err error, subject string) error {
	var worded *Error
	switch {
	case err == nil || errors.As(err, &worded):
		return err
	case errors.Is(err, errXMLDeep), errors.Is(err, errXMLLarge), errors.Is(err, errXMLLong):
		return tooLarge(hintSaveAs, "the workbook is past a limit: %s %v", subject, err)
	}
	return damaged("%s %v", subject, err)
}

// inTab places an error on a tab.
func inTab(err error, tab string) error {
	var e *Error
	if !errors.As(err, &e) {
		return err
	}
	placed := *e
	placed.At.Sheet = tab
	return &placed
}
