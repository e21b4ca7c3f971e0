package importer

import "cmp"

// shape is one way in which editors lay questions out. It proposes the mappings that would
// hold if a table were laid out so, and leaves it to weigh to say how good they are.
// It has one of the two functions.
type shape struct {
	name string // as --map shape takes it
	// propose completes a mapping of a table that has one question to a row.
	propose func(start mapping) []mapping
	// rearrange returns such a table for any other, or nil if the shape does not fit.
	rearrange func(t *table) *table
}

// shapes are all that the importer knows. Of two equally good mappings, the earlier is offered first.
var shapes = []shape{
	{propose: keyColumn},
	{propose: flagColumns},
	{propose: markedOptions},
	{propose: openAnswers},
	{name: "true-false", rearrange: truthTicks},
	{name: "options-below", rearrange: optionsBelow},
	{name: "answer-below", rearrange: answerBelow},
	{name: "field-per-row", rearrange: fieldPerRow},
	{name: "sideways", rearrange: sideways},
	{name: "row-per-card", rearrange: rowPerCard},
	{name: "answer-tab", rearrange: answerTab},
	{name: "key-tab", rearrange: keyTab},
	{name: "anki", rearrange: ankiExport},
}

func shapeNames() []string { return without(each(shapes, func(s shape) string { return s.name }), "") }

// proposals returns every mapping that any shape finds for a table, weighed.
func proposals(t *table) (all []*candidate) {
	if len(t.rows) == 0 {
		return nil
	}
	// A flag that names the questions or the answers says that each has a row and a column.
	// Only answers can show that a rearrangement is right, so a deck with no key gets none unasked.
	pinned := !t.takesKey() || len(t.with(question)) < 2 && some(t.columns, func(c *column) bool { return c.mapped && c.role != own && c.role != field })
	if t.maps.shape == "" {
		all = rowProposals(t, "")
	}
	for _, s := range shapes {
		if s.rearrange == nil || t.maps.shape != s.name && (t.maps.shape != "" || pinned) {
			continue
		}
		if rearranged := s.rearrange(cmp.Or(t.unheaded, t)); rearranged != nil {
			all = append(all, rowProposals(rearranged, s.name)...)
		}
	}
	return all
}

func rowProposals(t *table, shapeName string) []*candidate {
	var mappings []mapping
	for _, start := range each(t.questions(), t.start) {
		if !t.takesKey() {
			mappings = append(mappings, deckColumns(start)...)
			continue
		}
		for _, s := range filter(shapes, func(s shape) bool { return s.propose != nil }) {
			mappings = append(mappings, filter(s.propose(start), mapping.obeysFlags)...)
		}
	}
	all := each(mappings, func(m mapping) *candidate { return weigh(m, shapeName) })
	compareRivals(all)
	return all
}

// obeysFlags reports whether the key is the mark that --map names, or is a column if --map names one.
func (m mapping) obeysFlags() bool {
	mapped := some(m.with(answer), func(c *column) bool { return c.mapped })
	return (m.maps.mark == nil || m.maps.mark == m.key().style) && (!mapped || m.key().column != nil)
}
