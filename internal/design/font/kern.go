package font

import (
	"math"
	"sync"
	"sync/atomic"

	imagefont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// kerns remembers the pairs that have been looked up, each as 2 × its value + 1.
type kerns struct {
	latin  [256 * 256]atomic.Int32 // nearly every pair, without a lock
	others sync.Map                // by [2]rune
}

// Kern returns what to add to the space between two characters, in thousandths of an em.
func (f *Face) Kern(left, right rune) int {
	k := f.read().kerns
	if left < 256 && right < 256 {
		slot := &k.latin[left<<8|right]
		if slot.Load() == 0 {
			slot.Store(int32(2*f.readKern(left, right) + 1))
		}
		return int(slot.Load() >> 1)
	}
	known, ok := k.others.Load([2]rune{left, right})
	if !ok {
		known, _ = k.others.LoadOrStore([2]rune{left, right}, f.readKern(left, right))
	}
	return known.(int)
}

func (f *Face) readKern(left, right rune) int {
	m, o := f.read(), &f.outlines
	o.mu.Lock()
	defer o.mu.Unlock()
	// A pair that the font does not list is an error, and has 0. The size is as in Outline.
	units, _ := f.parsed().Kern(&o.buffer, sfnt.GlyphIndex(m.glyph(left)), sfnt.GlyphIndex(m.glyph(right)), fixed.Int26_6(m.unitsPerEm), imagefont.HintingNone)
	return int(math.Round(float64(units) * 1000 / float64(m.unitsPerEm)))
}
