package preview

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

const (
	// settleTime is how long the files must stay unchanged before they are read.
	// One save is several events.
	settleTime = 40 * time.Millisecond
	// pollInterval is how often the files are scanned without an event. Network
	// drives and some virtual machines raise none.
	pollInterval = 2 * time.Second
)

// watcher notices changes to a pack's files. It watches their folders, since
// office programs save by renaming a new file over the old one.
type watcher struct {
	src      pack.Source
	dir      string
	notifier *notifier // nil if the system has run out of watchers; polling then finds the changes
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
	w := &watcher{src: src, dir: filepath.FromSlash(src.Dir), notifier: newNotifier()}
	w.seen = w.scan()
	return w
}

func (w *watcher) close() {
	if w.notifier != nil {
		_ = w.notifier.close() // nothing was written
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

// wait returns true after a change, and false when ctx ends or wake fires.
func (w *watcher) wait(ctx context.Context, wake <-chan struct{}) bool {
	var arrived <-chan struct{}
	if w.notifier != nil {
		arrived = w.notifier.arrived
	}
	// The first scan comes soon, to start watching newly named pictures.
	nextScan := time.NewTimer(settleTime)
	defer nextScan.Stop()
	for scanDue, touched := true, false; ; {
		select {
		case <-ctx.Done():
			return false
		case <-wake:
			w.seen = w.scan()
			return false
		case <-arrived:
			events := w.notifier.take()
			// A scan makes up for lost events.
			restart := events.lost || !scanDue
			for name, written := range events.written {
				// Only the pack's own files postpone a scan. Otherwise a download into the
				// same folder could postpone it for as long as it lasts.
				_, known := w.seen[name]
				// A coarse clock can leave a rewritten file's stamp as it was.
				restart, touched = restart || known, touched || known && written
			}
			if scanDue = true; restart {
				nextScan.Reset(settleTime)
			}
		case <-nextScan.C:
			before := w.seen
			if w.seen = w.scan(); touched || !maps.Equal(before, w.seen) {
				return true
			}
			scanDue = false
			nextScan.Reset(pollInterval)
		}
	}
}

// scan stamps every file that could matter, and watches their folders. What it
// cannot read, the next build reports.
func (w *watcher) scan() map[string]stamp {
	stamps, watched := map[string]stamp{}, map[string]bool{}
	watch := func(dir string) {
		if !watched[dir] && w.notifier != nil {
			watched[dir] = true
			_ = w.notifier.watch(dir) // polling covers a folder that cannot be watched
		}
	}
	stampFile := func(file string) {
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
		stampFile(inPack(name))
	}
	if w.src.Bare != "" {
		file := inPack(w.src.Bare)
		watch(w.dir)
		stampFile(file)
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
			stampFile(inPack(name))
		}
		return nil
	})
	return stamps
}
