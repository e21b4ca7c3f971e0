package play

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/testing/browsertest"
)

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

	p.moved(p.enter)
	rolled, away := p.Text(table), pawn()
	if rolled == first || away == onStart {
		t.Fatal("Enter did not roll the dice and move the pawn")
	}
	p.Go(p.url)
	if p.Text(table) != rolled || pawn() != away {
		t.Errorf("a reload changed the table to:\n%s", p.Text(table))
	}

	// Another tab is a move behind.
	stale := *p
	stale.Tab = p.Another()
	stale.Go(p.url)
	p.press(".moves button")
	stale.press(".moves button")
	stale.wantText("[role=alert]", "already moved on")
	p.peek(func(g *game) {
		if len(g.moves) != 2 {
			t.Errorf("%d moves were made, want the roll and the bet", len(g.moves))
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

	p.skipTo(func(v engine.View) bool { return len(v.Seats[v.Turn].Markers) == 2 && v.Card != nil })
	p.shoot("midway")
	p.skipTo(func(v engine.View) bool { return v.Winners != nil })
	for range 5 {
		p.press("#undo")
	}
	p.Click("#pace-fast")
	p.Wait(`document.getElementById("again")`)
	p.wantText("#prompt", "wins the game")
}

func rebounding(v engine.View) bool {
	return v.Seconds > 0 && v.Card != nil && v.Card.Entry.Examples != nil
}

func TestTimersInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("seed", "7")
	p.stopClock()
	shows := func(text string) {
		t.Helper()
		p.Wait(fmt.Sprintf(`document.querySelector("#timer b").innerText === %q`, text))
	}

	p.skipTo(rebounding)
	p.advance(time.Minute)
	p.Go(p.url)
	shows("5 s") // a Rebound waits for its topic to be read out
	p.Wait(`document.activeElement.id === "start-timer"`)
	p.Click("#start-timer")
	p.advance(2 * time.Second)
	shows("3 s")
	p.press("[name=reveal]")
	shows("3 s") // and goes on while the examples are looked at
	p.wantText("#start-timer", "Restart the timer")
	p.press(".moves .good")
	shows("5 s")
	p.advance(5 * time.Second)
	shows("Time is up")
	p.shoot("time-up")

	p.skipTo(func(v engine.View) bool { return len(v.Shown) == 10 })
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
		p.skipTo(func(v engine.View) bool {
			legal := p.rig.game.match.Legal()
			return legal != nil && legal[0].Kind == engine.MoveAttempt && len(v.Seats[v.Turn].Markers) == stage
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

func TestQuickPressesInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("seed", "7")
	p.stopClock()
	p.skipTo(rebounding)
	// The browser numbers the clicks of a series, however slow the system lets that be.
	click := func(nth int) (counts bool) {
		return browsertest.Eval[bool](p.Tab, fmt.Sprintf(`document.querySelector(".moves .good").dispatchEvent(
			new MouseEvent("click", {bubbles: true, cancelable: true, detail: %d}))`, nth))
	}
	p.moved(func() { click(1) })
	if p.advance(120 * time.Millisecond); click(2) {
		t.Fatal("both halves of a double click count")
	}
	for nth := 3; nth <= 5; nth++ {
		p.advance(300 * time.Millisecond)
		p.moved(func() {
			if !click(nth) {
				t.Fatal("a press 300 ms after the last is swallowed")
			}
		})
	}
}

func TestEnterPicksASweetInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.start("seed", "7")
	p.skipTo(recalling)
	p.Wait(`document.activeElement.name === "reveal"`)
	p.moved(p.enter)
	p.enter()
	p.Do(chromedp.KeyEvent("\t"))
	p.enter()
	p.Wait(`document.querySelectorAll("[name=sweet]:checked").length === 2`)
	p.Click("[name=recall]")
	p.Wait(`document.querySelector("#turn [role=alert]") && document.querySelectorAll("[name=sweet]:checked").length === 2`)
	if !recalling(p.view()) {
		t.Error("the attempt is over")
	}
}

func TestAQuestionIsChangedWithNoGuessInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "erudito"))
	p.start("seed", "7")
	p.skipTo(func(engine.View) bool {
		_, guessing := p.rig.game.legal(engine.MoveEstimate)
		_, holding := p.rig.game.legal(engine.MovePlay)
		return guessing && holding
	})
	old := p.Text(".question")
	if p.press(".extras button"); p.Text(".question") == old {
		t.Errorf("the question is still %q", old)
	}
}

func TestANameTakesItsSeatInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "erudito"))
	p.Click("[name=name3]")
	p.Do(chromedp.KeyEvent("Hares"))
	p.start()
	p.wantText("#seats", "Hares")
}

// The most seats and the longest words leave the least room.
func TestAFullTableInSpanishInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	p.Speak("es")
	may := func(kind engine.MoveKind) func(engine.View) bool {
		return func(engine.View) bool {
			_, ok := p.rig.game.legal(kind)
			return ok
		}
	}
	for game, states := range map[string]map[string]func(engine.View) bool{
		"egb": {
			"guess": may(engine.MoveGuessed), "group": may(engine.MoveJoin), "rebound": rebounding, "sweets": recalling,
			"rewards": func(engine.View) bool {
				return p.rig.game.lastMove() == engine.MoveFail && len(p.rig.game.page().Latest) > 5
			},
			"recalled": func(v engine.View) bool { r := p.rig.game.result(v); return r != nil && r.Sweets != nil },
		},
		"erudito": {
			"match": func(v engine.View) bool { return asking(bundle.FormMatch)(v) && may(engine.MovePlay)(v) },
			"guesses": func(v engine.View) bool {
				return v.Settled != nil && v.Settled.Deck == "approximation" && v.Leftover > 0
			},
			"out": func(v engine.View) bool { return v.Winners == nil && v.Seats[3].Out },
		},
	} {
		p.rig.saved.Store(starter(t, game))
		for name, met := range states {
			form := "seed=1"
			for seat := 1; seat <= 6; seat++ {
				form += fmt.Sprintf("&seat%d=person&name%[1]d=Los+de+la+mesa+%[1]d", seat)
			}
			p.rig.begin(form)
			if p.skipTo(met); p.has("[name=reveal]") {
				p.press("[name=reveal]")
			}
			p.wantText("#undo", "Deshacer")
			p.shoot(name)
			for _, barrier := range p.Barriers() {
				t.Errorf("at %s: %s", name, barrier)
			}
		}
	}
}

func TestAPhoneScrollsToTheBoardAndTheTurnInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "erudito"))
	p.start("seed", "7")
	p.Resize(360, 740)
	p.skipTo(asking(bundle.FormMatch))
	browsertest.Eval[bool](p.Tab, `scrollTo(0, document.body.scrollHeight), true`)
	p.press("[name=reveal]")
	if !browsertest.Eval[bool](p.Tab, `document.querySelector(".board").getBoundingClientRect().top >= 0 &&
		document.querySelector(".controls").getBoundingClientRect().bottom <= innerHeight`) {
		t.Error("the board or the buttons are off the screen")
	}
}

func TestLongWordsStayWholeInBrowser(t *testing.T) {
	p := sitDown(t, small("pack.yaml", "game: trivia\n", "questions.csv",
		"question,answer,wrong 1,wrong 2\nWhich telecommunications pioneer?,An otorhinolaryngologist,A palaeontologist,A cinematographer\n"))
	p.start()
	p.playToTheEnd()
}

func TestARestartIsAnnouncedInBrowser(t *testing.T) {
	p := sitDown(t, starter(t, "egb"))
	for _, comeBack := range []func(){func() { p.Follow(".moves button") }, func() { p.Go(browsertest.Eval[string](p.Tab, "location.href")) }} {
		p.start()
		p.peek(func(*game) { p.rig.game = nil })
		comeBack()
		p.wantText("#missing-game", "That game is gone")
	}
}
