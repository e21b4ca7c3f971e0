package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// annotation is the work of --annotate. Without the flag its path is empty, and
// it does nothing.
type annotation struct {
	path    string
	sources []workbook.Source
}

// newAnnotation refuses a path that may not be written, before any work is done.
func newAnnotation(c *cli.Context) (*annotation, error) {
	a := &annotation{path: c.String("annotate")}
	if !c.IsSet("annotate") {
		return a, nil
	}
	if !strings.EqualFold(filepath.Ext(a.path), ".xlsx") {
		return nil, fmt.Errorf("--annotate takes the name of an .xlsx file to write, not %s", diag.Quote(a.path))
	}
	if _, err := os.Lstat(a.path); !errors.Is(err, fs.ErrNotExist) && !isAnnotatedCopy(a.path) {
		return nil, fmt.Errorf("%s exists and is not an annotated copy, so mazo will not overwrite it; choose another name", a.path)
	}
	return a, nil
}

func isAnnotatedCopy(path string) bool {
	data, err := overlay.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return false
	}
	book, err := sheet.Open(path, data)
	return err == nil && book.Close() == nil && book.Annotated
}

func (a *annotation) add(p *pack.Pack) {
	if a.path != "" {
		a.sources = append(a.sources, workbook.Sources(p)...)
	}
}

func (a *annotation) write(findings []diag.Finding) error {
	if a.path == "" {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(a.path), 0o777); err != nil {
		return output.Failure(a.path, err)
	}
	return output.Replace(a.path, func(w io.Writer) error { return workbook.Annotate(w, a.sources, findings) })
}
