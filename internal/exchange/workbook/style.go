package workbook

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const (
	ink      = "#1d2330"
	white    = "#ffffff"
	grey     = "#667085"
	paleGrey = "#f2f4f7"
	hairline = "#d9dde5"
	linkBlue = "#1558b0"
)

// cellStyle is a cell's style as a value that can key a map. The zero value is wrapped
// text that a spreadsheet program will not turn into a date or a formula.
type cellStyle struct {
	fill, colour string
	size         float64
	bold, link   bool
	ruled        bool   // a hairline underneath
	middle       bool   // centred from top to bottom
	oneLine      bool   // runs on over the empty cells to its right
	format       string // a number format's code
	number       bool   // typed figures become numbers
}

func (b *book) style(l cellStyle) int {
	if id, ok := b.styles[l]; ok {
		return id
	}
	const textFormat = 49 // the built-in format "@"
	s := &excelize.Style{
		NumFmt:    textFormat,
		Font:      &excelize.Font{Family: "Calibri", Size: cmp.Or(l.size, 11), Bold: l.bold, Color: cmp.Or(l.colour, ink)},
		Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "top", WrapText: !l.oneLine},
	}
	if l.number {
		s.NumFmt = 0
	}
	if l.format != "" {
		s.CustomNumFmt = &l.format
	}
	if l.middle {
		s.Alignment.Vertical = "center"
	}
	if l.link {
		s.Font.Color, s.Font.Underline = linkBlue, "single"
	}
	if l.fill != "" {
		s.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{l.fill}}
	}
	if l.ruled {
		s.Border = []excelize.Border{{Type: "bottom", Color: hairline, Style: 1}}
	}
	id, err := b.NewStyle(s)
	b.check(err)
	if b.styles == nil {
		b.styles = map[cellStyle]int{}
	}
	b.styles[l] = id
	return id
}

// strong is a heading in full colour, with type that can be read on it.
func strong(colour string) cellStyle {
	l := cellStyle{fill: colour, colour: ink, bold: true, middle: true}
	if color.GrayModel.Convert(rgb(colour)).(color.Gray).Y < 140 {
		l.colour = white
	}
	return l
}

// pale is a heading in a tint of the colour.
func pale(colour string) cellStyle {
	c := rgb(colour)
	tint := func(v uint8) uint8 { return 255 - (255-v)/5 }
	return cellStyle{fill: fmt.Sprintf("#%02x%02x%02x", tint(c.R), tint(c.G), tint(c.B)), middle: true}
}

// muted is the heading of a column that most editors never need.
var muted = cellStyle{fill: paleGrey, colour: grey, middle: true}

func rgb(colour string) color.RGBA {
	c := color.RGBA{A: 255}
	_, _ = fmt.Sscanf(colour, "#%02x%02x%02x", &c.R, &c.G, &c.B) // game.json has checked the pattern
	return c
}

// lines estimates how many lines a text wraps to at a width in characters.
func lines(text string, width float64) int {
	n := 0
	for line := range strings.Lines(text) {
		n += 1 + (utf8.RuneCountInString(line)-1)/int(width*1.08) // a width counts digits, and letters are narrower
	}
	return max(n, 1)
}

// heightOf returns the points that a row needs to show a cell's text. Not every
// program works that out when it opens a file.
func heightOf(text string, width float64) float64 {
	return min(float64(3+14*lines(text, width)), excelize.MaxRowHeight)
}

// note returns a comment in a box that its text fits.
func note(cell, text string) excelize.Comment {
	const pixels, characters, linePixels = 340, 48, 19
	return excelize.Comment{
		Author: "mazo", Cell: cell, Width: pixels, Height: uint(min(lines(text, characters)+1, 30) * linePixels),
		Paragraph: []excelize.RichTextRun{{Text: text, Font: &excelize.Font{Family: "Calibri", Size: 10, Color: ink}}},
	}
}
