// Package archive reads the zip file that holds the parts of a workbook.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// MaxUnzipped is the most bytes that all the parts together may hold.
const MaxUnzipped = 512 << 20

// Archive is an open zip file. As in Excel, a part's name may be in any case and
// have either kind of slash.
type Archive struct {
	Data     []byte // the zip file itself
	Unzipped uint64 // the size of all the parts

	parts    map[string]*zip.File // by partKey
	pictures sync.Map             // those already unzipped, since many cells may share one
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// Open reads a zip file's list of parts.
func Open(data []byte) (*Archive, error) {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, table.Damaged("sheet.zip-cut-short")
	}
	a := &Archive{Data: data, parts: make(map[string]*zip.File, len(z.File))}
	for _, f := range z.File {
		// The declared size can be trusted: archive/zip refuses to read past it.
		if a.Unzipped += min(f.UncompressedSize64, MaxUnzipped+1); a.Unzipped > MaxUnzipped {
			return nil, table.TooLarge("sheet.unzips-too-large").WithHint("sheet.unzips-too-large-hint")
		}
		if f.Flags&1 != 0 {
			return nil, table.ErrEncrypted
		}
		a.parts[partKey(f.Name)] = f
	}
	return a, nil
}

// Part returns a part's entry in the zip file, or nil.
func (a *Archive) Part(name string) *zip.File { return a.parts[partKey(name)] }

// Has reports whether there is a part of that name.
func (a *Archive) Has(name string) bool { return a.Part(name) != nil }

// Size returns how many bytes a part unzips to, or 0 if it is absent.
func (a *Archive) Size(name string) uint64 {
	if !a.Has(name) {
		return 0
	}
	return a.Part(name).UncompressedSize64
}

// HasFolder reports whether any part lies in a folder, such as "xl/".
func (a *Archive) HasFolder(folder string) bool {
	for name := range a.parts {
		if strings.HasPrefix(name, folder) {
			return true
		}
	}
	return false
}

// partReader unzips a part, and reports a failure as damage to it.
type partReader struct {
	io.Reader
	name string
}

func (r partReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errCorrupt(r.name)
	}
	return n, err
}

func errCorrupt(name string) error { return table.Damaged("sheet.part-corrupt", "name", name) }

// unzip passes a part's content to read. Its checksum is verified at its end.
func (a *Archive) unzip(name string, read func(io.Reader) error) error {
	if !a.Has(name) {
		return table.Damaged("sheet.part-missing", "name", name)
	}
	r, err := a.Part(name).Open()
	if err != nil {
		return errCorrupt(name)
	}
	defer func() { _ = r.Close() }() // nothing was written
	return read(partReader{r, name})
}

// Read returns a part's content.
func (a *Archive) Read(name string) ([]byte, error) {
	var data bytes.Buffer
	err := a.unzip(name, func(r io.Reader) error {
		data.Grow(int(a.Size(name)) + bytes.MinRead)
		_, err := data.ReadFrom(r)
		return err
	})
	return data.Bytes(), err
}

// Optional is Read for a part that may be absent.
func (a *Archive) Optional(name string) ([]byte, error) {
	if !a.Has(name) {
		return nil, nil
	}
	return a.Read(name)
}

// Picture is Read for an image file.
func (a *Archive) Picture(name string) ([]byte, error) {
	if data, ok := a.pictures.Load(partKey(name)); ok {
		return data.([]byte), nil
	}
	data, err := a.Read(name)
	if err == nil {
		a.pictures.Store(partKey(name), data)
	}
	return data, err
}

// Walk streams an XML part, if it is there. The subject names it in errors.
func (a *Archive) Walk(name string, subject diag.Message, walk func(*xmlwalk.Walker)) error {
	if !a.Has(name) {
		return nil
	}
	return a.unzip(name, func(r io.Reader) error {
		w := xmlwalk.New(r, subject)
		walk(w)
		return w.Err()
	})
}

// Tree reads an XML part whole. An absent part has no elements.
func (a *Archive) Tree(name string) (document xmlwalk.Element, err error) {
	err = a.Walk(name, diag.Msg("sheet.subject-part", "name", name), func(w *xmlwalk.Walker) { document = w.Tree() })
	return document, err
}
