package impose

import "github.com/mazo-cards/mazo/internal/design/scene"

// Paper is a size of paper as one printer takes it.
type Paper struct {
	Size
	// Margin is the strip along each edge that the printer cannot reach. Sheets leave
	// LeastMargin even when it is less.
	Margin scene.Len
}

const (
	// LeastMargin is what every sheet leaves blank along its edges.
	LeastMargin = 5 * mm
	// The caption is the line of text beside a sheet's pieces. Its letters reach this
	// far above and below its baseline.
	captionAscent, captionDescent = 2 * mm, 700
	// leastMark is how far crop marks can always run from a grid. With LeastMargin, it
	// lets three rows of 88 mm onto Letter.
	leastMark = 2500
)

// The methods below return distances from the paper's edge.

func (p Paper) unprintable() scene.Len     { return max(LeastMargin, p.Margin) }
func (p Paper) captionBaseline() scene.Len { return max(LeastMargin, p.Margin+captionDescent) }

// PastCaption returns how far from an edge anything must stay to be clear of a caption there.
func (p Paper) PastCaption() scene.Len { return p.captionBaseline() + captionAscent + mm/2 }

// A piece has its whole bleed, at the sides of a sheet and at its ends, where the caption is.
func (p Paper) pieceSideMargin() scene.Len { return p.unprintable() + scene.Bleed }
func (p Paper) pieceEndMargin() scene.Len  { return p.PastCaption() + scene.Bleed }

// A grid has room for crop marks, and for a caption on one pair of opposite edges.
func (p Paper) gridMargin() scene.Len        { return p.unprintable() + leastMark }
func (p Paper) gridCaptionMargin() scene.Len { return p.PastCaption() + 2*leastMark }

// Room returns the largest piece that a sheet can hold.
func (p Paper) Room() Size { return Size{p.W - 2*p.pieceSideMargin(), p.H - 2*p.pieceEndMargin()} }

// CardRoom returns the largest card that a sheet can hold above its caption.
func (p Paper) CardRoom() Size { return Size{p.W - 2*p.gridMargin(), p.H - 2*p.gridCaptionMargin()} }
