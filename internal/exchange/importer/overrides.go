package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// findHeader is the header's row until --map gives one.
const findHeader = -1

// overrides are the user's --map flags.
type overrides struct {
	typed    []string
	header   int
	shape    string
	mark     *keyStyle
	answerAs *keyStyle // for an answer column that has no letter to name it by
	columns  []*override
	values   []*override // the same for every row
}

type override struct {
	field, column string
	found         bool // in some table
}

// mapFields are the fields of --map that are not a deck's columns.
var mapFields = map[string]heading{
	"question":      {role: question},
	"answer":        {role: answer},
	"answer-text":   {role: answer, hint: byText},
	"answer-letter": {role: answer, hint: byLetter},
	"answer-number": {role: answer, hint: byNumber},
	"answer-index":  {role: answer, hint: byIndex},
	"option":        {role: option},
	"wrong":         {role: wrong},
	"flag":          {role: flag},
	"other":         {role: own},
}

func parseOverrides(flags []string, g *game.Game) (*overrides, error) {
	o := &overrides{typed: flags, header: findHeader}
	for _, text := range flags {
		name, value, _ := strings.Cut(text, "=")
		if strings.TrimSpace(value) == "" {
			return nil, diag.Msg("imported.map-syntax", "text", text)
		}
		if err := o.set(strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value), g); err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (o *overrides) set(name, value string, g *game.Game) (err error) {
	styleName := func(s *keyStyle) string { return s.name }
	switch row, notRow := strconv.Atoi(value); {
	case name == "header" && value != "none" && (notRow != nil || row < 0):
		return diag.Msg("imported.map-header")
	case name == "header":
		o.header = row // none is row 0
	case name == "shape":
		o.shape, err = choose(name, value, shapeNames(), func(s string) string { return s })
	case name == "mark":
		o.mark, err = choose(name, value, marks, styleName)
	case name == "answer-as":
		o.answerAs, err = choose(name, value, answerStyles, styleName)
	case !some(g.Decks, func(d *game.Deck) bool { return fieldHeading(d, name).role != unknown }):
		return diag.Msg("imported.map-field", "field", name, "fields", slices.Sorted(maps.Keys(mapFields)), "game", g.ID)
	case value[0] != '=' || value == "=":
		o.columns = append(o.columns, &override{field: name, column: value})
	case !some(g.Decks, func(d *game.Deck) bool { return d.Column(fieldHeading(d, name).field) != nil }):
		return diag.Msg("imported.map-value", "field", name)
	default:
		o.values = append(o.values, &override{field: name, column: sheet.Clean(value[1:])})
	}
	return err
}

// choose returns the choice that a flag's value names.
func choose[T any](field, value string, choices []T, name func(T) string) (chosen T, err error) {
	if i := slices.Index(each(choices, name), value); i >= 0 {
		return choices[i], nil
	}
	return chosen, diag.Msg("imported.map-choices", "field", field, "choices", each(choices, name))
}

// fixed returns the value that every row gets for one of a deck's columns, or "".
func (o *overrides) fixed(deck *game.Deck, field string) string {
	for _, m := range o.values {
		if fieldHeading(deck, m.field).field == field {
			return m.column
		}
	}
	return ""
}

// fieldHeading returns what a field of --map makes of a column. Its role is unknown if the deck has no such field.
func fieldHeading(deck *game.Deck, name string) heading {
	if h, ok := mapFields[name]; ok {
		return h
	} else if h := headingIn(deck, name); h.role != unknown && h.role != own && !h.bare() {
		return heading{role: h.role, field: h.field, senses: h.senses & plural}
	} else if some(deck.Columns, func(c *game.Column) bool { return c.Family == name }) {
		return heading{role: field, field: name} // a family, such as "item"
	}
	return heading{}
}

// apply gives the named columns their fields, and takes those fields from the
// columns that only a header gave them to.
func (o *overrides) apply(t *table) error {
	order := map[string]int{}
	for _, m := range o.columns {
		h := fieldHeading(t.deck, m.field)
		if h.role == unknown {
			continue
		}
		for _, c := range t.lookUp(m.column, h.role) {
			// A later flag may say more of a column, as an offer does of answer=C.
			if c.mapped && (c.role != h.role || c.field != h.field) && (c.role != option || h.role != wrong) {
				return diag.Msg("imported.map-twice", "column", c.name())
			}
			given, group := h, strconv.Itoa(int(h.role))+h.field
			order[group]++
			given.ordinal = order[group]
			given.senses |= c.senses & (plural | indexWord)
			if h.role == field && t.deck.Column(h.field) == nil {
				given.field += " " + strconv.Itoa(given.ordinal)
				if t.deck.Column(given.field) == nil {
					return diag.Msg("imported.map-too-many", "field", h.field)
				}
			}
			given.hint = cmp.Or(h.hint, c.hint)
			c.heading, c.mapped, c.styleMapped, m.found = given, true, h.hint != nil, true
		}
	}
	for _, c := range filter(t.columns, func(c *column) bool { return c.mapped && c.role != own }) {
		for _, rival := range t.columns {
			// "Answers" beside the answer are its options.
			listing := rival.role == answer && rival.has(plural) && !rival.has(rightWord)
			if !rival.mapped && rival.role == c.role && rival.field == c.field && !listing {
				rival.role = own
			}
		}
	}
	return nil
}

var letterRange = regexp.MustCompile(`^([A-Z]{1,3})(?:[-:]([A-Z]{1,3}))?$`)

// lookUp finds the columns meant by a letter, a range of letters, a list of those or a header.
// Capital letters are column letters first, as that is how an Offer gives them.
func (t *table) lookUp(name string, r role) []*column {
	if list := strings.Split(name, ","); len(list) > 1 && every(list, letterRange.MatchString) {
		return slices.Concat(t.lookUp(list[0], r), t.lookUp(strings.Join(list[1:], ","), r))
	}
	byHeader := filter(t.columns, func(c *column) bool { return strings.EqualFold(c.header, name) })
	if byHeader == nil && words.Fold(name) != "" {
		byHeader = filter(t.columns, func(c *column) bool { return words.Fold(c.header) == words.Fold(name) })
	}
	ends := letterRange.FindStringSubmatch(strings.ToUpper(name))
	if ends == nil || byHeader != nil && name != ends[0] {
		return byHeader
	}
	index := func(letter string) int {
		return slices.IndexFunc(t.columns, func(c *column) bool { return c.letter() == letter })
	}
	from, to := index(ends[1]), index(cmp.Or(ends[2], ends[1]))
	if to < 0 && ends[2] != "" {
		to = len(t.columns) - 1 // another tab may be wider
	}
	// Under the headers Q and A, answer=A cannot mean the questions.
	if from < 0 || to < from || byHeader != nil && t.columns[from].role == question && r != question {
		return byHeader
	}
	return t.columns[from : to+1]
}
