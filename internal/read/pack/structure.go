package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// This file judges the shape of tabs: which are tables, and whether their
// headers can be trusted. Guessing at a foreign shape is the importer's job.

func importHint(file string) string {
	return "mazo import " + diag.Argument(file) + " FOLDER works out other layouts and writes a pack from them"
}

// optionHeader matches, folded, the headers under which other programs keep options.
var optionHeader = regexp.MustCompile(`^((option|choice|opcion|alternativa|distractor|answer|respuesta|opt)([1-9]|[a-f])|[a-f])$`)

var optionsHeader = regexp.MustCompile(`^(options|choices|opciones|alternativas|distractors|(incorrect|wrong)(answers?)?|(respuestas)?incorrectas)$`)

// headerFault returns what makes the table's rows unsafe to read, if anything does.
func (t *Table) headerFault() (diag.Finding, bool) {
	var options []int
	for i, c := range t.columns {
		header := words.Fold(t.header.Cells[i].Text)
		switch first := slices.Index(t.columns, c); {
		case c != nil && first < i && !c.Common:
			return diag.New(diag.BadValue, t.headerCell(i), "two columns are the %s column", diag.Quote(c.Name.In(t.language))).
				WithRelated(t.headerCell(first)).WithHint("rename or remove this one or %s", t.headerCell(first).Cell()), true
		case c == nil && optionHeader.MatchString(header):
			options = append(options, i)
		case c == nil && optionsHeader.MatchString(header):
			options = append(options, i, i)
		}
	}
	// Read without its options, such a table would print "B" as an answer.
	if wrong := t.Deck.Column("wrong 1"); wrong != nil && t.index(wrong.Field) < 0 && len(options) > 1 {
		return diag.New(diag.MissingColumn, t.headerCell(options[0]), "the options are laid out in another program's way, with no %q column", wrong.Name.In(t.language)).
			WithHint("%s", importHint(t.At.File)), true
	}
	return diag.Finding{}, false
}

// columnFindings reports the columns that rows needed and did not have, and the
// headers that look misspelt.
func (t *Table) columnFindings() []diag.Finding {
	var findings []diag.Finding
	var absent []string
	var needers []diag.Place
	for _, c := range t.Deck.Columns {
		name := c.Name.In(t.language)
		needer, needed := t.needed[c.Field]
		switch i, slip := t.slips[c.Field]; {
		case slip && needed:
			findings = append(findings, diag.New(diag.MissingColumn, t.headerCell(i), "there is no %q column, and %s looks like a misspelling of it", name, diag.Quote(t.header.Cells[i].Text)).
				WithHint("did you mean %q?", name))
		case slip:
			findings = append(findings, diag.New(diag.MisspeltColumn, t.headerCell(i), "nothing reads the column %s", diag.Quote(t.header.Cells[i].Text)).
				WithHint("did you mean %q?", name))
		case needed:
			absent = append(absent, strconv.Quote(name))
			if !slices.Contains(needers, needer) {
				needers = append(needers, needer)
			}
		}
	}
	if absent != nil {
		findings = append(findings, diag.New(diag.MissingColumn, t.headerCell(-1), "there is no %s column, which row %d needs", diag.List("or", absent...), needers[0].Row).
			WithRelated(needers...).WithHint("add it to this header row; or %s", importHint(t.At.File)))
	}
	return findings
}

// aboveHeader reports a row that is an entry and not a title, which happens when
// the header is sorted in among the rows.
func (t *Table) aboveHeader(row sheet.Row) (diag.Finding, bool) {
	entry := false
	for i, c := range t.columns {
		if c == nil || c.Common {
			continue
		}
		text := row.At(i).Text
		if c.Required && (text == "" || spills(row, i)) {
			return diag.Finding{}, false
		}
		_, chosen := c.Choose(text)
		entry = entry || chosen || c.Field == "question" && asks(text) || c.N == 5 && text != ""
	}
	return diag.New(diag.BadValue, t.place(row.Num, row.Line, -1), "this row looks like an entry, but stands above the header in row %d", t.header.Num).
		WithHint("move the header row back to the top; sorting may have taken it along"), entry
}

func asks(text string) bool {
	return strings.ContainsAny(text, "?¿") || strings.Contains(text, "___") || strings.Count(text, " ") >= 5 && !strings.HasSuffix(text, ":")
}

// stray is a tab with something in it and no table that mazo reads.
type stray struct {
	*Table
	rows []sheet.Row // the first of them
}

var notesTab = regexp.MustCompile(`^(not[ea]s?|instruc|readme|leeme|guide|guia|help|ayuda|about|info|todo$|rules$|reglas$|credit)`)

// holdsData tells a tab of questions from a tab of notes: it has a deck's headers,
// or it is not named as notes and most of its rows ask something.
func (s stray) holdsData(g *game.Game) bool {
	wide, asking := 0, 0
	for _, row := range s.rows {
		filled, question := 0, false
		for i, cell := range row.Cells {
			if !cell.Empty() && !spills(row, i) {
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
	// A tab saved as CSV is named "book-Tab".
	notes := slices.ContainsFunc(strings.Split(s.name(), "-"), func(part string) bool { return notesTab.MatchString(words.Fold(part)) })
	return asking > 0 && asking*2 >= wide && !notes
}

func (s stray) name() string { return cmp.Or(s.At.Sheet, stem(s.file)) }

// judgeStrays reports the tabs that were not read, once it is known what was.
func (l *loader) judgeStrays() {
	nothingRead := l.Tables == nil && !l.Partial
	told := map[string]bool{}
	for _, s := range l.strays {
		named := s.Deck != nil && (len(l.Game.Decks) > 1 || l.Game.DeckNamed(s.At.Sheet) != nil)
		switch data := s.holdsData(l.Game); {
		case told[s.At.File]:
		case named || nothingRead && s.Deck != nil && (data || len(l.strays) == 1):
			told[s.At.File] = true
			l.abandon(s.noHeader())
		case data || s.Deck == nil && s.nearly(l.Game) != "":
			l.findings = append(l.findings, s.unread(l.Game))
		}
	}
	if l.Tables != nil || l.Partial || l.Books == nil {
		return
	}
	if l.strays == nil {
		l.abandon(diag.New(diag.Unreadable, diag.Place{File: l.Path(l.Books[0])}, "the spreadsheet is empty").
			WithHint("mazo init writes a workbook to fill in"))
		return
	}
	// With nothing read at all, one error says more than a warning for each tab.
	l.findings = slices.DeleteFunc(l.findings, func(f diag.Finding) bool { return f.Code == diag.UnknownSheet })
	s := l.strays[max(0, slices.IndexFunc(l.strays, func(s stray) bool { return s.holdsData(l.Game) }))]
	if s.Deck != nil {
		l.abandon(s.noHeader())
		return
	}
	l.abandon(diag.New(diag.MissingColumn, s.At, "no tab is named after a deck of %s, so nothing was read", l.Game.Name.In(locale.Default)).
		WithHint("%s; or %s", s.unread(l.Game).Hint, importHint(s.At.File)))
}

func (s stray) noHeader() diag.Finding {
	var required []string
	for _, c := range s.Deck.Columns {
		if c.Required {
			required = append(required, strconv.Quote(c.Name.In(locale.Default)))
		}
	}
	return diag.New(diag.MissingColumn, s.place(s.rows[0].Num, s.rows[0].Line, -1), "no row has the headers %s", diag.List("and", required...)).
		WithHint("%s", importHint(s.At.File))
}

// nearly returns the deck's name that the tab's is a slip for, or "".
func (s stray) nearly(g *game.Game) string {
	var names []string
	for _, d := range g.Decks {
		names = append(names, d.Names()...)
	}
	if i := words.Closest(s.name(), names); i >= 0 {
		return names[i]
	}
	return ""
}

func (s stray) unread(g *game.Game) diag.Finding {
	if s.Deck != nil {
		return diag.New(diag.UnknownSheet, s.At, "this looks like questions, but has no header row that mazo knows, so it is not read").
			WithHint("add the headers; or %s", importHint(s.At.File))
	}
	f := diag.New(diag.UnknownSheet, s.At, "this is not named after a deck, so its rows are not read")
	if name := s.nearly(g); name != "" {
		return f.WithHint("did you mean %q?", name)
	}
	var tabs []string
	for _, d := range g.Decks {
		tabs = append(tabs, d.Tab.In(locale.Default))
	}
	return f.WithHint("name it %s", diag.List("or", tabs...))
}
