// Package build is the only pipeline: a pack's files in, results and findings
// out. Every command and the preview call it.
package build

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Options change what counts as an error, and how far a run goes.
type Options struct {
	Strict      bool // warnings are errors
	Locked      bool // a missing or stale lock is an error
	SkipInvalid bool // errors in rows stop those rows only
	NoPaper     bool // nothing will be printed, so nothing is typeset
	Bundle      bool // a bundle will be written, so its pictures are made along with the others
	Relock      bool // the lock is about to be written, so it is not stale
	Redeal      bool // the lock gives ids but no slots, and may be damaged
	// Progress, if set, is told how a long step is going. An unknown total is -1.
	Progress func(step string, done, total int)
}

// Result is all that is known of a pack after a run.
type Result struct {
	Pack *pack.Pack
	Deal *deal.Deal // nil when the pack's game could not be loaded
	// Draft has every card of Deal, in the same order, with its faulty rows. Its
	// pictures are in Pack.Pictures, and not in its Media.
	Draft    *bundle.Bundle
	Design   *layout.Design // nil with NoPaper, or when the layouts have errors
	Findings []diag.Finding // sorted

	options Options
	lock    *deal.Lock
	groups  []box.Group
}

// Run reads, checks, deals and typesets a pack. It writes nothing.
func Run(src pack.Source, options Options) *Result {
	if options.Progress == nil {
		options.Progress = func(string, int, int) {}
	}
	r := &Result{options: options}
	r.Pack, r.Findings = pack.Load(src, func(rows int) { options.Progress("reading", rows, -1) })
	policy, faults := lint.NewPolicy(r.Pack, options.Strict, options.Locked)
	r.add(faults)
	if r.Pack.Game != nil {
		linted := make(chan []diag.Finding)
		go func() { linted <- lint.Entries(r.Pack) }()
		r.deal()
		r.draft()
		r.add(lint.Amounts(r.Pack, r.Draft.Game.Pieces))
		if !options.NoPaper {
			r.loadDesign()
		}
		r.preparePictures()
		if r.Design != nil {
			r.typeset()
		}
		r.add(<-linted)
	}
	r.Findings = diag.Sort(policy.Apply(r.Findings))
	return r
}

func (r *Result) add(findings []diag.Finding) { r.Findings = append(r.Findings, findings...) }

func (r *Result) deal() {
	trusted := r.readLock()
	r.Deal = deal.Cards(r.Pack, r.lock, r.options.Redeal)
	// Rows that could not be read would be reported as missing.
	if r.Pack.Partial {
		return
	}
	r.add(lint.Cards(r.Pack, r.Deal))
	if trusted && !r.options.Relock {
		r.add(r.staleness())
	}
}

// readLock reads the pack's lock if it has one, and reports whether all is well.
func (r *Result) readLock() bool {
	if r.Pack.Bare != "" {
		return true
	}
	at := diag.Place{File: r.Pack.Path(pack.LockFile)}
	data, err := overlay.ReadFile(r.Pack.FS, pack.LockFile)
	if errors.Is(err, fs.ErrNotExist) {
		return true
	} else if err != nil {
		r.Findings = append(r.Findings, overlay.Finding(diag.Unreadable, at, diag.Msg("lock.the-lock"), err))
		return false
	}
	var faults []diag.Finding
	r.lock, faults = deal.ParseLock(at.File, data, r.Pack.Game)
	// Writing the lock again is what settles a conflict.
	if r.lock == nil || !r.options.Redeal && (!r.options.Relock || !r.lock.Merged) {
		r.add(faults)
	}
	return faults == nil
}

func (r *Result) staleness() []diag.Finding {
	at, changes := diag.Place{File: r.Pack.Path(pack.LockFile)}, r.Deal.Changes
	hint := diag.Msg("lock.update")
	switch {
	case r.lock == nil && !r.options.Locked, r.lock != nil && changes == deal.Changes{}:
		return nil
	case r.Pack.Bare != "":
		at.File, hint = r.Pack.Home(), diag.Msg("lock.needs-pack")
		fallthrough
	case r.lock == nil:
		return []diag.Finding{diag.Of(diag.StaleLock, at, diag.Msg("lock.missing"), hint)}
	}
	return []diag.Finding{diag.Of(diag.StaleLock, at, diag.Msg("lock.stale", "changes", Describe(changes)), hint)}
}

// Describe lists a deal's changes, such as "2 new and 1 removed".
func Describe(c deal.Changes) diag.Message {
	var parts []diag.Message
	add := func(n int, part diag.Message) {
		if n > 0 {
			parts = append(parts, part)
		}
	}
	add(c.Added, diag.Msg("lock.added", "count", c.Added))
	add(c.Changed, diag.Msg("lock.changed", "count", c.Changed))
	add(c.Removed, diag.Msg("lock.removed", "count", c.Removed))
	switch {
	case parts != nil:
		return diag.Msg("lock.changes", "changes", parts)
	case c.Colours:
		return diag.Msg("lock.colours-changed")
	}
	return diag.Msg("lock.unchanged")
}

// LockRefusal says why the deal must not become the pack's lock, or is nil.
func (r *Result) LockRefusal() error {
	has := func(code diag.Code) bool {
		return slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code == code })
	}
	switch {
	case has(diag.BadLock):
		return diag.Msg("lock.refused-unreadable")
	case r.Pack.Partial || has(diag.Unreadable):
		return diag.Msg("lock.refused-partial")
	case has(diag.UnknownSheet) && r.Deal.Changes.Removed > 0:
		return diag.Msg("lock.refused-unread-tab")
	}
	var removed []pack.Identity
	for _, line := range r.Deal.Removed {
		removed = append(removed, line.Identity)
	}
	if tab, found := r.Pack.PassedOverWith(removed); found {
		return diag.Msg("lock.refused-passed-over", "tab", tab)
	}
	return nil
}

// draft puts the deal in a bundle's shape, which is the one that layouts take.
func (r *Result) draft() {
	p, s := r.Pack, r.Pack.Settings
	b := &bundle.Bundle{
		Manifest: bundle.Manifest{Format: bundle.Format, Game: s.Game, Title: s.Title, Language: s.Language, Version: s.Version, Credits: s.Credits},
		Game:     p.Game.Info(s.Language),
	}
	contents, faults := box.Load(p.Files(), b.Game, s.Language)
	r.add(faults)
	r.groups, b.Game.Board = contents.Groups, contents.Board
	for _, group := range contents.Groups {
		b.Game.Pieces = append(b.Game.Pieces, group.PieceGroup)
	}
	r.Draft = r.withDecks(b, r.Deal.Printed())
}

// withDecks returns a copy of b that has these decks, and just the editor's
// categories that they use.
func (r *Result) withDecks(b *bundle.Bundle, decks []bundle.Deck) *bundle.Bundle {
	out := *b
	out.Decks = decks
	if g := r.Pack.Game; len(g.Categories) == 0 {
		out.Game.Categories = r.Deal.Categories(decks, g.Palette)
	}
	return &out
}
