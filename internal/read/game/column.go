package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/text/words"
)

// Column is one property of a row's schema, as an editor meets it.
type Column struct {
	Field    string // the property, such as "item 2"
	Family   string // the field without its number, such as "item"
	N        int    // the field's number, or 0
	Name     words.Text
	Help     words.Text
	Numeric  bool
	Required bool
	Common   bool     // every tab may have it, and it is never printed
	Choices  []Choice // the only values allowed, if any
	Hints    []Choice // values that mean something to mazo, where any text is allowed
	Headers  []string // every header that names the column, folded by words.Fold
}

// Choice is one value of a drop-down.
type Choice struct {
	ID   string
	Name words.Text

	aliases []string
}

// Choose returns the id of the choice or hint that an editor typed, in any language.
func (c *Column) Choose(typed string) (id string, ok bool) {
	for _, choices := range [][]Choice{c.Choices, c.Hints} {
		for _, choice := range choices {
			if typed == choice.ID || matches(typed, append(phrases(choice.Name), choice.aliases...)) {
				return choice.ID, true
			}
		}
	}
	return "", false
}

// ChoiceNames lists the choices as an editor types them in one language.
func (c *Column) ChoiceNames(language string) []string {
	var names []string
	for _, choice := range c.Choices {
		names = append(names, choice.Name.In(language))
	}
	return names
}

// accept lets a choice be typed by the names that the cards print, too.
func (c *Column) accept(id string, name words.Text) bool {
	i := slices.IndexFunc(c.Choices, func(choice Choice) bool { return choice.ID == id })
	if i >= 0 {
		c.Choices[i].aliases = append(slices.Clip(c.Choices[i].aliases), phrases(name)...)
	}
	return i >= 0
}

func splitField(field string) (family string, n int) {
	if i := strings.LastIndexByte(field, ' '); i > 0 {
		if n, err := strconv.Atoi(field[i+1:]); err == nil && n > 0 {
			return field[:i], n
		}
	}
	return field, 0
}

func findColumn(columns []*Column, field string) *Column {
	return find(columns, func(c *Column) bool { return c.Field == field })
}

// mergeColumns returns the columns of a tab that holds all the kinds. A column
// that a later kind adds goes before the next column that the kinds share, so
// each kind's own order is kept.
func mergeColumns(kinds []*Kind) []*Column {
	var merged []*Column
	for _, k := range kinds {
		for i, c := range k.Columns {
			if known := findColumn(merged, c.Field); known != nil {
				for _, choice := range c.Choices {
					if _, ok := known.Choose(choice.ID); !ok {
						known.Choices = append(known.Choices, choice)
					}
				}
				continue
			}
			at := slices.IndexFunc(merged, func(m *Column) bool { return findColumn(k.Columns[i:], m.Field) != nil })
			if at < 0 {
				at = len(merged)
			}
			column := *c
			column.Choices = slices.Clone(c.Choices)
			merged = slices.Insert(merged, at, &column)
		}
	}
	for _, c := range merged {
		c.Required = !slices.ContainsFunc(kinds, func(k *Kind) bool {
			own := k.Column(c.Field)
			return own == nil || !own.Required
		})
	}
	return merged
}
