package layout

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Problem is something that would stop a card printing, or spoil it.
type Problem struct {
	Entry int    // an index of the card's entries
	Field string // the entry's JSON field, or "" when no one field is at fault
	Text  string // the value at fault, exactly as in the entry
	// Code is Overflow, MissingGlyph, UnsupportedScript or PictureResolution, or
	// BadLayout for a mistake in the layout that only this card brings out.
	Code          diag.Code
	Message, Hint diag.Message
}

// Check returns the problems of a card of a deck of the game. An entry has the
// same problems alone as among others. It is safe for concurrent use.
func (d *Design) Check(deck string, card bundle.Card) []Problem {
	p := d.plan(d.decks[deck], &card)
	if p.empty {
		return nil
	}
	if p.mistakes != nil {
		m := p.mistakes[0]
		return []Problem{{Code: diag.BadLayout, Message: diag.Msg("layout.row-unprintable", "place", m.Place, "mistake", m.Message), Hint: m.Hint}}
	}
	var problems []Problem
	// Report a value once though two boxes show it, and a list that has no place
	// once for all its items.
	add := func(next Problem) {
		if !slices.ContainsFunc(problems, func(old Problem) bool {
			return old.Entry == next.Entry && old.Field == next.Field && old.Code == next.Code && (old.Text == next.Text || old.Hint.ID == unplacedHint.ID)
		}) {
			problems = append(problems, next)
		}
	}
	addFault := func(f fault) {
		if _, reported := d.fixedTextFaults[f.at]; !reported || f.fromRow() {
			add(f.problem(&card))
		}
	}
	for _, cell := range p.unplaced {
		add(Problem{
			Entry: cell.Entry, Field: cell.Field, Text: cell.Text(&card), Code: diag.Overflow, Hint: unplacedHint,
			Message: diag.Msg("layout.no-place", "what", fieldNames[cell.Field]),
		})
	}
	for _, f := range p.faults {
		addFault(f)
	}
	work := scratchPool.Get().(*scratch)
	defer scratchPool.Put(work)
	for i := range p.slots {
		s := &p.slots[i]
		if s.picture != nil {
			problems = append(problems, d.checkPicture(s, &card)...)
			continue
		}
		for _, f := range s.check(&work.setters[0], &card) {
			addFault(f)
		}
	}
	return problems
}

var unplacedHint = diag.Msg("layout.give-it-a-place")

// fieldNames says how a finding refers to one value of each field.
var fieldNames = map[string]diag.Message{
	values.Question: diag.Msg("layout.the-question"), values.Answer: diag.Msg("layout.the-answer"),
	values.Reason: diag.Msg("layout.the-reason"), values.Picture: diag.Msg("layout.the-picture"),
	values.Category: diag.Msg("layout.the-category"), values.Mode: diag.Msg("layout.the-mode"),
	values.Effect: diag.Msg("layout.the-effect"), values.Options: diag.Msg("layout.the-option"),
	values.Items: diag.Msg("layout.the-item"), values.Left: diag.Msg("layout.the-item"), values.Right: diag.Msg("layout.the-item"),
	values.Examples: diag.Msg("layout.the-example"), values.Incomplete: diag.Msg("layout.the-incomplete-answer"),
	values.CardID: diag.Msg("layout.the-card-number"), values.Title: diag.Msg("layout.the-title"),
}

// fromRow reports whether the faulty text is from a spreadsheet row.
func (f fault) fromRow() bool { return f.run.cell != nil && f.run.cell.Entry >= 0 }

func (f fault) problem(card *bundle.Card) Problem {
	p := Problem{Code: f.Code}
	p.Message, p.Hint = f.describe()
	if cell := f.run.cell; f.fromRow() {
		p.Entry, p.Field, p.Text = cell.Entry, cell.Field, cell.Text(card)
	} else {
		p.Message = diag.Msg("layout.problem-in-box", "problem", p.Message, "place", f.at)
	}
	return p
}

// describe puts a fault in an editor's words.
func (f fault) describe() (message, hint diag.Message) {
	what, shorten := diag.Msg("layout.the-text", "text", f.run.text), diag.Msg("layout.shorten-or-enlarge")
	if f.run.cell != nil {
		what, shorten = fieldNames[f.run.cell.Field], diag.Msg("layout.shorten-by", "count", f.Excess)
	}
	switch {
	case f.fontLacksStyle:
		return diag.Msg("layout.font-lacks-style", "what", what), diag.Msg("layout.add-style-font")
	case f.Code == diag.Markup:
		return diag.Msg("layout.fits-only-plain", "what", what), diag.Msg("layout.shorten-or-unstyle")
	}
	return describeFault(f.Fault, what, shorten)
}

func describeFault(f typeset.Fault, what, shorten diag.Message) (message, hint diag.Message) {
	switch {
	case f.Script.ID == typeset.LoneAccent.ID:
		return diag.Msg("layout.lone-accent", "what", what, "accent", f.Script, "code", codePoint(f.Runes[0])), diag.Msg("layout.combine-accent")
	case f.Code == diag.UnsupportedScript:
		return diag.Msg("layout.unsupported-script", "what", what, "script", f.Script, "characters", nameRunes(f.Runes)), diag.Msg("layout.use-latin")
	case f.Code == diag.MissingGlyph:
		return diag.Msg("layout.missing-glyph", "what", what, "characters", nameRunes(f.Runes)), glyphHint(f.Runes[0])
	case f.Word != "":
		return diag.Msg("layout.word-too-wide", "what", what, "count", f.Excess, "word", f.Word), diag.Msg("layout.break-word")
	}
	return diag.Msg("layout.too-long", "what", what, "count", f.Excess), shorten
}

func codePoint(r rune) string { return fmt.Sprintf("%U", r) }

// nameRunes names each character by its code point, after itself if it is visible.
func nameRunes(runes []rune) (names []string) {
	for _, r := range runes {
		name := codePoint(r)
		if unicode.IsGraphic(r) {
			name = fmt.Sprintf("%q %s", string(r), name)
		}
		names = append(names, name)
	}
	return names
}

func glyphHint(r rune) diag.Message {
	switch {
	case r == utf8.RuneError:
		return diag.Msg("layout.retype-lost")
	case unicode.IsControl(r):
		return diag.Msg("layout.retype-control")
	case r > 0xFFFF:
		return diag.Msg("layout.replace-emoji")
	}
	return diag.Msg("layout.add-font")
}
