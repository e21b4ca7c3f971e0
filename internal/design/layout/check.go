package layout

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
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
	Message, Hint string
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
		return []Problem{{Code: diag.BadLayout, Message: fmt.Sprintf("the layout cannot print this row: %s: %s", m.Place, m.Message), Hint: m.Hint.String()}}
	}
	var problems []Problem
	// A value that is shown twice, or one list with no place, is still one cause.
	add := func(next Problem) {
		if !slices.ContainsFunc(problems, func(old Problem) bool {
			return old.Entry == next.Entry && old.Field == next.Field && old.Code == next.Code && (old.Text == next.Text || old.Hint == lostHint)
		}) {
			problems = append(problems, next)
		}
	}
	blame := func(f fault) {
		if _, reported := d.unprintable[f.at]; !reported || f.fromRow() {
			add(f.problem(&card))
		}
	}
	for _, cell := range p.lost {
		add(Problem{
			Entry: cell.Entry, Field: cell.Field, Text: cell.Text(&card), Code: diag.Overflow, Hint: lostHint,
			Message: fmt.Sprintf("this card has no place for the %s, so it would not be printed", noun(cell.Field)),
		})
	}
	for _, f := range p.faults {
		blame(f)
	}
	bench := workbenches.Get().(*workbench)
	defer workbenches.Put(bench)
	for i := range p.slots {
		s := &p.slots[i]
		if s.picture != nil {
			problems = append(problems, d.checkPicture(s, &card)...)
			continue
		}
		for _, f := range s.check(&bench.setters[0], &card) {
			blame(f)
		}
	}
	return problems
}

const lostHint = "empty the cell, or give it a place in the deck's layout (see docs/layouts.md)"

func noun(name string) string {
	switch name {
	case values.Options:
		return "option"
	case values.Items, values.Left, values.Right:
		return "item"
	case values.Examples:
		return "example"
	case values.Incomplete:
		return "incomplete answer"
	case values.CardID:
		return "card's number"
	case values.Title:
		return "pack's title"
	}
	return name
}

func (f fault) fromRow() bool { return f.run.cell != nil && f.run.cell.Entry >= 0 }

func (f fault) problem(card *bundle.Card) Problem {
	var p Problem
	p.Code = f.Code
	p.Message, p.Hint = f.describe()
	if cell := f.run.cell; f.fromRow() {
		p.Entry, p.Field, p.Text = cell.Entry, cell.Field, cell.Text(card)
	} else {
		p.Message += " (" + f.at.String() + ")"
	}
	return p
}

// describe puts a fault in an editor's words.
func (f fault) describe() (message, hint string) {
	what, shorten := "the text "+diag.Quote(f.run.text), "shorten it, or make its box larger"
	if f.run.cell != nil {
		what, shorten = "the "+noun(f.run.cell.Field), "shorten it by "+diag.Plural(f.Excess, "character")+" or more"
	}
	switch {
	case f.Code == diag.UnsupportedScript && strings.Contains(f.Script, "accent"):
		return fmt.Sprintf("%s has %s (U+%04X)", what, f.Script, f.Runes[0]), "type the letter as one accented character, or leave the accent out"
	case f.Code == diag.UnsupportedScript:
		return fmt.Sprintf("%s has %s (%s), which mazo cannot typeset", what, f.Script, spell(f.Runes)),
			"write it in Latin letters, or put it in a picture"
	case f.Code == diag.MissingGlyph:
		return fmt.Sprintf("%s has %s, which no font can print", what, spell(f.Runes)), glyphHint(f.Runes[0])
	case f.Word != "":
		return fmt.Sprintf("%s has a word that is about %s too wide for its box at 7 pt: %s", what, diag.Plural(f.Excess, "character"), diag.Quote(f.Word)),
			"shorten the word, or put a space or a hyphen in it"
	}
	return fmt.Sprintf("%s does not fit at 7 pt: it is about %s too long", what, diag.Plural(f.Excess, "character")), shorten
}

func spell(runes []rune) string {
	var names []string
	for _, r := range runes {
		if unicode.IsGraphic(r) {
			names = append(names, fmt.Sprintf("%q U+%04X", string(r), r))
		} else {
			names = append(names, fmt.Sprintf("U+%04X", r))
		}
	}
	return diag.List("and", names...)
}

func glyphHint(r rune) string {
	switch {
	case r == utf8.RuneError:
		return "a character was lost there when the file was saved; type it again"
	case unicode.IsControl(r):
		return "it is an invisible control character; type that part of the text again"
	case r > 0xFFFF:
		return "replace it: emoji and other characters above U+FFFF cannot be printed in any font"
	}
	return "replace it, or list a TrueType font that has it under fonts: in pack.yaml"
}

func (d *Design) checkPicture(s *slot, card *bundle.Card) []Problem {
	const leastDPI, inch = 300, 25_400
	name := s.picture.Text(card)
	pic := d.in.Pictures[name]
	if pic == nil {
		return nil
	}
	box := contain(s.box, int64(pic.Width), int64(pic.Height))
	needs := func(side int64) int64 { return (side*leastDPI + inch/2) / inch }
	w, h := needs(int64(box.W)), needs(int64(box.H))
	if int64(max(pic.Width, pic.Height)) >= max(w, h) {
		return nil
	}
	return []Problem{{
		Entry: s.picture.Entry, Field: values.Picture, Text: name, Code: diag.PictureResolution,
		Message: fmt.Sprintf("the picture is %d × %d pixels, which is %d dpi at its printed size and will look blurred",
			pic.Width, pic.Height, int64(max(pic.Width, pic.Height))*leastDPI/max(w, h)),
		Hint: fmt.Sprintf("use one of at least %d × %d pixels, for 300 dpi", w, h),
	}}
}
