package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// entry is one row of the new workbook.
type entry struct {
	tab   *workbook.Tab
	cells []workbook.Cell
}

func (e *entry) put(i int, cell workbook.Cell) {
	if i >= 0 && cell.Text != "" {
		e.cells = append(e.cells, make([]workbook.Cell, max(0, i+1-len(e.cells)))...)
		e.cells[i] = cell
	}
}

func (e *entry) index(field string) int {
	return slices.IndexFunc(e.tab.Deck.Columns, func(c *game.Column) bool { return c.Field == field })
}

func (e *entry) set(field, text string) { e.put(e.index(field), workbook.Cell{Text: text}) }

func (e *entry) get(field string) string {
	if i := e.index(field); i >= 0 && i < len(e.cells) {
		return e.cells[i].Text
	}
	return ""
}

// setOwn fills one of the editor's own columns, adding it to the tab if need be.
func (e *entry) setOwn(header, text string) {
	if text == "" {
		return
	}
	i := slices.Index(e.tab.Extra, header)
	if i < 0 {
		i, e.tab.Extra = len(e.tab.Extra), append(e.tab.Extra, header)
	}
	e.put(len(e.tab.Deck.Columns)+i, workbook.Cell{Text: text})
}

// markDates marks the values that the row stored as dates, wherever they have gone.
func (e *entry) markDates(row sheet.Row) {
	for _, source := range filter(row.Cells, func(c sheet.Cell) bool { return c.Kind == sheet.Date }) {
		for i := range e.cells {
			e.cells[i].Date = e.cells[i].Date || e.cells[i].Text == source.Text
		}
	}
}

// fill puts texts into a numbered family of columns, and returns those left over.
func (e *entry) fill(family string, texts []string) []string {
	for n := 1; len(texts) > 0 && e.index(family+" "+strconv.Itoa(n)) >= 0; n++ {
		e.set(family+" "+strconv.Itoa(n), texts[0])
		texts = texts[1:]
	}
	return texts
}

// converter turns one table's rows into entries.
type converter struct {
	*table
	out      *workbook.Tab
	pictures *pictures
	language *locale.Language
	catalog  *diag.Catalog // for the notes
	category string        // for the rows that give none
	headers  map[*column]string
	shifts   shifts
	longest  int // the usual length of a list of options
}

func (v *converter) run() (sample []string) {
	v.headers, v.shifts = v.ownHeaders(), v.table.shifts()
	v.longest = commonest(v.body(), func(row sheet.Row) int { return len(v.choices.read(row)) })
	for _, row := range v.rows {
		e := entry{tab: v.out}
		stored := row
		row = v.inLanguage(row)
		faults := v.copyCells(&e, row, stored)
		if v.keys != nil {
			faults = append(faults, v.putAnswer(&e, row)...)
		}
		if e.get("category") == "" {
			e.set("category", v.category)
		}
		if !v.hasField("kind") {
			e.set("kind", v.kindOf(&e))
		}
		e.markDates(row)
		if row.Hidden {
			v.remarks.add(hiddenRow, row)
		}
		if slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Struck }) {
			v.remarks.add(struckRow, row)
		}
		if faults != nil {
			note := strings.Join(v.catalog.WordAll(faults), "; ")
			e.setOwn(v.language.Say("import-note"), note)
			v.remarks.faults = append(v.remarks.faults, diag.Msg("imported.fault", "row", row.Num, "note", note))
		} else if sample == nil {
			sample = v.describe(&e, row)
		}
		v.out.Rows = append(v.out.Rows, e.cells)
	}
	return sample
}

// inLanguage returns a row with its numbers, dates and truth values as the pack's
// language writes them, since most become text. An id stays as it is.
func (v *converter) inLanguage(row sheet.Row) sheet.Row {
	row.Cells = slices.Clone(row.Cells)
	for i, cell := range row.Cells {
		if c := v.columns[i]; c.role != field || c.field != "id" {
			row.Cells[i].Text = cell.In(v.language)
		}
	}
	return row
}

// ownHeaders names the carried columns so that validation cannot take one for a
// column of the deck, or for a misspelling of one.
func (v *converter) ownHeaders() map[*column]string {
	var reserved []string
	for _, c := range v.deck.Columns {
		reserved = append(reserved, c.Headers...)
	}
	headers, used := map[*column]string{}, map[string]bool{}
	for _, c := range v.columns {
		if c.role != own && c.role != unknown {
			continue
		}
		header := strings.Join(strings.Fields(c.header), " ")
		if r := readHeading(header).role; words.Closest(header, reserved) >= 0 || r != unknown && r != own {
			header = v.language.Say("import-original", "header", header)
		}
		if c.header == "" || used[header] {
			header = strings.TrimSpace(header + " " + v.language.Say("import-unnamed", "letter", c.letter()))
		}
		headers[c], used[header] = header, true
	}
	return headers
}

// copyCells copies all that needs no working out, and returns the row's faults. Stored
// is the row as it was read, before inLanguage.
func (v *converter) copyCells(e *entry, row, stored sheet.Row) (faults []diag.Message) {
	for i, cell := range row.Cells {
		c := v.columns[i]
		name := map[role]string{question: "question", answer: "answer", field: c.field}[c.role]
		printed := c.role != own && c.role != unknown && (c.role != field || !v.deck.Column(name).Common)
		out := workbook.Cell{Text: cell.Text}
		switch {
		case cell.Kind == sheet.Number || cell.Kind == sheet.Percent:
			out.Number = &stored.Cells[i]
		case cell.Kind == sheet.Date && printed:
			v.remarks.add(dateCell, row)
		case cell.Kind == sheet.NoValue && printed:
			faults = append(faults, diag.Msg("imported.unsaved-formula", "cell", c.letter()+strconv.Itoa(row.Num), "formula", cell.Text))
			out.Text = ""
		}
		if c.role == question && v.optionsInQuestions() {
			out.Text, _ = cutStem(out.Text)
		}
		if name == "picture" && cell.Picture == nil && cell.Text != "" {
			path, ok := v.pictures.copy(cell.Text)
			if out.Text = path; !ok {
				v.remarks.add(lostPicture, row)
			}
		}
		switch {
		case c.role == own || c.role == unknown:
			e.setOwn(v.headers[c], cell.Text)
		case name != "" && (c.role != answer || v.keys == nil || v.keys[0].reading == separateAnswer):
			e.put(e.index(name), out)
		}
	}
	for i, cell := range row.Cells {
		if cell.Picture == nil || cell.Merged && row.At(i-1).Picture != nil {
			continue
		}
		c, path := v.columns[i], v.pictures.add(cell.Picture)
		switch {
		case c.role == option || c.role == wrong || c.role == answer:
			faults = append(faults, diag.Msg("imported.picture-answer", "cell", c.letter()+strconv.Itoa(row.Num), "path", path))
		case c.field == "picture" && c.role == field, e.index("picture") >= 0 && e.get("picture") == "" && (c.role != own || !v.hasField("picture")):
			e.setOwn(v.language.Say("import-original", "header", c.header), e.get("picture"))
			e.set("picture", path)
		default:
			e.setOwn(v.language.Say("import-original", "header", "picture "+c.letter()), path)
		}
	}
	return faults
}

// putAnswer fills the answer and the wrong ones. A row whose answer is not certain
// is left without one, so that validation stops it from being printed.
func (v *converter) putAnswer(e *entry, row sheet.Row) (faults []diag.Message) {
	choices := v.choices.read(row)
	text, index, fault := v.solve(row, choices)
	if spellOut(e.get("question"), choices) {
		if v.remarks.add(speltLetters, row); index >= 0 {
			text = choices[index].text
		}
	}
	k := v.keys[0]
	unsaved := slices.ContainsFunc(v.columns, func(c *column) bool {
		return (c.role == answer || c.role == option || c.role == wrong) && row.At(c.index).Kind == sheet.NoValue
	})
	switch {
	case v.shifts.suspect(row, index >= 0):
		fault = diag.Msg("imported.slid", "answer", text)
	case v.choices.splitOption != nil && k.column != nil && k.reading < byFlags && len(choices) > v.longest && v.choices.byPunctuation(row):
		fault = diag.Msg("imported.long-list", "options", len(choices), "answer", row.At(k.column.index).Text)
	case index >= 0 && coversSome(choices, index, v.language):
		fault = diag.Msg("imported.covers-some", "answer", text)
	case unsaved && text != "" && fault.ID == "":
		fault = diag.Msg("imported.unsure-answer", "answer", text)
	}
	if i := e.index("answer"); fault.ID != "" {
		faults, index = []diag.Message{fault}, -1
		if i < len(e.cells) {
			e.cells[i] = workbook.Cell{}
		}
	} else if e.get("answer") == "" {
		e.set("answer", text)
	}

	var all, wrongs []string
	for i, c := range choices {
		if c.text != "" {
			if all = append(all, c.text); i != index {
				wrongs = append(wrongs, c.text)
			}
		}
	}
	for _, text := range v.choices.readWrongs(row) {
		if !slices.ContainsFunc(choices, func(c choice) bool { return c.text == text }) {
			all, wrongs = append(all, text), append(wrongs, text)
		}
	}
	if e.index("item 1") >= 0 && all != nil {
		if index < 0 && fault.ID == "" {
			all = append(all, text)
		}
		wrongs = e.fill("item", all)
	}
	if surplus := e.fill("wrong", wrongs); len(surplus) > 0 {
		e.setOwn(v.language.Say("import-surplus"), strings.Join(surplus, "\n"))
		v.remarks.add(surplusOptions, row)
	}
	return faults
}

// kindOf names the kind of a row for a deck that has several, where the row's
// shape tells it.
func (v *converter) kindOf(e *entry) string {
	kinds := filter(v.deck.Kinds, func(k *game.Kind) bool {
		switch f := form.Of(k.Form); {
		case e.get("item 1") != "":
			return f.Answer == form.Option
		case strings.Contains(e.get("question"), "___"):
			return f.Gap
		default:
			return f.Asks && f.Answer == form.Typed
		}
	})
	if len(kinds) != 1 || e.index("kind") < 0 {
		return ""
	}
	for _, choice := range v.deck.Column("kind").Choices {
		if choice.ID == kinds[0].ID {
			return cmp.Or(choice.Name.In(v.language.Headers), choice.ID)
		}
	}
	return ""
}

// describe shows an entry, for the user to check the mapping against.
func (v *converter) describe(e *entry, row sheet.Row) []string {
	filled := filter(v.deck.Columns, func(c *game.Column) bool { return e.get(c.Field) != "" })
	language, width := v.catalog.Language(), 11
	for _, c := range filled {
		width = max(width, len([]rune(c.Name.In(language))))
	}
	var lines []string
	for _, c := range filled {
		lines = append(lines, fmt.Sprintf("%-*s %s", width, c.Name.In(language), v.catalog.Quote(e.get(c.Field))))
	}
	return indented(v.catalog.Say("imported.sample", "row", row.Num), lines)
}
