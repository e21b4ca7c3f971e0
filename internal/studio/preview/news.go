package preview

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
)

// news tells open pages that a pack has changed.
type news struct {
	mu sync.Mutex
	// version is random, so that a page left open knows a restarted server for new.
	version string
	changed chan struct{} // closed when version is replaced
}

func newNews() *news { return &news{version: rand.Text(), changed: make(chan struct{})} }

func (n *news) announce() {
	n.mu.Lock()
	defer n.mu.Unlock()
	close(n.changed)
	n.version, n.changed = rand.Text(), make(chan struct{})
}

func (n *news) latest() (version string, changed <-chan struct{}) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.version, n.changed
}

// ServeHTTP sends the version as a server-sent event, now and at every change.
func (n *news) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for r.Method == http.MethodGet {
		version, changed := n.latest()
		if _, err := fmt.Fprintf(w, "retry: 1000\ndata: %s\n\n", version); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}
