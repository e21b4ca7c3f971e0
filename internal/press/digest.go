package press

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"sync"

	"github.com/mazo-cards/mazo/internal/font"
	"github.com/mazo-cards/mazo/internal/scene"
)

// digests hashes what pieces look like. It remembers the hashes of fonts and
// shared art, and is safe for concurrent use.
type digests struct{ known sync.Map }

// piece covers all that is printed and cut, and nothing about the paper.
func (d *digests) piece(p scene.Piece) string {
	b := appendLens(make([]byte, 0, 2048), p.W, p.H)
	b = appendPath(appendPath(b, p.Cut), p.Folds)
	sum := sha256.Sum256(d.appendItems(d.appendItems(b, p.Front), p.Back))
	return hex.EncodeToString(sum[:16])
}

func (d *digests) appendItems(b []byte, items []scene.Item) []byte {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Shape:
			b = appendShape(append(b, 'S'), item)
		case *scene.Text:
			b = appendColour(appendLens(append(b, 'T'), item.At.X, item.At.Y, item.Em(), scene.Len(len(item.Text))), item.Colour)
			b = append(append(b, item.Text...), d.font(item.Font)...)
		case *scene.Image:
			b = append(appendLens(append(b, 'I'), item.Box.X, item.Box.Y, item.Box.W, item.Box.H), item.Picture.Hash...)
		case *scene.Group:
			b = d.appendGroup(append(b, 'G'), item)
		}
	}
	return append(b, '.')
}

func (d *digests) appendGroup(b []byte, g *scene.Group) []byte {
	m := g.Transform.Explicit()
	for _, v := range [...]float64{m.A, m.B, m.C, m.D, m.E, m.F} {
		b = binary.AppendVarint(b, int64(math.Round(v*1e6)))
	}
	b = appendPath(b, g.Clip)
	if !g.Shared {
		return d.appendItems(b, g.Items)
	}
	return append(b, d.remember(g, func() []byte { return d.appendItems(nil, g.Items) })...)
}

func (d *digests) font(face *font.Face) []byte {
	return d.remember(face, func() []byte { return face.TTF })
}

func (d *digests) remember(key any, content func() []byte) []byte {
	sum, ok := d.known.Load(key)
	if !ok {
		fresh := sha256.Sum256(content())
		sum, _ = d.known.LoadOrStore(key, fresh[:16])
	}
	return sum.([]byte)
}

func appendShape(b []byte, s *scene.Shape) []byte {
	b = appendPath(b, s.Path)
	if s.Fill != nil {
		b = appendColour(append(b, 'f'), *s.Fill)
	}
	if s.EvenOdd {
		b = append(b, 'e')
	}
	if line := s.Stroke; line != nil {
		b = appendColour(append(b, 's', byte(line.Cap), byte(line.Join)), line.Colour)
		b = appendLens(appendLens(b, line.Width, scene.Len(len(line.Dash))), line.Dash...)
	}
	return b
}

func appendPath(b []byte, path scene.Path) []byte {
	b = appendLens(b, scene.Len(len(path)))
	for i := range path {
		b = append(b, byte(path[i].Op))
		for _, p := range path[i].Points() {
			b = appendLens(b, p.X, p.Y)
		}
	}
	return b
}

func appendColour(b []byte, c scene.Colour) []byte { return append(b, c.R, c.G, c.B) }

func appendLens(b []byte, lens ...scene.Len) []byte {
	for _, l := range lens {
		b = binary.AppendVarint(b, int64(l))
	}
	return b
}
