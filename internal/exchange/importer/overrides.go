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

// Values of overrides.header that are not a row's number.
const (
	findHeader = -1
	noHeader   = 0
)

// overrides are the user's --map flags.
type overrides struct {
	typed   []string
	header  int
	shape   string
	mark    *mark
	columns []override
	values  []override // the same for every row
}

type override struct{ field, column string }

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
		name, column, _ := strings.Cut(text, "=")
		name, column = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(column)
		known := func(d *game.Deck) bool { _, ok := fieldHeading(d, name); return ok }
		switch row, err := strconv.Atoi(column); {
		case column == "":
			return nil, diag.Msg("imported.map-syntax", "text", text)
		case name == "header" && column == "none":
			o.header = noHeader
		case name == "header" && (err != nil || row < 0):
			return nil, diag.Msg("imported.map-header")
		case name == "header":
			o.header = row
		case name == "shape" && slices.Contains(shapeNames(), column):
			o.shape = column
		case name == "shape":
			return nil, diag.Msg("imported.map-choices", "field", name, "choices", shapeNames())
		case name == "mark":
			i := slices.Index(markNames(), column)
			if i < 0 {
				return nil, diag.Msg("imported.map-choices", "field", name, "choices", markNames())
			}
			o.mark = marks[i]
		case !slices.ContainsFunc(g.Decks, known):
			return nil, diag.Msg("imported.map-field", "field", name, "fields", slices.Sorted(maps.Keys(mapFields)), "game", g.ID)
		case column[0] == '=' && len(column) > 1:
			if !slices.ContainsFunc(g.Decks, func(d *game.Deck) bool { h, _ := fieldHeading(d, name); return d.Column(h.field) != nil }) {
				return nil, diag.Msg("imported.map-value", "field", name)
			}
			o.values = append(o.values, override{name, sheet.Clean(column[1:])})
		default:
			o.columns = append(o.columns, override{name, column})
		}
	}
	return o, nil
}

// fixed returns the value that every row gets for one of a deck's columns, or "".
func (o *overrides) fixed(deck *game.Deck, field string) string {
	for _, m := range o.values {
		if h, _ := fieldHeading(deck, m.field); h.field == field {
			return m.column
		}
	}
	return ""
}

// fieldHeading returns what a field of --map makes of a column.
func fieldHeading(deck *game.Deck, name string) (h heading, ok bool) {
	if h, ok = mapFields[name]; !ok {
		h = headingIn(deck, name)
		h.hint, ok = undecided, h.role != unknown && h.role != own && !h.bare()
	}
	if !ok && slices.ContainsFunc(deck.Columns, func(c *game.Column) bool { return c.Family == name }) {
		h, ok = heading{role: field, field: name}, true // a family, such as "item"
	}
	h.ordinal, h.senses = noOrdinal, h.senses&plural
	return h, ok
}

// apply gives the named columns their fields, and takes those fields from the
// columns that only a header gave them to.
func (o *overrides) apply(t *table) error {
	order := map[string]int{}
	for _, m := range o.columns {
		h, ok := fieldHeading(t.deck, m.field)
		if !ok {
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
			if h.role == answer && h.hint == undecided {
				given.hint, given.senses = c.hint, given.senses|vague // --map answer= leaves the reading to be checked
			}
			c.heading, c.mapped = given, true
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
	if list := strings.Split(name, ","); len(list) > 1 && fraction(list, letterRange.MatchString) == 1 {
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

// unused returns an error for a flag that named no column of any table.
func (o *overrides) unused(tabs []decidedTab) error {
	for _, m := range o.columns {
		names := func(v *verdict) bool {
			h, ok := fieldHeading(v.deck, m.field)
			return ok && len(v.lookUp(m.column, h.role)) > 0
		}
		if tabs != nil && !slices.ContainsFunc(tabs, func(t decidedTab) bool { return slices.ContainsFunc(t.verdicts, names) }) {
			return diag.Msg("imported.map-column", "field", m.field, "column", m.column)
		}
	}
	return nil
}
