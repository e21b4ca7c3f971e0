package library

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

const (
	keptFolder = packState + "/kept"
	// folderTime names a folder after a time, so that names sort as times do.
	folderTime = "2006-01-02T15.04.05.000000Z"
)

// Kept is a copy of one of a pack's files, from before it was replaced.
type Kept struct {
	ID   string // its path among the kept copies
	Name string // of the file in the pack
	When time.Time
}

// Keep takes a copy of some files as they are now.
func (p Pack) Keep(names ...string) error { return p.Rewrite(names, func() error { return nil }) }

// sentFolder has, for each file of which a copy was handed out, its fingerprint at that time.
const sentFolder = packState + "/sent"

// NoteSent records that a copy of a file has been handed out.
func (p Pack) NoteSent(name string) error {
	p.library.writing.Lock()
	defer p.library.writing.Unlock()
	return writeWithin(p.Folder(), path.Join(sentFolder, name+".txt"), []byte(p.Fingerprint(Change{name: nil})))
}

// EditedSinceSent reports whether a file has changed since a copy of it was last handed out.
func (p Pack) EditedSinceSent(name string) bool {
	sent, err := overlay.ReadFile(p.FS, path.Join(sentFolder, name+".txt"))
	return err == nil && string(sent) != p.Fingerprint(Change{name: nil})
}

// keep copies those of some files that exist, unless their latest copy is the same.
func (p Pack) keep(names ...string) error {
	earlier, now := p.allKept(), time.Now().UTC()
	if len(earlier) > 0 && !now.Truncate(time.Microsecond).After(earlier[0].When) {
		now = earlier[0].When.Add(time.Microsecond) // the clock is coarse, or was put back
	}
	for _, name := range names {
		data, err := overlay.ReadFile(p.FS, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return diag.Msg("project.cannot-read", "path", name, "cause", overlay.Cause(err))
		}
		if i := slices.IndexFunc(earlier, func(k Kept) bool { return k.Name == name }); i >= 0 && p.holds(earlier[i], data) {
			continue
		}
		if err := writeWithin(p.Folder(), path.Join(keptFolder, now.Format(folderTime), name), data); err != nil {
			return err
		}
	}
	return nil
}

func (p Pack) holds(k Kept, data []byte) bool {
	kept, err := overlay.ReadFile(p.FS, path.Join(keptFolder, k.ID))
	return err == nil && bytes.Equal(kept, data)
}

// allKept lists the copies, newest first.
func (p Pack) allKept() (all []Kept) {
	_ = fs.WalkDir(p.FS, keptFolder, func(file string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || pack.Scratch(d.Name()) {
			return nil // most packs have no copies
		}
		id := strings.TrimPrefix(file, keptFolder+"/")
		folder, name, _ := strings.Cut(id, "/")
		if when, err := time.Parse(folderTime, folder); err == nil && name != "" {
			all = append(all, Kept{id, name, when})
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b Kept) int { return b.When.Compare(a.When) })
	return all
}

// KeptCopies lists the earlier versions of the pack's files, newest first. A file's latest
// copy is left out while the file is still the same.
func (p Pack) KeptCopies() []Kept {
	seen := map[string]bool{}
	return slices.DeleteFunc(p.allKept(), func(k Kept) bool {
		if seen[k.Name] {
			return false
		}
		seen[k.Name] = true
		current, err := overlay.ReadFile(p.FS, k.Name)
		return err == nil && p.holds(k, current)
	})
}

// ReadKept returns the copy that has an ID, and its contents.
func (p Pack) ReadKept(id string) (Kept, []byte, error) {
	for _, k := range p.allKept() {
		if k.ID == id {
			data, err := overlay.ReadFile(p.FS, path.Join(keptFolder, id))
			return k, data, err
		}
	}
	return Kept{}, nil, diag.Msg("library.copy-gone")
}
