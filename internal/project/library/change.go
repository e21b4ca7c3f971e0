package library

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// Change is new contents for some of a pack's files, by their names in it. Nil contents
// take a file out. A change can be tried, and then applied.
type Change map[string]Content

// Content gives a file's bytes, each time that they are needed.
type Content func() ([]byte, error)

// Holding returns content that is in memory already.
func Holding(data []byte) Content { return func() ([]byte, error) { return data, nil } }

func (c Content) writeWithin(dir, name string) error {
	data, err := c()
	if err != nil {
		return output.Failure(name, err)
	}
	return writeWithin(dir, name, data)
}

// NewChange returns the change that adds some files. It keeps no picture in memory, since
// there may be a thousand.
func NewChange(files []output.File) Change {
	change := Change{}
	for _, f := range files {
		change[f.Name] = func() ([]byte, error) {
			var data bytes.Buffer
			err := f.Write(&data)
			return data.Bytes(), err
		}
		if !project.IsPicture(f.Name) {
			change[f.Name] = sync.OnceValues(change[f.Name])
		}
	}
	return change
}

// Set gives a key of a pack's pack.yaml a value, as yamldoc.Set does.
func (c Change) Set(src pack.Source, keys []string, value any) error {
	settings, err := overlay.ReadFile(c.Try(src).FS, pack.SettingsFile)
	settings, ok := yamldoc.Set(settings, keys, value)
	if err != nil || !ok {
		return diag.Msg("project.cannot-set", "path", src.Home(), "key", strings.Join(keys, ": "))
	}
	c[pack.SettingsFile] = Holding(settings)
	return nil
}

// Replacing returns the change that puts an uploaded file, which has an ending such as ".ods",
// in place of one of the pack's. It keeps that one's name if the ending lets it.
func (p Pack) Replacing(name, ending string, content Content) Change {
	// On Windows and macOS, a name that differs only in capitals is the same file.
	if strings.EqualFold(path.Ext(name), ending) {
		return Change{name: content}
	}
	fresh := stem(name) + strings.ToLower(ending)
	for n := 2; slices.ContainsFunc(p.siblings(name), func(other string) bool { return strings.EqualFold(other, fresh) }); n++ {
		fresh = stem(name) + "-" + strconv.Itoa(n) + strings.ToLower(ending)
	}
	return Change{name: nil, fresh: content}
}

// Restoring returns the change that puts a kept copy back. If that is of a spreadsheet that
// has gone, one that differs only in its ending has taken its place, and gives it up.
func (p Pack) Restoring(name string, data []byte) Change {
	change := Change{name: Holding(data)}
	if _, err := fs.Stat(p.FS, name); err == nil || !sheet.Readable(name) {
		return change
	}
	for _, other := range p.siblings(name) {
		if sheet.Readable(other) && stem(other) == stem(name) {
			change[other] = nil
		}
	}
	return change
}

func (p Pack) siblings(name string) (names []string) {
	entries, _ := fs.ReadDir(p.FS, path.Dir(name)) // a new folder has none
	for _, e := range entries {
		names = append(names, path.Join(path.Dir(name), e.Name()))
	}
	return names
}

// Removed lists the files that a change takes out.
func (c Change) Removed() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c)), func(name string) bool { return c[name] != nil })
}

// PlacesForPicture returns where a picture belongs: wherever rows ask for a file of its
// name or, if none does, at the top of the pack, where that name alone will find it.
func PlacesForPicture(p *pack.Pack, name string) (places []string, asked bool) {
	for _, e := range p.Entries {
		typed := path.Clean(strings.ReplaceAll(e.Text("picture"), `\`, "/"))
		if strings.EqualFold(SafeName(path.Base(typed)), name) && filepath.IsLocal(typed) && project.IsPicture(typed) && !slices.Contains(places, typed) {
			places = append(places, typed)
		}
	}
	if places == nil {
		return []string{name}, false
	}
	return places, true
}

// Fingerprint identifies the present state of the files that a change would replace.
func (p Pack) Fingerprint(c Change) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(c)) {
		data, err := overlay.ReadFile(p.FS, name)
		hash.Write(fmt.Appendf(nil, "%q %t %x\n", name, err == nil, sha256.Sum256(data)))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Apply works out a change and makes it, while no other is being made. It first keeps a
// copy of each file that is replaced.
func (p Pack) Apply(plan func() (Change, error)) error {
	p.library.writing.Lock()
	defer p.library.writing.Unlock()
	change, err := plan()
	if err != nil {
		return err
	}
	// Removals come last, and the settings after the files that they name, so that a pack
	// whose change is cut short lacks nothing.
	names := slices.SortedFunc(maps.Keys(change), func(a, b string) int { return change.writingOrder(a) - change.writingOrder(b) })
	if err := p.keep(names...); err != nil {
		return err
	}
	var added []string
	for _, name := range names {
		file := filepath.Join(p.Folder(), name)
		if _, err := os.Lstat(file); err != nil {
			added = append(added, file)
		}
		if err := p.write(name, change[name]); err != nil {
			// Windows cannot remove a file that Excel has open, and its successor would double every row.
			for _, file := range added {
				_ = os.Remove(file) // the first failure is the one to report
			}
			return err
		}
	}
	return nil
}

// write replaces a file or, with no content, removes it.
func (p Pack) write(name string, content Content) error {
	if content == nil {
		if err := os.Remove(filepath.Join(p.Folder(), name)); !errors.Is(err, fs.ErrNotExist) {
			return output.Failure(name, err)
		}
		return nil
	}
	if err := content.writeWithin(p.Folder(), name); err != nil || !p.IsOpen(name) {
		return err
	}
	return p.keep(name) // the program that has it open may put its own version back
}

func (c Change) writingOrder(name string) int {
	switch {
	case c[name] == nil:
		return 2
	case name == pack.SettingsFile:
		return 1
	}
	return 0
}

// Rewrite runs an operation that writes some of the pack's files itself, as Apply would.
func (p Pack) Rewrite(names []string, operation func() error) error {
	p.library.writing.Lock()
	defer p.library.writing.Unlock()
	for _, name := range names {
		if err := makeWithin(p.Folder(), path.Dir(name)); err != nil {
			return err
		}
	}
	if err := p.keep(names...); err != nil {
		return err
	}
	return operation()
}

// IsOpen reports whether Excel or LibreOffice has left its lock beside a file.
func (p Pack) IsOpen(name string) bool {
	dir, base := path.Split(name)
	return slices.ContainsFunc([]string{"~$" + base, ".~lock." + base + "#"}, func(lock string) bool {
		_, err := fs.Stat(p.FS, dir+lock)
		return err == nil
	})
}
