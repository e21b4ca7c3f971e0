package typeset

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

func TestSoftHyphensBreakWhereMarked(t *testing.T) {
	for _, c := range []struct {
		columns    int
		text, want string
	}{
		{20, "Donau~dampf~schiff", "Donaudampfschiff"},
		{12, "Donau~dampf~schiff", "Donaudampf-|schiff"},
		{10, "Donau~dampf~schiff", "Donau-|dampf-|schiff"}, // the hyphen needs a column too
		{9, "ein Da~ch~ und", "ein Dach|und"},
		{4, "~Dach~", "Dach"},
	} {
		s := typewriter(t, c.columns, 3, Style{}, Span{Text: strings.ReplaceAll(c.text, "~", "\u00ad")})
		if faults, got := s.Check(), lines(set(s)); got != c.want || faults != nil {
			t.Errorf("%q in %d columns: got %q and %v, want %q", c.text, c.columns, got, faults, c.want)
		}
	}
}

func TestItalicsFallBackOnUprightFaces(t *testing.T) {
	var s Setter
	s.Reset(100*scene.MM, 10*scene.MM)
	s.Paragraph(&Style{Family: fonts.sans, Size: Smallest})
	s.Add(Span{Text: "Emma♞", Italic: true})
	s.Add(Span{Text: "II", Italic: true, Bold: true})
	s.Check()
	runs := set(&s)
	if len(runs) != 3 || runs[0].Font != font.Regular.Italic || runs[1].Font != font.Symbols || runs[2].Font != font.Bold.Italic {
		t.Errorf("got %d runs: %+v", len(runs), runs)
	}
}

// ends returns where a line's letters start and end.
func ends(runs []*scene.Text) (left, right scene.Len) {
	for i, t := range runs {
		for r, x := range t.Glyphs() {
			if i == 0 && right == 0 {
				left = t.At.X + t.Em()*scene.Len(x)/1000
			}
			right = t.At.X + t.Em()*scene.Len(x+t.Font.Advance(r))/1000
		}
	}
	return left, right
}

func TestKerningTightensALineAndKeepsItInPlace(t *testing.T) {
	if to := font.Regular.Kern('T', 'o'); to > -40 || to < -150 || font.Regular.Kern('Т', 'о') >= 0 {
		t.Fatalf("To is kerned by %d, and its Cyrillic twin by %d", to, font.Regular.Kern('Т', 'о'))
	}
	const width, slack = 120 * scene.MM, 20
	random, letters := rand.New(rand.NewPCG(5, 6)), []rune("TAVWYforty.,)'j ")
	for range 300 {
		text := make([]rune, 8)
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		align := Align(random.IntN(3))
		var s Setter
		s.Reset(width, 10*scene.MM)
		s.Paragraph(&Style{Family: fonts.sans, Size: Points(12), Align: align})
		s.Add(Span{Text: "x" + string(text)})
		s.Add(Span{Text: string(text) + "x", Bold: true})
		s.Check()
		items, area := s.Set(nil, scene.Point{}, Start, s.Fit())
		left, right := ends(set(&s))
		if off := left - (width-(right-left))*scene.Len(align)/2; right-left > area.W+slack || max(off, -off) > slack {
			t.Fatalf("%q, aligned %d, runs from %d to %d; unkerned it takes %v", string(text), align, left, right, area)
		}
		var hasher scene.Hasher
		kerned := hasher.Piece(scene.Piece{Front: items})
		for _, item := range items {
			item.(*scene.Text).Indent, item.(*scene.Text).Kerns = 0, nil
		}
		if hasher.Piece(scene.Piece{Front: items}) != kerned {
			t.Fatal("kerning changes a card's hash, so it would be reprinted")
		}
	}
}
