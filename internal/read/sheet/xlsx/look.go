package xlsx

import (
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// colour is a colour as a workbook names it: by its value, or by its place in the
// theme or the palette.
type colour struct {
	rgb     string
	indexed int
	theme   *int
	tint    float64
}

func colourOf(attrs xmlwalk.Attrs) colour {
	c := colour{rgb: attrs.Get("rgb"), indexed: xmlwalk.Count(attrs.Get("indexed"), 0), tint: xmlwalk.Float(attrs.Get("tint"))}
	if theme, err := strconv.Atoi(attrs.Get("theme")); err == nil {
		c.theme = &theme
	}
	return c
}

func (c colour) in(f *excelize.File) table.Colour {
	const paletteSize = 64 // the places after it stand for the system's own colours
	if c.theme == nil && c.rgb == "" && (c.indexed <= 0 || c.indexed >= paletteSize) {
		return 0
	}
	base := f.GetBaseColor(c.rgb, min(max(c.indexed, 0), paletteSize), c.theme)
	if table.ParseColour(base) == 0 {
		return 0
	}
	return table.ParseColour(excelize.ThemeColor(base[len(base)-6:], c.tint))
}

// styleLook returns the look of a style with the given font and fill.
func styleLook(f *excelize.File, fontID, fillID *int) *table.Look {
	var look table.Look
	if fonts := f.Styles.Fonts; fontID != nil && fonts != nil && *fontID >= 0 && *fontID < len(fonts.Font) {
		font := fonts.Font[*fontID]
		look.Italic = font.I != nil && (font.I.Val == nil || *font.I.Val)
		if c := font.Color; c != nil {
			look.Ink = colour{c.RGB, c.Indexed, c.Theme, c.Tint}.in(f)
		}
	}
	if fills := f.Styles.Fills; fillID != nil && fills != nil && *fillID >= 0 && *fillID < len(fills.Fill) {
		if p := fills.Fill[*fillID].PatternFill; p != nil && p.PatternType != "" && p.PatternType != "none" && p.FgColor != nil {
			look.Fill = colour{p.FgColor.RGB, p.FgColor.Indexed, p.FgColor.Theme, p.FgColor.Tint}.in(f)
		}
	}
	return look.Shared()
}

// runLooks is what a text's own runs say of its look.
type runLooks struct {
	italics, bolds []table.Phrase
	colours        []colour
}

// look returns the look of a text that has runs of its own, in a cell of a style.
func (w *workbook) look(text string, info textInfo, cellStyle *style) *table.Look {
	var look table.Look
	if cellStyle.look != nil {
		look = *cellStyle.look
	}
	// The cell's own font reaches only up to the first run with a font of its own.
	var italics, bolds []table.Phrase
	start := table.AddPhrase(nil, []byte(text[:min(len(text), int(info.inCellFont))]), 0)
	if look.Italic {
		look.Italic, italics = false, start
	}
	if cellStyle.bold {
		bolds = slices.Clone(start)
	}
	if info.runs != nil {
		italics, bolds = append(italics, info.runs.italics...), append(bolds, info.runs.bolds...)
		for _, c := range info.runs.colours {
			if own := (table.Look{Ink: c.in(w.file)}).Shared(); own != nil {
				look.Ink = own.Ink
			}
		}
	}
	look.Italics, look.Bolds = table.Locate(italics, text), table.Locate(bolds, text)
	return look.Shared()
}
