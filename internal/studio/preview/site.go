package preview

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Site is the pages of some packs, which follow their files. It writes none of them.
type Site struct {
	ctx     context.Context
	changes *changes
	options SiteOptions

	mu    sync.Mutex
	packs []*servedPack
}

// SiteOptions are how the studio's site differs from serve's, which has the zero value.
type SiteOptions struct {
	GameFile func(pack.Source) string // where a pack's playtest is kept, if anywhere
	Relocks  bool                     // printing writes the lock, so a stale one is no finding
}

// NewSite returns a site with no packs, which lasts until ctx ends.
func NewSite(ctx context.Context, options SiteOptions) *Site {
	return &Site{ctx: ctx, changes: newChanges(), options: options}
}

// Follow makes the listed packs the site's. Those that it has already go on as they are.
// Calls of list take turns, so that an older list never replaces a newer one.
func (s *Site) Follow(list func() []pack.Source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var packs []*servedPack
	for _, src := range list() {
		if i := slices.IndexFunc(s.packs, func(p *servedPack) bool { return p.home == src.Home() }); i >= 0 {
			packs = append(packs, s.packs[i])
			continue
		}
		name := src.Name
		for n := 2; named(packs, name) != nil; n++ {
			name = src.Name + "-" + strconv.Itoa(n)
		}
		packs = append(packs, s.servePack(name, src))
	}
	for _, p := range s.packs {
		if !slices.Contains(packs, p) {
			p.stop()
		}
	}
	if !slices.Equal(packs, s.packs) {
		s.packs = packs
		s.changes.notify()
	}
}

func named(packs []*servedPack, name string) *servedPack {
	if i := slices.IndexFunc(packs, func(p *servedPack) bool { return p.name == name }); i >= 0 {
		return packs[i]
	}
	return nil
}

func (s *Site) all() []*servedPack {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.packs
}

func (s *Site) find(name string) *servedPack { return named(s.all(), name) }

// Latest returns a pack's newest build, or nil if there is no such pack.
func (s *Site) Latest(name string) *build.Result {
	p := s.find(name)
	if p == nil {
		return nil
	}
	<-p.ready
	return p.state.Load().latest
}

// Reread returns once a pack's pages show its files as they are now, or when ctx ends.
func (s *Site) Reread(ctx context.Context, name string) {
	if p := s.find(name); p != nil {
		select {
		case <-p.readSoon():
		case <-ctx.Done():
		}
	}
}

// Refresh has the open pages fetched again, after a change that is not to a pack's content.
func (s *Site) Refresh() { s.changes.notify() }
