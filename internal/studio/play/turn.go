package play

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/egb"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
	"github.com/mazo-cards/mazo/internal/rules/quiz"
)

// turnView is what must happen now, and the controls for it.
type turnView struct {
	Pawn    pawn
	Prompt  diag.Message
	Over    bool
	Problem string
	Dice    []int
	Pot     int
	Card    *cardView
	Pieces  []pieceView // on the table for a challenge
	Timer   *timer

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
}

type botTurn struct {
	Name string
	Wait int // milliseconds; 0 when paused
}

func (g *game) turn(v rules.View) turnView {
	t := turnView{Prompt: diag.From(v.Prompt), Over: v.Mover == rules.NoSeat, Focus: "moves"}
	if t.Over {
		t.Pawn = g.pawn(v.Winner)
		return t
	}
	t.Pawn, t.Pot = g.pawn(v.Mover), v.Pot
	if g.rolledThisTurn() {
		t.Dice = v.Dice
	}
	if v.Card != nil {
		t.Card = g.card(v.Card)
		g.offerReveal(&t, v.Card.Entry)
	}
	t.Pieces = g.challengePieces(v)
	switch {
	case g.isBot(v.Mover):
		t.Bot, t.Focus = &botTurn{v.Seats[v.Mover].Name, g.botWait(v)}, "moves"
	case v.Removed != nil && !g.revealed:
		t.Reveal, t.Focus = diag.Msg("table.cover"), "reveal"
	case v.Removed != nil:
		sweets := slices.Concat(v.Shown, v.Removed)
		slices.SortFunc(sweets, func(a, b bundle.Piece) int { return cmp.Compare(a.Name, b.Name) })
		t.Pieces, t.Recall = nil, &recall{len(v.Removed), g.snapshot.pieceViews("candy", sweets)}
	default:
		g.offerMoves(&t, v)
		if v.Seconds > 0 {
			// A Rebound's first player starts the timer, once the topic has been read out.
			looking := v.Shown != nil
			t.Timer = &timer{Seconds: v.Seconds, Running: looking || g.lastMove() == egb.Name, Moves: looking}
		}
	}
	return t
}

func (g *game) rolledThisTurn() bool {
	for _, event := range slices.Backward(g.match.History().Events) {
		if event.Kind == rules.Rolled || event.Kind == rules.TurnBegan {
			return event.Kind == rules.Rolled
		}
	}
	return false
}

func (g *game) lastMove() rules.MoveKind {
	if moves := g.match.History().Moves; len(moves) > 0 {
		return moves[len(moves)-1].Kind
	}
	return ""
}

// botWait leaves time to read what has just turned up.
func (g *game) botWait(v rules.View) int {
	switch last := g.lastMove(); {
	case g.pace == paused:
		return 0
	case g.pace == fast:
		return 150
	case v.Shown != nil, v.Card != nil && !slices.Contains(sameCard, last):
		return 3500
	case last == rules.Estimate && v.Card == nil: // all the guesses have just come out
		return 3500
	}
	return 1200
}

// sameCard is the moves after which the card in play is one that was there before.
var sameCard = []rules.MoveKind{egb.Name, egb.ThumbUp, egb.ThumbDown, erudito.Score, erudito.Incomplete, rules.Estimate}

func (g *game) offerReveal(t *turnView, entry *bundle.Entry) {
	part, hides := hiddenPartOf(entry)
	next := g.match.Legal()[0].Kind
	switch {
	case !hides || next == rules.Estimate || next == quiz.Pick || next == quiz.Next:
	case g.revealed:
		t.Reveal = part.hide
	default:
		t.Reveal = part.show
		if entry.Answer != "" {
			t.Focus = "reveal"
		}
	}
}

// challengeGroups gives the group of pieces that each physical challenge uses.
var challengeGroups = map[string]string{"flip": "flip-card", "marble": "soldier"}

func (g *game) challengePieces(v rules.View) []pieceView {
	e, events := g.snapshot, g.match.History().Events
	if v.Shown != nil {
		// The sweets that are left are mixed, so that their order gives nothing away.
		random := rules.NewRand(g.match.History().Setup.Seed+uint64(len(g.steps)), "tray")
		var mixed []bundle.Piece
		for _, i := range random.Perm(len(v.Shown)) {
			mixed = append(mixed, v.Shown[i])
		}
		return e.pieceViews("candy", mixed)
	}
	if g.lastMove() != egb.Attempt {
		return nil
	}
	group := challengeGroups[events[len(events)-1].ID]
	return e.pieceViews(group, e.variants(group))
}

func (e *snapshot) pieceViews(group string, pieces []bundle.Piece) (views []pieceView) {
	for _, p := range pieces {
		printed := e.pieces[group+"/"+p.ID]
		views = append(views, pieceView{p.ID, p.Name, e.pieceURL(group, p.ID), printed.W, printed.H})
	}
	return views
}

// egb.Right and its like stand for the other engines' moves too, which have the same values.
var (
	goodMoves  = []rules.MoveKind{egb.Right, egb.Name, egb.Pass, egb.AllPass, egb.Guessed}
	badMoves   = []rules.MoveKind{egb.Wrong, egb.Fail}
	extraMoves = []rules.MoveKind{erudito.Play, erudito.Buy, erudito.Sell}
	pawnMoves  = []rules.MoveKind{egb.Join, egb.Guessed, erudito.Challenge, erudito.Faster}
	layouts    = map[rules.MoveKind]string{erudito.Bet: "figures", egb.Score: "figures", quiz.Pick: "options"}
)

func (g *game) offerMoves(t *turnView, v rules.View) {
	legal := g.match.Legal()
	t.Layout = layouts[legal[0].Kind]
	for i, move := range legal {
		b := button{Index: i, Label: diag.From(g.match.Label(move))}
		switch {
		case move.Kind == rules.Estimate:
			t.Estimate = g.estimate(i, v)
			continue
		case slices.Contains(extraMoves, move.Kind):
			t.Extras = append(t.Extras, b)
			continue
		case slices.Contains(goodMoves, move.Kind):
			b.Class = "good"
		case slices.Contains(badMoves, move.Kind):
			b.Class = "bad"
		case move.Kind == erudito.Choose:
			b.Class = "painted " + colourClass(g.snapshot.deck(move.ID).Colour)
		case move.Kind == quiz.Pick:
			b.Key, b.Option = letter(move.N), values.Runs(v.Card.Entry, values.Options, move.N)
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

func (g *game) estimate(index int, v rules.View) *estimate {
	field := &estimate{
		Index: index, Name: v.Seats[v.Mover].Name, Unit: v.Card.Entry.Unit,
		Sample: g.snapshot.sampleNumber(),
	}
	for _, move := range slices.Backward(g.match.History().Moves) {
		if move.Kind != rules.Estimate {
			break
		}
		field.Waiting = slices.Insert(field.Waiting, 0, v.Seats[move.Seat].Name)
	}
	return field
}
