package pack

import (
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// Brand is the brand section of pack.yaml, with its names matched to the game's ids.
// The zero value changes nothing. Package design/brand opens the files that it names.
type Brand struct {
	Given             bool               // pack.yaml has the section
	Logo, Notice, Ink Setting            // each has a Value of "" when it is not set
	Fonts             map[string]Setting // files by style: regular, bold, italic or bold-italic
	Colours           []BrandColour      // in the file's order
	Sizes             map[string]Size    // by deck id
	Backs             map[string]Setting // files by deck id
}

// Size is a card's two sides in millimetres, whichever way the card lies.
type Size struct {
	Short, Long float64
	At          diag.Place
}

// The range of sizes that layouts adapt to.
var (
	smallestCard = Size{Short: 56, Long: 87}
	largestCard  = Size{Short: 80, Long: 120}
)

// readBrand reads the brand once the rows are in, since they name the editor's own categories.
func (l *loader) readBrand(y *yamldoc.Node) {
	if y == nil {
		return
	}
	b := &l.Brand
	b.Given = true
	b.Logo, b.Fonts, b.Sizes, b.Backs = fileSetting(y.Get("logo")), map[string]Setting{}, map[string]Size{}, map[string]Setting{}
	b.Notice = Setting{Value: strings.TrimSpace(y.Get("notice").String()), At: y.Place("notice")}
	if ink := y.Get("ink"); ink != nil {
		b.Ink = Setting{Value: l.readColour(ink), At: ink.At}
	}
	for style, file := range y.Get("font").Pairs() {
		b.Fonts[style.Text] = fileSetting(file)
	}
	l.readBrandColours(y.Get("colours"))
	l.readCardSizes(y.Get("card-size"))
	for id, file := range l.byDeck(y.Get("backs")) {
		b.Backs[id] = fileSetting(file)
	}
}

func fileSetting(y *yamldoc.Node) Setting {
	if y == nil {
		return Setting{}
	}
	return Setting{Value: cleanPath(y.Text), At: y.At}
}

var hexColour = regexp.MustCompile(`^#([0-9a-f]{3}){1,2}$`)

// readColour returns a colour as #rrggbb, or "" after reporting it.
func (l *loader) readColour(y *yamldoc.Node) string {
	switch text := strings.ToLower(strings.TrimSpace(y.String())); {
	case text == "": // YAML takes an unquoted # for the start of a comment
		l.findings = append(l.findings, diag.New(diag.BadValue, y.At, "brand.no-colour").WithHint("brand.write-colour"))
	case !hexColour.MatchString(text):
		l.findings = append(l.findings, diag.New(diag.BadValue, y.At, "brand.bad-colour", "text", y.Text).WithHint("brand.write-colour"))
	case len(text) == len("#rgb"):
		return string([]byte{'#', text[1], text[1], text[2], text[2], text[3], text[3]})
	default:
		return text
	}
	return ""
}

// readCardSizes reads one size for every deck, or a size for each of some decks.
func (l *loader) readCardSizes(y *yamldoc.Node) {
	if y == nil || y.Kind == yamldoc.Map {
		for id, value := range l.byDeck(y) {
			if size, ok := l.readSize(value); ok {
				l.Brand.Sizes[id] = size
			}
		}
	} else if size, ok := l.readSize(y); ok {
		for _, deck := range l.Game.Decks {
			l.Brand.Sizes[deck.ID] = size
		}
	}
}

func (l *loader) readSize(y *yamldoc.Node) (Size, bool) {
	var sides []float64
	if y.Decode(&sides) != nil || len(sides) != 2 {
		l.findings = append(l.findings, diag.New(diag.BadValue, y.At, "brand.bad-size").WithHint("brand.write-size"))
		return Size{}, false
	}
	s := Size{min(sides[0], sides[1]), max(sides[0], sides[1]), y.At}
	if s.Short < smallestCard.Short || s.Short > largestCard.Short || s.Long < smallestCard.Long || s.Long > largestCard.Long {
		l.findings = append(l.findings, diag.New(diag.BadValue, y.At, "brand.size-out-of-range", "width", sides[0], "height", sides[1]).
			WithHint("brand.size-range", "narrowest", smallestCard.Short, "widest", largestCard.Short, "shortest", smallestCard.Long, "longest", largestCard.Long))
		return Size{}, false
	}
	return s, true
}
