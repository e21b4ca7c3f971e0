package layout

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

// check loads the slot's text into a setter, and returns its faults. Bold and italics give
// way where the text fits only without them, or where its font has none. That is a
// diag.Markup fault, which does not stop the card.
func (s *slot) check(setter *typeset.Setter, card *bundle.Card) []fault {
	styled := slices.IndexFunc(s.runs, func(r run) bool { return r.perCard && r.cell.IsStyled(card) })
	faults, lacking := s.load(setter, card, styled >= 0)
	if styled < 0 || len(faults) == 0 || faults[0].Code != diag.Overflow {
		return append(faults, lacking...)
	}
	if faults, _ = s.load(setter, card, false); faults != nil {
		return faults
	}
	return []fault{{Fault: typeset.Fault{Code: diag.Markup}, run: s.runs[styled], at: s.node.at}}
}

// load also returns a fault for each cell that has a style which its font lacks.
func (s *slot) load(setter *typeset.Setter, card *bundle.Card, withStyles bool) (faults, lacking []fault) {
	setter.Reset(s.box.W, s.box.H)
	var family *typeset.Family
	var extra []int // for each span beyond the first of its run, its index
	spans := 0
	for i := range s.runs {
		r := &s.runs[i]
		if r.startsParagraph != nil {
			setter.Paragraph(r.startsParagraph)
			family = r.startsParagraph.Family
		}
		span := typeset.Span{Text: r.text, Bold: r.bold, Editable: r.cell != nil}
		if r.perCard {
			span.Text = r.cell.Text(card)
			span.Whole = r.listed && len(span.Text) <= shortItem
		}
		if spans++; !r.perCard || !r.cell.IsStyled(card) {
			setter.Add(span)
			continue
		}
		lacks := false
		for j, part := range values.Runs(&card.Entries[r.cell.Entry], r.cell.Field, r.cell.Index) {
			if span.Text = part.Text; withStyles {
				span.Bold, span.Italic = r.bold || part.Bold, part.Italic
				lacks = lacks || (part.Bold || part.Italic) && !family.Has(span.Bold, span.Italic)
			}
			if setter.Add(span); j > 0 {
				extra, spans = append(extra, spans), spans+1
			}
		}
		if lacks {
			lacking = append(lacking, fault{Fault: typeset.Fault{Code: diag.Markup}, run: *r, at: s.node.at, fontLacksStyle: true})
		}
	}
	for _, f := range setter.Check() {
		before, _ := slices.BinarySearch(extra, f.Span+1)
		faults = append(faults, fault{Fault: f, run: s.runs[f.Span-before], at: s.node.at})
	}
	return faults, lacking
}

// stopsPrinting reports whether a fault leaves its text unfit to print.
func stopsPrinting(f fault) bool { return f.Code != diag.Markup }
