package press

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/print/separate"
)

// Options says what to print and how. The zero value is the whole box on A4, for
// a duplex printer that flips on the long edge.
type Options struct {
	Paper       Paper
	Sides       Sides
	Only        scene.Part  // empty for every part
	Decks       []string    // ids of decks or piece groups; empty for all
	Shop        bool        // files for a print shop, in place of those for home
	BackOffset  scene.Point // how far to move every back page, right and down
	Margin      scene.Len   // along each edge, where the printer cannot print; 0 if not known
	Stock       scene.Len   // the thickness of a card; 0 for the usual one
	InkSaver    bool
	Since       *Record // an earlier run, whose unchanged items are left out
	Calibration bool    // the calibration sheet, in place of everything else

	Profile  *separate.Profile // of a shop's press, which makes its files PDF/X-1a
	InkLimit int               // in percent; 0 for the usual one
	Vendor   *Vendor           // nil for a shop that makes the whole box

	// Cancelled, if set, is asked as the files are written, and its error stops that.
	Cancelled func() error
}

// Check reports options that contradict each other.
func (o Options) Check() error {
	switch {
	case o.Shop && (o.Calibration || o.InkSaver || o.Sides != LongEdge || o.BackOffset != scene.Point{}):
		return diag.Msg("option.shop-with-home")
	case o.Shop && o.Margin > 0:
		return diag.Msg("press.margin-for-shop")
	case o.paper().Margin > widestMargin:
		return diag.Msg("press.margin-with-offset", "most", Millimetres(widestMargin))
	case o.Calibration && (o.Since != nil || o.Only != "" || len(o.Decks) > 0):
		return diag.Msg("option.calibration-alone")
	}
	return o.checkProfile()
}

// Paper is a size of paper.
type Paper uint8

// The papers.
const (
	A4 Paper = iota
	Letter
	A3
)

var paperNames = []string{"a4", "letter", "a3"}

// ParsePaper reads "a4", "letter" or "a3". The empty string is A4.
func ParsePaper(s string) (Paper, error) {
	i, ok := choose(s, paperNames)
	if !ok {
		return 0, diag.Msg("option.unknown-paper", "text", s, "choices", paperNames)
	}
	return Paper(i), nil
}

// String returns the paper's name as a sentence spells it.
func (p Paper) String() string { return [...]string{"A4", "Letter", "A3"}[p] }

// Name returns the paper's name for a message.
func (p Paper) Name() diag.Message {
	if p == Letter {
		return diag.Msg("option.letter-paper")
	}
	return diag.Verbatim(p.String())
}

func (p Paper) size() impose.Size {
	return [...]impose.Size{{W: 210_000, H: 297_000}, {W: 215_900, H: 279_400}, {W: 297_000, H: 420_000}}[p]
}

// Sides is how backs get behind fronts.
type Sides uint8

// The ways.
const (
	LongEdge  Sides = iota // a duplex printer that turns sheets like a book's pages
	ShortEdge              // one that turns them like a wall calendar's
	Fold                   // fronts and backs side by side, to fold and glue
	Fronts                 // no backs
)

var sidesNames = []string{"long-edge", "short-edge", "fold", "fronts"}

// ParseSides reads "long-edge", "short-edge", "fold" or "fronts". The empty
// string is LongEdge.
func ParseSides(s string) (Sides, error) {
	i, ok := choose(s, sidesNames)
	if !ok {
		return 0, diag.Msg("option.unknown-sides", "text", s, "choices", sidesNames)
	}
	return Sides(i), nil
}

func (s Sides) duplex() bool { return s == LongEdge || s == ShortEdge }

func (s Sides) viewerMode() pdf.Duplex {
	return [...]pdf.Duplex{pdf.FlipLongEdge, pdf.FlipShortEdge, pdf.OneSided, pdf.OneSided}[s]
}

func (s Sides) method() impose.Method {
	return [...]impose.Method{{Flip: impose.Sideways}, {Flip: impose.Upwards}, {Flip: impose.Sideways, Folded: true}, {}}[s]
}

var parts = []scene.Part{scene.Cards, scene.Pieces, scene.Board, scene.Rules, scene.Box}

// ParseOnly reads the name of a part, such as "cards". The empty string is every part.
func ParseOnly(s string) (scene.Part, error) {
	var names []string
	for _, part := range parts {
		names = append(names, string(part))
	}
	switch i, ok := choose(s, names); {
	case !ok:
		return "", diag.Msg("option.unknown-part", "text", s, "choices", names)
	case s != "":
		return parts[i], nil
	}
	return "", nil
}

// choose finds a name. The empty string is the first.
func choose(s string, names []string) (index int, ok bool) {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(s)))
	return max(i, 0), i >= 0 || s == ""
}

// ParseOffset reads "X,Y" in millimetres. The empty string is no offset.
func ParseOffset(s string) (scene.Point, error) {
	const most = 20 // mm; no printer is further out
	if s == "" {
		return scene.Point{}, nil
	}
	var lengths [2]scene.Len
	x, y, _ := strings.Cut(s, ",")
	for i, text := range []string{x, y} {
		v, ok := parseMillimetres(text)
		if !ok {
			return scene.Point{}, diag.Msg("option.not-an-offset", "text", s)
		}
		if math.Abs(v) > most {
			return scene.Point{}, diag.Msg("option.offset-too-large", "text", s, "most", most)
		}
		lengths[i] = scene.Len(math.Round(v * float64(scene.MM)))
	}
	return scene.Point{X: lengths[0], Y: lengths[1]}, nil
}

// ParseOffsets reads an offset from a form's two fields, in which a comma is a decimal mark.
func ParseOffsets(right, down string) (scene.Point, error) {
	parts := []string{right, down}
	for i, typed := range parts {
		parts[i] = cmp.Or(strings.Replace(strings.TrimSpace(typed), ",", ".", 1), "0")
		if _, ok := parseMillimetres(parts[i]); !ok {
			return scene.Point{}, diag.Msg("option.not-one-offset", "text", typed)
		}
	}
	return ParseOffset(strings.Join(parts, ","))
}

// widestMargin leaves the smallest paper room for the assembly page's table.
const widestMargin = 50 * mm

// ParseMargin reads millimetres, with a decimal point or comma. The empty string is
// no margin.
func ParseMargin(s string) (scene.Len, error) {
	v, ok := parseMillimetres(strings.Replace(s, ",", ".", 1))
	switch {
	case s == "":
		return 0, nil
	case !ok || v < 0:
		return 0, diag.Msg("press.not-a-margin", "text", s)
	case v > float64(widestMargin/mm):
		return 0, diag.Msg("press.margin-too-wide", "text", s, "most", Millimetres(widestMargin))
	}
	return scene.Len(math.Round(v * float64(mm))), nil
}

// ParseStock reads the thickness of a card in millimetres. The empty string is the usual one.
func ParseStock(s string) (scene.Len, error) {
	v, _ := parseMillimetres(strings.Replace(s, ",", ".", 1)) // what is no number is out of range too
	if s != "" && !(v >= 0.1 && v <= 2) {
		return 0, diag.Msg("carton.bad-stock", "text", s)
	}
	return scene.Len(math.Round(v * float64(mm))), nil
}

func parseMillimetres(text string) (float64, bool) {
	text = strings.TrimSuffix(strings.TrimSpace(strings.ReplaceAll(text, "−", "-")), "mm")
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && !math.IsNaN(v)
}
