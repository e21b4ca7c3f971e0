// Package overlay lays a pack's own schema/ and layouts/ files over the built-in
// ones.
package overlay

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/layouts"
	"github.com/mazo-cards/mazo/schema"
)

// MaxFile is the size of the largest file that mazo reads.
const MaxFile = 100_000_000

// tooLarge is the error for a file over MaxFile.
func tooLarge(size int64) error {
	return diag.Msg("file.too-large", "megabytes", (size+999_999)/1_000_000)
}

// Files is the only way to read a pack's folder. The zero value has only the
// built-in files. Names are relative to the pack, with forward slashes.
type Files struct {
	Pack fs.FS  // nil for a bare spreadsheet
	Dir  string // the pack's folder as findings name it
}

// Read returns the pack's file, or else the built-in one of that name.
func (f Files) Read(name string) ([]byte, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	if f.Pack != nil {
		if data, err := ReadFile(f.Pack, name); !errors.Is(err, fs.ErrNotExist) {
			return data, err
		}
	}
	if fsys, rest, ok := builtIn(name); ok {
		return fs.ReadFile(fsys, rest)
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// Own reports whether the pack has its own file of this name.
func (f Files) Own(name string) bool {
	if f.Pack == nil {
		return false
	}
	_, err := fs.Stat(f.Pack, name)
	return !errors.Is(err, fs.ErrNotExist)
}

// Path returns how a finding names the file.
func (f Files) Path(name string) string {
	if _, _, ok := builtIn(name); ok && !f.Own(name) {
		return name
	}
	return path.Join(f.Dir, name)
}

// List returns the sorted names, without the folder, of everything in a folder
// of either layer. Hidden files are left out.
func (f Files) List(dir string) []string {
	var entries []fs.DirEntry
	// A folder that a layer lacks adds nothing.
	if f.Pack != nil {
		entries, _ = fs.ReadDir(f.Pack, dir)
	}
	if fsys, rest, ok := builtIn(dir); ok {
		more, _ := fs.ReadDir(fsys, rest)
		entries = append(entries, more...)
	}
	var names []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), ".") {
			names = append(names, e.Name())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func builtIn(name string) (fsys fs.FS, rest string, ok bool) {
	top, rest, _ := strings.Cut(name, "/")
	switch top {
	case "schema":
		return schema.FS, path.Clean(rest), true
	case "layouts":
		return layouts.FS, path.Clean(rest), true
	}
	return nil, "", false
}

// ReadFile reads an ordinary file of at most MaxFile bytes.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	// Stat comes first because opening a named pipe would block.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, diag.Msg("file.special")
	case info.Size() > MaxFile:
		return nil, tooLarge(info.Size())
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}
