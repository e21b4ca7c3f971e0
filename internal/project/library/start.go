package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Start is what a studio is started on.
type Start struct {
	Dir  string // the library
	Pack string // the name of a pack in it to show, if any
	File string // a spreadsheet to import, if any
}

// Locate works out what a path stands for: a library, which need not exist yet; a pack, or
// a file at the top of one, whose library is the folder around it; or a spreadsheet to import
// into the usual library. With no path, it is the usual library.
func Locate(path, usual string) (Start, error) {
	if path == "" {
		return Start{Dir: usual}, nil
	}
	whole, err := filepath.Abs(path)
	if err != nil {
		return Start{}, err
	}
	info, err := os.Stat(whole)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && sheet.Readable(path):
		return Start{}, diag.Msg("project.no-such-path", "path", path)
	case missing:
		return Start{Dir: whole}, nil
	case err != nil:
		return Start{}, diag.Msg("project.cannot-open", "path", path, "cause", overlay.Cause(err))
	}
	dir := whole
	if !info.IsDir() {
		dir = filepath.Dir(whole)
	}
	switch {
	case project.IsPack(dir):
		return Start{Dir: filepath.Dir(dir), Pack: filepath.Base(dir)}, nil
	case info.IsDir():
		return Start{Dir: whole}, nil
	}
	return Start{Dir: usual, File: whole}, nil
}
