// Package play is the playtest table: one game for each pack, played hot-seat in
// a browser. It is a client like any other, with content from a verified bundle
// and rules from an engine. Only the printed faces come from the pack's layouts.
package play

import (
	"embed"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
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
	pack    string
	current func() *build.Result

	mu     sync.Mutex
	newest *snapshot
	game   *game // nil until one is started
}

// New returns the table of the pack that is served under a name, to be mounted
// at web.Play.URL(pack). It calls current for the pack as last saved, which may
// be nil and must not change once returned.
func New(pack string, current func() *build.Result) *http.ServeMux {
	return (&table{pack: pack, current: current}).routes()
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
	if t.game == nil || r.URL.Query().Has("new") {
		t.showSetup(w, r, http.StatusOK, nil, nil)
	} else {
		t.showGame(w, r, http.StatusOK, nil)
	}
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
	form, g := r.PostForm, t.game
	switch {
	case form.Has("start") && (g == nil || g.id == form.Get("game")):
		if !t.start(w, r) {
			return
		}
	case g == nil:
		t.showSetup(w, r, http.StatusConflict, nil, diag.Msg("table.game-gone"))
		return
	case g.id == form.Get("game") && form.Has("pace"):
		if p := pace(form.Get("pace")); p == paused || p == steady || p == fast {
			g.pace = p
		}
	case g.id == form.Get("game") && strconv.Itoa(g.version) == form.Get("version"):
		if err := g.act(form); err != nil {
			if errors.Is(err, rules.ErrIllegal) {
				err = diag.Msg("table.illegal")
			}
			t.showGame(w, r, http.StatusUnprocessableEntity, err)
			return
		}
	case !form.Has("bot"): // a stale bot move is normal with two tabs open, so it gets no warning
		t.showGame(w, r, http.StatusConflict, diag.Msg("table.moved-on"))
		return
	}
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
	return rules.ErrIllegal
}

// start begins a game, or else shows why not.
func (t *table) start(w http.ResponseWriter, r *http.Request) (started bool) {
	e, form := t.snapshot(), r.PostForm
	if e.err != nil {
		t.showSetup(w, r, http.StatusConflict, nil, nil)
		return false
	}
	g, err := newGame(e, readSetupForm(form, e.rules.About()), web.Catalog(r))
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
	p := readSetupForm(form, e.rules.About())
	if form == nil && t.game != nil && len(t.game.setupForm.Rows) == len(p.Rows) {
		p = t.game.setupForm
	}
	page := e.setupPage(p)
	if page.Problem = asSentence(r, problem); t.game != nil {
		page.Game, page.Unfinished = t.game.id, !t.game.match.History().Over()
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

// asSentence words a problem, which may be nil. It adds the capital and the full stop
// that an engine's errors lack.
func asSentence(r *http.Request, problem error) string {
	if problem == nil {
		return ""
	}
	text := web.Catalog(r).Word(diag.Cause(problem))
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
