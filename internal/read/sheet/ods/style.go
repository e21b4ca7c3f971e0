package ods

import (
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// style is a style of any family, reduced to what bears on values.
type style struct {
	parent string
	number string // the name of its number style
	weight table.Weight
	script table.Script
	strike string  // the style of the line through the text; "" to inherit
	size   float64 // of a row or a column, in points
	hidden bool    // of a table

	scientific, boolean bool // of a number style: it shows an exponent, or TRUE and FALSE
}

// styles are a document's styles by name. Number styles have names of their own,
// so theirs are given numberPrefix.
type styles map[string]style

const numberPrefix = "number "

func (s styles) add(list xmlwalk.Element) {
	for _, e := range list.All("number-style") {
		s[numberPrefix+e.Attr("name")] = style{scientific: e.Has("scientific-number")}
	}
	for _, e := range list.All("boolean-style") {
		s[numberPrefix+e.Attr("name")] = style{boolean: true}
	}
	for _, e := range list.All("style") {
		text := e.First("text-properties")
		s[e.Attr("name")] = style{
			parent: e.Attr("parent-style-name"),
			number: e.Attr("data-style-name"),
			weight: weightOf(text.Attr("font-weight")),
			script: scriptOf(text.Attr("text-position")),
			strike: cmp.Or(text.Attr("text-line-through-style"), text.Attr("text-line-through-type")),
			size:   points(e.First("table-row-properties").Attr("row-height")) + points(e.First("table-column-properties").Attr("column-width")),
			hidden: e.First("table-properties").Attr("display") == "false",
		}
	}
}

// resolve returns a style with what it inherits from its parents.
func (s styles) resolve(name string) style {
	const mostParents = 64 // a style may be its own ancestor
	resolved := s[name]
	for parent, n := resolved.parent, 0; parent != "" && n < mostParents; n++ {
		resolved, parent = resolved.inherit(s[parent]), s[parent].parent
	}
	return resolved
}

// inherit fills what a style leaves unset from an outer one.
func (s style) inherit(outer style) style {
	s.weight, s.number = cmp.Or(s.weight, outer.weight), cmp.Or(s.number, outer.number)
	s.script, s.strike = cmp.Or(s.script, outer.script), cmp.Or(s.strike, outer.strike)
	return s
}

func (s style) struck() bool { return s.strike != "" && s.strike != "none" }

func weightOf(weight string) table.Weight {
	switch {
	case weight == "":
		return table.ByStyle
	case weight == "bold" || xmlwalk.Count(weight, 0) >= 600:
		return table.AllBold
	}
	return table.NotAllBold
}

// scriptOf reads a position such as "super 58%" or "-33% 58%".
func scriptOf(position string) table.Script {
	switch height, _, _ := strings.Cut(position, " "); {
	case height == "":
		return table.Inherit
	case height == "sub" || strings.HasPrefix(height, "-"):
		return table.Lowered
	case height == "super" || xmlwalk.Float(strings.TrimSuffix(height, "%")) > 0:
		return table.Raised
	}
	return table.Baseline
}

var pointsPer = map[string]float64{"pt": 1, "pc": 12, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}

// points reads a length such as "2.258cm".
func points(length string) float64 {
	n := max(0, len(length)-2)
	return xmlwalk.Float(length[:n]) * pointsPer[length[n:]]
}
