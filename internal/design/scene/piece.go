package scene

import "github.com/mazo-cards/mazo/internal/diag"

// Piece is one physical thing in the box: a card, a token, the board.
type Piece struct {
	ID    string // unique within its stack
	W, H  Len
	Cut   Path // the outline, and any slots; empty for the plain W × H rectangle
	Folds Path
	// Front and Back are each drawn as seen when the piece lies that side up,
	// turned over left to right. Backgrounds reach Bleed past the cut. A piece
	// with one printed side has no Back.
	Front, Back []Item
}

// Part is one of the files in which a box is printed.
type Part string

// The parts, spelt as the --only flag takes them.
const (
	Cards  Part = "cards"
	Pieces Part = "pieces"
	Board  Part = "board"
	Rules  Part = "rules" // the booklet, which is pages and no stack
	Box    Part = "box"   // tuck boxes at home, and a lid and a base for a shop
)

// Stack is a deck or a group of pieces. Faces are laid out on demand, so that a
// deck of 50,000 cards is never in memory whole.
type Stack struct {
	ID   string // a deck id or a piece group
	Name string // in the pack's language
	Note string // how to make it up, for the assembly page
	Part Part
	Deck bool       // false for a piece group, even one that is printed with the cards
	At   diag.Place // the layout that sets its size
	Len  int
	// Piece lays out one of the Len pieces. It is safe for concurrent use.
	Piece func(i int) Piece
}
