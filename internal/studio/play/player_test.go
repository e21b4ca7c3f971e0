package play

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/testing/browsertest"
)

var screenshots = flag.String("screenshots", "", "save a picture of each state of the table in this folder")

// player is someone at the table in a real browser.
type player struct {
	*browsertest.Tab
	rig  *rig
	t    *testing.T
	url  string
	shot map[string]bool
	art  *sync.RWMutex // while it is locked, no art is served
}

// stopClock makes Date.now stand still on every later page, until advance.
func (p *player) stopClock() {
	p.t.Helper()
	source := `Date.now = () => Number(sessionStorage.getItem("clock"))`
	if _, err := chromedp.Call(p.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source}); err != nil {
		p.t.Fatal(err)
	}
}

// advance moves a stopped clock on.
func (p *player) advance(by time.Duration) {
	p.t.Helper()
	browsertest.Eval[bool](p.Tab, fmt.Sprintf(`sessionStorage.setItem("clock", Date.now() + %d), true`, by.Milliseconds()))
}

func sitDown(t *testing.T, result *build.Result) *player {
	t.Parallel()
	tab, r := browsertest.Open(t), newRig(t, result)
	art := new(sync.RWMutex)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if strings.Contains(request.URL.Path, "/art/") {
			art.RLock()
			defer art.RUnlock()
		}
		r.handler.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	p := &player{Tab: tab, rig: r, t: t, url: server.URL + home, shot: map[string]bool{}, art: art}
	p.Go(p.url)
	return p
}

// start fills in the set-up form with pairs of a field's name and its value.
func (p *player) start(pairs ...string) {
	p.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		browsertest.Eval[string](p.Tab, fmt.Sprintf(`document.forms[0].elements[%q].value = %q`, pair[0], pair[1]))
	}
	p.shoot("setup")
	p.Follow("[name=start]")
	p.Wait(`document.activeElement.matches("#turn [autofocus]")`)
}

const version = `document.querySelector("#turn [name=version]").value`

// moved does something, and waits for the table to change.
func (p *player) moved(do func()) {
	p.t.Helper()
	before := browsertest.Eval[string](p.Tab, version)
	do()
	p.Wait(fmt.Sprintf("%s !== %q", version, before))
}

func (p *player) press(selector string) {
	p.t.Helper()
	p.moved(func() { p.Click(selector) })
}

// enter presses Enter as a keyboard does. chromedp.KeyEvent sends the character apart
// from the key, so that a page cannot prevent it.
func (p *player) enter() {
	p.t.Helper()
	key := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
	if _, err := chromedp.Call(p.Context, input.DispatchKeyEvent, key); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) has(selector string) bool {
	return browsertest.Eval[bool](p.Tab, fmt.Sprintf(`document.querySelector(%q) !== null`, selector))
}

func (p *player) focusIsOn(selector string) bool {
	return browsertest.Eval[bool](p.Tab, fmt.Sprintf(`document.activeElement.matches(%q)`, selector))
}

// peek looks at the game on the server.
func (p *player) peek(look func(*game)) {
	p.rig.mu.Lock()
	defer p.rig.mu.Unlock()
	look(p.rig.game)
}

func (p *player) view() (v engine.View) {
	p.peek(func(g *game) { v = g.readersView() })
	return v
}

// skipTo plays on behind the browser's back, and reloads.
func (p *player) skipTo(met func(engine.View) bool) {
	p.t.Helper()
	p.rig.playUntil(met)
	p.Go(p.url)
}

// windows are a phone, an upright tablet and a desktop.
var windows = [][2]int64{{360, 740}, {768, 1024}, {1440, 900}}

// layoutFaults lists what a player needs and cannot see without scrolling, and the
// words that are broken over two lines.
const layoutFaults = `{
	const faults = [], table = document.getElementById("table"), turn = document.getElementById("turn");
	if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	scrollTo(0, 0);
	if (table && innerWidth < 700) table.scrollIntoView();
	for (const part of document.querySelectorAll(".board svg, #prompt, #answer, #result, #turn button, #turn input[name=number]")) {
		const box = part.getBoundingClientRect(), bottom = Math.min(innerHeight, turn.contains(part) ? turn.getBoundingClientRect().bottom : Infinity);
		if (box.top < 0 || box.bottom > bottom + 1) faults.push("off the screen: " + part.outerHTML.slice(0, 80));
	}
	for (const texts = document.createTreeWalker(turn ?? document.head, NodeFilter.SHOW_TEXT); texts.nextNode();) {
		for (const word of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
			const range = new Range();
			range.setStart(texts.currentNode, word.index);
			range.setEnd(texts.currentNode, word.index + word[0].length);
			if (range.getClientRects().length > 1) faults.push("broken: " + word[0]);
		}
	}
	faults }`

// shoot checks the layout of a state in each window, the first time that it comes up.
func (p *player) shoot(state string) {
	p.t.Helper()
	if p.shot[state] {
		return
	}
	p.shot[state] = true
	for _, size := range windows {
		p.Resize(size[0], size[1])
		p.Wait(fmt.Sprintf(`innerWidth === %d`, size[0]))
		for _, fault := range browsertest.Eval[[]string](p.Tab, layoutFaults) {
			p.t.Errorf("at %s, %d px wide: %s", state, size[0], fault)
		}
		if *screenshots != "" {
			p.Screenshot(filepath.Join(*screenshots, fmt.Sprintf("%s-%s-%d.png", p.t.Name(), state, size[0])))
		}
	}
}

// state names what is on the table, for a screenshot.
func (p *player) state() (name string) {
	p.peek(func(g *game) {
		legal, v := g.match.Legal(), g.view()
		name = string(legal[0].Kind)
		if last := legal[len(legal)-1].Kind; slices.Contains(extraMoves, last) {
			name += "-" + string(last)
		}
		if v.Card != nil {
			name += "-" + v.Card.Entry.Kind
		} else if v.Shown != nil {
			name += "-candy"
		}
		if v.Settled != nil {
			name += "-after-" + v.Settled.Entry.Kind
		}
		if g.Peeking || g.Covered || g.lastMove() == engine.MoveReveal {
			name += "-open"
		}
	})
	return name
}

// playToTheEnd clicks through a game in which the first seat knows everything
// and the others nothing, and returns the number of clicks.
func (p *player) playToTheEnd() (clicks int) {
	p.t.Helper()
	asked := map[string]bool{}
	for ; p.view().Winners == nil; clicks++ {
		state := p.state()
		p.shoot(state)
		if !p.focusIsOn("#turn [autofocus]") {
			p.t.Fatalf("at %s the keyboard is not on the next move", state)
		}
		v, index, truth := p.view(), 0, 0.0
		p.peek(func(g *game) {
			skill := 0.0
			if v.Mover == 0 {
				skill = 1
			}
			// The lowest bet keeps the others in the game.
			switch move := engine.NewBot(skill, uint64(clicks)).Move(g.match); move.Kind {
			case engine.MoveBet:
			case engine.MoveEstimate:
				truth = *p.rig.entry(v.Card).Value
			default:
				index = slices.Index(g.match.Legal(), move)
			}
		})
		switch {
		case (!asked[state] || v.Removed != nil) && p.has("[name=reveal].primary"):
			asked[state] = true
			p.press("[name=reveal]")
		case v.Removed != nil:
			for _, gone := range v.Removed {
				p.Click(fmt.Sprintf("label:has([value=%s]) img", gone.ID))
			}
			p.shoot("picked")
			p.press("[name=recall]")
		case strings.HasPrefix(state, string(engine.MoveEstimate)):
			p.Do(chromedp.KeyEvent(fmt.Sprint(truth + float64(v.Mover))))
			p.press(".estimate button")
		default:
			p.press(fmt.Sprintf(`[name=move][value="%d"]`, index))
		}
	}
	p.Wait(`document.activeElement.id === "again"`)
	p.shoot("won")
	return clicks
}

func (p *player) wantText(selector, want string) {
	p.t.Helper()
	if got := p.Text(selector); !strings.Contains(got, want) {
		p.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}
