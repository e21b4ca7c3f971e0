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

// Archive is the zip file that holds a workbook's parts.
type Archive struct {
	Parts map[string]*zip.File // by partKey
	media sync.Map             // pictures already unzipped, which many cells may share
}

func PartKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func Open(data []byte) (*Archive, error) {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, table.Damaged("it is cut short, as happens when a download or a copy does not finish")
	}
	a := &Archive{Parts: make(map[string]*zip.File, len(z.File))}
	var size uint64
	for _, f := range z.File {
		// The declared size can be trusted: archive/zip refuses to read past it.
		if size += min(f.UncompressedSize64, table.MaxUnzipped+1); size > table.MaxUnzipped {
			return nil, table.TooLarge("delete unused rows, columns and pictures, or split it into several files",
				"the workbook unzips to more than the limit of 512 MiB")
		}
		if f.Flags&1 != 0 {
			return nil, table.ErrEncrypted()
		}
		a.Parts[PartKey(f.Name)] = f
	}
	return a, nil
}

func (a *Archive) Has(name string) bool { return a.Parts[PartKey(name)] != nil }

// Read unzips a part and verifies its checksum.
func (a *Archive) Read(name string) ([]byte, error) {
	f := a.Parts[PartKey(name)]
	if f == nil {
		return nil, table.Damaged("its part %s is missing", diag.Quote(name))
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
		return nil, table.Damaged("its part %s cannot be unzipped whole", diag.Quote(name))
	}
	return data, nil
}

// Optional is read for a part that may be absent.
func (a *Archive) Optional(name string) ([]byte, error) {
	if !a.Has(name) {
		return nil, nil
	}
	return a.Read(name)
}

// Tree reads an XML part whole. An absent part is nil.
func (a *Archive) Tree(name string) (*xmlwalk.Element, error) {
	data, err := a.Optional(name)
	if data == nil {
		return nil, err
	}
	s := xmlwalk.Walker{Data: data}
	var root *xmlwalk.Element
	for s.Within(0) {
		root = s.Tree()
	}
	return root, XmlError(s.Err, "its part "+diag.Quote(name))
}

// Picture returns an image file of the archive.
func (a *Archive) Picture(name string) ([]byte, error) {
	if data, ok := a.media.Load(PartKey(name)); ok {
		return data.([]byte), nil
	}
	data, err := a.Read(name)
	if err == nil {
		a.media.Store(PartKey(name), data)
	}
	return data, err
}

// XmlError words a scanner's error about the named subject. An *Error passes
// through.
func XmlError(err error, subject string) error {
	var worded *table.Error
	switch {
	case err == nil || errors.As(err, &worded):
		return err
	case errors.Is(err, xmlwalk.ErrXMLDeep), errors.Is(err, xmlwalk.ErrXMLLarge), errors.Is(err, xmlwalk.ErrXMLLong):
		return table.TooLarge(table.HintSaveAs, "the workbook is past a limit: %s %v", subject, err)
	}
	return table.Damaged("%s %v", subject, err)
}
