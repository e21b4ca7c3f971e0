package play

import (
	"html"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

const home = "/packs/my%20pack/play/"

func run(files fs.FS) *build.Result {
	return build.Run(pack.Source{FS: files, Dir: "pack", Name: "pack"}, build.Options{SkipInvalid: true})
}

var starters sync.Map

func starter(t *testing.T, name string) *build.Result {
	t.Helper()
	files, err := fs.Sub(content.FS, name)
	if err != nil {
		t.Fatal(err)
	}
	once, _ := starters.LoadOrStore(name, sync.OnceValue(func() *build.Result { return run(files) }))
	return once.(func() *build.Result)()
}

func spanish(game string) *build.Result { return run(packtest.Spanish(game)) }

// small builds a pack from pairs of a file's name and its text.
func small(pairs ...string) *build.Result {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return run(files)
}

// rig is a table behind the real guards, and the last page that it sent.
type rig struct {
	t *testing.T
	*table
	saved   atomic.Pointer[build.Result]
	handler http.Handler
	status  int
	page    string
}

func newRig(t *testing.T, result *build.Result) *rig { return newKeepingRig(t, result, "") }

func newKeepingRig(t *testing.T, result *build.Result, saveFile string) *rig {
	r := &rig{t: t}
	r.saved.Store(result)
	r.table = &table{pack: "my pack", current: r.saved.Load, saveFile: saveFile}
	mux := http.NewServeMux()
	mux.Handle("/packs/{pack}/play/", r.routes())
	mux.Handle("GET /static/{file}", web.Static())
	r.handler = web.ChooseLanguage(nil, web.Guard(mux, 0))
	return r
}

func (r *rig) request(method, address string, form url.Values) *httptest.ResponseRecorder {
	request := httptest.NewRequest(method, "http://localhost"+address, strings.NewReader(form.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	w := httptest.NewRecorder()
	r.handler.ServeHTTP(w, request)
	return w
}

func (r *rig) get(address string) {
	w := r.request(http.MethodGet, home+address, nil)
	r.status, r.page = w.Code, w.Body.String()
}

func (r *rig) send(form url.Values) {
	w := r.request(http.MethodPost, home, form)
	if r.status, r.page = w.Code, w.Body.String(); w.Code == http.StatusSeeOther && w.Header().Get("Location") == home {
		r.get("")
	}
}

var hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="(\w*)">`)

// form adds the last page's hidden fields to a query.
func (r *rig) form(query string) url.Values {
	r.t.Helper()
	form, err := url.ParseQuery(query)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, field := range hiddenField.FindAllStringSubmatch(r.page, -1) {
		form.Set(field[1], field[2])
	}
	return form
}

// do sends a form from the last page, and wants it to be accepted.
func (r *rig) do(query string) {
	r.t.Helper()
	r.expect(query, http.StatusOK, "")
}

func (r *rig) expect(query string, status int, text string) {
	r.t.Helper()
	if r.send(r.form(query)); r.status != status || !r.says(text) {
		r.t.Fatalf("%s: want status %d and %q, got %d:\n%s", query, status, text, r.status, r.page)
	}
}

func (r *rig) begin(query string) *rig {
	r.t.Helper()
	r.get("?new")
	r.do("start&" + query)
	return r
}

func (r *rig) says(text string) bool { return strings.Contains(html.UnescapeString(r.page), text) }

func (r *rig) moves() []engine.Move { return r.game.match.Moves() }

// playUntil plays every seat as a fair bot would, behind the page's back, and
// starts again with the next seed whenever a game ends. The views are the reader's.
func (r *rig) playUntil(met func(engine.View) bool) engine.View {
	r.t.Helper()
	defer r.get("")
	r.mu.Lock() // a browser may be fetching art
	defer r.mu.Unlock()
	bot := engine.NewBot(0.6, 1)
	for range 5000 {
		v := r.game.readersView()
		var err error
		switch {
		case met(v):
			return v
		case v.Mover == engine.NoSeat:
			p := r.game.Form
			p.Seed = strconv.FormatUint(r.game.match.Setup().Seed+1, 10)
			r.game, err = newGame(r.game.snapshot, p, diag.English())
		default:
			err = r.game.apply(bot.Move(r.game.match))
		}
		if err != nil {
			r.t.Fatal(err)
		}
	}
	r.t.Fatal("the games never came to that")
	return engine.View{}
}

// entry returns the entry of a card as the game's bundle has it.
func (r *rig) entry(card *engine.Card) *bundle.Entry {
	entries := r.game.snapshot.bundle.Deck(card.Deck).Cards[card.Index].Entries
	return &entries[slices.IndexFunc(entries, func(e bundle.Entry) bool { return e.ID == card.Entry.ID })]
}

func asking(form bundle.Form) func(engine.View) bool {
	return func(v engine.View) bool { return v.Card != nil && v.Card.Entry.Form == form }
}

var artAddress = regexp.MustCompile(`(?:src|href)="(art/[^"]+)"`)

// art returns the addresses of the last page's art that contain a text.
func (r *rig) art(part string) (addresses []string) {
	for _, found := range artAddress.FindAllStringSubmatch(r.page, -1) {
		if strings.Contains(found[1], part) {
			addresses = append(addresses, html.UnescapeString(found[1]))
		}
	}
	return addresses
}

func (r *rig) fetch(address string) string {
	r.t.Helper()
	w := r.request(http.MethodGet, home+address, nil)
	if w.Code != http.StatusOK {
		r.t.Fatalf("%s: status %d", address, w.Code)
	}
	return w.Body.String()
}

const twoPeople = "seat1=person&name1=Reds&seat2=person&name2=Blues&seed=1"
