package importer

import (
	"cmp"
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

// converter turns one table's rows into entries.
type converter struct {
	*candidate
	out      *workbook.Tab
	pictures *pictures
	language *locale.Language
	catalog  *diag.Catalog // for the notes
	category string        // for the rows that give none

	roles   []role // by column
	headers map[*column]string
	shifts  shifts
	longest int // the usual length of a list of options

	written  int
	example  []string // the first sound entry, in words
	remarks  remarks
	heldBack []diag.Message
}

// run converts every row, and says how they were read.
func (v *converter) run() Reading {
	rows, skipped := v.entries(v.rows)
	v.roles, v.written = each(v.columns, v.roleOf), len(rows)
	v.remarks, v.headers, v.shifts = skipped.with(v.skipped), v.ownHeaders(), v.candidate.shifts(rows)
	v.longest = v.usualOptions()
	for _, row := range rows {
		v.convert(row)
		v.remarks.addIf(v.tab.repaired[row.Num], repairedEntities, row)
		v.remarks.addIf(row.Hidden, hiddenRow, row)
		v.remarks.addIf(some(row.Cells, func(c sheet.Cell) bool { return c.Struck }), struckRow, row)
	}
	r := v.reading()
	r.Remarks, r.HeldBack = slices.Concat(v.cautions(), v.keyNotice(), v.remarks.messages()), v.heldBack
	return r
}

func (v *converter) convert(stored sheet.Row) {
	e, r := v.out.AddRow(), v.read(v.inLanguage(stored))
	faults := v.copyCells(e, r, stored)
	if v.keys != nil {
		faults = append(faults, v.putAnswer(e, r)...)
	}
	for _, m := range v.maps.values {
		e.SetIfEmpty(fieldHeading(v.deck, m.field).field, m.column)
	}
	e.SetIfEmpty("category", v.category)
	if !v.fills("kind") {
		e.SetIfEmpty("kind", v.kindOf(e))
	}
	if some(stored.Cells, func(c sheet.Cell) bool { return c.Look != nil || c.Kind == sheet.Date }) {
		keepLooks(e.Cells(), r, v.wrongAnswers(r))
	}
	if faults != nil {
		note := strings.Join(v.catalog.WordAll(faults), "; ")
		e.SetOwn(v.language.Say("import-note"), note)
		v.heldBack = append(v.heldBack, diag.Msg("imported.fault", "row", stored.Num, "note", note))
	} else if v.example == nil {
		v.example = v.describe(e, stored)
	}
}

// inLanguage returns a row with its numbers, dates and truth values as the pack's
// language writes them, since most become text. An id stays as it is.
func (v *converter) inLanguage(row sheet.Row) sheet.Row {
	row.Cells = slices.Clone(row.Cells)
	for i, cell := range row.Cells {
		if cell.Local != nil && v.fields[v.columns[i]] != "id" {
			row.Cells[i].Text = cell.In(v.language)
		}
	}
	return row
}

// ownHeaders names the carried columns so that validation cannot take one for a
// column of the deck, or for a misspelling of one.
func (v *converter) ownHeaders() map[*column]string {
	reserved := slices.Concat(each(v.deck.Columns, func(c *game.Column) []string { return c.Headers })...)
	headers, used := map[*column]string{}, map[string]bool{}
	for _, c := range v.columns {
		if v.roles[c.index] != own || !c.used {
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
func (v *converter) copyCells(e workbook.Row, r record, stored sheet.Row) (faults []diag.Message) {
	row := r.row
	for i, cell := range row.Cells {
		c, role := v.columns[i], v.roles[i]
		printed := role != own && (role != field || !v.column(c).Common)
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
		if v.fields[c] == "picture" && cell.Picture == nil && cell.Text != "" {
			path, ok := v.pictures.copy(cell.Text)
			out.Text = path
			v.remarks.addIf(!ok, lostPicture, row)
		}
		switch {
		case role == own:
			e.SetOwn(v.headers[c], cell.Text)
		case role == field:
			e.Put(v.fields[c], out)
		case role == question && out.Text != "":
			out.Text = r.question
			e.Put("question", out)
		case role == answer && out.Text == r.answer && v.key().style == separateAnswer:
			e.Put("answer", out)
		}
	}
	return append(faults, v.copyPictures(e, row)...)
}

func (v *converter) copyPictures(e workbook.Row, row sheet.Row) (faults []diag.Message) {
	for i, cell := range row.Cells {
		if cell.Picture == nil || cell.Merged && row.At(i-1).Picture != nil {
			continue
		}
		c, path := v.columns[i], v.pictures.add(cell.Picture)
		switch role := v.roles[i]; {
		case role == option || role == wrong || role == answer || v.fields[c] == "answer":
			faults = append(faults, diag.Msg("imported.picture-answer", "cell", c.letter()+strconv.Itoa(row.Num), "path", path))
		case v.fields[c] == "picture", v.deck.Column("picture") != nil && e.Get("picture") == "" && (c.role != own || !v.fills("picture")):
			e.SetOwn(v.language.Say("import-original", "header", c.header), e.Get("picture"))
			e.Put("picture", workbook.Cell{Text: path})
		default:
			e.SetOwn(v.language.Say("import-original", "header", "picture "+c.letter()), path)
		}
	}
	return faults
}

// putAnswer fills the answer and the wrong ones. A row whose answer is not certain
// is left without one, so that validation stops it from being printed.
func (v *converter) putAnswer(e workbook.Row, r record) (faults []diag.Message) {
	row, choices, text, index, fault := r.row, r.choices, r.answer, r.right, r.fault
	if spellOut(e.Get("question"), choices) {
		if v.remarks.add(speltLetters, row); index >= 0 {
			text = choices[index].text
		}
	}
	k := v.key()
	unsaved := some(filledCells(row), func(i int) bool {
		return (v.roles[i] == answer || v.roles[i] == option || v.roles[i] == wrong) && row.At(i).Kind == sheet.NoValue
	})
	switch {
	case v.shifts.suspect(r):
		fault = diag.Msg("imported.slid", "answer", text)
	case k.column != nil && len(choices) > v.longest && v.options.byPunctuation(row):
		fault = diag.Msg("imported.long-list", "options", len(choices), "answer", k.given(row))
	case index >= 0 && coversSome(choices, index, v.language):
		fault = diag.Msg("imported.covers-some", "answer", text)
	case unsaved && text != "" && fault.ID == "":
		fault = diag.Msg("imported.unsure-answer", "answer", text)
	}
	if fault.ID != "" {
		faults, r.right = []diag.Message{fault}, -1
		e.Put("answer", workbook.Cell{})
	} else {
		e.SetIfEmpty("answer", text)
	}

	wrongs := v.wrongAnswers(r)
	if v.deck.Column("item 1") != nil && (wrongs != nil || r.right >= 0) {
		r.right = -1
		items := v.wrongAnswers(r)
		if index < 0 && fault.ID == "" {
			items = append(items, text)
		}
		wrongs = e.Fill("item", items)
	}
	if surplus := e.Fill("wrong", wrongs); len(surplus) > 0 {
		e.SetOwn(v.language.Say("import-surplus"), strings.Join(surplus, "\n"))
		v.remarks.add(surplusOptions, row)
	}
	return faults
}

// kindOf names the kind of a row for a deck that has several, where the row's
// shape tells it.
func (v *converter) kindOf(e workbook.Row) string {
	kinds := filter(v.deck.Kinds, func(k *game.Kind) bool {
		switch f := form.Of(k.Form); {
		case e.Get("item 1") != "":
			return f.Answer == form.Option
		case strings.Contains(e.Get("question"), "___"):
			return f.Gap
		default:
			return f.Asks && f.Answer == form.Typed
		}
	})
	if len(kinds) != 1 || v.deck.Column("kind") == nil {
		return ""
	}
	for _, choice := range v.deck.Column("kind").Choices {
		if choice.ID == kinds[0].ID {
			return cmp.Or(choice.Name.In(v.language.Headers), choice.ID)
		}
	}
	return ""
}
