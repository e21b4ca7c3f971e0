package project

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Annotation is a copy of some packs' spreadsheets, with their findings marked.
type Annotation struct {
	path    string
	sources []workbook.Source
}

// NewAnnotation refuses a path that holds anything but an earlier annotated copy.
func NewAnnotation(path string) (*Annotation, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) && !isAnnotatedCopy(path) {
		return nil, diag.Msg("project.not-annotated", "path", path)
	}
	return &Annotation{path: path}, nil
}

func isAnnotatedCopy(path string) bool {
	data, err := overlay.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return false
	}
	book, err := sheet.Open(path, data)
	return err == nil && book.Close() == nil && book.Annotated
}

// Add puts a pack's spreadsheets in the copy.
func (a *Annotation) Add(p *pack.Pack) { a.sources = append(a.sources, workbook.Sources(p)...) }

// Write writes the copy.
func (a *Annotation) Write(findings []diag.Finding) error {
	if err := os.MkdirAll(filepath.Dir(a.path), 0o777); err != nil {
		return output.Failure(a.path, err)
	}
	return output.Replace(a.path, func(w io.Writer) error { return workbook.Annotate(w, a.sources, findings) })
}
