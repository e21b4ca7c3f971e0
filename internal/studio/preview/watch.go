package preview

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

const (
	// quiet is how long the files must rest before they are read. One save is
	// several events.
	quiet = 40 * time.Millisecond
	// patrol is how often the files are looked at without an event. Network drives
	// and some virtual machines raise none.
	patrol = 2 * time.Second
)

// watcher notices changes to a pack's files. It watches their folders, since
// office programs save by renaming a new file over the old one.
type watcher struct {
	src      pack.Source
	dir      string
	notifier *fsnotify.Watcher // nil if the system has none to spare
	// pictures are watched wherever they lie. The folder around a bare spreadsheet
	// may hold anything, so nothing else in it is looked at.
	pictures []string
	seen     map[string]stamp // by path
}

// stamp is what can be told of a file without reading it. A missing file has the
// zero stamp.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

func newWatcher(src pack.Source) *watcher {
	w := &watcher{src: src, dir: filepath.FromSlash(src.Dir)}
	w.notifier, _ = fsnotify.NewWatcher() // the patrol does without
	w.seen = w.survey()
	return w
}

func (w *watcher) close() {
	if w.notifier != nil {
		_ = w.notifier.Close() // nothing was written
	}
}

// pictures lists the files that a pack's rows ask for, found or not.
func pictures(p *pack.Pack) []string {
	var names []string
	for _, e := range p.Entries {
		if name := path.Clean(strings.ReplaceAll(e.Text("picture"), `\`, "/")); name != "." && filepath.IsLocal(name) {
			names = append(names, name)
		}
	}
	return names
}

// wait returns true after a change, and false when ctx ends or timeout fires.
func (w *watcher) wait(ctx context.Context, timeout <-chan time.Time) bool {
	var events <-chan fsnotify.Event
	var faults <-chan error
	if w.notifier != nil {
		events, faults = w.notifier.Events, w.notifier.Errors
	}
	// The first look is prompt, to start watching newly named pictures.
	look := time.NewTimer(quiet)
	defer look.Stop()
	for due, touched := true, false; ; {
		select {
		case <-ctx.Done():
			return false
		case <-timeout:
			w.seen = w.survey()
			return false
		case err := <-faults:
			// A look makes up for lost events, and the patrol for any other fault.
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				look.Reset(quiet)
			}
		case event := <-events:
			// Only a known file puts off a look, or a busy neighbour could do so for ever.
			_, known := w.seen[filepath.Clean(event.Name)]
			if known || !due {
				look.Reset(quiet)
			}
			// A coarse clock can leave a rewritten file's stamp as it was.
			due, touched = true, touched || known && event.Op != fsnotify.Chmod
		case <-look.C:
			before := w.seen
			if w.seen = w.survey(); touched || !maps.Equal(before, w.seen) {
				return true
			}
			due = false
			look.Reset(patrol)
		}
	}
}

// survey stamps every file that could matter, and watches their folders. What it
// cannot read, the next build reports.
func (w *watcher) survey() map[string]stamp {
	stamps, watched := map[string]stamp{}, map[string]bool{}
	watch := func(dir string) {
		if !watched[dir] && w.notifier != nil {
			watched[dir] = true
			_ = w.notifier.Add(dir) // the patrol covers a folder that cannot be watched
		}
	}
	note := func(file string) {
		stamps[file] = stamp{}
		if info, err := os.Stat(file); err == nil {
			stamps[file] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
		}
	}
	inPack := func(name string) string { return filepath.Join(w.dir, filepath.FromSlash(name)) }

	for _, name := range w.pictures {
		for dir := name; dir != "."; {
			dir = path.Dir(dir)
			watch(inPack(dir))
		}
		note(inPack(name))
	}
	if w.src.Bare != "" {
		file := inPack(w.src.Bare)
		watch(w.dir)
		note(file)
		if target, err := filepath.EvalSymlinks(file); err == nil {
			watch(filepath.Dir(target))
		}
		return stamps
	}
	_ = fs.WalkDir(w.src.FS, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case d.IsDir() && name != "." && !w.src.HoldsContent(name):
			return fs.SkipDir
		case d.IsDir():
			watch(inPack(name))
		case !pack.Scratch(d.Name()) && !strings.EqualFold(path.Ext(name), ".tmp"):
			note(inPack(name))
		}
		return nil
	})
	return stamps
}
