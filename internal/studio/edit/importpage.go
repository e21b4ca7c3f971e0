package edit

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var importTemplate = parse("import")

type importPage struct {
	URL, File, Title, Into, Replace string
	Afresh, Cancel                  string // Afresh is "" while nothing has been chosen
	Carried                         url.Values
	Menus                           []menu
	Grid                            *grid

	// One of these three is set.
	Plan    *project.Import
	Doubt   *importer.Doubt
	Problem []diag.Message

	Offers            []offer
	HeldBack, Remarks []diag.Message
	Cards             []preview.Picture
	ToMend            int // the rows that will have errors, held back or not
}

// ChoosesDeck reports whether the offers differ in their deck, and not in their answers.
func (body importPage) ChoosesDeck() bool { return body.Offers != nil && body.Offers[0].Deck != "" }

type offer struct {
	importer.Offer
	URL string
}

func (q *request) showImport() error {
	i, err := q.findImport(q.r.PathValue("upload"))
	if err != nil {
		return err
	}
	path := importPath(i.Upload)
	if q.form.Has("apply") {
		q.redirect(withQuery(path, applyMenus(q.form)), nil)
		return nil
	}
	q.trying.Lock()
	defer q.trying.Unlock()
	body := importPage{
		URL: path, File: filepath.Base(i.file), Title: q.importTitle(i), Into: i.into.Name, Replace: q.form.Get("replace"), Cancel: "/",
		Carried: url.Values{"into": q.form["into"], "replace": q.form["replace"], "map": q.form["map"], "tab": q.form["tab"]},
	}
	if !i.isNew() {
		body.Cancel = web.PackFiles.URL(i.into.Name)
	}
	if q.form.Has("map") || q.form.Has("sheet") || q.form.Has("deck") {
		body.Afresh = withQuery(path, url.Values{"into": q.form["into"], "replace": q.form["replace"], "title": q.form["title"]})
	}
	var readings []importer.Reading
	body.Plan, err = q.planImport(i)
	if doubt, ok := errors.AsType[*importer.Doubt](err); ok {
		body.Doubt, body.Offers, readings = doubt, q.offers(path, doubt), []importer.Reading{{Tab: doubt.Tab}}
	} else if err != nil {
		body.Problem = explainImport(err)
	} else if readings = body.Plan.Readings; q.r.Context().Err() == nil {
		body.gatherRemarks()
		body.Problem = explainImport(q.tryImport(i, &body))
	}
	g := q.importGame(i, body.Plan)
	body.Grid = q.grid(i, g, readings)
	body.Menus = q.importMenus(i, g, body.Plan, body.Grid)
	page := q.site.Page(diag.Msg("studio.import-title", "file", body.File))
	page.Version, page.Data = "", body
	return q.render(importTemplate, page)
}

// explainImport leaves out explain's opening, since the fault is the file's and not the pack's.
func explainImport(err error) []diag.Message {
	if err == nil {
		return nil
	} else if errorsIn(err) != nil {
		return explain(err)[1:]
	}
	return explain(err)
}

func (q *request) offers(path string, doubt *importer.Doubt) (offers []offer) {
	for _, o := range doubt.Offers {
		query := maps.Clone(q.form)
		query["map"] = slices.Concat(query["map"], o.Map)
		query.Set("deck", cmp.Or(o.Deck, query.Get("deck")))
		query.Set("sheet", cmp.Or(o.Sheet, query.Get("sheet")))
		offers = append(offers, offer{o, withQuery(path, query)})
	}
	return offers
}

// tryImport builds in memory the pack that the import would give, for its cards and its errors.
func (q *request) tryImport(i importing, body *importPage) error {
	change := library.NewChange(body.Plan.Files())
	if i.isNew() {
		if err := change.Set(pack.Source{}, []string{"title"}, body.Title); err != nil {
			return err
		}
	}
	if latest := q.site.Latest(i.into.Name); latest != nil { // the pack's own cards would come first
		change[pack.LockFile] = nil
		for _, book := range latest.Pack.Books {
			change[book] = nil
		}
	}
	r := build.Run(change.Try(i.into.Source), build.Options{SkipInvalid: true})
	faulty := map[lint.Row]bool{}
	for _, f := range onlyErrors(r.Findings) {
		if f.Row > 0 {
			faulty[lint.RowOf(f.Place)] = true
		}
	}
	body.Cards, body.ToMend = preview.FirstCards(r, 4, false), len(faulty)
	// The answers are what the editor must check, and a classic card has them on its back.
	if r.Pack.Settings.Answers.Value == "back" || slices.ContainsFunc(body.Plan.Game.Decks, func(d *game.Deck) bool { return d.OwnSlots }) {
		body.Cards = preview.FirstCards(r, 2, true)
	}
	return nil
}

// gatherRemarks lists what the import says of every table. Of several, each line names its tab.
func (body *importPage) gatherRemarks() {
	for _, reading := range body.Plan.Readings {
		inTab := func(lines []diag.Message) (placed []diag.Message) {
			if len(body.Plan.Readings) == 1 {
				return lines
			}
			for _, line := range lines {
				placed = append(placed, diag.Msg("studio.in-tab", "tab", reading.Tab, "text", line))
			}
			return placed
		}
		body.HeldBack, body.Remarks = append(body.HeldBack, inTab(reading.HeldBack)...), append(body.Remarks, inTab(reading.Remarks)...)
	}
	body.Remarks = append(body.Remarks, body.Plan.Skipped...)
}

// importGame returns the game whose columns the menus offer.
func (q *request) importGame(i importing, plan *project.Import) *game.Game {
	if plan != nil {
		return plan.Game
	}
	if latest := q.site.Latest(i.into.Name); latest != nil && latest.Pack.Game != nil {
		return latest.Pack.Game
	}
	if g, err := game.BuiltIn(q.form.Get("game")); err == nil {
		return g
	}
	g, _ := game.BuiltIn(game.Default) // it is built in
	return g
}

func (q *request) importMenus(i importing, g *game.Game, plan *project.Import, grid *grid) (menus []menu) {
	add := func(name string, label diag.Message, guess string, choices []choice) {
		automatic := choice{"", diag.Msg("studio.automatic", "guess", guess)}
		if q.form.Get(name) != "" {
			automatic.Text = diag.Msg("studio.automatic", "guess", "")
		}
		menus = append(menus, menu{name, q.form.Get(name), label, append([]choice{automatic}, choices...)})
	}
	if i.isNew() {
		var guessedGame, guessedLanguage string
		if plan != nil {
			guessedGame, guessedLanguage = g.Name.In(q.catalog.Language()), web.LanguageName(plan.Language.Code)
		}
		add("game", diag.Msg("studio.game"), guessedGame, q.games())
		add("language", diag.Msg("studio.card-language"), guessedLanguage, languages())
	}
	if len(g.Decks) > 1 {
		var decks []choice
		for _, deck := range g.Decks {
			decks = append(decks, named(deck.ID, deck.Name.In(q.catalog.Language())))
		}
		add("deck", diag.Msg("studio.deck"), "", decks)
	}
	if grid != nil && len(grid.Tabs) > 1 {
		var tabs []choice
		for _, tab := range grid.Tabs {
			tabs = append(tabs, choice{tab.Name, diag.Msg("studio.only-tab", "tab", tab.Name)})
		}
		add("sheet", diag.Msg("studio.tabs-to-import"), "", tabs)
	}
	return menus
}
