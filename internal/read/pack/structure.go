package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// This file checks the shape of tabs: which are tables, and whether their
// headers can be trusted. Guessing at a foreign shape is the importer's job.

func importHint(file string) diag.Message {
	return diag.Msg("pack.try-import", "file", diag.Argument(file))
}

// optionHeader matches, folded, the headers under which other programs keep options.
var optionHeader = regexp.MustCompile(`^((option|choice|opcion|alternativa|distractor|answer|respuesta|opt)([1-9]|[a-f])|[a-f])$`)

var optionsHeader = regexp.MustCompile(`^(options|choices|opciones|alternativas|distractors|(incorrect|wrong)(answers?)?|answers?(incorrect|wrong)|(respuestas?)?incorrectas?)$`)

// headerFault returns what makes the table's rows unsafe to read, if anything does.
func (t *Table) headerFault() (diag.Finding, bool) {
	var options []int
	for i, c := range t.columns {
		header := words.Fold(t.header.Cells[i].Text)
		switch first := slices.Index(t.columns, c); {
		case c != nil && first < i && (!c.Common || c == game.CardColumn()):
			return diag.New(diag.BadValue, t.headerCell(i), "pack.repeated-column", "column", c.Name.In(t.language)).
				WithRelated(t.headerCell(first)).WithHint("pack.rename-column", "cell", t.headerCell(first).Cell()), true
		case c == nil && optionHeader.MatchString(header):
			options = append(options, i)
		case c == nil && optionsHeader.MatchString(header):
			options = append(options, i, i)
		}
	}
	// Read without its options, such a table would print "B" as an answer.
	if wrong := t.Deck.Column("wrong 1"); wrong != nil && t.index(wrong.Field) < 0 && len(options) > 1 {
		return diag.Of(diag.MissingColumn, t.headerCell(options[0]), diag.Msg("pack.foreign-options", "column", wrong.Name.In(t.language)), importHint(t.At.File)), true
	}
	return diag.Finding{}, false
}

// columnFindings reports the columns that rows needed and did not have, and the
// headers that look misspelt.
func (t *Table) columnFindings() []diag.Finding {
	var findings []diag.Finding
	var absent []diag.Message
	var neededBy []diag.Place
	for _, c := range t.Deck.Columns {
		name := c.Name.In(t.language)
		row, needed := t.needed[c.Field]
		switch i, misspelt := t.misspelt[c.Field]; {
		case misspelt && needed:
			findings = append(findings, diag.New(diag.MissingColumn, t.headerCell(i), "pack.misspelt-needed-column", "column", name, "header", t.header.Cells[i].Text).WithHint("hint.did-you-mean", "meant", name))
		case misspelt:
			findings = append(findings, diag.New(diag.MisspeltColumn, t.headerCell(i), "pack.misspelt-column", "header", t.header.Cells[i].Text).WithHint("hint.did-you-mean", "meant", name))
		case needed:
			absent = append(absent, schemacheck.Named(name))
			if !slices.Contains(neededBy, row) {
				neededBy = append(neededBy, row)
			}
		}
	}
	if absent != nil {
		findings = append(findings, diag.New(diag.MissingColumn, t.headerCell(-1), "pack.missing-columns", "columns", absent, "row", neededBy[0].Row).
			WithRelated(neededBy...).WithHint("pack.add-header", "otherwise", importHint(t.At.File)))
	}
	return findings
}

// noteOtherDecksColumns names the columns that another deck or game would print and this one
// does not, since an editor may expect them to work on every tab.
func (l *loader) noteOtherDecksColumns(t *Table) {
	var headers []string
	for i, cell := range t.header.Cells {
		known := slices.ContainsFunc(l.Game.Decks, func(d *game.Deck) bool { return columnNamed(d, cell.Text) != nil }) ||
			t.Deck.Column("wrong 1") == nil && wrongHeader.MatchString(words.Fold(cell.Text))
		if known && t.columns[i] == nil && !continuesMerge(t.header, i) {
			headers = append(headers, cell.Text)
		}
	}
	if headers != nil {
		l.note("note.other-decks-columns", "tab", t.At, "headers", headers)
	}
}

// mostTitleRows is how many rows such as "Author | Jo" may stand above a header.
const mostTitleRows = 5

// reportAboveHeader reports the rows that are entries and not titles, which happens
// when the header is sorted in among the rows. Those that may be either get a note.
func (l *loader) reportAboveHeader(t *Table, above []sheet.Row) {
	var full []int
	for _, row := range above {
		filled, certain := t.resemblesEntry(row)
		if !filled {
			continue
		}
		if full = append(full, row.Num); certain || len(full) > mostTitleRows && above[len(above)-1].Num == t.header.Num-1 {
			l.abandon(diag.New(diag.BadValue, t.place(row.Num, row.Line, -1), "pack.above-header", "row", t.header.Num).WithHint("pack.move-header"))
			return
		}
		l.titleRows = append(l.titleRows, titleRow{t.place(row.Num, row.Line, -1), row})
	}
	if full != nil {
		l.note("note.above-header", "tab", t.At, "rows", RowList(full))
	}
}

// titleRow is a row above a header that has all that an entry needs.
type titleRow struct {
	at diag.Place
	sheet.Row
}

// resemblesEntry reports whether a row fills the columns that an entry needs, and
// whether it is certainly one.
func (t *Table) resemblesEntry(row sheet.Row) (filled, certain bool) {
	cells := 0
	for i, c := range t.columns {
		if c == nil || c.Common {
			continue
		}
		text := row.At(i).Text
		if empty := text == "" || continuesMerge(row, i); !empty {
			cells++
		} else if c.Required {
			return false, false
		}
		_, chosen := c.Choose(text)
		certain = certain || chosen || c.Field == "question" && asks(text) || c.N == 5 && text != ""
	}
	return certain || cells > 1 && !strings.HasSuffix(row.At(t.index("question")).Text, ":"), certain
}

func asks(text string) bool {
	return strings.ContainsAny(text, "?¿") || strings.Contains(text, "___") || strings.Count(text, " ") >= 5 && !strings.HasSuffix(text, ":")
}

// unreadTab is a tab with something in it and no table that mazo reads.
type unreadTab struct {
	*Table
	rows []sheet.Row // the first of them
}

var notesTab = regexp.MustCompile(`^(not[ea]s?|instruc|readme|leeme|guide|guia|help|ayuda|about|info|todo$|rules$|reglas$|credit)`)

// holdsData tells a tab of questions from a tab of notes: it has a deck's headers,
// or it is not named as notes and most of its rows ask something.
func (s unreadTab) holdsData(g *game.Game) bool {
	wide, asking := 0, 0
	for _, row := range s.rows {
		filled, question := 0, false
		for i, cell := range row.Cells {
			if !cell.Empty() && !continuesMerge(row, i) {
				filled, question = filled+1, question || asks(cell.Text)
			}
		}
		if filled < 2 {
			continue
		}
		for _, d := range g.Decks {
			if _, printed := matchHeader(d, row); printed > 1 {
				return true
			}
		}
		if wide++; question {
			asking++
		}
	}
	return asking > 0 && asking*2 >= wide && !s.namedAsNotes()
}

func (s unreadTab) namedAsNotes() bool {
	// A tab saved as CSV is named "book-Tab".
	return slices.ContainsFunc(strings.Split(s.name(), "-"), func(part string) bool { return notesTab.MatchString(words.Fold(part)) })
}

func (s unreadTab) name() string { return cmp.Or(s.At.Sheet, stem(s.file)) }

// reportUnreadTabs reports the tabs that were not read, once it is known what was.
func (l *loader) reportUnreadTabs() {
	nothingRead := l.Tables == nil && !l.Partial
	told := map[string]bool{}
	for _, s := range l.unreadTabs {
		named := s.Deck != nil && (len(l.Game.Decks) > 1 || l.Game.DeckNamed(s.At.Sheet) != nil)
		switch data := s.holdsData(l.Game); {
		case told[s.At.File]:
		case named || nothingRead && s.Deck != nil && (data || len(l.unreadTabs) == 1):
			told[s.At.File] = true
			l.abandon(s.noHeader())
		case data || s.Deck == nil && s.misspeltDeck(l.Game) != "":
			l.findings = append(l.findings, s.unread(l.Game))
		case !nothingRead && !s.namedAsNotes():
			l.passOver(passedOver{name: s.file, why: diag.Msg("note.unread-tab", "tab", s.At)})
		}
	}
	if l.Tables != nil || l.Partial || len(l.Books) == 0 {
		return
	}
	if len(l.unreadTabs) == 0 {
		l.abandon(diag.New(diag.Unreadable, diag.Place{File: l.Path(l.Books[0])}, "pack.empty-spreadsheet").
			WithHint("pack.try-init"))
		return
	}
	// With nothing read at all, one error says more than a warning for each tab.
	l.findings = slices.DeleteFunc(l.findings, func(f diag.Finding) bool { return f.Code == diag.UnknownSheet })
	s := l.unreadTabs[max(0, slices.IndexFunc(l.unreadTabs, func(s unreadTab) bool { return s.holdsData(l.Game) }))]
	if s.Deck != nil {
		l.abandon(s.noHeader())
		return
	}
	l.abandon(diag.New(diag.MissingColumn, s.At, "pack.no-deck-tab", "game", l.Game.Name).
		WithHint("pack.either", "first", s.unread(l.Game).Hint, "otherwise", importHint(s.At.File)))
}

func (s unreadTab) noHeader() diag.Finding {
	var required []diag.Message
	for _, c := range s.Deck.Columns {
		if c.Required {
			required = append(required, diag.Msg("schema.named", "name", c.Name))
		}
	}
	return diag.Of(diag.MissingColumn, s.place(s.rows[0].Num, s.rows[0].Line, -1), diag.Msg("pack.no-header", "columns", required), importHint(s.At.File))
}

// misspeltDeck returns the deck's name that the tab's is a misspelling of, or "".
func (s unreadTab) misspeltDeck(g *game.Game) string {
	var names []string
	for _, d := range g.Decks {
		names = append(names, d.Names()...)
	}
	if i := words.Closest(s.name(), names); i >= 0 {
		return names[i]
	}
	return ""
}

func (s unreadTab) unread(g *game.Game) diag.Finding {
	if s.Deck != nil {
		return diag.New(diag.UnknownSheet, s.At, "pack.tab-without-header").
			WithHint("pack.add-headers", "otherwise", importHint(s.At.File))
	}
	f := diag.New(diag.UnknownSheet, s.At, "pack.unknown-tab")
	if name := s.misspeltDeck(g); name != "" {
		return f.WithHint("hint.did-you-mean", "meant", name)
	}
	var tabs []diag.Message
	for _, d := range g.Decks {
		tabs = append(tabs, diag.Verbatim(d.Tab))
	}
	return f.WithHint("pack.name-tab", "names", tabs)
}
