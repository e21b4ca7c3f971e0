package play

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// turnView is what must happen now, and the controls for it.
type turnView struct {
	Pawn     pawn
	Prompt   diag.Message
	Over     bool
	Problem  string
	Dice     []int
	Pot      int
	Leftover int
	Result   *resultView
	Card     *cardView
	Pieces   []pieceView // on the table for a challenge
	Timer    *timer

	Reveal   diag.Message // the label of the button that shows or hides the answer
	Recall   *recall
	Estimate *estimate
	Moves    []button
	Extras   []button // allowed besides, without taking the turn forward
	Layout   string   // a class for Moves
	// Focus names the control that the keyboard lands on: "reveal" or "moves".
	Focus string
	Bot   *botTurn
}

type pieceView struct {
	ID, Name, Image string
	Picked          bool      // in a form that was refused
	Width, Height   scene.Len // for their ratio, which keeps room for the image while it loads
}

type timer struct {
	Seconds int
	Running bool // it starts by itself
	Moves   bool // and makes the first move when it runs out
}

type button struct {
	Index      int // among the legal moves
	Label      diag.Message
	Key, Class string
	Option     []values.Run // in place of Label, for one of a quiz's options
	Pawn       *pawn
}

type estimate struct {
	Index              int
	Name, Sample, Unit string
	Waiting            []string // the teams whose guess is in
}

type recall struct {
	Count  int
	Sweets []pieceView
	GiveUp int // the index of the move that names none
}

// keepPicks ticks the sweets that a refused form had.
func (r *recall) keepPicks(ids []string) {
	for i := range r.Sweets {
		r.Sweets[i].Picked = slices.Contains(ids, r.Sweets[i].ID)
	}
}

type botTurn struct {
	Name string
	Wait int // milliseconds; 0 when paused
}

func (g *game) turn(v engine.View) turnView {
	t := turnView{Prompt: messages.From(v.Prompt), Over: v.Mover == engine.NoSeat, Result: g.result(v), Focus: "moves"}
	if t.Over {
		t.Pawn = g.pawn(v.Winners[0])
		return t
	}
	t.Pawn, t.Pot = g.pawn(v.Mover), v.Pot
	if g.lastMove() != engine.MoveEstimate { // or else that move's own lines tell of it
		t.Leftover = v.Leftover
	}
	if g.rolledThisTurn() {
		t.Dice = v.Dice
	}
	if v.Card != nil {
		t.Card = g.card(v)
		g.offerReveal(&t, v)
	}
	t.Pieces = g.challengePieces(v)
	switch {
	case g.isBot(v.Mover):
		t.Bot, t.Focus = &botTurn{v.Seats[v.Mover].Name, g.botWait(t)}, "moves"
	case recalling(v) && !g.Covered:
		t.Reveal, t.Focus = diag.Msg("table.cover"), "reveal"
	case recalling(v):
		t.Pieces, t.Recall = nil, g.offerSweets()
	default:
		g.offerMoves(&t, v)
		if v.Seconds > 0 {
			// A Rebound's first player starts the timer, once the topic has been read out.
			looking := v.Shown != nil
			t.Timer = &timer{Seconds: v.Seconds, Running: looking || g.lastMove() == engine.MoveName, Moves: looking}
		}
	}
	return t
}

// shows reports whether the turn's panel shows a kind of event without its line of the log.
func (t turnView) shows(kind engine.EventKind) bool {
	switch kind {
	case engine.EventTurn, engine.EventWon, engine.EventRevealed, engine.EventEstimated, engine.EventTookAway:
		return true
	case engine.EventTookPot:
		return t.Result != nil && t.Result.Guesses != nil
	default:
		return kind == engine.EventDrew && t.Card != nil
	}
}

func (g *game) rolledThisTurn() (rolled bool) {
	for event := range g.match.Events(0) {
		rolled = event.Kind == engine.EventRolled || rolled && event.Kind != engine.EventTurn
	}
	return rolled
}

// botWait leaves time to read what has just turned up.
func (g *game) botWait(t turnView) int {
	switch {
	case g.Pace == paused:
		return 0
	case g.Pace == fast:
		return 150
	case t.Result != nil, t.Pieces != nil, t.Card != nil && !slices.Contains(sameCard, g.lastMove()):
		return 3500
	}
	return 1200
}

// sameCard is the moves after which the card in play is one that was there before.
var sameCard = []engine.MoveKind{
	engine.MoveName, engine.MoveThumbUp, engine.MoveThumbDown, engine.MoveScore, engine.MoveIncomplete, engine.MoveEstimate,
}

func (g *game) offerReveal(t *turnView, v engine.View) {
	part, hides := g.hiddenPart()
	_, forAll := g.legal(engine.MoveReveal)
	switch {
	case !hides || v.Reader == engine.NoSeat && !forAll:
	case g.Peeking:
		t.Reveal = part.hide
	case v.Seconds > 0: // a Rebound is played without its examples
		t.Reveal = part.show
	default:
		t.Reveal, t.Focus = part.show, "reveal"
	}
}

// offerSweets lists every sweet, by name, to pick the missing ones from.
func (g *game) offerSweets() *recall {
	v := g.readersView()
	sweets := slices.Concat(v.Shown, v.Removed)
	slices.SortFunc(sweets, func(a, b bundle.Piece) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	giveUp := slices.Index(g.match.Legal(), engine.Move{Kind: engine.MoveScore, Seat: v.Mover})
	return &recall{Count: len(v.Removed), Sweets: g.snapshot.pieceViews("candy", sweets), GiveUp: giveUp}
}

// challengeGroups gives the group of pieces that each physical challenge uses.
var challengeGroups = map[string]string{"flip": "flip-card", "marble": "soldier"}

func (g *game) challengePieces(v engine.View) []pieceView {
	e := g.snapshot
	if v.Shown != nil {
		// The sweets that are left are mixed, so that their order gives nothing away.
		mixed := slices.Clone(v.Shown)
		rand.New(rand.NewPCG(g.moveSeed(), 0)).Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
		return e.pieceViews("candy", mixed)
	}
	for event := range g.match.Events(len(g.moves)) {
		if group, ok := challengeGroups[event.ID]; ok && event.Kind == engine.EventAttempted {
			return e.pieceViews(group, e.variants(group))
		}
	}
	return nil
}

func (e *snapshot) pieceViews(group string, pieces []bundle.Piece) (views []pieceView) {
	for _, p := range pieces {
		printed := e.pieces[group+"/"+p.ID]
		views = append(views, pieceView{ID: p.ID, Name: p.Name, Image: e.pieceURL(group, p.ID), Width: printed.W, Height: printed.H})
	}
	return views
}

var (
	goodMoves  = []engine.MoveKind{engine.MoveRight, engine.MoveName, engine.MovePass, engine.MoveAllPass, engine.MoveGuessed}
	badMoves   = []engine.MoveKind{engine.MoveWrong, engine.MoveFail}
	extraMoves = []engine.MoveKind{engine.MovePlay, engine.MoveBuy, engine.MoveSell}
	pawnMoves  = []engine.MoveKind{engine.MoveJoin, engine.MoveGuessed, engine.MoveChallenge, engine.MoveFaster}
	layouts    = map[engine.MoveKind]string{engine.MoveBet: "figures", engine.MoveScore: "figures", engine.MovePick: "options"}
)

func (g *game) offerMoves(t *turnView, v engine.View) {
	legal := g.match.Legal()
	t.Layout = layouts[legal[0].Kind]
	for i, move := range legal {
		b := button{Index: i, Label: messages.From(g.match.Label(move))}
		switch {
		case move.Kind == engine.MoveEstimate:
			t.Estimate = g.estimate(i, v)
			continue
		case move.Kind == engine.MoveReveal: // it has the button of Reveal
			continue
		case slices.Contains(extraMoves, move.Kind):
			t.Extras = append(t.Extras, b)
			continue
		case slices.Contains(goodMoves, move.Kind):
			b.Class = "good"
		case slices.Contains(badMoves, move.Kind):
			b.Class = "bad"
		case move.Kind == engine.MoveChoose:
			b.Class = "painted " + colourClass(g.snapshot.deck(move.ID).Colour)
		case move.Kind == engine.MovePick:
			b.Key, b.Option = letter(move.N), values.Runs(&v.Card.Entry, values.Options, move.N)
		}
		if slices.Contains(pawnMoves, move.Kind) {
			b.Pawn = new(g.pawn(move.Other))
		}
		t.Moves = append(t.Moves, b)
	}
	if len(t.Moves) == 1 && t.Moves[0].Class == "" {
		t.Moves[0].Class = "primary"
	}
}

func (g *game) estimate(index int, v engine.View) *estimate {
	field := &estimate{
		Index: index, Name: v.Seats[v.Mover].Name, Unit: v.Card.Entry.Unit,
		Sample: g.snapshot.sampleNumber(),
	}
	for _, s := range v.Seats {
		if s.Guessed {
			field.Waiting = append(field.Waiting, s.Name)
		}
	}
	return field
}
