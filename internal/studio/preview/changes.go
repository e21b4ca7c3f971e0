package preview

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
)

// changes tells open pages that a pack has changed.
type changes struct {
	mu sync.Mutex
	// version is random, so that a page left open notices when the server restarts.
	version string
	changed chan struct{} // closed when version is replaced
}

func newChanges() *changes { return &changes{version: rand.Text(), changed: make(chan struct{})} }

func (c *changes) notify() {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.changed)
	c.version, c.changed = rand.Text(), make(chan struct{})
}

func (c *changes) latest() (version string, changed <-chan struct{}) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.version, c.changed
}

// ServeHTTP sends the version as a server-sent event, now and at every change.
func (c *changes) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for r.Method == http.MethodGet {
		version, changed := c.latest()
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
