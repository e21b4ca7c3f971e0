package play

import (
	"fmt"
	"math"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
)

// Whatever the form, the page and the printed faces must come out the same when
// the answer is another, until it is asked for.
func TestNothingDependsOnAHiddenAnswer(t *testing.T) {
	for name, kinds := range map[string][]string{
		"egb":     {"remember", "odd-one-out", "complete", "challenge", "exam", "tv"},
		"erudito": {"sequence", "association", "in-common", "approximation"},
		"trivia":  {"open", "choice"},
	} {
		r := newRig(t, starter(t, name)).begin(twoPeople)
		for _, kind := range kinds {
			entry := r.entry(r.playUntil(func(v engine.View) bool {
				return v.Card != nil && v.Card.Entry.Kind == kind && r.entry(v.Card).Answer != "" && r.game.view().Card.Hidden
			}).Card)
			seen := func() []string {
				r.get("")
				card := r.art("/card?")
				last := card[len(card)-1] // after any luck cards
				return []string{r.page, r.fetch(last), r.fetch(strings.Replace(last, "side=back", "side=front", 1))}
			}
			before, whole := seen(), *entry
			entry.Answer, entry.Reason, entry.Incomplete, entry.Order, entry.Pairs = "Other", "Other", []string{"Other"}, nil, nil
			if entry.Correct != nil {
				entry.Correct = new((*entry.Correct + 1) % len(entry.Options))
			}
			if !reflect.DeepEqual(seen(), before) {
				t.Errorf("%s: the answer shows before it is asked for", kind)
			}
			if *entry = whole; kind == "approximation" || kind == "choice" {
				r.expect("reveal", http.StatusUnprocessableEntity, "do not allow")
				continue
			}
			r.expect("reveal", http.StatusOK, "<b>"+entry.Answer+"</b>")
			if after := seen(); kind != "tv" && after[2] == before[2] {
				t.Errorf("%s: the printed card has not gained its answer", kind)
			}
			if name == "trivia" { // it has no reader, so its answer is out for everyone
				continue
			}
			if r.do("reveal"); r.says(`id="answer"`) {
				t.Errorf("%s: the answer cannot be hidden again", kind)
			}
		}
	}
}

func TestExamAnswersComeOneByOne(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	drawn := r.playUntil(func(v engine.View) bool { return v.Card != nil && v.Card.Deck == "exam" }).Card
	card := &r.game.snapshot.bundle.Deck("exam").Cards[drawn.Index]
	for i, e := range concealed(*card, card.Entries[0].ID).Entries {
		if (e.Answer != "") != (i == 0) {
			t.Errorf("question %d has the answer %q", i+1, e.Answer)
		}
	}
	r.do("reveal")
	if r.expect("move=0", http.StatusOK, card.Entries[1].Question); r.says(`id="answer"`) {
		t.Error("the second answer shows unasked")
	}
}

func TestTVCardShowsItsPicture(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	r.playUntil(func(v engine.View) bool { return v.Card != nil && v.Card.Deck == "tv" })
	if pictures := r.art("/picture?"); len(pictures) != 1 || !strings.Contains(r.fetch(pictures[0]), "data:image/png") {
		t.Errorf("the page's pictures are %q", pictures)
	}
}

func TestGuesses(t *testing.T) {
	for guess, result := range map[string]*build.Result{"98,765": starter(t, "erudito"), "98.765": spanish("erudito")} {
		r := newRig(t, result).begin(twoPeople)
		v := r.playUntil(asking(bundle.FormNumber))
		for _, typed := range []string{"", "about+7", "NaN", "1e999"} {
			r.expect("move=0&number="+typed, http.StatusUnprocessableEntity, "is not a number")
		}
		r.expect("move=0&number=+"+guess, http.StatusOK, "Handed in: "+v.Seats[v.Mover].Name)
		if moves := r.moves(); moves[len(moves)-1].Value != 98765 || r.says(guess) || r.says("98765") {
			t.Errorf("%s: the guess was misread as %v, or is on show", guess, moves[len(moves)-1].Value)
		}
		if r.do("move=0&number=1"); !r.says("says "+guess+".") || !r.says("Answer: "+r.entry(v.Card).Answer) {
			t.Errorf("%s: the guesses and the answer do not come out:\n%s", guess, r.page)
		}
	}
}

func TestCandy(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	r.playUntil(func(v engine.View) bool { return v.Shown != nil })
	if len(r.art("candy")) != 10 || !r.says(`data-seconds="10" data-up="Time is up" data-running data-moves`) {
		t.Fatalf("want ten sweets for ten seconds:\n%s", r.page)
	}
	r.do("move=0")
	v := r.game.readersView()
	for _, gone := range v.Removed {
		if r.says("candy%2F"+gone.ID) || len(r.art("candy")) != 7 {
			t.Fatalf("%s is still on the page", gone.Name)
		}
	}
	r.expect("move=0", http.StatusUnprocessableEntity, "do not allow") // a score cannot just be claimed
	r.do("reveal")
	r.expect("reveal", http.StatusOK, "Pick the 3 that were missing")

	a, b, c, kept := v.Removed[0].ID, v.Removed[1].ID, v.Removed[2].ID, v.Shown[0].ID
	for _, picks := range [][]string{nil, {a, b}, {a, b, c, kept}} {
		r.expect("recall&"+url.Values{"sweet": picks}.Encode(), http.StatusUnprocessableEntity, "Pick exactly 3, even if you have to guess.")
		if ticked := strings.Count(r.page, " checked"); ticked != len(picks) || r.game.lastMove() != engine.MoveReady {
			t.Fatalf("%d picks left %d ticked, after the move %s", len(picks), ticked, r.game.lastMove())
		}
	}
	picks := func(ids ...string) string { return "recall&" + url.Values{"sweet": ids}.Encode() }
	const giveUp = "move=3"
	for want, form := range []string{giveUp, picks(a, a, a), picks(c, kept, a), picks(c, b, a)} {
		r.expect(form, http.StatusOK, fmt.Sprintf("%s scores %d,", v.Seats[v.Mover].Name, want))
		if !r.says("Taken away: "+v.Removed[2].Name) || len(r.art("candy")) != 3 {
			t.Errorf("the missing sweets do not come out:\n%s", r.page)
		}
		r.do("undo")
	}
}

func TestFeatsShowTheirPieces(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	for stage, group := range map[int]string{2: "flip-card", 4: "soldier"} {
		r.playUntil(func(v engine.View) bool {
			return r.game.lastMove() == engine.MoveAttempt && len(v.Seats[v.Turn].Markers) == stage
		})
		if pieces, results := len(r.art(group)), strings.Count(r.page, `name="move"`); pieces != 5 || results != 6 {
			t.Errorf("%s: %d pieces and %d results", group, pieces, results)
		}
	}
}

func TestLuckCardsShow(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin(twoPeople)
	card := r.playUntil(func(v engine.View) bool {
		return v.Seats[1].Hand != nil && v.Seats[1].Hand[0].Entry.Effect == "new-question"
	}).Seats[1].Hand[0]
	if !r.says(">"+card.ID+": change the question</a>") || !r.says("“"+card.Entry.Question+"”</li>") {
		t.Errorf("card %s is not in the hand and the log:\n%s", card.ID, r.page)
	}
}

func TestPawnsOnOneSpaceStandApart(t *testing.T) {
	for n := 2; n <= 12; n++ {
		for i := range n {
			for j := range i {
				x1, y1, scale := pawnOffset(i, n)
				x2, y2, _ := pawnOffset(j, n)
				if math.Abs(x1-x2) < 0.99*pawnWidth*scale && math.Abs(y1-y2) < 0.99*pawnHeight*scale {
					t.Errorf("of %d pawns, %d covers %d", n, i, j)
				}
			}
		}
	}
}
