// Package play is the playtest table: one game for each pack, played hot-seat in
// a browser. It is a client like any other, with content from a verified bundle
// and rules from package engine. Only the printed faces come from the pack's layouts.
package play

import (
	"embed"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

//go:embed *.html static
var files embed.FS

var (
	setupTemplate      = web.NewTemplate(files, "setup.html", "pawn.html")
	tableTemplate      = web.NewTemplate(files, "table.html", "turn.html", "pawn.html")
	unplayableTemplate = web.NewTemplate(files, "unplayable.html")
)

// table holds at most two snapshots of its pack: the game's and the newest.
type table struct {
	pack     string
	current  func() *build.Result
	saveFile string // empty if the game is not kept

	mu     sync.Mutex
	newest *snapshot
	game   *game // nil until one is started or restored

	restoredFor *snapshot // the last that the save file was tried with
	lost        error     // why the game in that file cannot go on
	unkept      error     // why the file could not be written
}

// New returns the table of the pack that is served under a name, to be mounted
// at web.Play.URL(pack). It calls current for the pack as last saved, which may
// be nil and must not change once returned. The game is kept in saveFile from one
// run to the next; with "", it lasts only as long as the program.
func New(pack string, current func() *build.Result, saveFile string) *http.ServeMux {
	return (&table{pack: pack, current: current, saveFile: saveFile}).routes()
}

func (t *table) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /packs/{pack}/play/{$}", t.show)
	mux.HandleFunc("POST /packs/{pack}/play/{$}", t.act)
	mux.HandleFunc("GET /packs/{pack}/play/art/{snapshot}/{kind}", t.art)
	mux.Handle("GET /packs/{pack}/play/static/{file}", web.Files(files, "static"))
	return mux
}

func (t *table) snapshot() *snapshot {
	if from := t.current(); t.newest == nil || t.newest.from != from {
		t.newest = newSnapshot(from)
	}
	return t.newest
}

func (t *table) art(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	e := t.newest
	if t.game != nil && t.game.snapshot.id == r.PathValue("snapshot") {
		e = t.game.snapshot
	}
	t.mu.Unlock()
	if e == nil || e.err != nil || e.id != r.PathValue("snapshot") {
		web.NotFound(w, r)
		return
	}
	e.serveArt(w, r)
}

func (t *table) show(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.restore()
	// table.js puts the game's id in the address, so that a reload can be told what became of it.
	switch query := r.URL.Query(); {
	case t.game == nil || query.Has("new"):
		t.showSetup(w, r, http.StatusOK, nil, nil)
	case query.Has("game") && query.Get("game") != t.game.ID:
		t.showGame(w, r, http.StatusOK, diag.Msg("table.replaced"))
	default:
		t.showGame(w, r, http.StatusOK, nil)
	}
}

// missingGame says why there is no game, if the request or the save file knows of one.
func (t *table) missingGame(r *http.Request) error {
	switch {
	case t.game != nil || r.PostForm.Has("start"):
		return nil
	case t.lost != nil:
		return t.lost
	case r.Method == http.MethodPost || r.URL.Query().Has("game"):
		return diag.Msg("table.game-gone")
	}
	return nil
}

// act answers every form. Each names the game and the version of it that its
// page showed, so one that is sent twice or from an old tab changes nothing.
func (t *table) act(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		web.Error(w, r, http.StatusBadRequest, diag.Msg("table.bad-form"))
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.restore()
	form, g := r.PostForm, t.game
	switch {
	case form.Has("start") && (g == nil || g.ID == form.Get("game")):
		if !t.start(w, r) {
			return
		}
	case g == nil:
		t.showSetup(w, r, http.StatusConflict, nil, nil)
		return
	case g.ID == form.Get("game") && form.Has("pace"):
		if p := pace(form.Get("pace")); p.valid() {
			g.Pace = p
		}
	case g.ID == form.Get("game") && strconv.Itoa(g.Version) == form.Get("version"):
		if err := g.act(form); err != nil {
			t.showGame(w, r, http.StatusUnprocessableEntity, err)
			return
		}
	case !form.Has("bot"): // a stale bot move is normal with two tabs open, so it gets no warning
		t.showGame(w, r, http.StatusConflict, diag.Msg("table.moved-on"))
		return
	}
	t.keep()
	http.Redirect(w, r, web.Play.URL(t.pack), http.StatusSeeOther)
}

func (g *game) act(form url.Values) error {
	switch {
	case form.Has("move"):
		return g.choose(form.Get("move"), form.Get("number"))
	case form.Has("bot"):
		return g.moveBot()
	case form.Has("reveal"):
		return g.reveal()
	case form.Has("recall"):
		return g.recall(form["sweet"])
	case form.Has("undo"):
		return g.undo()
	}
	return errIllegal
}

// start begins a game, or else shows why not.
func (t *table) start(w http.ResponseWriter, r *http.Request) (started bool) {
	e, form := t.snapshot(), r.PostForm
	if e.err != nil {
		t.showSetup(w, r, http.StatusConflict, nil, nil)
		return false
	}
	g, err := newGame(e, readSetupForm(form, e.game.About()), web.Catalog(r))
	if err != nil {
		t.showSetup(w, r, http.StatusUnprocessableEntity, form, err)
		return false
	}
	t.game = g
	return true
}

// showSetup fills in the form as it was sent or, given none, as for the last game.
func (t *table) showSetup(w http.ResponseWriter, r *http.Request, status int, form url.Values, problem error) {
	e := t.snapshot()
	if e.err != nil {
		page := unplayablePage{Findings: web.Overview.URL(t.pack), HasGame: t.game != nil}
		for _, reason := range diag.Causes(e.err) {
			page.Reasons = append(page.Reasons, asSentence(r, reason))
		}
		t.render(w, r, status, unplayableTemplate, e, page)
		return
	}
	p := readSetupForm(form, e.game.About())
	if form == nil && t.game != nil && len(t.game.Form.Rows) == len(p.Rows) {
		p = t.game.Form
	}
	page := e.setupPage(p)
	if page.Problem, page.Notice = asSentence(r, problem), asSentence(r, t.missingGame(r)); t.game != nil {
		page.Game, page.Unfinished = t.game.ID, !t.game.match.Over()
	}
	t.render(w, r, status, setupTemplate, e, page)
}

type unplayablePage struct {
	Reasons  []string
	Findings string
	HasGame  bool
}

func (t *table) showGame(w http.ResponseWriter, r *http.Request, status int, problem error) {
	page := t.game.page()
	page.Turn.Problem, page.Outdated = asSentence(r, problem), t.current() != t.game.snapshot.from
	if page.Unkept = asSentence(r, t.unkept); page.Turn.Recall != nil {
		page.Turn.Recall.keepPicks(r.PostForm["sweet"])
	}
	t.render(w, r, status, tableTemplate, t.game.snapshot, page, "art/"+t.game.snapshot.id+"/colours.css")
}

func (t *table) render(w http.ResponseWriter, r *http.Request, status int, kind *web.Template, e *snapshot, data any, styles ...string) {
	var content *bundle.Bundle
	if e.from != nil {
		content = e.from.Draft
	}
	page := web.Play.Page(t.pack, content)
	page.Styles, page.Scripts, page.Data = append(styles, "static/table.css"), []string{"static/table.js"}, data
	kind.Render(w, r, status, page)
}

// asSentence words a problem, which may be nil, for the page.
func asSentence(r *http.Request, problem error) string {
	if problem == nil {
		return ""
	}
	return web.Sentence(web.Catalog(r).Word(diag.Cause(messages.Error(problem))))
}
