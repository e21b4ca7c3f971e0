package ods

import (
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// style is a style of any family, reduced to what bears on values.
type style struct {
	parent    string
	number    string // the name of its number style
	weight    table.Weight
	script    table.Script
	strike    string  // the style of the line through the text; "" to inherit
	underline string  // and of the line under it
	slant     string  // "italic", "oblique" or "normal"
	fill, ink string  // colours, as #RRGGBB
	size      float64 // of a row or a column, in points
	hidden    bool    // of a table

	font         table.Font
	format       *numberStyle     // of a number style
	clip, mirror string           // of a picture
	graphic      *xmlwalk.Element // the properties of a picture or a shape
}

// styles are a document's styles by name. Number styles and fonts have names of their
// own, so theirs are given a prefix.
type styles map[string]style

const numberPrefix, fontPrefix = "number ", "font "

// addFonts takes the list of fonts, which comes before the styles that name them.
func (s styles) addFonts(list xmlwalk.Element) {
	for _, e := range list.All("font-face") {
		s[fontPrefix+e.Attr("name")] = style{font: table.FontNamed(e.Attr("font-family"))}
	}
}

// numberStyle returns the number format of a cell's style.
func (s styles) numberStyle(cell style) numberStyle {
	if format := s[numberPrefix+cell.number].format; format != nil {
		return *format
	}
	return numberStyle{}
}

func (s styles) add(list xmlwalk.Element) {
	for _, tag := range numberStyleTags {
		for _, e := range list.All(tag) {
			s[numberPrefix+e.Attr("name")] = style{format: new(readNumberStyle(e))}
		}
	}
	s.noteSections(list)
	for _, e := range list.All("style") {
		text := e.First("text-properties")
		s[e.Attr("name")] = style{
			parent:    e.Attr("parent-style-name"),
			number:    e.Attr("data-style-name"),
			font:      cmp.Or(s[fontPrefix+text.Attr("font-name")].font, table.FontNamed(cmp.Or(text.Attr("font-name"), text.Attr("font-family")))),
			weight:    weightOf(text.Attr("font-weight")),
			script:    scriptOf(text.Attr("text-position")),
			strike:    cmp.Or(text.Attr("text-line-through-style"), text.Attr("text-line-through-type")),
			underline: text.Attr("text-underline-style"),
			slant:     text.Attr("font-style"),
			fill:      e.First("table-cell-properties").Attr("background-color"),
			ink:       text.Attr("color"),
			size:      points(e.First("table-row-properties").Attr("row-height")) + points(e.First("table-column-properties").Attr("column-width")),
			hidden:    e.First("table-properties").Attr("display") == "false",
			clip:      e.First("graphic-properties").Attr("clip"),
			mirror:    e.First("graphic-properties").Attr("mirror"),
			graphic:   new(e.First("graphic-properties")),
		}
	}
}

// noteSections marks the number styles that show digits through one of their sections.
// A format such as 0;-0;;@ is saved as a style that maps values to other styles.
func (s styles) noteSections(list xmlwalk.Element) {
	for _, e := range list.Children() {
		for _, section := range e.All("map") {
			if name := numberPrefix + e.Attr("name"); s.numberStyle(style{number: section.Attr("apply-style-name")}).digits {
				format := s.numberStyle(style{number: e.Attr("name")})
				format.digits = true
				s[name] = style{format: &format}
			}
		}
	}
}

const mostParents = 64 // a style may be its own ancestor

// resolve returns a style with what it inherits from its parents.
func (s styles) resolve(name string) style {
	resolved := s[name]
	for parent, n := resolved.parent, 0; parent != "" && n < mostParents; n++ {
		resolved, parent = resolved.inherit(s[parent]), s[parent].parent
	}
	return resolved
}

// inherit fills what a style leaves unset from an outer one.
func (s style) inherit(outer style) style {
	s.weight, s.number = cmp.Or(s.weight, outer.weight), cmp.Or(s.number, outer.number)
	s.clip, s.mirror = cmp.Or(s.clip, outer.clip), cmp.Or(s.mirror, outer.mirror)
	s.script, s.strike = cmp.Or(s.script, outer.script), cmp.Or(s.strike, outer.strike)
	s.font, s.underline = cmp.Or(s.font, outer.font), cmp.Or(s.underline, outer.underline)
	s.slant, s.fill, s.ink = cmp.Or(s.slant, outer.slant), cmp.Or(s.fill, outer.fill), cmp.Or(s.ink, outer.ink)
	return s
}

func (s style) italic() bool { return s.slant != "" && s.slant != "normal" }

func (s style) struck() bool { return s.strike != "" && s.strike != "none" }

func (s style) underlined() bool { return s.underline != "" && s.underline != "none" }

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
