package play

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// pawn tells seats apart by number, and by the printed pawn when the box has one.
type pawn struct {
	Number int
	Image  string
}

func (e *snapshot) pawn(index int) pawn { return pawn{index + 1, e.nthURL("pawn", index)} }

func (g *game) pawn(seat int) pawn { return g.snapshot.pawn(g.seats[seat].pawn) }

// boardView is the printed board with the pawns on it, in millimetres.
type boardView struct {
	Image         string
	Width, Height float64
	Pawns         []placedPawn
}

type placedPawn struct {
	pawn
	Seat            engine.Seat
	Space           bundle.Space
	Stage, Category string // their names
	X, Y, Scale     float64
	Active          bool
}

// The size of a lone pawn, as table.html draws it, with room around it.
const pawnWidth, pawnHeight = 21.0, 30.0

func (g *game) board(v engine.View) *boardView {
	game, board := &g.snapshot.bundle.Game, g.snapshot.bundle.Game.Board
	if g.snapshot.isQuiz {
		return nil
	}
	view := &boardView{Image: g.snapshot.nthURL("board", 0), Width: board.Width, Height: board.Height}
	pawnsOn, placed := map[int]int{}, map[int]int{}
	for _, s := range v.Seats {
		pawnsOn[s.Space]++
	}
	for i, s := range v.Seats {
		space := board.Spaces[s.Space]
		dx, dy, scale := pawnOffset(placed[s.Space], pawnsOn[s.Space])
		placed[s.Space]++
		view.Pawns = append(view.Pawns, placedPawn{
			pawn: g.pawn(i), Seat: s, Space: space,
			Stage: label(game.Stages, space.Stage).Name, Category: label(game.Categories, space.Category).Name,
			X: space.X + dx, Y: space.Y + dy, Scale: scale, Active: i == v.Mover,
		})
	}
	return view
}

// pawnOffset places the ith of n pawns that share a space, so that none hides another.
func pawnOffset(i, n int) (dx, dy, scale float64) {
	columns := n
	if n > 3 {
		columns = int(math.Ceil(math.Sqrt(float64(n))))
	}
	rows := (n + columns - 1) / columns
	row, column := i/columns, i%columns
	inRow := min(columns, n-row*columns)
	scale = max(0.75, 1.3-0.15*float64(n))
	return (float64(column) - float64(inRow-1)/2) * pawnWidth * scale, (float64(row) - float64(rows-1)/2) * pawnHeight * scale, scale
}

// seatView is what one player or team has.
type seatView struct {
	engine.Seat
	Pawn        pawn
	Skill       int // 0 for a person
	Active, Won bool
	Figure      diag.Message // money or points
	Prizes      []prize
	PrizeTally  diag.Message
	Held        []heldCard
}

// prize is a marker or a coin, or the place for one.
type prize struct {
	Image string
	Name  diag.Message
	Won   bool
}

type heldCard struct {
	Label               diag.Message
	Text, Image, Colour string
}

func (g *game) seatViews(v engine.View) []seatView {
	e := g.snapshot
	var views []seatView
	for i, s := range v.Seats {
		view := seatView{Seat: s, Pawn: g.pawn(i), Skill: g.seats[i].skill, Active: i == v.Mover, Won: slices.Contains(v.Winners, i)}
		switch {
		case e.isQuiz:
			view.Figure = diag.Msg("table.points", "count", s.Points)
		case e.bundle.Game.ID == "egb":
			for _, stage := range e.bundle.Game.Stages {
				view.Prizes = append(view.Prizes, prize{e.pieceURL("stage-token", stage.ID), diag.Verbatim(stage.Name), slices.Contains(s.Markers, stage.ID)})
			}
			view.PrizeTally = diag.Msg("table.markers", "won", len(s.Markers), "count", len(view.Prizes))
		default:
			for n := range coinsToWin(e.bundle) {
				view.Prizes = append(view.Prizes, prize{e.nthURL("coin", 0), diag.Msg("table.coin"), n < s.Coins})
			}
			view.Figure = diag.Msg("table.money", "amount", s.Money)
			view.PrizeTally = diag.Msg("table.coins", "won", s.Coins, "count", len(view.Prizes))
		}
		for _, card := range s.Hand {
			view.Held = append(view.Held, g.held(card))
		}
		views = append(views, view)
	}
	return views
}

// held names a luck card as the button that plays it will.
func (g *game) held(d engine.Card) heldCard {
	e := g.snapshot
	return heldCard{
		Label: diag.Msg("table.held-card", "card", d.ID, "effect", messages.From(d.Effect)),
		Text:  d.Entry.Question, Image: e.cardURL(d.Deck, d.ID, scene.Front, d.Entry.ID), Colour: colourClass(e.deck(d.Deck).Colour),
	}
}

func coinsToWin(b *bundle.Bundle) int {
	var figures struct{ CoinsToWin int }
	_ = json.Unmarshal(b.Game.Rules, &figures) // the engine has read them already
	return figures.CoinsToWin
}
