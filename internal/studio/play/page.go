package play

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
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
	Latest   []diag.Message // what the last move did
	Log      []logLine
}

type logLine struct {
	Note, Text diag.Message
	NewTurn    bool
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
func (g *game) log(v rules.View) (lines []logLine, latest []diag.Message) {
	events, notes, last := g.match.History().Events, map[int]diag.Message{}, 0
	for _, s := range g.steps {
		notes[s.events], last = s.note, s.events
	}
	for i := max(0, len(events)-logLength); i < len(events); i++ {
		kind := events[i].Kind
		inTurnPanel := kind == rules.TurnBegan || kind == rules.Won || kind == rules.Drew && v.Card != nil
		line := logLine{notes[i], g.tell(events[i]), kind == rules.TurnBegan}
		if lines = append(lines, line); i < last || inTurnPanel {
			continue
		}
		if line.Note.ID != "" {
			latest = append(latest, line.Note)
		}
		latest = append(latest, line.Text)
	}
	return lines, latest
}

func (g *game) tell(event rules.Event) diag.Message {
	b := g.snapshot.bundle
	switch {
	case event.Kind == erudito.Estimated:
		// A guess reads as it was typed, and as the answer is printed.
		return diag.Msg("erudito.estimated", "name", g.match.History().Name(event.Seat), "guess", g.snapshot.numbers().Format(event.Value, ""))
	case event.Kind == rules.Drew && event.ID == "luck":
		// It goes straight into a hand, or is played at once, so nobody reads it out.
		return diag.Msg("table.drew-luck", "drew", g.match.Tell(event), "text", b.Deck(event.ID).Cards[event.Card].Entries[0].Question)
	}
	return diag.From(g.match.Tell(event))
}
