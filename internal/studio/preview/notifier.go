package preview

import (
	"errors"
	"path/filepath"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// notifier collects the system's file events on a goroutine of its own. On Windows,
// watching a folder waits until every earlier event has been received, so a goroutine
// that did both would wait for itself.
type notifier struct {
	watch   func(dir string) error
	close   func() error
	arrived chan struct{} // has a value when there may be events to take

	mu      sync.Mutex
	pending fileEvents
}

// fileEvents sums up the events since they were last taken.
type fileEvents struct {
	written map[string]bool // by path; false if only its attributes changed
	lost    bool            // the system had more than it could hold
}

// newNotifier returns nil if the system has run out of watchers.
func newNotifier() *notifier {
	w, err := fsnotify.NewWatcher()
	if err != nil {
		return nil
	}
	return startNotifier(w.Add, w.Close, w.Events, w.Errors)
}

// startNotifier receives from the channels until either is closed.
func startNotifier(watch func(string) error, stop func() error, events <-chan fsnotify.Event, failures <-chan error) *notifier {
	n := &notifier{watch: watch, close: stop, arrived: make(chan struct{}, 1), pending: fileEvents{written: map[string]bool{}}}
	go func() {
		for {
			select {
			case event, open := <-events:
				if !open {
					return
				}
				name := filepath.Clean(event.Name)
				n.update(func(e *fileEvents) { e.written[name] = e.written[name] || event.Op != fsnotify.Chmod })
			case err, open := <-failures:
				if !open {
					return
				}
				// After any other error, polling goes on.
				if errors.Is(err, fsnotify.ErrEventOverflow) {
					n.update(func(e *fileEvents) { e.lost = true })
				}
			}
		}
	}()
	return n
}

func (n *notifier) update(change func(*fileEvents)) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change(&n.pending)
	select {
	case n.arrived <- struct{}{}:
	default:
	}
}

// take returns the pending events and forgets them.
func (n *notifier) take() fileEvents {
	n.mu.Lock()
	defer n.mu.Unlock()
	events := n.pending
	n.pending = fileEvents{written: map[string]bool{}}
	return events
}
