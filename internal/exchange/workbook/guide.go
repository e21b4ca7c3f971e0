package workbook

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Examples returns a tab for each deck, holding the example of each kind.
func Examples(g *game.Game, language string) []Tab {
	language = locale.Find(language).Headers
	var tabs []Tab
	for _, d := range g.Decks {
		t := Tab{Deck: d}
		for _, k := range d.Kinds {
			var row []Cell
			for _, c := range d.Columns {
				row = append(row, example(k, c, language))
			}
			t.Rows = append(t.Rows, row)
		}
		tabs = append(tabs, t)
	}
	return tabs
}

// example returns a value of a kind's example as an editor would type it.
func example(k *game.Kind, c *game.Column, language string) Cell {
	row, ok := k.Examples[language]
	if !ok {
		row = k.Examples[locale.Default]
	}
	switch value := row[c.Field].(type) {
	case float64:
		cell := numfmt.GeneralCell(value)
		return Cell{Text: cell.Text, Number: &cell}
	case string:
		if i := slices.IndexFunc(c.Choices, func(choice game.Choice) bool { return choice.ID == value }); i >= 0 {
			value = c.Choices[i].Name.In(language)
		}
		return Cell{Text: value}
	}
	return Cell{}
}

// guide writes the guide tab from top to bottom. Each column has a row of its
// own, so that no row looks like a deck's headers and the tab is never read as data.
type guide struct {
	*book
	tab, language string
	words         *locale.Language
	row           int
}

// GuideTab returns the name of the guide tab in a language.
func GuideTab(language string) string { return locale.Find(language).Say("guide-name") }

const exampleWidth, aboutWidth = 54, 84

func (b *book) addGuide(g *game.Game, language string, tabs []Tab) {
	w := &guide{book: b, tab: GuideTab(language), language: language, words: locale.Find(language)}
	b.addTab(w.tab)
	b.formatTab(w.tab, grey)
	b.setWidths(w.tab, 18, exampleWidth, aboutWidth)
	b.check(b.SetSheetView(w.tab, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))

	w.line(g.Name.In(language), cellStyle{size: 20, bold: true}, 36)
	for _, step := range []string{"guide-tabs", "guide-headers", "guide-build", "guide-examples"} {
		w.line(w.words.Say(step), cellStyle{}, 19)
	}
	w.row += 2
	for i, title := range []string{"guide-column", "guide-sample", "guide-purpose"} {
		w.put(w.tab, i+1, w.row, w.words.Say(title), cellStyle{bold: true, colour: grey, ruled: true})
	}
	var common []*game.Column
	for _, t := range tabs {
		for _, k := range t.Deck.Kinds {
			w.kind(t.Deck, k)
		}
		common = slices.DeleteFunc(slices.Clone(t.Deck.Columns), func(c *game.Column) bool { return !c.Common })
	}
	w.section(w.words.Say("guide-common"), w.words.Say("guide-common-help"), grey)
	for _, c := range common {
		w.column(c, cellStyle{}, "", c.Help.In(language))
	}
}

// line writes a row of one text across the tab.
func (w *guide) line(text string, l cellStyle, height float64) {
	w.row++
	l.oneLine, l.middle = true, true
	w.put(w.tab, 1, w.row, text, l)
	w.check(w.SetCellStyle(w.tab, address(1, w.row), address(3, w.row), w.style(l)))
	w.check(w.SetRowHeight(w.tab, w.row, height))
}

// paragraph writes a text that wraps across the tab, which is that many characters wide.
func (w *guide) paragraph(text string, width float64) {
	w.row++
	w.put(w.tab, 1, w.row, text, cellStyle{})
	w.check(w.MergeCell(w.tab, address(1, w.row), address(3, w.row)))
	w.check(w.SetRowHeight(w.tab, w.row, heightOf(text, width)+6))
}

func (w *guide) section(title, about, colour string) {
	w.row++
	bar := strong(colour)
	bar.size = 13
	w.line(title, bar, 26)
	w.line(about, pale(colour), 21)
}

func (w *guide) kind(d *game.Deck, k *game.Kind) {
	title := w.words.Say("guide-tab", "tab", d.Tab.In(w.language))
	if len(d.Kinds) > 1 {
		title += " · " + k.Name.In(w.language)
	}
	w.section(title, k.Help.In(w.language), d.Colour)
	previous := ""
	for _, own := range k.Columns {
		if own.Common {
			continue
		}
		c := d.Column(own.Field)
		about := own.Help.In(w.language)
		if about == previous {
			about = "" // item 2 is as item 1
		} else {
			previous = about
		}
		value := example(k, c, w.language).Text
		switch {
		case len(own.Choices) > 1:
			about += " " + w.words.Say("guide-one-of", "choices", strings.Join(c.ChoiceNames(w.language), ", "))
		case len(own.Choices) == 1:
			// Bare, "kind" beside "effect" would be two headers in a row.
			value = w.words.Say("guide-fixed", "value", value)
		}
		w.column(c, cellStyle{bold: own.Required}, value, about)
	}
}

func (w *guide) column(c *game.Column, name cellStyle, example, about string) {
	w.row++
	name.ruled = true
	w.put(w.tab, 1, w.row, c.Name.In(w.language), name)
	w.put(w.tab, 2, w.row, example, cellStyle{ruled: true})
	w.put(w.tab, 3, w.row, about, cellStyle{ruled: true, colour: grey})
	w.check(w.SetRowHeight(w.tab, w.row, max(heightOf(example, exampleWidth), heightOf(about, aboutWidth))))
}
