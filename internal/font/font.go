// Package font loads TrueType fonts and measures their glyphs.
package font

// Face is one font file. Faces are compared by pointer.
type Face struct {
	Name string // unique among the faces of a run
	TTF  []byte
}
