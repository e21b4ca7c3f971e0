package play

import (
	"slices"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// logLength is how many moves a page's log tells of.
const logLength = 300

// tablePage is a game as it stands.
type tablePage struct {
	Game     string
	Version  int
	MovedAt  int // tells one turn's timer from the next
	Title    string
	Language string
	Variant  string
	Seed     uint64
	Outdated bool   // the pack has been saved since the game began
	Unkept   string // why the game will not outlast the program
	CanUndo  bool
	Pace     pace       // empty without bots
	Board    *boardView // nil in a quiz
	Seats    []seatView
	Turn     turnView
	Latest   []diag.Message // what the last move did, less what the turn shows anyway
	Spoken   []diag.Message // all that it did, for a screen reader
	Log      []logLine
}

type logLine struct {
	Text    diag.Message
	NewTurn bool
}

func (g *game) page() tablePage {
	e, v, setup := g.snapshot, g.view(), g.match.Setup()
	page := tablePage{
		Game: g.ID, Version: g.Version, MovedAt: g.MovedAt, Title: e.bundle.Manifest.Title, Language: e.bundle.Manifest.Language,
		Seed: setup.Seed, CanUndo: g.undoPoint() >= 0,
		Board: g.board(v), Seats: g.seatViews(v), Turn: g.turn(v),
	}
	if !e.isQuiz {
		page.Variant = setup.Variant
	}
	if slices.ContainsFunc(g.seats, func(s seat) bool { return s.skill > 0 }) {
		page.Pace = g.Pace
	}
	g.addLog(&page, v)
	return page
}

// addLog adds the end of the log, and the last move's lines.
func (g *game) addLog(page *tablePage, v engine.View) {
	for event, line := range g.match.Log(len(g.moves) - logLength + 1) {
		text := g.tell(event, line, v)
		if page.Log = append(page.Log, logLine{text, event.Kind == engine.EventTurn}); event.Move < len(g.moves) {
			continue
		}
		if page.Spoken = append(page.Spoken, text); !page.Turn.shows(event.Kind) {
			page.Latest = append(page.Latest, text)
		}
	}
}

// tell returns an event's line of the log, which is mostly the engine's.
func (g *game) tell(event engine.Event, line engine.Message, v engine.View) diag.Message {
	switch {
	case event.Kind == engine.EventEstimated:
		// A guess reads as it was typed, and as the answer is printed.
		return diag.Msg("erudito.estimated", "name", v.Seats[event.Seat].Name, "guess", g.snapshot.numbers().Format(event.Value, ""))
	case event.Kind == engine.EventDrew && event.ID == "luck":
		// It goes straight into a hand, or is played at once, so nobody reads it out.
		text := g.snapshot.bundle.Deck(event.ID).Cards[event.Card].Entries[0].Question
		return diag.Msg("table.drew-luck", "drew", messages.From(line), "text", text)
	}
	return messages.From(line)
}
