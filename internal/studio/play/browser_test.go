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

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/egb"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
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

func (p *player) view() (v rules.View) {
	p.peek(func(g *game) { v = g.match.View() })
	return v
}

// skipTo plays on behind the browser's back, and reloads.
func (p *player) skipTo(met func(rules.View) bool) {
	p.t.Helper()
	p.rig.playUntil(met)
	p.Go(p.url)
}

func (p *player) shoot(state string) {
	if *screenshots == "" || p.shot[state] {
		return
	}
	p.shot[state] = true
	for _, size := range [][2]int64{{820, 1180}, {1440, 900}} {
		p.Resize(size[0], size[1])
		browsertest.Eval[bool](p.Tab, `scrollTo(0, 0), true`)
		p.Screenshot(filepath.Join(*screenshots, fmt.Sprintf("%s-%s-%d.png", p.t.Name(), state, size[0])))
	}
}

// state names what is on the table, for a screenshot.
func (p *player) state() (name string) {
	p.peek(func(g *game) {
		legal, v := g.match.Legal(), g.match.View()
		name = string(legal[0].Kind)
		if last := legal[len(legal)-1].Kind; slices.Contains(extraMoves, last) {
			name += "-" + string(last)
		}
		if v.Card != nil {
			name += "-" + v.Card.Entry.Kind
		} else if v.Shown != nil {
			name += "-candy"
		}
		if g.revealed {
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
	for ; p.view().Winner == rules.NoSeat; clicks++ {
		state := p.state()
		p.shoot(state)
		if !p.focusIsOn("#turn [autofocus]") {
			p.t.Fatalf("at %s the keyboard is not on the next move", state)
		}
		v, index := p.view(), 0
		p.peek(func(g *game) {
			random, skill := rules.NewRand(uint64(clicks), "test"), 0.0
			if v.Mover == 0 {
				skill = 1
			}
			// The lowest bet keeps the others in the game.
			if move := g.match.Bot(skill, &random); move.Kind != erudito.Bet {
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
		case strings.HasPrefix(state, string(rules.Estimate)):
			p.Do(chromedp.KeyEvent(fmt.Sprint(*v.Card.Entry.Value + float64(v.Mover))))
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

func TestEGBInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("name1", "Stars", "name2", "Hearts", "seed", "7")
	t.Log(p.playToTheEnd(), "clicks")
	p.wantText("#prompt", "Stars has every marker and wins the game.")
	p.wantText("#log", "Stars takes the Kiosk marker.")
	if !p.has(`.seat.won [aria-label="5 of 5 markers"]`) {
		t.Error("the winner's markers do not show")
	}
}

func TestEruditoInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "erudito"))
	p.start("name1", "Owls", "name2", "Foxes", "seat3", "person", "name3", "Hares", "seed", "7")
	t.Log(p.playToTheEnd(), "clicks")
	p.wantText("#prompt", "Owls has 4 coins and wins the game.")
	if !p.has(`.seat.won [aria-label="4 of 4 coins"]`) {
		t.Error("the winner's coins do not show")
	}
}

func TestFamilyInBrowser(t *testing.T) {
	p := sitDown(t, spanish("erudito"))
	p.start("variant", "family", "seed", "3")
	p.playToTheEnd()
	p.wantText("#log", "Team 1 has 5 right.")
	p.wantText("#prompt", "Team 1")
}

func TestQuizInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "trivia"))
	p.start("name1", "Reds", "seat2", "person", "name2", "Blues", "seed", "7")
	p.playToTheEnd()
	p.wantText("#prompt", "Reds wins with 5 points.")
}

func TestReloadAndUndoInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "erudito"))
	p.start("seed", "7")
	const table = "#table"
	first := p.Text(table)
	pawn := func() string {
		return browsertest.Eval[string](p.Tab, `document.getElementById("pawn1").getAttribute("transform")`)
	}
	onStart := pawn()

	p.moved(func() { p.Do(chromedp.KeyEvent("\r")) })
	rolled, away := p.Text(table), pawn()
	if rolled == first || away == onStart {
		t.Fatal("Enter did not roll the dice and move the pawn")
	}
	p.Go(p.url)
	if p.Text(table) != rolled || pawn() != away {
		t.Errorf("a reload changed the table to:\n%s", p.Text(table))
	}

	// Another tab, and the second half of a double click, are both a move behind.
	stale := *p
	stale.Tab = p.Another()
	stale.Go(p.url)
	p.press(".moves button")
	browsertest.Eval[bool](p.Tab, `document.querySelector(".moves button, .estimate button").dispatchEvent(
		new MouseEvent("click", {bubbles: true, cancelable: true, detail: 2}))`)
	stale.press(".moves button")
	stale.wantText("[role=alert]", "already moved on")
	p.peek(func(g *game) {
		if len(g.steps) != 2 {
			t.Errorf("%d moves were made, want the roll and the bet", len(g.steps))
		}
	})

	p.press("#undo")
	if p.Text(table) != rolled {
		t.Errorf("one undo gives:\n%s\nwant:\n%s", p.Text(table), rolled)
	}
	p.press("#undo")
	if p.Text(table) != first || pawn() != onStart || !p.has("#undo:disabled") {
		t.Errorf("two undos give:\n%s\nwant:\n%s", p.Text(table), first)
	}
}

func TestBotsInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	// The game begins paused, so that no bot moves before the test is ready for it.
	p.rig.begin("seat1=expert&seat2=average&seat3=novice&seat4=novice&seat5=average&seat6=expert&seed=7").do("pace=paused")
	p.Go(p.url)
	p.shoot("crowd")
	overlaps := browsertest.Eval[int](p.Tab, `{
		const boxes = [...document.querySelectorAll(".standee .rim")].map((rim) => rim.getBoundingClientRect());
		const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
		boxes.length === 6 ? boxes.filter((a) => boxes.some((b) => a !== b && !apart(a, b))).length : -1 }`)
	if overlaps != 0 {
		t.Errorf("%d of the six pawns on Start are hidden by another", overlaps)
	}
	p.press("#bot")

	p.press("#pace-steady") // and a bot moves by itself
	p.Click("#pace-paused")
	p.Wait(`document.querySelector("#bot:not([data-wait])") && document.activeElement.id === "pace-paused"`)

	p.skipTo(func(v rules.View) bool { return len(v.Seats[v.Turn].Markers) == 2 && v.Card != nil })
	p.shoot("midway")
	p.skipTo(func(v rules.View) bool { return v.Winner != rules.NoSeat })
	for range 5 {
		p.press("#undo")
	}
	p.Click("#pace-fast")
	p.Wait(`document.getElementById("again")`)
	p.wantText("#prompt", "wins the game")
}

func TestTimersInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("seed", "7")
	p.stopClock()
	shows := func(text string) {
		t.Helper()
		p.Wait(fmt.Sprintf(`document.querySelector("#timer b").innerText === %q`, text))
	}

	p.skipTo(func(v rules.View) bool { return v.Card != nil && v.Seconds > 0 })
	p.advance(time.Minute)
	p.Go(p.url)
	shows("5 s") // a Rebound waits for its topic to be read out
	p.Wait(`document.activeElement.id === "start-timer"`)
	p.Click("#start-timer")
	p.advance(2 * time.Second)
	shows("3 s")
	p.press(".moves .good")
	shows("5 s")
	p.advance(5 * time.Second)
	shows("Time is up")
	p.shoot("time-up")

	p.skipTo(func(v rules.View) bool { return len(v.Shown) == 10 })
	shows("10 s")
	p.advance(9 * time.Second)
	p.Go(p.url)
	shows("1 s") // a reload buys no more time
	p.advance(time.Second)
	p.Wait(`document.querySelectorAll(".tray img").length === 7`)
}

// A button that moved when a picture came in would slip from under a click.
func TestButtonsStayPutInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("seed", "7")
	const top = `document.querySelector(".controls").offsetTop`
	for stage := range 5 {
		p.skipTo(func(v rules.View) bool {
			legal := p.rig.game.match.Legal()
			return legal != nil && legal[0].Kind == egb.Attempt && len(v.Seats[v.Turn].Markers) == stage
		})
		before := func() int {
			p.art.Lock()
			defer p.art.Unlock()
			p.press(".moves button")
			return browsertest.Eval[int](p.Tab, top)
		}()
		p.Wait(`[...document.images].every((image) => image.complete)`)
		if after := browsertest.Eval[int](p.Tab, top); after != before {
			t.Errorf("in the final challenge of stage %d the buttons move by %d px", stage+1, after-before)
		}
	}
}

func TestUnplayableInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	whole := p.rig.saved.Swap(small("pack.yaml", "game: egb\n", "individual.csv", "stage,kind,question,answer\nschool,remember,Who?,Me\n"))
	p.Go(p.url)
	p.wantText("main", "The Individual Question deck has no cards for Kiosk, Park, Living room, Bedroom.")
	p.shoot("reasons")
	p.rig.saved.Store(whole)
	p.Follow(".primary")
	p.wantText("h1", "Set up a playtest")
}
