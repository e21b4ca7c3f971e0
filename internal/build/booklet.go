package build

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/booklet"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// checkBooklet reads the rules booklet, if the game has one, and tries typesetting it.
func (r *Result) checkBooklet() {
	p := r.Pack
	source, faults := booklet.Load(p.Files(), p.Game.ID, p.Language)
	if r.add(faults); source == nil {
		return
	}
	set := source.Set(r.bookletInput(r.Draft))
	if r.add(set.Findings); set.Pages != nil {
		r.booklet = source
	}
	// An expansion's booklet is not printed unless it is asked for, and a value that a card
	// cannot print has its finding already.
	if p.IsExpansion() || slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Severity == diag.Error }) {
		return
	}
	p.Notes = append(p.Notes, set.Notes...)
	if r.booklet != nil && locale.Base(source.Language) != locale.Base(p.Language.Code) {
		p.Notes = append(p.Notes, diag.Msg("booklet.note-language", "wanted", p.Language.Code, "used", source.Language, "file", source.File))
	}
}

// HasBooklet reports whether there are rules to print.
func (r *Result) HasBooklet() bool { return r.booklet != nil }

// bookletPages returns a function that typesets the booklet of some content, or nil if there is none.
func (r *Result) bookletPages(content *bundle.Bundle) func() []scene.Piece {
	if r.booklet == nil {
		return nil
	}
	return func() []scene.Piece { return r.booklet.Set(r.bookletInput(content)).Pages }
}

func (r *Result) bookletInput(content *bundle.Bundle) booklet.Input {
	in := booklet.Input{Bundle: r.withBase(content), Design: r.Design}
	for _, deck := range content.Decks {
		for _, card := range deck.Cards {
			for _, e := range card.Entries {
				if e.Credit != "" {
					in.Credits = append(in.Credits, booklet.Credit{Card: card.ID, Text: e.Credit})
				}
			}
		}
	}
	return in
}
