package library

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Try returns a pack as it would be after the change, without writing anything. The zero
// Source stands for a pack that does not exist yet.
func (c Change) Try(src pack.Source) pack.Source {
	added := fstest.MapFS{}
	for name, content := range c {
		if content != nil {
			added[name] = &fstest.MapFile{}
		}
	}
	if src.FS == nil {
		src.FS, src.Dir = fstest.MapFS{}, "."
	}
	src.FS = changedFS{before: src.FS, added: added, change: c}
	return src
}

// changedFS is a folder seen through a change.
type changedFS struct {
	before fs.FS
	added  fstest.MapFS // only their names, for listing
	change Change
}

// holder returns the layer that has a file. A folder may be in both.
func (f changedFS) holder(name string) fs.FS {
	if content, changed := f.change[name]; content != nil {
		return content
	} else if changed {
		return f.added
	}
	if _, err := fs.Stat(f.before, name); err != nil {
		if _, err := f.added.Stat(name); err == nil {
			return f.added
		}
	}
	return f.before
}

// Open returns the content as a file of that name.
func (c Content) Open(name string) (fs.File, error) {
	data, err := c()
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{name: {Data: data}}.Open(name)
}

func (f changedFS) Open(name string) (fs.File, error)     { return f.holder(name).Open(name) }
func (f changedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.holder(name), name) }

func (f changedFS) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.holder(dir), dir)
	added, _ := f.added.ReadDir(dir) // the change may add nothing here
	entries = append(added, slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		_, changed := f.change[path.Join(dir, e.Name())]
		return changed
	})...)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(entries, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), err
}
