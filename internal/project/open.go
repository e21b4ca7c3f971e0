// Package project holds the operations that touch the disk. It takes no flags and
// prints nothing, so that the command line and a browser can both drive it.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Locate returns the packs that a path names: a pack folder or its pack.yaml, a
// folder of packs, or one bare spreadsheet, which takes the given game.
func Locate(path, game string) ([]pack.Source, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file or folder %s", path)
	} else if err != nil {
		return nil, fmt.Errorf("cannot open %s: %s", path, overlay.Cause(err))
	}
	name := filepath.Base(path)
	switch {
	case !info.IsDir() && name == pack.SettingsFile:
		return []pack.Source{folder(filepath.Dir(path))}, nil
	case !info.IsDir():
		src := folder(filepath.Dir(path))
		src.Bare, src.Name, src.Game = name, strings.TrimSuffix(name, filepath.Ext(name)), game
		src.FS = folderFS{dir: filepath.Dir(path), named: name}
		// The stem names the output folder, which ".." must not.
		if strings.Trim(src.Name, ". ") == "" {
			src.Name = "pack"
		}
		return []pack.Source{src}, nil
	case IsPack(path):
		return []pack.Source{folder(path)}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %s", path, overlay.Cause(err))
	}
	var sources []pack.Source
	for _, e := range entries {
		if dir := filepath.Join(path, e.Name()); !pack.Scratch(e.Name()) && IsPack(dir) {
			sources = append(sources, folder(dir))
		}
	}
	if sources == nil {
		return nil, fmt.Errorf("%s has no pack.yaml and holds no packs; name a spreadsheet, or make a pack with mazo init or mazo import", path)
	}
	return sources, nil
}

// IsPack reports whether a folder has a pack.yaml.
func IsPack(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, pack.SettingsFile))
	return err == nil
}

func folder(dir string) pack.Source {
	named, err := filepath.Abs(dir)
	if err != nil {
		named = dir
	}
	return pack.Source{FS: folderFS{dir: dir}, Dir: filepath.ToSlash(filepath.Clean(dir)), Name: filepath.Base(named)}
}

// folderFS is a folder that no path or link leads out of. Unlike an os.Root it
// holds nothing open, so on Windows the folder can still be moved.
type folderFS struct {
	dir   string
	named string // a file that the user named, which may be a link to anywhere
}

func (f folderFS) Open(name string) (fs.File, error) {
	if name == f.named {
		return os.Open(filepath.Join(f.dir, name))
	}
	return inRoot(f.dir, func(fsys fs.FS) (fs.File, error) { return fsys.Open(name) })
}

func (f folderFS) Stat(name string) (fs.FileInfo, error) {
	if name == f.named {
		return os.Stat(filepath.Join(f.dir, name))
	}
	return inRoot(f.dir, func(fsys fs.FS) (fs.FileInfo, error) { return fs.Stat(fsys, name) })
}

func inRoot[T any](dir string, do func(fs.FS) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return result, err
	}
	defer func() { _ = root.Close() }() // files opened through it stay open
	return do(root.FS())
}
