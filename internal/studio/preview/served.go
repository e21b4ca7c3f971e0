package preview

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"sync"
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
	home    string // src.Home()
	src     pack.Source
	changes *changes
	table   *http.ServeMux
	state   atomic.Pointer[state]
	ready   chan struct{} // closed once there is a state
	stop    func()        // ends the following of its files
	wake    chan struct{} // has the files read although they have not changed

	mu sync.Mutex
	// nextRead is closed once a reading that has not yet begun is shown.
	nextRead chan struct{}
}

// state is what the pages show between two saves. It never changes.
type state struct {
	*view
	// latest is the newest build. The view shows it too, unless it is broken: then
	// the view keeps the last build that was not.
	latest   *build.Result
	editions editions
}

// servePack starts to follow a pack's files.
func (s *Site) servePack(name string, src pack.Source) *servedPack {
	ctx, stop := context.WithCancel(s.ctx)
	p := &servedPack{
		name: name, home: src.Home(), src: src, changes: s.changes, stop: stop,
		ready: make(chan struct{}), wake: make(chan struct{}, 1), nextRead: make(chan struct{}),
	}
	gameFile := ""
	if s.options.GameFile != nil {
		gameFile = s.options.GameFile(src)
	}
	p.table = play.New(name, func() *build.Result { return p.state.Load().Result }, gameFile)
	// Whether to leave out faulty rows is asked at each download.
	go p.rebuildOnChange(ctx, build.Options{SkipInvalid: true, Relock: s.options.Relocks})
	return p
}

// readSoon has the files read again, and returns a channel that is closed when that is done.
func (p *servedPack) readSoon() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
	return p.nextRead
}

// beginRead returns the channel to close for those who await this reading.
func (p *servedPack) beginRead() chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	awaited := p.nextRead
	p.nextRead = make(chan struct{})
	return awaited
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
func (p *servedPack) rebuildOnChange(ctx context.Context, options build.Options) {
	w := newWatcher(p.src)
	defer w.close()
	// The first reading is made in any case, since requests wait for it.
	for failures := 0; ctx.Err() == nil || p.state.Load() == nil; {
		awaited := p.beginRead()
		built := buildView(p.name, p.src, options)
		r := built.Result
		unreadable := slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code == diag.Unreadable })
		if !unreadable || failures > 0 || p.state.Load() == nil {
			p.publish(built, options)
		}
		close(awaited)
		cancelRetry := func() bool { return false }
		if !unreadable {
			failures = 0
		} else if failures++; failures <= len(retries) {
			cancelRetry = time.AfterFunc(retries[failures-1], func() { p.readSoon() }).Stop
		}
		if !r.Pack.Partial {
			w.pictures, p.src.Checked = pictures(r.Pack), slices.Collect(maps.Values(r.Pack.Pictures))
		}
		if changed := w.wait(ctx, p.wake); changed {
			failures = min(failures, 1)
		}
		cancelRetry()
	}
}

func (p *servedPack) publish(built *view, options build.Options) {
	old, shown := p.state.Load(), built
	if old != nil && broken(built.Result) && !broken(old.Result) {
		shown = old.view
	}
	p.state.Store(&state{shown, built.Result, newEditions(p.name, shown.Pack, options)})
	if old == nil {
		close(p.ready)
	} else {
		p.changes.notify()
	}
}
