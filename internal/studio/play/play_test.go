package play

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
)

func oneQuestion(question string) *build.Result {
	return small("pack.yaml", "game: trivia\n", "questions.csv", "question,answer\n"+question+",Lima\n")
}

func TestSetupProblems(t *testing.T) {
	r := newRig(t, starter(t, "erudito"))
	for query, want := range map[string]string{
		"":                          "Fill at least 2 seats.",
		"seat1=person&name2=Owls":   `Seat 2 has the name "Owls", but nobody in it.`,
		"seat1=person&seat2=wizard": "Choose who takes seat 2.",
		"seat1=person&seat2=expert&name1=Owls&name2=+Owls":           `Two seats are called "Owls"`,
		"seat1=person&seat2=person&name1=" + strings.Repeat("ñ", 25): "24 characters at most",
		"seat1=person&seat2=person&seed=-1":                          "The seed must be a whole number",
		"seat1=person&seat2=person&variant=speed":                    `no variant called "speed"`,
	} {
		r.get("")
		r.expect("start&seat4=novice&name4=Kept&"+query, http.StatusUnprocessableEntity, want)
		if r.game != nil || !r.says(`value="Kept"`) {
			t.Errorf("%s: a game began, or the form lost what was typed", query)
		}
	}
}

func TestSeatsKeepTheirPawns(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin("seat2=person&seat4=novice")
	for _, want := range []string{`id="pawn2"`, "Team 2, on Start", `id="pawn4"`, "Bot 4, on Start", "Bot, 35%", "$2000"} {
		if !r.says(want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestUnplayablePacks(t *testing.T) {
	for want, result := range map[string]*build.Result{
		"The Sequence deck has no cards.": small("pack.yaml", "game: erudito\n", "approximation.csv", "question,answer\nHow many?,3\n"),
		"The Exam deck has no cards.":     small("pack.yaml", "game: egb\n", "individual.csv", "stage,kind,question,answer\nschool,remember,Who?,Me\n"),
		"The Questions deck has no cards": small("pack.yaml", "game: trivia\n", "questions.csv", "question,answer\n"),
		"errors that stop its bundle":     small("pack.yaml", "game: chess\n"),
		"cannot be played yet":            nil,
	} {
		r := newRig(t, result)
		if r.get(""); !r.says(want) {
			t.Errorf("want %q in:\n%s", want, r.page)
		}
		r.expect("start&"+twoPeople, http.StatusConflict, want)
	}
}

func TestFaultyRowsStayOut(t *testing.T) {
	r := newRig(t, small("pack.yaml", "game: trivia\n", "questions.csv", "question,answer\nCapital of Peru?,Lima\nNo answer?,\n"))
	if r.get(""); !r.says("skipped 1 faulty row") {
		t.Errorf("the form does not say what is left out:\n%s", r.page)
	}
	r.expect("start&seat1=person", http.StatusOK, "Question 1 of 1")
}

func TestAQuizHasNoMoreSeatsThanQuestions(t *testing.T) {
	r := newRig(t, small("pack.yaml", "game: trivia\n", "questions.csv", "question,answer\nCapital of Peru?,Lima\nCapital of Chile?,Santiago\n"))
	if r.get(""); !r.says("has only 2 questions, so it has only 2 seats") || !r.says(`name="seat2"`) || r.says(`name="seat3"`) {
		t.Errorf("the form does not offer just two seats:\n%s", r.page)
	}
}

func TestAGameKeepsItsContent(t *testing.T) {
	r := newRig(t, oneQuestion("Capital of Peru?")).begin("seat1=person")
	card := r.art("/card?")[0]
	face := r.fetch(card)
	for _, saved := range []*build.Result{nil, oneQuestion("Largest city of Peru?")} {
		r.saved.Store(saved)
		r.get("?new")
		if r.get(""); !r.says("Capital of Peru?") || !r.says("has been saved since") || r.fetch(card) != face {
			t.Fatalf("the game did not keep its content:\n%s", r.page)
		}
	}
	if r.begin("seat1=person"); !r.says("Largest city of Peru?") || r.says("has been saved since") {
		t.Errorf("a new game does not have the new content:\n%s", r.page)
	}
	if w := r.request(http.MethodGet, home+card, nil); w.Code != http.StatusNotFound {
		t.Errorf("the old game's content is still held: status %d", w.Code)
	}
}

func TestAFormCountsOnce(t *testing.T) {
	r := newRig(t, starter(t, "egb"))
	r.get("")
	start := r.form("start&" + twoPeople)
	r.send(start)
	first, roll := r.game, r.form("move=0")
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() { r.request(http.MethodPost, home, roll) })
	}
	clicks.Wait()
	if r.send(start); r.game != first || len(r.moves()) != 1 || r.status != http.StatusConflict {
		t.Fatalf("repeated forms left %d moves, and status %d", len(r.moves()), r.status)
	}

	r.begin(twoPeople)
	if r.send(roll); len(r.moves()) != 0 || !r.says("already moved on") {
		t.Error("a form of the last game was taken for this one")
	}
	restarted := newRig(t, starter(t, "egb"))
	if restarted.send(roll); !restarted.says("That game is gone") {
		t.Errorf("after a restart:\n%s", restarted.page)
	}
}

func TestRefusedForms(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin("seat1=person&seat2=expert&seed=1")
	for _, query := range []string{"move=1", "move=-1", "move=x", "bot", "reveal", "recall", "dance"} {
		r.expect(query, http.StatusUnprocessableEntity, "The rules do not allow that now.")
	}
	r.expect("undo", http.StatusUnprocessableEntity, "There is no move to undo.")
	r.do("move=0")
	r.expect("move=0", http.StatusUnprocessableEntity, "do not allow") // it is the bot's roll
	if r.do("pace=frantic"); r.game.Pace != steady || len(r.moves()) != 1 {
		t.Errorf("the pace is %s after %d moves", r.game.Pace, len(r.moves()))
	}
	art := "art/" + r.game.snapshot.id
	for _, address := range []string{art + "/piece?id=x", art + "/card?deck=x", art + "/card?deck=exam", art + "/picture?id=pack.yaml", "art/x/colours.css"} {
		if r.get(address); r.status != http.StatusNotFound {
			t.Errorf("%s: status %d", address, r.status)
		}
	}
}

func TestUndoGoesBackToAPerson(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin("seat1=person&seat2=expert&seed=1")
	r.playUntil(func(v engine.View) bool { return v.Turn == 1 && v.Card != nil })
	played := len(r.moves())
	r.do("undo")
	if v := r.game.view(); v.Mover != 0 || v.Turn != 0 || len(r.moves()) > played-3 || r.game.Pace != steady {
		t.Errorf("undo left %d of %d moves, and %q", len(r.moves()), played, v.Prompt)
	}
}

func TestUndoAmongBots(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin("seat1=novice&seat2=expert&seed=1")
	for range 8 {
		r.do("bot")
	}
	last := r.moves()[7]
	if r.do("undo"); len(r.moves()) != 7 || r.says("data-wait") {
		t.Fatalf("undo left %d moves, at the pace %s", len(r.moves()), r.game.Pace)
	}
	if r.do("bot"); r.moves()[7] != last {
		t.Errorf("the bot now plays %v, not %v", r.moves()[7], last)
	}
}

func TestEveryPageOfABotGame(t *testing.T) {
	for name, query := range map[string]string{"egb": "", "erudito": "&variant=family", "trivia": ""} {
		r := newRig(t, starter(t, name)).begin("seat1=expert&seat2=expert&seed=2" + query)
		fetched := map[string]bool{}
		for !r.says("Play again") {
			r.do("bot")
			for _, address := range r.art("") {
				if !fetched[address] {
					fetched[address] = r.fetch(address) != ""
				}
			}
		}
	}
}

func TestAGameIsBounded(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	r.playUntil(func(v engine.View) bool { return v.Card != nil && v.Seconds > 0 })
	// A Rebound lasts for as long as nobody fails.
	for len(r.game.moves) < maxMoves {
		if err := r.game.choose("0", ""); err != nil {
			t.Fatal(err)
		}
	}
	r.get("")
	r.expect("move=0", http.StatusUnprocessableEntity, "limit of 20000 moves")
	if lines := strings.Count(r.page, "adds one to the list.</li>"); lines != logLength {
		t.Errorf("the log has %d lines", lines)
	}
}

func TestTextStaysText(t *testing.T) {
	r := newRig(t, small("pack.yaml", "game: trivia\ntitle: <i>Title\n",
		"questions.csv", "category,question,answer,wrong 1\n<i>Topic,<i>Which?,<i>This,<i>That\n"))
	r.begin("seat1=person&name1=%22><i>Name")
	for _, next := range []func(){func() { r.do("move=0") }, func() { r.do("move=0") }, func() { r.get("?new") }, func() {}} {
		if strings.Contains(r.page, "<i>") || !r.says("<i>Name") {
			t.Fatalf("markup is live, or lost:\n%s", r.page)
		}
		next()
	}
}
