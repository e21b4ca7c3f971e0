// Package carton designs the boxes that a game is kept in, each sized from what goes in it:
// a tuck box for a deck, and the printed wraps of a lid and a base for the whole game.
package carton

import "github.com/mazo-cards/mazo/internal/design/scene"

const mm = scene.MM

// Block is the room that a thing takes, or that a box has: across, along, and deep.
type Block struct{ W, H, D scene.Len }

// lying returns the block with its longer side across.
func (b Block) lying() Block { return Block{max(b.W, b.H), min(b.W, b.H), b.D} }

func wholeMM(l scene.Len) scene.Len { return (l + mm - 1) / mm * mm }

// What factories ask of a rigid box.
const (
	Greyboard = 2 * mm  // its thickness
	clearance = 15 * mm // beyond the largest part
	headroom  = 5 * mm
)

// Inside returns the inside of a base in which flat things, such as a folded board, lie one
// on another over piles of cards. A deck may be cut into several piles.
func Inside(flats, decks []Block) Block {
	const highestPile, gap = 60 * mm, 4 * mm
	floor := Block{W: 130 * mm, H: 95 * mm} // the least that has room for its own print
	var cell Block
	for _, flat := range flats {
		flat = flat.lying()
		floor = Block{max(floor.W, flat.W+clearance), max(floor.H, flat.H+clearance), floor.D + flat.D}
	}
	for _, deck := range decks {
		deck = deck.lying()
		cell = Block{W: max(cell.W, deck.W+gap), H: max(cell.H, deck.H+gap)}
		floor.W, floor.H = max(floor.W, deck.W+clearance), max(floor.H, deck.H+clearance)
	}
	piles := func(height scene.Len) (n scene.Len) {
		for _, deck := range decks {
			n += (deck.D + height - 1) / height
		}
		return n
	}
	places := func() scene.Len { return max(floor.W/cell.W*(floor.H/cell.H), floor.W/cell.H*(floor.H/cell.W)) }
	pile := scene.Len(0)
	if len(decks) > 0 {
		for places() < piles(highestPile) {
			if floor.H*3 < floor.W*2 {
				floor.H += 5 * mm
			} else {
				floor.W += 5 * mm
			}
		}
		for pile = mm; places() < piles(pile); {
			pile += mm
		}
	}
	return Block{wholeMM(floor.W), wholeMM(floor.H), wholeMM(max(floor.D+pile+headroom, 25*mm))}.lying()
}

// Outsides returns the outside of a base, and that of the lid which slides over it.
func Outsides(inside Block) (base, lid Block) {
	const play = mm // on each side
	base = Block{inside.W + 2*Greyboard, inside.H + 2*Greyboard, inside.D + Greyboard}
	return base, Block{base.W + 2*(Greyboard+play), base.H + 2*(Greyboard+play), base.D + Greyboard}
}

// TuckInside returns the inside of a tuck box for a deck, which stands upright in it.
func TuckInside(deck Block) Block {
	const slack, shallowest = 2 * mm, 8 * mm // a narrower side cannot be folded by hand
	deck = deck.lying()
	return Block{wholeMM(deck.H + slack), wholeMM(deck.W + slack), wholeMM(max(deck.D+slack, shallowest))}
}
