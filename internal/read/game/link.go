package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// link ties decks to their columns and slots, and reports what a schema cannot:
// parts of the definition that disagree with each other.
func (g *Game) link(root *yamldoc.Node) []diag.Finding {
	var findings []diag.Finding
	for i, d := range g.Decks {
		node := root.Get("decks", strconv.Itoa(i))
		fail := func(key, hint, format string, args ...any) {
			findings = append(findings, diag.New(diag.BadGame, node.Place(strings.Fields(key)...), format, args...).WithHint("%s", hint))
		}
		if slices.ContainsFunc(g.Decks[:i], func(other *Deck) bool { return other.ID == d.ID || other.Code == d.Code }) {
			fail("id", "give each deck an id and a code of its own", "an earlier deck has this id or this code")
		}
		if d.Stage != "" && !hasLabel(g.Stages, d.Stage) {
			fail("stage", "add it to stages", "the game has no stage %q", d.Stage)
		}
		if d.Category != "" && !hasLabel(g.Categories, d.Category) {
			fail("category", "add it to categories", "the game has no category %q", d.Category)
		}
		d.Columns = mergeColumns(d.Kinds)
		d.linkLabels("stage", g.Stages, fail)
		d.linkLabels("category", g.Categories, fail)
		d.linkKinds(fail)
	}
	return findings
}

type failFunc func(key, hint, format string, args ...any)

func hasLabel(labels []Label, id string) bool {
	return slices.ContainsFunc(labels, func(l Label) bool { return l.ID == id })
}

// linkLabels makes the game's stages or categories the choices of their column.
func (d *Deck) linkLabels(field string, labels []Label, fail failFunc) {
	column := d.Column(field)
	if d.OnePer == field {
		d.Slots, d.PerCard = labels, len(labels)
		if len(labels) == 0 || column == nil || !column.Required {
			fail("one-per", "list them at the top of game.yaml, and require the column in each kind's schema",
				"one entry per %[1]s needs a list of them, and a %[1]s in every row", field)
		}
	}
	if column == nil || len(labels) == 0 {
		return
	}
	open := len(column.Choices) == 0
	for _, l := range labels {
		if open {
			column.Choices = append(column.Choices, Choice{ID: l.ID, Name: l.Name, aliases: []string{l.ID}})
		}
		column.accept(l.ID, l.Name)
	}
	for _, choice := range column.Choices {
		if !hasLabel(labels, choice.ID) {
			fail("kinds", "make the schema's enum and game.yaml agree", "a schema allows the %s %q, which the game does not list", field, choice.ID)
		}
	}
}

func (d *Deck) linkKinds(fail failFunc) {
	column := d.Column("kind")
	for i, k := range d.Kinds {
		key := "kinds " + strconv.Itoa(i)
		switch {
		case column != nil && !column.accept(k.ID, k.Name):
			fail(key, `give its schema "kind": {"const": "`+k.ID+`"}`, "no row can say that it is of kind %q", k.ID)
		case column == nil && i > 0 && !slices.ContainsFunc(k.Columns, func(c *Column) bool { return c.Family == k.When }):
			fail(key, "give the schemas a kind column, or name one of this kind's columns in when", "nothing tells a %q row from a %q row", k.ID, d.Kinds[0].ID)
		}
		for _, family := range form.Of(k.Form).Needs {
			if !slices.ContainsFunc(k.Columns, func(c *Column) bool { return c.Family == family && c.Required }) {
				fail(key, "add it to the schema's properties and to required", "the form %s needs a required %q column", k.Form, family)
			}
		}
		if answer := k.Column("answer"); form.Of(k.Form).Answer == form.Quantity && answer != nil && !answer.Numeric {
			fail(key, `give it "type": "number"`, "the form number needs a numeric answer")
		}
	}
}
