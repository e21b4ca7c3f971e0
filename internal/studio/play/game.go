package play

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/egb"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
	"github.com/mazo-cards/mazo/internal/rules/quiz"
)

// maxMoves bounds the memory of a game that never ends. Real ones take hundreds.
const maxMoves = 20_000

// seat is who plays at one place.
type seat struct {
	pawn  int // an index of the box's pawns
	skill int // a bot's chance of being right, in percent; 0 for a person
}

// pace is how quickly bots move.
type pace string

const (
	paused pace = "paused"
	steady pace = "steady"
	fast   pace = "fast"
)

// step is what the table remembers of a move, beside the match's own record.
type step struct {
	events int          // how many there were before it
	note   diag.Message // for the log, ahead of its first event
}

// game is a match at the table.
type game struct {
	id        string
	version   int // goes up with every change, so that a form can be known to be stale
	snapshot  *snapshot
	setupForm setupForm // to fill in the form for the next game
	seats     []seat
	match     rules.Match
	steps     []step // one for each move
	pace      pace
	// revealed says that the answer in play has been asked for; in the candy
	// challenge, that the tray is covered for the picking.
	revealed bool
}

func newGame(e *snapshot, p setupForm, c *diag.Catalog) (*game, error) {
	setup, seats, err := p.check(e, c)
	if err != nil {
		return nil, err
	}
	match, err := e.rules.Start(setup)
	if err != nil {
		return nil, err
	}
	return &game{id: rand.Text(), snapshot: e, setupForm: p, seats: seats, match: match, pace: steady}, nil
}

func (g *game) isBot(seat int) bool { return seat != rules.NoSeat && g.seats[seat].skill > 0 }

func (g *game) apply(move rules.Move, note diag.Message) error {
	if len(g.steps) == maxMoves {
		return diag.Msg("table.too-many-moves", "most", maxMoves)
	}
	before, events := g.match.View().Card, len(g.match.History().Events)
	if err := g.match.Apply(move); err != nil {
		return err
	}
	g.steps = append(g.steps, step{events, note})
	// An answer stays up while its card does, unless the team may try again.
	after := g.match.View().Card
	g.revealed = g.revealed && before != nil && after != nil && before.Entry == after.Entry && move.Kind != erudito.Incomplete
	g.version++
	return nil
}

// choose makes a person's move, given as an index of the legal ones. What they
// typed counts for an estimate.
func (g *game) choose(index, typed string) error {
	legal := g.match.Legal()
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(legal) || g.isBot(legal[i].Seat) || g.recalling() {
		return rules.ErrIllegal
	}
	move := legal[i]
	if move.Kind == rules.Estimate {
		if move.Value, err = g.snapshot.numbers().Parse(strings.Join(strings.Fields(typed), " ")); err != nil {
			return diag.Msg("table.not-a-number", "text", typed, "sample", g.snapshot.sampleNumber())
		}
	}
	return g.apply(move, diag.Message{})
}

// moveBot makes one move for the bot that is due. Its luck depends only on the
// seed and the moves so far, so an undone move comes out the same again.
func (g *game) moveBot() error {
	v := g.match.View()
	if !g.isBot(v.Mover) {
		return rules.ErrIllegal
	}
	random := rules.NewRand(g.match.History().Setup.Seed+uint64(len(g.steps)), "bots")
	return g.apply(g.match.Bot(float64(g.seats[v.Mover].skill)/100, &random), removedNote(v))
}

// recalling reports whether sweets have been taken away and must be named.
func (g *game) recalling() bool { return g.match.View().Removed != nil }

// recall scores the sweets that a person picked as the missing ones.
func (g *game) recall(picks []string) error {
	v := g.match.View()
	if v.Removed == nil || g.isBot(v.Mover) {
		return rules.ErrIllegal
	}
	if len(picks) > len(v.Removed) {
		return diag.Msg("table.too-many-picks", "most", len(v.Removed))
	}
	move := rules.Move{Kind: egb.Score, Seat: v.Mover}
	for _, gone := range v.Removed {
		// A box may have two of a sweet, and one pick names only one.
		if i := slices.Index(picks, gone.ID); i >= 0 {
			picks = slices.Concat(picks[:i], picks[i+1:])
			move.N++
		}
	}
	return g.apply(move, removedNote(v))
}

func removedNote(v rules.View) diag.Message {
	if v.Removed == nil {
		return diag.Message{}
	}
	var names []string
	for _, gone := range v.Removed {
		names = append(names, gone.Name)
	}
	return diag.Msg("table.taken-away", "names", names)
}

// answerShown reports whether the page may hold the answer in play.
func (g *game) answerShown() bool {
	q, isQuiz := g.match.(*quiz.Match)
	return g.revealed || isQuiz && q.Picked
}

// reveal shows the answer or hides it again.
func (g *game) reveal() error {
	estimating := slices.ContainsFunc(g.match.Legal(), func(m rules.Move) bool { return m.Kind == rules.Estimate })
	if estimating || g.match.View().Card == nil && !g.recalling() {
		return rules.ErrIllegal
	}
	// The tray stays covered, or the picking would need no memory.
	g.revealed = !g.revealed || g.recalling()
	g.version++
	return nil
}

// undoPoint returns how many moves an undo keeps, or -1 if there is none to undo.
// It goes back to before a person's last move or, among bots alone, by one.
func (g *game) undoPoint() int {
	moves := g.match.History().Moves
	if !slices.ContainsFunc(g.seats, func(s seat) bool { return s.skill == 0 }) {
		return len(moves) - 1
	}
	for i, move := range slices.Backward(moves) {
		if !g.isBot(move.Seat) {
			return i
		}
	}
	return -1
}

func (g *game) undo() error {
	keep, record := g.undoPoint(), g.match.History()
	if keep < 0 {
		return diag.Msg("table.nothing-to-undo")
	}
	match, err := rules.Replay(g.snapshot.rules, record.Setup, record.Moves[:keep])
	if err != nil {
		return err
	}
	g.match, g.steps, g.revealed = match, g.steps[:keep], false
	if g.isBot(match.View().Mover) {
		g.pace = paused // or the bot would make the move again at once
	}
	g.version++
	return nil
}
