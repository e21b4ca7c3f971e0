package build

import (
	"io"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/bundler"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Use is what content is wanted for. Some errors matter only on paper.
type Use bool

// The uses.
const (
	ForBundle Use = false
	ForPaper  Use = true
)

// faultyRows returns the places of the errors that matter to a use, by row. A row
// whose only error is that it repeats a faulty row takes that row's place, so that
// skipping does not lose both.
func (r *Result) faultyRows(use Use) map[lint.Row]bool {
	rows, repeats := map[lint.Row]bool{}, map[lint.Row][]lint.Row{}
	var order []lint.Row
	for _, f := range r.Findings {
		switch row := lint.RowOf(f.Place); {
		case f.Severity != diag.Error || use == ForBundle && f.Code.PrintOnly():
		case f.Code == diag.Duplicate || f.Code == diag.DuplicateID || f.Code == diag.NearDuplicate:
			order, repeats[row] = append(order, row), append(repeats[row], lint.RowOf(f.Related[0]))
		default:
			rows[row] = true
		}
	}
	replaced := map[lint.Row]bool{}
	for _, row := range order {
		originals := repeats[row]
		delete(repeats, row)
		if slices.ContainsFunc(originals, func(original lint.Row) bool { return !rows[original] || replaced[original] }) {
			rows[row], replaced[row] = true, true
		}
		for _, original := range originals {
			replaced[original] = replaced[original] || !rows[row]
		}
	}
	return rows
}

// Skippable reports whether a pack has errors for a use, and all are in entries.
func (r *Result) Skippable(use Use) bool {
	rows := r.faultyRows(use)
	if len(rows) == 0 || r.Pack.Partial {
		return false
	}
	for _, e := range r.Pack.Entries {
		for ; e != nil; e = e.Original {
			delete(rows, rowOf(e))
		}
	}
	return len(rows) == 0
}

// Refuse adds the findings of a later step, such as imposition.
func (r *Result) Refuse(findings []diag.Finding) {
	r.Findings = diag.Sort(append(r.Findings, findings...))
}

func rowOf(e *pack.Entry) lint.Row {
	return lint.Row{File: e.Table.At.File, Sheet: e.Table.At.Sheet, Num: e.Row}
}

// Usable reports whether the pack's errors leave it fit for a use.
func (r *Result) Usable(use Use) bool {
	return len(r.faultyRows(use)) == 0 || r.options.SkipInvalid && r.Skippable(use)
}

// Content returns the pack without its skipped rows, or nil if it is not Usable.
func (r *Result) Content(use Use) *bundle.Bundle {
	faulty := r.faultyRows(use)
	switch {
	case !r.Usable(use):
		return nil
	case len(faulty) == 0:
		return r.Draft
	}
	decks := make([]bundle.Deck, len(r.Draft.Decks))
	for d, deck := range r.Draft.Decks {
		decks[d].ID = deck.ID
		for c, card := range deck.Cards {
			whole := card.Entries
			card.Entries = nil
			for i, e := range r.Deal.Decks[d].Cards[c].Entries {
				if !faulty[rowOf(e.Entry)] && (e.Original == nil || !faulty[rowOf(e.Original)]) {
					card.Entries = append(card.Entries, whole[i])
				}
			}
			if card.Entries != nil {
				decks[d].Cards = append(decks[d].Cards, card)
			}
		}
	}
	return r.withDecks(r.Draft, decks)
}

// Skipped says, a line for each tab, which rows a use leaves out.
func (r *Result) Skipped(use Use) []diag.Message {
	faulty := r.faultyRows(use)
	if len(faulty) == 0 || !r.Usable(use) {
		return nil
	}
	unbundled := r.faultyRows(ForBundle)
	var notes []diag.Message
	for _, t := range r.Pack.Tables {
		var everywhere, paper []int
		for row := range faulty {
			switch {
			case row.File != t.At.File || row.Sheet != t.At.Sheet:
			case unbundled[row]:
				everywhere = append(everywhere, row.Num)
			default:
				paper = append(paper, row.Num)
			}
		}
		if slices.Sort(everywhere); everywhere != nil {
			notes = append(notes, diag.Msg("note.skipped", "tab", t.At, "count", len(everywhere), "rows", pack.RowList(everywhere)))
		}
		if slices.Sort(paper); paper != nil {
			notes = append(notes, diag.Msg("note.skipped-on-paper", "tab", t.At, "count", len(paper), "rows", pack.RowList(paper)))
		}
	}
	return notes
}

// Count returns a bundle's entries, and its cards with their copies.
func Count(b *bundle.Bundle) (entries, cards int) {
	for _, deck := range b.Decks {
		for _, card := range deck.Cards {
			entries, cards = entries+len(card.Entries), cards+max(card.Copies, 1)
		}
	}
	return entries, cards
}

// BundleName is the bundle's name in an output folder.
const BundleName = "bundle.zip"

// BundleFile returns the bundle of a pack that is Usable for one.
func (r *Result) BundleFile() output.File {
	return output.File{Name: BundleName, Write: func(w io.Writer) error {
		content := r.Content(ForBundle)
		r.prepareBundle(content)
		return bundler.Stream(w, content, r.bundledPicture)
	}}
}

// Job returns what there is to print, for a pack that is Usable on paper.
func (r *Result) Job() press.Job {
	content := r.Content(ForPaper)
	s, decks := r.Pack.Settings, content.Decks
	return press.Job{
		Title: s.Title, Version: s.Version, Language: r.Pack.Language, SpotColour: s.SpotColour, BrandColours: r.Design.Brand().Palette(),
		Expansion: r.Pack.IsExpansion(), Stacks: r.Design.Stacks(decks), Fonts: r.Design.Fonts(), Skipped: r.cardsMissingFrom(decks),
		Packaging: r.packaging(), Booklet: r.bookletPages(content),
		Progress: func(done, total int) { r.options.Progress(diag.Msg("step.printing"), done, total) },
	}
}

// cardsMissingFrom returns the numbers of the dealt cards that Content has left out.
func (r *Result) cardsMissingFrom(decks []bundle.Deck) map[string]bool {
	missing := map[string]bool{}
	for d, deck := range r.Draft.Decks {
		if len(deck.Cards) == len(decks[d].Cards) {
			continue
		}
		for _, card := range deck.Cards {
			missing[card.ID] = true
		}
		for _, card := range decks[d].Cards {
			delete(missing, card.ID)
		}
	}
	return missing
}
