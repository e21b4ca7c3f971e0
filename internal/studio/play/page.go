package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// logLength is how many lines of the log a page holds.
const logLength = 300

// tablePage is a game as it stands.
type tablePage struct {
	Game     string
	Version  int
	Title    string
	Language string
	Variant  string
	Seed     uint64
	Outdated bool // the pack has been saved since the game began
	CanUndo  bool
	Pace     pace       // empty without bots
	Board    *boardView // nil in a quiz
	Seats    []seatView
	Turn     turnView
	Latest   []string // what the last move did
	Log      []logLine
}

type logLine struct {
	Text    string
	NewTurn bool
}

func (g *game) page() tablePage {
	e, v, setup := g.snapshot, g.match.View(), g.match.History().Setup
	page := tablePage{
		Game: g.id, Version: g.version, Title: e.bundle.Manifest.Title, Language: e.bundle.Manifest.Language,
		Seed: setup.Seed, CanUndo: g.undoPoint() >= 0,
		Board: g.board(v), Seats: g.seatViews(v), Turn: g.turn(v),
	}
	if !e.isQuiz {
		page.Variant = setup.Variant
	}
	if slices.ContainsFunc(g.seats, func(s seat) bool { return s.skill > 0 }) {
		page.Pace = g.pace
	}
	page.Log, page.Latest = g.log(v)
	return page
}

// log returns the end of the log, and those lines of the last move that the turn's
// panel does not show already.
func (g *game) log(v rules.View) (lines []logLine, latest []string) {
	events, notes, last := g.match.History().Events, map[int]string{}, 0
	for _, s := range g.steps {
		notes[s.events], last = s.note, s.events
	}
	for i := max(0, len(events)-logLength); i < len(events); i++ {
		kind := events[i].Kind
		inTurnPanel := kind == rules.TurnBegan || kind == rules.Won || kind == rules.Drew && v.Card != nil
		text := strings.TrimSpace(notes[i] + " " + g.tell(events[i]))
		if lines = append(lines, logLine{text, kind == rules.TurnBegan}); i >= last && !inTurnPanel {
			latest = append(latest, text)
		}
	}
	return lines, latest
}

func (g *game) tell(event rules.Event) string {
	b := g.snapshot.bundle
	switch {
	case event.Kind == erudito.Estimated:
		// A guess reads as it was typed, and as the answer is printed.
		return fmt.Sprintf("%s says %s.", g.match.History().Name(event.Seat), locale.Find(b.Manifest.Language).Numbers.Format(event.Value, ""))
	case event.Kind == rules.Drew && event.ID == "luck":
		// It goes straight into a hand, or is played at once, so nobody reads it out.
		return fmt.Sprintf("%s “%s”", g.match.Tell(event), b.Deck(event.ID).Cards[event.Card].Entries[0].Question)
	}
	return g.match.Tell(event)
}
