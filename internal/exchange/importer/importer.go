// Package importer works out the structure of someone else's spreadsheet, and
// makes a pack of it that needs no guessing. Where the structure cannot be told
// for certain it stops, since a wrong answer key would go unnoticed.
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
	"github.com/mazo-cards/mazo/internal/read/overlay"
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
	Rows     int      // carried over, faulty ones included
	Faulty   int      // left for the editor to fix
	Report   []string // lines that are safe to print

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
	r := &reader{stem: strings.TrimSuffix(path.Base(name), path.Ext(name)), catalog: cmp.Or(o.Catalog, diag.English())}
	tabs, err := chooseTabs(book, o.Sheet)
	if err != nil {
		return nil, err
	}
	if r.game, r.deck, err = chooseGame(o, book, r.stem); err != nil {
		return nil, err
	}
	if r.game.GroupsEntries() {
		r.game.AddCardColumn()
	}
	if r.maps, err = parseOverrides(o.Map, r.game); err != nil {
		return nil, err
	}
	tables, err := r.tables(tabs)
	if err != nil {
		return nil, err
	}
	if len(tables) > 0 {
		if err := analyseAll(tables, r.maps); err != nil {
			return nil, err
		}
	}
	for _, t := range tables {
		if len(t.rows) == 0 {
			r.skipped = append(r.skipped, t.remarks.lines(r.catalog)...)
		}
	}
	if tables = filter(tables, func(t *table) bool { return len(t.rows) > 0 }); tables == nil {
		return nil, &Doubt{Message: diag.Msg("import.empty"), Hint: diag.Msg("import.one-row")}
	}
	p := &Plan{
		Game: r.game, Language: cmp.Or(o.Language, guessLanguage(tables)), stem: r.stem,
		pictures: &pictures{source: o.Beside, pack: o.Pack, files: map[string][]byte{}, copied: map[string]string{}},
	}
	p.convert(name, tables, r.catalog)
	p.Report = append(p.Report, r.skipped...)
	return p, nil
}

// unnamedTab matches the names that programs give to tabs.
var unnamedTab = regexp.MustCompile(`^(sheet|hoja|feuil|feuille|tabelle|tabellenblatt|planilha|folha|foglio|blad|pagina|table)\d*$`)

func (p *Plan) convert(file string, tables []*table, catalog *diag.Catalog) {
	for _, deck := range p.Game.Decks {
		p.tabs = append(p.tabs, workbook.Tab{Deck: deck})
	}
	severalTabs := slices.ContainsFunc(tables, func(t *table) bool { return t.tab != tables[0].tab })
	for _, t := range tables {
		v := converter{table: t, out: &p.tabs[slices.Index(p.Game.Decks, t.deck)], pictures: p.pictures, catalog: catalog, language: p.Language}
		if severalTabs && !t.named && !t.hasField("category") && t.deck.Column("category") != nil && !unnamedTab.MatchString(words.Fold(t.tab)) {
			v.category = t.tab
		}
		sample := v.run()
		p.Report = append(append(p.Report, t.report(file, v.category, sample, catalog)...), "")
		p.Rows += len(t.rows)
		p.Faulty += len(t.remarks.faults)
	}
}

func chooseTabs(book *sheet.Book, name string) ([]*sheet.Tab, error) {
	if name == "" {
		return book.Tabs, nil
	}
	var names []string
	for _, tab := range book.Tabs {
		names = append(names, tab.Name)
	}
	for _, same := range []func(string) bool{
		func(s string) bool { return s == name },
		func(s string) bool { return s != "" && words.Fold(s) == words.Fold(name) },
	} {
		if tabs := filter(book.Tabs, func(tab *sheet.Tab) bool { return same(tab.Name) }); tabs != nil {
			return tabs[:1], nil
		}
	}
	if book.Tabs[0].Name == "" {
		return nil, diag.Msg("imported.sheet-of-csv")
	}
	return nil, diag.Msg("imported.unknown-tab", "tab", name, "tabs", names)
}

// chooseGame returns the game, and the deck that all rows go to if there is one.
func chooseGame(o Options, book *sheet.Book, stem string) (*game.Game, *game.Deck, error) {
	games := []*game.Game{o.Game}
	if o.Game == nil {
		ids := game.IDs(overlay.Files{})
		if o.Deck == "" {
			ids = []string{guessGame(book, stem)}
		}
		games = nil
		for _, id := range ids {
			g, _ := game.BuiltIn(id) // the ids are those of built-in games
			games = append(games, g)
		}
	}
	if g := games[0]; o.Deck == "" && len(g.Decks) == 1 {
		return g, g.Decks[0], nil
	} else if o.Deck == "" {
		return g, nil, nil
	}
	var known []diag.Message
	for _, g := range games {
		if deck := cmp.Or(g.Deck(o.Deck), g.DeckNamed(o.Deck)); deck != nil {
			return g, deck, nil
		}
		var ids []string
		for _, deck := range g.Decks {
			ids = append(ids, deck.ID)
		}
		known = append(known, diag.Msg("imported.decks-of", "game", g.ID, "decks", ids))
	}
	return nil, nil, diag.Msg("imported.unknown-deck", "deck", o.Deck, "games", known)
}

// guessGame goes by the tabs' names, unless most are not decks of that game: a
// quiz with a tab for each category may well have one called TV.
func guessGame(book *sheet.Book, stem string) string {
	var names []string
	for _, tab := range book.Tabs {
		if !isGuideTab(tab.Name) && !proseTabs[words.Fold(tab.Name)] {
			names = append(names, cmp.Or(tab.Name, stem))
		}
	}
	g, err := game.BuiltIn(game.Guess(names))
	if err != nil || fraction(names, func(name string) bool { return g.DeckNamed(name) != nil }) <= 0.5 {
		return game.Default
	}
	return g.ID
}
