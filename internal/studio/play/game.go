package play

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// maxMoves bounds the memory of a game that never ends. Real ones take hundreds.
const maxMoves = 20_000

var errIllegal = diag.Msg("table.illegal")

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

func (p pace) valid() bool { return p == paused || p == steady || p == fast }

// game is a match at the table.
type game struct {
	sitting
	snapshot *snapshot
	seats    []seat
	match    *engine.Match
	moves    []engine.Move // the match's, which it would copy at every asking
}

// sitting is what the table knows of a game, beside the match itself.
type sitting struct {
	ID      string    `json:"id"`
	Version int       `json:"version"` // goes up with every change, so that a form can be known to be stale
	MovedAt int       `json:"movedAt"` // the version at the last move or undo
	Form    setupForm `json:"form"`    // who sits where, and what the next game's form starts with
	Pace    pace      `json:"pace"`
	Peeking bool      `json:"peeking"` // the page shows the reader's view of the card
	Covered bool      `json:"covered"` // the sweets are hidden, for the picking
}

func newGame(e *snapshot, p setupForm, c *diag.Catalog) (*game, error) {
	setup, err := p.check(e, c)
	if err != nil {
		return nil, err
	}
	match, err := e.game.Start(setup)
	if err != nil {
		return nil, err
	}
	return &game{sitting: sitting{ID: rand.Text(), Form: p, Pace: steady}, snapshot: e, seats: p.seats(), match: match}, nil
}

// view returns what the page may show.
func (g *game) view() engine.View {
	if g.Peeking {
		return g.readersView()
	}
	return g.match.View(engine.Everyone)
}

func (g *game) readersView() engine.View { return g.match.View(g.match.View(engine.Everyone).Reader) }

func (g *game) isBot(seat int) bool { return seat != engine.NoSeat && g.seats[seat].skill > 0 }

// legal finds the first legal move of a kind.
func (g *game) legal(kind engine.MoveKind) (_ engine.Move, ok bool) {
	for _, move := range g.match.Legal() {
		if move.Kind == kind {
			return move, true
		}
	}
	return engine.Move{}, false
}

func (g *game) lastMove() engine.MoveKind {
	if len(g.moves) == 0 {
		return ""
	}
	return g.moves[len(g.moves)-1].Kind
}

func (g *game) apply(move engine.Move) error {
	if len(g.moves) >= maxMoves {
		return diag.Msg("table.too-many-moves", "most", maxMoves)
	}
	if err := g.match.Apply(move); err != nil {
		return err
	}
	g.moves = append(g.moves, move)
	// An answer stays up only for as long as its card goes round the table.
	peeking := g.Peeking && (move.Kind == engine.MoveName || move.Kind == engine.MoveJoin)
	g.moved()
	g.Peeking = peeking
	return nil
}

func (g *game) moved() {
	g.Version++
	g.MovedAt, g.Peeking, g.Covered = g.Version, false, false
}

// choose makes a person's move, given as an index of the legal ones. What they
// typed counts for an estimate.
func (g *game) choose(index, typed string) error {
	legal := g.match.Legal()
	i, err := strconv.Atoi(index)
	if err != nil || i < 0 || i >= len(legal) || g.isBot(legal[i].Seat) {
		return errIllegal
	}
	move := legal[i]
	switch {
	case move.N > 0 && recalling(g.view()): // sweets are picked; only giving up is a button
		return errIllegal
	case move.Kind == engine.MoveEstimate:
		if move.Value, err = g.snapshot.numbers().Parse(strings.Join(strings.Fields(typed), " ")); err != nil {
			return diag.Msg("table.not-a-number", "text", typed, "sample", g.snapshot.sampleNumber())
		}
	}
	return g.apply(move)
}

// moveSeed depends only on the game's seed and on how far it has got, so that what is
// undone comes out the same again.
func (g *game) moveSeed() uint64 { return g.match.Setup().Seed + uint64(len(g.moves)) }

// moveBot makes one move for the bot that is due.
func (g *game) moveBot() error {
	mover := g.view().Mover
	if !g.isBot(mover) {
		return errIllegal
	}
	return g.apply(engine.NewBot(float64(g.seats[mover].skill)/100, g.moveSeed()).Move(g.match))
}

// recalling reports whether sweets have been taken away and must be named.
func recalling(v engine.View) bool { return v.Shown != nil && v.Reader != engine.NoSeat }

// recall scores the sweets that a person picked as the missing ones.
func (g *game) recall(picks []string) error {
	v := g.readersView()
	if !recalling(v) || g.isBot(v.Mover) {
		return errIllegal
	}
	// A guess costs nothing, so too few picks are a slip, and must not cost an attempt.
	if len(picks) != len(v.Removed) {
		return diag.Msg("table.wrong-picks", "count", len(v.Removed))
	}
	move := engine.Move{Kind: engine.MoveScore, Seat: v.Mover}
	for _, gone := range v.Removed {
		// A box may have two of a sweet, and one pick names only one.
		if i := slices.Index(picks, gone.ID); i >= 0 {
			picks = slices.Concat(picks[:i], picks[i+1:])
			move.N++
		}
	}
	return g.apply(move)
}

// reveal shows the answer or hides it again. In the memory challenge it covers the sweets.
func (g *game) reveal() error {
	if move, ok := g.legal(engine.MoveReveal); ok {
		return g.apply(move)
	}
	switch v := g.view(); {
	case recalling(v):
		g.Covered = true // for good, or the picking would need no memory
	case v.Reader != engine.NoSeat:
		g.Peeking = !g.Peeking
	default:
		return errIllegal
	}
	g.Version++
	return nil
}

// undoPoint returns how many moves an undo keeps, or -1 if there is none to undo.
// It goes back to before a person's last move or, among bots alone, by one.
func (g *game) undoPoint() int {
	if !slices.ContainsFunc(g.seats, func(s seat) bool { return s.skill == 0 }) {
		return len(g.moves) - 1
	}
	for i, move := range slices.Backward(g.moves) {
		if !g.isBot(move.Seat) {
			return i
		}
	}
	return -1
}

func (g *game) undo() error {
	keep := g.undoPoint()
	if keep < 0 {
		return diag.Msg("table.nothing-to-undo")
	}
	match, err := g.snapshot.game.Start(g.match.Setup())
	for i := 0; i < keep && err == nil; i++ {
		err = match.Apply(g.moves[i])
	}
	if err != nil {
		return err
	}
	g.match, g.moves = match, g.moves[:keep]
	if g.moved(); g.isBot(g.view().Mover) {
		g.Pace = paused // or the bot would make the move again at once
	}
	return nil
}
