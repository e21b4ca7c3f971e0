package edit

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// grid is the top of one tab of a spreadsheet, with what each column is taken for.
type grid struct {
	Tabs    []web.Link
	Columns []gridColumn
	Rows    []gridRow
	Header  menu // which row has the headers
	Reading importer.Reading
	Cut     bool // the tab has more rows or columns
}

type gridColumn struct {
	Letter string
	Menu   menu
	Use    diag.Message
	Tone   string // a class for the cells of a question, an answer or a wrong answer
}

type gridRow struct {
	Number   int
	IsHeader bool
	Cells    []sheet.Cell
}

const gridRows, gridColumns = 10, 52 // rows below the header

// grid returns nil for a file that cannot be read, of which the import has already told.
func (q *request) grid(i importing, g *game.Game, readings []importer.Reading) *grid {
	data, err := library.ReadFile(i.file)
	if err != nil {
		return nil
	}
	book, err := sheet.Open(i.file, data)
	if err != nil || len(book.Tabs) == 0 {
		return nil
	}
	defer func() { _ = book.Close() }()
	wanted := cmp.Or(q.form.Get("tab"), q.form.Get("sheet"))
	if wanted == "" && readings != nil {
		wanted = readings[0].Tab
	}
	tab, shown := book.Tabs[max(0, slices.IndexFunc(book.Tabs, func(t *sheet.Tab) bool { return t.Name == wanted }))], new(grid)
	for _, t := range book.Tabs {
		query := maps.Clone(q.form)
		query.Set("tab", t.Name)
		shown.Tabs = append(shown.Tabs, web.Link{Name: t.Name, URL: withQuery(importPath(i.Upload), query), Current: t == tab})
	}
	if at := slices.IndexFunc(readings, func(r importer.Reading) bool { return r.Tab == tab.Name }); at >= 0 {
		shown.Reading = readings[at]
	}
	chosen := parseMap(q.form["map"])
	width := shown.readRows(tab)
	shown.Header = shown.headerMenu(chosen.header)
	for col := 1; col <= width; col++ {
		shown.Columns = append(shown.Columns, shown.column(diag.ColumnName(col), chosen, q.fieldChoices(g)))
	}
	return shown
}

// readRows takes the first rows of a tab, filled out to one width, which it returns.
func (g *grid) readRows(tab *sheet.Tab) (width int) {
	const mostAboveHeader = 30
	below := 0
	for row, err := range tab.Rows {
		if g.Cut = below == gridRows || len(g.Rows) == gridRows+mostAboveHeader; g.Cut || err != nil {
			break
		}
		if row.Num > g.Reading.Header {
			below++
		}
		width = max(width, len(row.Cells))
		g.Rows = append(g.Rows, gridRow{row.Num, row.Num == g.Reading.Header, row.Cells})
	}
	g.Cut, width = g.Cut || width > gridColumns, min(width, gridColumns)
	for i, row := range g.Rows {
		g.Rows[i].Cells = make([]sheet.Cell, width)
		copy(g.Rows[i].Cells, row.Cells)
	}
	return width
}

func (g *grid) headerMenu(chosen string) menu {
	m := menu{headerField, chosen, diag.Msg("studio.header-row"), []choice{
		{"", diag.Msg("studio.automatic", "guess", "")}, {"none", diag.Msg("studio.no-header")},
	}}
	for _, row := range g.Rows {
		m.Choices = append(m.Choices, choice{strconv.Itoa(row.Number), diag.Msg("studio.row", "row", row.Number)})
	}
	return m
}

var tones = map[string]string{"question": "as-question", "answer": "as-answer", "wrong": "as-option", "option": "as-option", "other": "as-other"}

func (g *grid) column(letter string, chosen columnMap, choices []choice) gridColumn {
	c := gridColumn{Letter: letter, Menu: menu{columnPrefix + letter, chosen.fields[letter], diag.Msg("studio.column-is", "letter", letter), choices}}
	// The columns of a table that has been rearranged are not the sheet's.
	at := slices.IndexFunc(g.Reading.Columns, func(use importer.ColumnUse) bool { return use.Letter == letter })
	if at >= 0 && g.Reading.Layout.ID == "" {
		use := g.Reading.Columns[at]
		c.Tone, c.Menu.Value = tones[use.Field], cmp.Or(c.Menu.Value, use.Field)
		if c.Menu.Value == "answer" || c.Menu.Value == "flag" { // the menu alone does not say how it is read
			c.Use = use.Use
		}
	}
	if !slices.ContainsFunc(choices, func(known choice) bool { return known.Value == c.Menu.Value }) {
		c.Menu.Choices = append(slices.Clone(choices), named(c.Menu.Value, ""))
	}
	return c
}

// fieldChoices lists what a column can be taken for.
func (q *request) fieldChoices(g *game.Game) []choice {
	choices := []choice{
		{"", diag.Msg("studio.automatic", "guess", "")},
		{"question", diag.Msg("studio.as-question")},
		{"answer", diag.Msg("studio.as-answer")},
		{"wrong", diag.Msg("studio.as-wrong")},
		{"option", diag.Msg("studio.as-option")},
		{"answer-text", diag.Msg("studio.as-answer-text")},
		{"answer-letter", diag.Msg("studio.as-answer-letter")},
		{"answer-number", diag.Msg("studio.as-answer-number")},
		{"answer-index", diag.Msg("studio.as-answer-index")},
		{"flag", diag.Msg("studio.as-flag")},
	}
	for _, deck := range g.Decks {
		for _, c := range deck.Columns {
			if !slices.ContainsFunc(choices, func(known choice) bool { return known.Value == c.Family }) {
				name := strings.TrimSuffix(c.Name.In(q.catalog.Language()), " "+strconv.Itoa(c.N))
				choices = append(choices, named(c.Family, web.Capitalise(name)))
			}
		}
	}
	return append(choices, choice{"other", diag.Msg("studio.as-other")})
}
