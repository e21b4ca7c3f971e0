package values

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Card returns the fields of a card, and the cells that its layout must show. On
// a card of one entry, the entry's fields are the card's too. A row with an unknown
// kind or no slot is left out, since it already has a finding.
func (g *Game) Card(d *bundle.DeckInfo, card *bundle.Card) (fields *Set, required []Cell) {
	s := deck(d)
	s.values["id"] = Value{Cells: []Cell{{Entry: -1, Field: CardID}}}
	slots := []*Set{}
	for i, slot := range g.fill(d, card) {
		e := &slot.blank
		if slot.entry >= 0 && kind(d, card.Entries[slot.entry].Kind) != nil {
			e = &card.Entries[slot.entry]
			required = append(required, needed(e, slot.entry)...)
		} else {
			slot.entry = -1
		}
		slots = append(slots, numbered(g.entry(d, e, slot.entry), i))
		slots[i].colour(g.palette.slotColour(d, i))
	}
	s.text("slot-count", strconv.Itoa(len(slots)))
	s.text("one-per", cmp.Or(d.OnePer, "none"))
	s.values["entries"] = Value{List: slots}
	if s = s.Within(g.global); len(slots) == 1 {
		return slots[0].Within(s), required
	}
	return s, required
}

func kind(d *bundle.DeckInfo, id string) *bundle.Kind {
	if i := slices.IndexFunc(d.Kinds, func(k bundle.Kind) bool { return k.ID == id }); i >= 0 {
		return &d.Kinds[i]
	}
	return nil
}

// separator returns what goes between the items of a list that runs on as text.
func separator(e *bundle.Entry, name string) string {
	switch {
	case name == Incomplete, name == Examples && examplesHaveCommas(e):
		return "; "
	case name == Examples:
		return ", "
	}
	return ""
}

func examplesHaveCommas(e *bundle.Entry) bool {
	return slices.ContainsFunc(e.Examples, func(example string) bool { return len(words.SplitAtCommas(example)) > 1 })
}

func (g *Game) entry(d *bundle.DeckInfo, e *bundle.Entry, at int) *Set {
	s := newSet()
	s.Entry = at
	// madeFrom links a label to its cell, so that a fault in the label is reported there.
	madeFrom := func(name, cell string) {
		if at >= 0 && text(e, cell) != "" {
			s.values[name] = Value{Text: s.values[name].Text, From: &Cell{Entry: at, Field: cell}}
		}
	}
	g.stageAndCategory(s, cmp.Or(e.Stage, d.Stage), cmp.Or(e.Category, d.Category))
	s.text("category-number", nonZero(g.palette.Numbers[e.Category]))
	s.text("kind", e.Kind)
	s.text("kind-name", "")
	if k := kind(d, e.Kind); k != nil {
		s.text("kind-name", k.Name)
	}
	s.text("form", string(e.Form))
	s.text("media", "plain")
	if e.Picture != "" {
		s.text("media", "picture")
	}
	s.text("length", "short")
	if hasLongOption(e) {
		s.text("length", "long")
	}
	s.text("mode", e.Mode)
	s.text("mode-name", cmp.Or(g.words["mode-"+e.Mode], e.Mode))
	s.text("effect", e.Effect)
	s.text("effect-text", g.effectText(e.Effect, e.Amount))
	madeFrom("category", Category)
	madeFrom("category-name", Category)
	madeFrom("topic", Category)
	madeFrom("mode", Mode)
	madeFrom("mode-name", Mode)
	madeFrom("effect", Effect)
	madeFrom("effect-text", Effect)
	for _, name := range texts {
		s.values[name] = Value{Cells: cells(e, at, name)}
	}
	for _, name := range lists {
		s.values[name] = listOf(cells(e, at, name), separator(e, name))
	}
	s.values["choices"], s.values["lettered-answer"] = choices(e, at), letteredAnswer(e, at)
	return s
}

func listOf(cells []Cell, separator string) Value {
	v := Value{Cells: cells, Separator: separator, List: []*Set{}}
	if separator == "" {
		v.Bulleted, v.Separator = true, "   "
	}
	for i, cell := range cells {
		item := numbered(newSet(), i)
		item.values["text"] = Value{Cells: cells[i : i+1]}
		item.text("letter", diag.ColumnName(i+1))
		item.text("verdict", "wrong")
		if cell.Right {
			item.text("verdict", "right")
		}
		v.List = append(v.List, item)
	}
	return v
}

// effectText puts an effect in the layout's words. For the effect "move" with the amount
// -1, it uses the first there is of effect-move-minus-one, effect-move-minus and effect-move.
func (g *Game) effectText(effect string, amount int) string {
	for _, minus := range []string{"-minus", ""} {
		for _, one := range []string{"-one", ""} {
			n := amount
			if minus != "" {
				n = -amount
			}
			word, ok := g.words["effect-"+effect+minus+one]
			if !ok || minus != "" && n <= 0 || one != "" && n != 1 {
				continue
			}
			var b strings.Builder
			for _, t := range Split(word) {
				switch {
				case !t.Field:
					b.WriteString(t.Text)
				case t.Text == "amount":
					b.WriteString(strconv.Itoa(n))
				default:
					b.WriteString("$" + t.Text)
				}
			}
			return b.String()
		}
	}
	return strings.TrimSpace(effect + " " + nonZero(amount))
}
