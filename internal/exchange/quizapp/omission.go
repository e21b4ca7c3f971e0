package quizapp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Omission is an entry that is left out of an export.
type Omission struct {
	At     diag.Place // the cell that the format cannot hold, or else the one that stands for the row
	Reason diag.Message
}

func compareOmissions(a, b Omission) int {
	return cmp.Or(cmp.Compare(a.At.File, b.At.File), cmp.Compare(a.At.Sheet, b.At.Sheet), a.At.Row-b.At.Row)
}

// Notes names every omission's cell, in one sentence for each tab and reason.
func Notes(omissions []Omission) (notes []diag.Message) {
	type key struct {
		tab    diag.Place
		reason string
	}
	var order []key
	groups := map[key][]Omission{}
	for _, o := range omissions {
		k := key{diag.Place{File: o.At.File, Sheet: o.At.Sheet}, o.Reason.String()}
		if groups[k] == nil {
			order = append(order, k)
		}
		groups[k] = append(groups[k], o)
	}
	for _, k := range order {
		group := groups[k]
		notes = append(notes, diag.Msg("export.left-out", "tab", k.tab, "count", len(group), "cells", ranges(group), "reason", group[0].Reason))
	}
	return notes
}

// ranges writes cells as a spreadsheet does, joining those that run down a column: C2:C9.
func ranges(omissions []Omission) (all []string) {
	address := func(at diag.Place) string { return diag.Place{Row: at.Row, Col: max(at.Col, 1)}.Cell() }
	for rest := omissions; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].At.Col == rest[0].At.Col && rest[n].At.Row == rest[0].At.Row+n {
			n++
		}
		ends := slices.Compact([]string{address(rest[0].At), address(rest[n-1].At)})
		all, rest = append(all, strings.Join(ends, ":")), rest[n:]
	}
	return all
}
