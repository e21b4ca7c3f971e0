// Package importer works out the structure of someone else's spreadsheet, and
// makes a pack of it that needs no guessing. Where the structure cannot be told
// for certain it stops, since a wrong answer key would go unnoticed.
//
// A tab is cut into tables, whose columns are profiled once (table.go). Every shape proposes
// mappings for a table (shapes.go), and all are weighed by the same checks (weigh.go). The best is
// accepted if no plausible rival gives other answers (decide.go), and its rows become entries
// (convert.go). Otherwise the rivals are offered (offers.go).
package importer

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Options say where the rows go, and settle what is otherwise guessed.
type Options struct {
	Game     *game.Game       // nil to go by Deck or by the names of the tabs
	Language *locale.Language // nil to go by the text
	Deck     string
	Sheet    string
	Map      []string      // each FIELD=COLUMN
	Catalog  *diag.Catalog // words the report and the notes beside faulty rows; nil for English

	Beside fs.FS // the spreadsheet's folder, for the pictures that it names
	Pack   fs.FS // the pack's folder, if it exists
}

// Plan is an import that has been worked out but not written.
type Plan struct {
	Game     *game.Game
	Language *locale.Language
	Rows     int       // carried over, faulty ones included
	Faulty   int       // left for the editor to fix
	Readings []Reading // one for each table
	Report   []string  // lines that are safe to print

	stem     string
	tabs     []workbook.Tab
	pictures *pictures
}

// Read works out a spreadsheet. Its error is a *Doubt, a *sheet.Error or, for
// wrong options, a diag.Message. The name is the file's path as the user gave it, with slashes.
func Read(name string, data []byte, o Options) (*Plan, error) {
	book, err := sheet.Open(name, data)
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	r, err := newRequest(book, strings.TrimSuffix(path.Base(name), path.Ext(name)), o)
	if err != nil {
		return nil, err
	}
	accepted, skipped, err := r.accept()
	if err == nil && slices.ContainsFunc(accepted, func(c *candidate) bool { return c.game.ID != accepted[0].game.ID }) {
		r.gameChosen = true // a pack has one game, so no shape may choose another
		accepted, skipped, err = r.accept()
	}
	if err != nil {
		return nil, err
	}
	p := &Plan{
		Game: accepted[0].game, Language: cmp.Or(o.Language, guessLanguage(accepted)), stem: r.stem,
		pictures: &pictures{source: o.Beside, pack: o.Pack, files: map[string][]byte{}, copied: map[string]string{}},
	}
	catalog := cmp.Or(o.Catalog, diag.English())
	p.convert(name, accepted, catalog)
	p.Report = append(p.Report, catalog.WordAll(skipped)...)
	return p, nil
}

func newRequest(book *sheet.Book, stem string, o Options) (*request, error) {
	r := &request{stem: stem, gameChosen: o.Game != nil, deckChosen: o.Deck != ""}
	chosen, err := chooseTabs(book, o.Sheet)
	if err != nil {
		return nil, err
	}
	if r.game, r.deck, err = chooseGame(o, book, stem); err != nil {
		return nil, err
	}
	if r.maps, err = parseOverrides(o.Map, r.game); err != nil {
		return nil, err
	}
	for _, source := range book.Tabs {
		t, err := readTab(source)
		switch wanted := slices.Contains(chosen, source); {
		case err != nil && wanted:
			return nil, err
		case wanted:
			r.book, r.chosen = append(r.book, t), append(r.chosen, t)
		case err == nil: // it may hold a chosen tab's answers
			r.book = append(r.book, t)
		}
	}
	r.chosen = filter(r.chosen, func(t *tab) bool { return t.rows != nil })
	return r, nil
}

// accept returns the mapping of every table, or the doubt about the first that has none.
func (r *request) accept() (accepted []*candidate, skipped []diag.Message, err error) {
	verdicts, skipped, err := r.decideAll()
	if err != nil {
		return nil, nil, err
	}
	for _, v := range verdicts {
		if v.accepted == nil {
			return nil, nil, v.doubt(verdicts)
		}
		accepted = append(accepted, v.accepted)
	}
	if accepted == nil {
		return nil, nil, &Doubt{NoAnswers: true, Message: diag.Msg("import.empty"), Hint: diag.Msg("import.one-row")}
	}
	return accepted, skipped, nil
}

// unnamedTab matches the names that programs give to tabs.
var unnamedTab = regexp.MustCompile(`^(sheet|hoja|feuil|feuille|tabelle|tabellenblatt|planilha|folha|foglio|blad|full|лист|pagina|table)\d*$`)

func (p *Plan) convert(file string, accepted []*candidate, catalog *diag.Catalog) {
	p.tabs = each(p.Game.Decks, func(deck *game.Deck) workbook.Tab { return workbook.Tab{Deck: deck} })
	severalTabs := slices.ContainsFunc(accepted, func(c *candidate) bool { return c.tab != accepted[0].tab })
	for _, c := range accepted {
		v := converter{candidate: c, out: &p.tabs[slices.Index(deckIDs(p.Game), c.deck.ID)], pictures: p.pictures, catalog: catalog, language: p.Language}
		categorised := c.fills("category") || c.maps.fixed(c.deck, "category") != "" || c.deck.Column("category") == nil
		if severalTabs && !c.named && !categorised && !unnamedTab.MatchString(words.Fold(c.tab.name)) {
			v.category = c.tab.name
		}
		sample, reading := v.run(), c.reading()
		p.Readings, p.Report = append(p.Readings, reading), append(append(p.Report, v.report(file, reading, sample)...), "")
		p.Rows += len(v.entries)
		p.Faulty += len(v.remarks.faults)
	}
}

func chooseTabs(book *sheet.Book, name string) ([]*sheet.Tab, error) {
	if name == "" {
		return book.Tabs, nil
	}
	names := each(book.Tabs, func(tab *sheet.Tab) string { return tab.Name })
	i := slices.Index(names, name)
	if i < 0 {
		i = slices.IndexFunc(names, func(s string) bool { return s != "" && words.Fold(s) == words.Fold(name) })
	}
	if i >= 0 {
		return book.Tabs[i : i+1], nil
	}
	if book.Tabs[0].Name == "" {
		return nil, diag.Msg("imported.sheet-of-csv")
	}
	return nil, diag.Msg("imported.unknown-tab", "tab", name, "tabs", names)
}
