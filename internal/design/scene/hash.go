package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/font"
)

// Hasher hashes what faces look like. It remembers the hashes of fonts and shared
// art, and is safe for concurrent use.
type Hasher struct{ known sync.Map }

// Piece returns a hash, in hex, of all of a piece that is printed and cut.
func (h *Hasher) Piece(p Piece) string { return h.sum(p, Front, Back) }

// Face returns a hash, in hex, of one side of a piece and its shape.
func (h *Hasher) Face(p Piece, side Side) string { return h.sum(p, side) }

func (h *Hasher) sum(p Piece, sides ...Side) string {
	b := appendLens(make([]byte, 0, 2048), p.W, p.H)
	b = appendPath(appendPath(b, p.Outline(sides[0])), p.Creases(sides[0]))
	for _, side := range sides {
		b = h.appendItems(b, p.Face(side))
	}
	sum := sha256.Sum256(b)
	return hex.EncodeToString(sum[:16])
}

func (h *Hasher) appendItems(b []byte, items []Item) []byte {
	for _, item := range items {
		switch item := item.(type) {
		case *Shape:
			b = appendShape(append(b, 'S'), item)
		case *Text:
			b = appendColour(appendLens(append(b, 'T'), item.At.X, item.At.Y, item.Em(), Len(len(item.Text))), item.Colour)
			b = append(append(b, item.Text...), h.font(item.Font)...)
		case *Image:
			b = append(appendLens(append(b, 'I'), item.Box.X, item.Box.Y, item.Box.W, item.Box.H), item.Picture.Hash...)
		case *Group:
			b = h.appendGroup(append(b, 'G'), item)
		}
	}
	return append(b, '.')
}

func (h *Hasher) appendGroup(b []byte, g *Group) []byte {
	m := g.Transform.Explicit()
	for _, v := range [...]float64{m.A, m.B, m.C, m.D, m.E, m.F} {
		b = binary.AppendVarint(b, int64(math.Round(v*1e6)))
	}
	b = appendPath(b, g.Clip)
	if !g.Shared {
		return h.appendItems(b, g.Items)
	}
	return append(b, h.remember(g, func() []byte { return h.appendItems(nil, g.Items) })...)
}

func (h *Hasher) font(face *font.Face) []byte {
	return h.remember(face, func() []byte { return face.TTF })
}

func (h *Hasher) remember(key any, content func() []byte) []byte {
	sum, ok := h.known.Load(key)
	if !ok {
		fresh := sha256.Sum256(content())
		sum, _ = h.known.LoadOrStore(key, fresh[:16])
	}
	return sum.([]byte)
}

func appendShape(b []byte, s *Shape) []byte {
	b = appendPath(b, s.Path)
	if s.Fill != nil {
		b = appendColour(append(b, 'f'), *s.Fill)
	}
	if s.EvenOdd {
		b = append(b, 'e')
	}
	if line := s.Stroke; line != nil {
		b = appendColour(append(b, 's', byte(line.Cap), byte(line.Join)), line.Colour)
		b = appendLens(appendLens(b, line.Width, Len(len(line.Dash))), line.Dash...)
	}
	return b
}

func appendPath(b []byte, path Path) []byte {
	b = appendLens(b, Len(len(path)))
	for i := range path {
		b = append(b, byte(path[i].Op))
		for _, p := range path[i].Points() {
			b = appendLens(b, p.X, p.Y)
		}
	}
	return b
}

func appendColour(b []byte, c Colour) []byte { return append(b, c.R, c.G, c.B) }

func appendLens(b []byte, lens ...Len) []byte {
	for _, l := range lens {
		b = binary.AppendVarint(b, int64(l))
	}
	return b
}
