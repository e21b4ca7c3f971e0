package preview

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// As on Windows, this system watches a folder only once its events and errors have
// been received.
func TestWatchingAFolderDoesNotWaitForTheWatcher(t *testing.T) {
	t.Parallel()
	w, dir := watcherWithoutEvents(t)
	events, failures := make(chan fsnotify.Event), make(chan error)
	watch := func(string) error {
		for range 600 {
			events <- fsnotify.Event{Name: filepath.Join(dir, "q.csv"), Op: fsnotify.Write}
		}
		failures <- fsnotify.ErrEventOverflow
		failures <- errors.New("the folder is gone")
		return nil
	}
	w.notifier = startNotifier(watch, func() error { close(events); return nil }, events, failures)
	changed := make(chan bool)
	go func() { changed <- w.wait(t.Context(), nil) }()
	select {
	case ok := <-changed:
		if w.close(); !ok {
			t.Error("the events were lost")
		}
	case <-time.After(patience):
		t.Error("the watcher hangs")
	}
}
