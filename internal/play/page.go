package play

import (
	"fmt"
	"slices"

	"github.com/mazo-cards/mazo/internal/number"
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
	Paces    []paceButton // none without bots
	Board    *boardView   // nil in a quiz
	Seats    []seatView
	Turn     turnView
	Latest   []logLine // what the last move did
	Log      []logLine // newest first
}

type paceButton struct {
	Value  pace
	Label  string
	Chosen bool
}

type logLine struct {
	Text    string
	NewTurn bool
}

func (g *game) page() tablePage {
	e, v, setup := g.edition, g.match.View(), g.match.History().Setup
	page := tablePage{
		Game: g.id, Version: g.version, Title: e.bundle.Manifest.Title, Language: e.bundle.Manifest.Language,
		Seed: setup.Seed, CanUndo: g.undoPoint() >= 0,
		Board: g.board(v), Seats: g.seatViews(v), Turn: g.turn(v),
	}
	if setup.Variant != "" && !e.isQuiz {
		page.Variant = e.variant(setup.Variant).Label
	}
	if slices.ContainsFunc(g.seats, func(s seat) bool { return s.skill > 0 }) {
		page.Paces = []paceButton{{paused, "Paused", g.pace == paused}, {steady, "Steady", g.pace == steady}, {fast, "Fast", g.pace == fast}}
	}
	for i := len(g.steps) - 1; i >= 0 && len(page.Log) < logLength; i-- {
		lines := g.told(i)
		if i == len(g.steps)-1 {
			page.Latest = slices.DeleteFunc(slices.Clone(lines), func(l logLine) bool { return l.NewTurn })
		}
		slices.Reverse(lines)
		page.Log = append(page.Log, lines...)
	}
	// A match may log events before its first move.
	if opening := g.match.History().Events; len(page.Log) < logLength {
		if len(g.steps) > 0 {
			opening = opening[:g.steps[0].events]
		}
		for _, event := range slices.Backward(opening) {
			page.Log = append(page.Log, g.tell(event))
		}
	}
	return page
}

// told returns the log's lines for one move.
func (g *game) told(move int) (lines []logLine) {
	events := g.match.History().Events
	if move+1 < len(g.steps) {
		events = events[:g.steps[move+1].events]
	}
	if note := g.steps[move].note; note != "" {
		lines = append(lines, logLine{Text: note})
	}
	for _, event := range events[g.steps[move].events:] {
		lines = append(lines, g.tell(event))
	}
	return lines
}

func (g *game) tell(event rules.Event) logLine {
	if event.Kind == erudito.Estimated {
		// A guess reads as it was typed and as the answer is printed.
		guess := number.Format(event.Value, "", g.edition.bundle.Manifest.Language)
		return logLine{Text: fmt.Sprintf("%s says %s.", g.match.History().Name(event.Seat), guess)}
	}
	return logLine{Text: g.match.Tell(event), NewTurn: event.Kind == rules.TurnBegan}
}
