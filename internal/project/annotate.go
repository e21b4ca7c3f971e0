package project

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// CheckAnnotatePath refuses a path that holds anything but an earlier annotated copy.
func CheckAnnotatePath(path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) && !marksOf(path).Annotated {
		return diag.Msg("project.not-annotated", "path", path)
	}
	return nil
}

// marksOf returns a workbook that is closed, and tells only whether mazo wrote it and for what.
func marksOf(path string) (marks sheet.Book) {
	data, err := overlay.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return marks
	}
	if book, err := sheet.Open(path, data); err == nil && book.Close() == nil {
		return *book
	}
	return marks
}

// Annotate writes a copy of some spreadsheets with their findings marked. An earlier
// copy that the editor has saved may hold corrections, and is kept under the name returned.
func Annotate(path string, sources []workbook.Source, findings []diag.Finding, catalog *diag.Catalog) (kept string, err error) {
	if err := cmp.Or(CheckAnnotatePath(path), output.Failure(path, os.MkdirAll(filepath.Dir(path), 0o777))); err != nil {
		return "", err
	}
	if existing, err := os.Stat(path); err == nil {
		for _, source := range sources {
			if read, err := os.Stat(source.Path); err == nil && os.SameFile(read, existing) {
				return "", diag.Msg("project.annotate-content", "path", path)
			}
		}
	}
	if earlier, _ := os.ReadFile(path); workbook.SavedSince(earlier) { // with no earlier copy, there is nothing to keep
		if kept, err = output.Keep(path); err != nil {
			return "", err
		}
	}
	return kept, output.Replace(path, func(w io.Writer) error { return workbook.Annotate(w, sources, findings, catalog) })
}
