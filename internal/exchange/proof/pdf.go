package proof

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

const mm = scene.MM

// The page is A4, and its text would also fit on Letter paper.
const (
	pageWidth, pageHeight = 210 * mm, 297 * mm
	left, right           = 12 * mm, 198 * mm
	top, bottom           = 16 * mm, 276 * mm
	padding               = 1100 // above and below a row's text
)

// column is where a cell of each row stands.
type column struct{ x, width scene.Len }

var (
	cardColumn     = column{18 * mm, 20 * mm}
	questionColumn = column{40 * mm, 62 * mm}
	answerColumn   = column{105 * mm, 36 * mm}
	sourceColumn   = column{143 * mm, 26 * mm}
	noteColumn     = column{172 * mm, 26 * mm}
	wholeWidth     = column{left, right - left}
	remarkColumn   = column{questionColumn.x, noteColumn.x - 2*mm - questionColumn.x}
)

var (
	grey     = scene.Colour{R: 96, G: 100, B: 110}
	paleGrey = scene.Colour{R: 205, G: 208, B: 214}
	paleRed  = scene.Colour{R: 254, G: 236, B: 234}
	inks     = map[diag.Severity]scene.Colour{diag.Error: {R: 170, G: 24, B: 16}, diag.Warning: {R: 135, G: 85}}
)

// WritePDF writes the listing as pages with a box to tick and room for a note beside each entry.
func (l *Listing) WritePDF(w io.Writer) error {
	f := newFlow(l.fonts)
	f.place(f.block(wholeWidth, 0, paragraph{text: l.Title, size: 18, bold: true}, paragraph{text: l.Text.Word(l.Summary), size: 9, colour: grey}))
	for _, r := range l.General {
		f.place(f.block(wholeWidth, padding, r.paragraph()))
	}
	for _, s := range l.Sections {
		f.start(l.heading(f, s))
		for i := range s.Lines {
			f.place(row(f, &s.Lines[i], i == len(s.Lines)-1 || s.Lines[i+1].Card != s.Lines[i].Card))
		}
	}
	return pdf.Write(w, pdf.Document{Title: l.Title, Sheets: len(f.pages), Sheet: func(i int) []pdf.Page {
		footer := l.Text.Say("proof.footer", "title", l.Title, "page", i+1, "pages", len(f.pages))
		items, _ := l.fonts.Line(footer, false, 7, grey, scene.Point{X: left, Y: bottom + 6*mm})
		return []pdf.Page{{W: pageWidth, H: pageHeight, Items: append(f.pages[i], items...)}}
	}})
}

func (r Remark) paragraph() paragraph {
	return paragraph{text: r.Text, size: 7.5, bold: r.Severity == diag.Error, colour: inks[r.Severity]}
}

// heading is a section's name over the names of the columns.
func (l *Listing) heading(f *flow, s Section) block {
	var colour scene.Colour
	_, _ = fmt.Sscanf(s.Colour, "#%02x%02x%02x", &colour.R, &colour.G, &colour.B) // game.json has checked the pattern
	b := f.block(column{cardColumn.x, right - cardColumn.x}, 4*mm, paragraph{text: s.Name, size: 12, bold: true})
	b.shapes = []scene.Item{&scene.Shape{Path: scene.Rect{X: left, Y: 4600, W: 3600, H: 3600}.Path(), Fill: &colour}}
	y := b.height + mm
	for i, c := range []column{cardColumn, questionColumn, answerColumn, sourceColumn, noteColumn} {
		name := []diag.Message{diag.Msg("proof.card"), diag.Msg("proof.question"), diag.Msg("proof.answer"), diag.Msg("proof.source-and-cell"), diag.Msg("proof.note")}[i]
		b.add(f.block(c, y, paragraph{text: l.Text.Word(name), size: 7, bold: true, colour: grey}))
	}
	b.height += 600
	b.shapes = append(b.shapes, rule(left, b.height, scene.Colour{}, 300))
	return b
}

func rule(from, y scene.Len, colour scene.Colour, width scene.Len) scene.Item {
	return &scene.Shape{Path: scene.StraightLine(from, y, right, y), Stroke: &scene.Stroke{Colour: colour, Width: width}}
}

// row sets one entry. The rule under it is darker where its card ends.
func row(f *flow, l *Line, endsCard bool) block {
	small := func(text string) paragraph { return paragraph{text: text, size: 7, colour: grey} }
	question := []paragraph{{text: l.Question, size: 8.5}, {list: l.Left, size: 8}, {list: l.Options, size: 8}}
	if l.Question == "" || l.Answer == "" { // then only its kind says how it is played
		question = append([]paragraph{small(l.Kind)}, question...)
	}
	b := f.block(questionColumn, padding, question...)
	if l.Picture != nil {
		box := Thumbnail(l.Picture)
		box.X, box.Y = questionColumn.x, max(b.height, padding/2)+padding/2
		b.shapes, b.height = append(b.shapes, &scene.Image{Box: box, Picture: l.Picture}), box.Y+box.H
	}
	b.add(f.block(cardColumn, padding, paragraph{text: l.Card, size: 8, bold: true}, small(l.Label)))
	b.add(f.block(answerColumn, padding, paragraph{text: l.Answer, size: 8.5, bold: true}, paragraph{text: strings.Join(l.Details, "\n"), size: 7}))
	b.add(f.block(sourceColumn, padding, paragraph{text: l.Source, size: 7}, small(l.Cell), small(l.PictureName)))
	for _, r := range l.Remarks {
		b.add(f.block(remarkColumn, b.height+padding/2, r.paragraph()))
	}
	b.height = max(b.height+padding, 6*mm)
	if l.Faulty() {
		b.shapes = append([]scene.Item{&scene.Shape{Path: scene.Rect{X: left - mm, Y: 150, W: right - left + mm, H: b.height - 150}.Path(), Fill: &paleRed}}, b.shapes...)
	}
	b.shapes = append(b.shapes,
		&scene.Shape{Path: scene.Rect{X: left, Y: padding + 200, W: 3200, H: 3200}.Path(), Stroke: &scene.Stroke{Colour: grey, Width: 200}},
		&scene.Shape{Path: scene.StraightLine(noteColumn.x-mm, 0, noteColumn.x-mm, b.height), Stroke: &scene.Stroke{Colour: paleGrey, Width: 120}})
	if endsCard {
		b.shapes = append(b.shapes, rule(left, b.height, grey, 180))
	} else {
		b.shapes = append(b.shapes, rule(cardColumn.x, b.height, paleGrey, 120))
	}
	return b
}

// Thumbnail returns the size at which a proof shows a picture.
func Thumbnail(p *picture.Picture) scene.Rect {
	const mostWidth, mostHeight = 40 * mm, 21 * mm
	zoom := min(float64(mostWidth)/float64(p.Width), float64(mostHeight)/float64(p.Height))
	return scene.Rect{W: max(scene.Len(zoom*float64(p.Width)), mm), H: max(scene.Len(zoom*float64(p.Height)), mm)}
}
