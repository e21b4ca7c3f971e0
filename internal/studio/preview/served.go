package preview

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/play"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// servedPack is one pack on the server.
type servedPack struct {
	name    string // in URLs
	src     pack.Source
	changes *changes
	table   *http.ServeMux
	state   atomic.Pointer[state]
	ready   chan struct{} // closed once there is a state
}

// state is what the pages show between two saves. It never changes.
type state struct {
	*view
	// latest is the newest build. The view shows it too, unless it is broken: then
	// the view keeps the last build that was not.
	latest *build.Result
}

func newServedPack(name string, src pack.Source, c *changes) *servedPack {
	p := &servedPack{name: name, src: src, changes: c, ready: make(chan struct{})}
	p.table = play.New(name, func() *build.Result { return p.state.Load().Result })
	return p
}

func (p *servedPack) newRequest(w http.ResponseWriter, r *http.Request) *packRequest {
	<-p.ready
	// The version is read first, so that a page is never older than it claims.
	version, _ := p.changes.latest()
	return &packRequest{state: p.state.Load(), pack: p, version: version, catalog: web.Catalog(r), w: w, r: r}
}

// broken reports whether a build could not read all the rows, or cannot draw them.
func broken(r *build.Result) bool { return r.Pack.Partial || r.Design == nil }

// retries are the waits before an unreadable file is tried again. It may be
// half written, or still held by the program that saves it, and letting go of a
// file raises no event. The pages are told only if the first retry fails.
var retries = []time.Duration{150 * time.Millisecond, time.Second, 3 * time.Second}

// rebuildOnChange reads the pack, and again after every change, until ctx ends.
func (p *servedPack) rebuildOnChange(ctx context.Context) {
	w := newWatcher(p.src)
	defer w.close()
	for failures := 0; ctx.Err() == nil; {
		// Whether to leave out faulty rows is asked at each download.
		r := build.Run(p.src, build.Options{SkipInvalid: true})
		unreadable := slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code == diag.Unreadable })
		if !unreadable || failures > 0 || p.state.Load() == nil {
			p.publish(r)
		}
		var retry <-chan time.Time
		if !unreadable {
			failures = 0
		} else if failures++; failures <= len(retries) {
			retry = time.After(retries[failures-1])
		}
		if !r.Pack.Partial {
			w.pictures, p.src.Checked = pictures(r.Pack), slices.Collect(maps.Values(r.Pack.Pictures))
		}
		if changed := w.wait(ctx, retry); changed {
			failures = min(failures, 1)
		}
	}
}

func (p *servedPack) publish(r *build.Result) {
	old := p.state.Load()
	if old != nil && broken(r) && !broken(old.Result) {
		p.state.Store(&state{old.view, r})
	} else {
		p.state.Store(&state{newView(p.name, r), r})
	}
	if old == nil {
		close(p.ready)
	} else {
		p.changes.notify()
	}
}
