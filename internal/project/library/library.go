// Package library is the studio's folder of packs. It writes only inside that folder, and
// keeps a copy of every file that it replaces.
//
//	quiz/            an ordinary pack
//	quiz/.mazo/      its kept copies, print runs and game, which move with it
//	output/quiz/     a folder of files for each run
//	.studio/         the running studio's address, and uploads that await a decision
package library

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

const (
	studioState = ".studio"
	packState   = ".mazo"
	outputs     = "output"
)

// Library is a folder of packs.
type Library struct {
	Dir   string // absolute
	cache picture.Cache
	// writing makes the changes from several tabs take turns.
	writing sync.Mutex
}

// Open makes the folder if it is missing. The cache may be nil.
func Open(dir string, cache picture.Cache) (*Library, error) {
	whole, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(filepath.Join(whole, studioState), 0o777)
	}
	return &Library{Dir: whole, cache: cache}, output.Failure(dir, err)
}

// Pack is one of a library's packs.
type Pack struct {
	pack.Source
	library *Library
}

// Packs lists the packs that are in the folder now, by name.
func (l *Library) Packs() (packs []Pack) {
	sources, _ := project.Locate(l.Dir, "") // its error says that there are none
	for _, src := range sources {
		src.Cache = l.cache
		packs = append(packs, Pack{src, l})
	}
	return packs
}

// Pack returns the pack whose folder has a name.
func (l *Library) Pack(name string) (Pack, bool) {
	packs := l.Packs()
	if i := slices.IndexFunc(packs, func(p Pack) bool { return p.Name == name }); i >= 0 {
		return packs[i], true
	}
	return Pack{}, false
}

// Create makes a pack, in a new folder named after its title, and returns that name. The
// folder appears whole or not at all. With no title, the pack keeps the one in its files.
func (l *Library) Create(title string, files []output.File) (string, error) {
	change := NewChange(files)
	if title != "" {
		if err := change.Set(pack.Source{}, []string{"title"}, title); err != nil {
			return "", err
		}
	}
	text, err := fs.ReadFile(change.Try(pack.Source{}).FS, pack.SettingsFile)
	if err != nil {
		return "", err
	}
	settings, _ := yamldoc.Parse("", text, diag.BadValue)
	title = settings.Get("title").String()
	staging, err := l.stage()
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(staging) }() // gone already, if all went well
	for name, content := range change {
		if err := content.writeWithin(staging, name); err != nil {
			return "", err
		}
	}
	l.writing.Lock()
	defer l.writing.Unlock()
	name := unusedName(l.Dir, cmp.Or(SafeName(title), "mazo"), outputs)
	return name, output.Failure(l.Dir, os.Rename(staging, filepath.Join(l.Dir, name)))
}

// unusedName numbers a name until neither dir nor the reserved names have it, in any capitals.
func unusedName(dir, wanted string, reserved ...string) string {
	entries, _ := os.ReadDir(dir) // a folder that is missing has no names
	for _, e := range entries {
		reserved = append(reserved, e.Name())
	}
	name := wanted
	for n := 2; slices.ContainsFunc(reserved, func(taken string) bool { return strings.EqualFold(taken, name) }); n++ {
		name = wanted + " " + strconv.Itoa(n)
	}
	return name
}

// Folder returns the pack's folder.
func (p Pack) Folder() string { return filepath.FromSlash(p.Dir) }

// GameFile returns where the playtest table keeps a pack's game, or "" if a link would take it elsewhere.
func GameFile(src pack.Source) string {
	state := filepath.Join(src.Dir, packState)
	if info, err := os.Lstat(state); err == nil && !info.IsDir() {
		return ""
	}
	return filepath.Join(state, "table.json")
}

// writeWithin writes a file whole, and refuses a name or a link that leads out of dir.
func writeWithin(dir, name string, data []byte) error {
	file := filepath.Join(dir, filepath.FromSlash(name))
	if !filepath.IsLocal(name) {
		return diag.Msg("library.outside", "name", name)
	}
	if err := makeWithin(dir, filepath.Dir(name)); err != nil {
		return err
	}
	return output.Replace(file, output.Bytes(name, data).Write)
}

// makeWithin makes a folder inside dir, and refuses a link that leads out of it.
func makeWithin(dir, name string) error {
	root, err := os.OpenRoot(dir)
	if err == nil {
		err = cmp.Or(root.MkdirAll(name, 0o777), root.Close())
	}
	return output.Failure(filepath.Join(dir, name), err)
}
