// Package build is the only pipeline: a pack's files in, results and findings
// out. Every command and the preview call it.
package build

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/design/booklet"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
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
	Progress func(step diag.Message, done, total int)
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
	minutes []int           // that a game takes, as box.Box has them
	booklet *booklet.Source // nil if there are no rules to print
}

// Run reads, checks, deals and typesets a pack. It writes nothing.
func Run(src pack.Source, options Options) *Result {
	if options.Progress == nil {
		options.Progress = func(diag.Message, int, int) {}
	}
	r := &Result{options: options}
	r.Pack, r.Findings = pack.Load(src, func(rows int) { options.Progress(diag.Msg("step.reading"), rows, -1) })
	if r.Pack.Game != nil {
		r.check()
	}
	policy, faults := lint.NewPolicy(r.Pack, options.Strict, options.Locked)
	r.Findings = diag.Sort(policy.Apply(append(r.Findings, faults...)))
	return r
}

// check runs the stages that follow reading. The checks of entries go on beside them.
func (r *Result) check() {
	var linting parallel.Group
	var linted []diag.Finding
	startLinting := func(p *pack.Pack) {
		linting.Go(func() error {
			linted = lint.Entries(p)
			return nil
		})
	}
	if r.Pack.Translation == "" {
		startLinting(r.Pack)
		r.deal()
		r.noteTranslations()
	} else {
		r.deal()
		r.translate()
		startLinting(r.Pack.Translated())
	}
	r.draft()
	r.add(lint.Amounts(r.Pack, r.Draft.Game.Pieces))
	if !r.options.NoPaper {
		r.loadDesign()
	}
	r.preparePictures()
	if r.Design != nil {
		r.typeset()
		r.checkBooklet()
	}
	_ = linting.Wait() // it returns no error
	r.add(linted)
}

func (r *Result) add(findings []diag.Finding) { r.Findings = append(r.Findings, findings...) }

func (r *Result) deal() {
	trusted := r.readLock()
	r.Deal = deal.Cards(r.Pack, r.lock, r.options.Redeal)
	r.add(lint.CategorySlots(r.Deal))
	r.add(lint.CardConflicts(r.Pack, r.Deal))
	// Rows that could not be read would be reported as missing.
	if r.Pack.Partial {
		return
	}
	r.add(lint.Cards(r.Pack, r.Deal))
	if trusted && !r.options.Relock {
		r.add(r.staleness())
	}
}

// draft puts the deal in a bundle's shape, which is the one that layouts take.
func (r *Result) draft() {
	p, s := r.Pack, r.Pack.Settings
	info, faults := p.Game.Info(p.Language)
	r.add(faults)
	for i, deck := range r.Deal.Decks {
		info.Decks[i].PerCard = deck.Full()
	}
	b := &bundle.Bundle{
		Manifest: bundle.Manifest{Format: bundle.Format, Game: s.Game, Title: s.Title, Language: s.Language, Version: s.Version, Credits: s.Credits},
		Game:     info,
	}
	contents, faults := box.Load(p.Files(), b.Game, p.Language)
	r.add(faults)
	r.groups, r.minutes, b.Game.Board = contents.Groups, contents.Minutes, contents.Board
	for _, group := range contents.Groups {
		b.Game.Pieces = append(b.Game.Pieces, group.PieceGroup)
	}
	r.Draft = r.withDecks(b, r.Deal.Printed())
	r.add(r.lackingWords())
}

// withDecks returns a copy of b that has these decks, and just the editor's
// categories that they use.
func (r *Result) withDecks(b *bundle.Bundle, decks []bundle.Deck) *bundle.Bundle {
	out := *b
	out.Decks = decks
	if len(r.Pack.Game.Categories) == 0 {
		out.Game.Categories = r.Deal.Categories(decks, r.Pack)
	}
	return &out
}
