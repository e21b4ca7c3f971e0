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
		fail := func(key string, message, hint diag.Message) {
			findings = append(findings, diag.Of(diag.BadGame, node.Place(strings.Fields(key)...), message, hint))
		}
		if slices.ContainsFunc(g.Decks[:i], func(other *Deck) bool { return other.ID == d.ID || other.Code == d.Code }) {
			fail("id", diag.Msg("game.repeated-deck"), diag.Msg("game.own-id"))
		}
		if d.Stage != "" && !hasLabel(g.Stages, d.Stage) {
			fail("stage", diag.Msg("game.unknown-stage", "stage", d.Stage), diag.Msg("game.add-stage"))
		}
		if d.Category != "" && !hasLabel(g.Categories, d.Category) {
			fail("category", diag.Msg("game.unknown-category", "category", d.Category), diag.Msg("game.add-category"))
		}
		d.Columns = mergeColumns(d.Kinds)
		d.OwnSlots = d.OnePer == "category" && len(g.Categories) == 0 && d.PerCard > 1
		if d.OwnSlots && (len(g.Palette) < d.PerCard || d.Column("category") == nil) {
			fail("one-per", diag.Msg("game.own-slots", "slots", d.PerCard), diag.Msg("game.add-palette"))
		}
		d.linkLabels("stage", g.Stages, fail)
		d.linkLabels("category", g.Categories, fail)
		d.linkKinds(fail)
	}
	return findings
}

type failFunc func(key string, message, hint diag.Message)

func hasLabel(labels []Label, id string) bool {
	return slices.ContainsFunc(labels, func(l Label) bool { return l.ID == id })
}

// linkLabels makes the game's stages or categories the choices of their column.
func (d *Deck) linkLabels(field string, labels []Label, fail failFunc) {
	column := d.Column(field)
	if d.OnePer == field && !d.OwnSlots {
		d.Slots, d.PerCard = labels, len(labels)
		if len(labels) == 0 || column == nil || !column.Required {
			fail("one-per", diag.Msg("game.one-per", "field", field), diag.Msg("game.list-labels"))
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
			fail("kinds", diag.Msg("game.unlisted-label", "field", field, "label", choice.ID), diag.Msg("game.match-labels"))
		}
	}
}

func (d *Deck) linkKinds(fail failFunc) {
	column := d.Column("kind")
	for i, k := range d.Kinds {
		key := "kinds " + strconv.Itoa(i)
		switch {
		case column != nil && !column.accept(k.ID, k.Name):
			fail(key, diag.Msg("game.unreachable-kind", "kind", k.ID), diag.Msg("game.add-kind-const", "kind", k.ID))
		case column == nil && i > 0 && !slices.ContainsFunc(k.Columns, func(c *Column) bool { return c.Family == k.When }):
			fail(key, diag.Msg("game.same-kinds", "kind", k.ID, "first", d.Kinds[0].ID), diag.Msg("game.tell-kinds"))
		}
		for _, family := range form.Of(k.Form).Needs {
			if !slices.ContainsFunc(k.Columns, func(c *Column) bool { return c.Family == family && c.Required }) {
				fail(key, diag.Msg("game.form-needs", "form", k.Form, "column", family), diag.Msg("game.require-column"))
			}
		}
		if answer := k.Column("answer"); form.Of(k.Form).Answer == form.Quantity && answer != nil && !answer.Numeric {
			fail(key, diag.Msg("game.needs-number"), diag.Msg("game.make-number"))
		}
	}
}
