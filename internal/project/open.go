package project

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Find returns the packs that paths name, each once. With no paths it takes the
// current folder if that is a pack, and else the packs in content/.
func Find(game string, paths ...string) ([]pack.Source, error) {
	switch {
	case len(paths) > 0:
	case IsPack("."):
		paths = []string{"."}
	case isFolder("content"):
		paths = []string{"content"}
	default:
		return nil, diag.Msg("project.no-default-pack")
	}
	var sources []pack.Source
	for _, path := range expand(paths) {
		found, err := Locate(path, game)
		if err != nil {
			return nil, err
		}
		for _, src := range found {
			if !slices.ContainsFunc(sources, func(s pack.Source) bool { return s.Home() == src.Home() }) {
				sources = append(sources, src)
			}
		}
	}
	return sources, nil
}

// expand fills in wildcards, which the shells of Windows pass on as typed.
func expand(paths []string) (all []string) {
	for _, path := range paths {
		matches, _ := filepath.Glob(path) // a bad pattern matches nothing
		matches = slices.DeleteFunc(matches, func(match string) bool { return pack.Scratch(filepath.Base(match)) })
		if _, err := os.Lstat(path); err == nil || len(matches) == 0 || !strings.ContainsAny(path, "*?") {
			matches = []string{path}
		}
		all = append(all, matches...)
	}
	return all
}

// Locate returns the packs that a path names: a pack folder or its pack.yaml, a
// folder of packs, or one bare spreadsheet, which takes the given game.
func Locate(path, game string) ([]pack.Source, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, diag.Msg("project.no-such-path", "path", path)
	} else if err != nil {
		return nil, diag.Msg("project.cannot-open", "path", path, "cause", overlay.Cause(err))
	}
	name := filepath.Base(path)
	switch {
	case !info.IsDir() && name == pack.SettingsFile:
		return []pack.Source{Folder(filepath.Dir(path))}, nil
	case !info.IsDir():
		src := Folder(filepath.Dir(path))
		src.Bare, src.Name, src.Game = name, strings.TrimSuffix(name, filepath.Ext(name)), game
		src.FS = folderFS{dir: filepath.Dir(path), named: name}
		// The stem names the output folder, which ".." must not.
		if strings.Trim(src.Name, ". ") == "" {
			src.Name = "pack"
		}
		return []pack.Source{src}, nil
	case IsPack(path):
		return []pack.Source{Folder(path)}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, diag.Msg("project.cannot-open", "path", path, "cause", overlay.Cause(err))
	}
	var sources []pack.Source
	for _, e := range entries {
		if dir := filepath.Join(path, e.Name()); !pack.Scratch(e.Name()) && IsPack(dir) {
			sources = append(sources, Folder(dir))
		}
	}
	if sources == nil {
		return nil, diag.Msg("project.no-packs", "path", path)
	}
	return sources, nil
}

// IsPack reports whether a folder has a pack.yaml.
func IsPack(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, pack.SettingsFile))
	return err == nil
}

// IsBundle reports whether a path names a file that is taken for a bundle.
func IsBundle(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && strings.EqualFold(filepath.Ext(path), ".zip")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// absolute leaves the path as it is if the current folder cannot be told.
func absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, path)
}

// Folder returns the source of the pack in dir.
func Folder(dir string) pack.Source {
	return pack.Source{FS: folderFS{dir: dir}, Dir: filepath.ToSlash(filepath.Clean(dir)), Name: filepath.Base(absolute(dir))}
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
