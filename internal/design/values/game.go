package values

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/art"
)

// Game makes the fields of one pack's cards and pieces. It is safe for concurrent use.
type Game struct {
	game               *bundle.Game
	words              map[string]string
	stages, categories map[string]bundle.Label
	global             *Set
	palette            Palette
}

// NewGame takes the layouts' own words and colours, in the pack's language.
func NewGame(b *bundle.Bundle, words map[string]string, palette Palette) *Game {
	g := &Game{game: &b.Game, words: map[string]string{}, palette: palette, stages: byID(b.Game.Stages), categories: byID(b.Game.Categories)}
	own, rules := newSet(), Figures(b.Game.Rules)
	for name, word := range words {
		g.words[name] = withFigures(word, rules)
		own.values[name] = Value{Text: g.words[name], Word: true}
	}
	s := newSet()
	s.values["title"] = Value{Text: b.Manifest.Title, From: &Cell{Entry: -1, Field: Title}}
	s.text("version", b.Manifest.Version)
	s.text("game", b.Game.Name)
	s.values["stages"] = g.labels("stage", b.Game.Stages)
	s.values["categories"] = g.labels("category", b.Game.Categories)
	decks := []*Set{}
	for i := range b.Game.Decks {
		decks = append(decks, numbered(deck(&b.Game.Decks[i]), i))
	}
	s.values["decks"] = Value{List: decks}
	if b.Game.Board != nil {
		g.board(s)
	}
	g.global = s.Within(own)
	return g
}

func byID(labels []bundle.Label) map[string]bundle.Label {
	index := make(map[string]bundle.Label, len(labels))
	for _, l := range labels {
		index[l.ID] = l
	}
	return index
}

func (g *Game) labels(name string, labels []bundle.Label) Value {
	sets := []*Set{}
	for i, l := range labels {
		s := numbered(newSet(), i)
		s.label(name, l)
		if name == "stage" && g.game.Board != nil {
			s.values["road"] = Value{Path: road(g.game.Board, l.ID)}
		}
		sets = append(sets, s)
	}
	return Value{List: sets}
}

func numbered(s *Set, index int) *Set {
	s.text("number", strconv.Itoa(index+1))
	return s
}

func deck(d *bundle.DeckInfo) *Set {
	s := newSet()
	s.label("deck", bundle.Label{ID: d.ID, Name: d.Name, Colour: d.Colour})
	s.text("deck-colour", d.Colour)
	return s
}

// label sets the fields of a deck, a stage or a category. The last one with an
// id gives the topic and the colour.
func (s *Set) label(name string, l bundle.Label) {
	s.text(name, l.ID)
	s.text(name+"-name", l.Name)
	if l.ID != "" {
		s.text("topic", l.Name)
	}
	s.colour(l.Colour)
}

// colour sets the colour and its tint, unless the colour is "".
func (s *Set) colour(colour string) {
	if c, ok := art.Colour(colour); ok {
		pale := func(v uint8) int { return 255 - (255-int(v))*16/100 }
		s.text("colour", colour)
		s.text("tint", fmt.Sprintf("#%02x%02x%02x", pale(c.R), pale(c.G), pale(c.B)))
	}
}

// stageAndCategory sets the fields of a stage and a category, either of which may be "".
func (g *Game) stageAndCategory(s *Set, stage, category string) {
	s.label("stage", cmp.Or(g.stages[stage], bundle.Label{ID: stage, Name: stage}))
	s.label("category", cmp.Or(g.categories[category], bundle.Label{ID: category, Name: category}))
}

// Piece returns the fields of one variant of a group, with the layout's own
// values for it.
func (g *Game) Piece(group *bundle.PieceGroup, variant int, values map[string]string) *Set {
	s, v := numbered(newSet(), variant), group.Variants[variant]
	s.text("variant", v.ID)
	s.text("name", v.Name)
	s.text("value", nonZero(v.Value))
	for name, value := range values {
		s.text(name, value)
	}
	return s.Within(g.global)
}

func nonZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// With returns the fields that every layout has, and some more. A colour brings its tint.
func (g *Game) With(fields map[string]string) *Set {
	s := newSet()
	for name, text := range fields {
		s.text(name, text)
	}
	s.colour(fields["colour"])
	return s.Within(g.global)
}

// Words returns the layouts' own words and colours, which the caller must not change.
func (g *Game) Words() map[string]string { return g.words }
