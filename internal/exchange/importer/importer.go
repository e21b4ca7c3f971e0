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
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Options say where the rows go, and settle what is otherwise guessed.
type Options struct {
	Game     *game.Game       // nil to go by Deck or by the names of the tabs
	Language *locale.Language // nil to go by the text
	Deck     string
	Sheet    string
	Map      []string      // each FIELD=COLUMN
	Catalog  *diag.Catalog // words the report and the notes beside faulty rows; nil for English
	// OnlyDecks stops at a translator's workbook or a proof, which may have been meant for their own pack.
	OnlyDecks bool

	Beside fs.FS // the spreadsheet's folder, for the pictures that it names
	Pack   fs.FS // the pack's folder, if it exists
}

// Plan is an import that has been worked out but not written.
type Plan struct {
	Game     *game.Game
	Language *locale.Language
	Rows     int            // carried over, faulty ones included
	Faulty   int            // left for the editor to fix
	Readings []Reading      // one for each table
	Skipped  []diag.Message // the tabs and rows that are in no table
	Report   []string       // lines that are safe to print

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
	if err == nil && some(accepted, func(c *candidate) bool { return c.game.ID != accepted[0].game.ID }) {
		r.gameChosen = true // a pack has one game, so no shape may choose another
		accepted, skipped, err = r.accept()
	}
	if err != nil {
		return nil, err
	}
	p := &Plan{
		Game: accepted[0].game, Language: cmp.Or(o.Language, guessLanguage(accepted)), stem: r.stem,
		pictures: &pictures{source: o.Beside, pack: o.Pack, files: map[string]output.File{}, copied: map[string]string{}},
	}
	catalog := cmp.Or(o.Catalog, diag.English())
	p.convert(name, accepted, catalog)
	p.Skipped, p.Report = skipped, append(p.Report, catalog.WordAll(skipped)...)
	return p, nil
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

func (p *Plan) convert(file string, accepted []*candidate, catalog *diag.Catalog) {
	p.tabs = each(p.Game.Decks, func(deck *game.Deck) workbook.Tab { return workbook.Tab{Deck: deck} })
	severalTabs := some(accepted, func(c *candidate) bool { return c.tab != accepted[0].tab })
	for _, c := range accepted {
		v := converter{candidate: c, out: &p.tabs[slices.Index(deckIDs(p.Game), c.deck.ID)], pictures: p.pictures, catalog: catalog, language: p.Language}
		categorised := c.fills("category") || c.maps.fixed(c.deck, "category") != "" || c.deck.Column("category") == nil
		if severalTabs && !c.named && !categorised && !means(labelOf(c.tab.name), tabWord) {
			v.category = c.tab.name
		}
		reading := v.run()
		p.Readings, p.Report = append(p.Readings, reading), slices.Concat(p.Report, v.report(file, reading), []string{""})
		p.Rows += v.written
		p.Faulty += len(reading.HeldBack)
	}
}
