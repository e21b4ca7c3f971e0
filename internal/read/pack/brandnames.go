package pack

import (
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// This file matches the names in a brand to decks, stages and categories.

// BrandColour is the colour that a brand gives to a deck, a stage or a category.
type BrandColour struct {
	ID     string // as the game has it, or as the first row spells the editor's own category
	Colour string // #rrggbb
	Was    string // the game's colour; "" for the editor's own category
	At     diag.Place
}

// spellings holds all that some decks, stages or categories are called.
type spellings struct {
	names, ids []string // each name, and the id that it stands for
	choices    []string // one name for each id, to offer in a hint
}

func (s *spellings) add(id string, names ...string) {
	if !slices.Contains(s.ids, id) {
		s.choices = append(s.choices, names[0])
	}
	for _, name := range names {
		s.names, s.ids = append(s.names, name), append(s.ids, id)
	}
}

func (s *spellings) find(typed string) (id string, ok bool) {
	i := slices.Index(s.names, typed)
	if folded := words.Fold(typed); i < 0 && folded != "" {
		i = slices.IndexFunc(s.names, func(name string) bool { return words.Fold(name) == folded })
	}
	if i < 0 {
		return "", false
	}
	return s.ids[i], true
}

func (s *spellings) hint(typed string) diag.Message {
	if i := words.Closest(typed, s.names); i >= 0 {
		return diag.DidYouMean(s.names[i])
	}
	const most = 12
	return diag.Msg("pack.use-choice", "choices", s.choices[:min(most, len(s.choices))])
}

// gameSpellings returns the names of the decks, and of the game's stages and categories
// if withLabels is set, in the pack's language and in every built-in one.
func (l *loader) gameSpellings(withLabels bool) *spellings {
	s := &spellings{}
	for _, language := range append([]*locale.Language{l.Language}, locale.All()...) {
		info, _ := l.Game.Info(language) // a word that a language lacks matters only to cards in it
		for i, deck := range info.Decks {
			s.add(deck.ID, append([]string{deck.Name}, l.Game.Decks[i].Names()...)...)
		}
		if withLabels {
			for _, label := range slices.Concat[[]bundle.Label](info.Stages, info.Categories) {
				s.add(label.ID, label.Name, label.ID)
			}
		}
	}
	return s
}

// byID yields a map's values by the id that each key names, and reports the other keys.
func (l *loader) byID(y *yamldoc.Node, known *spellings, unknown func(key *yamldoc.Node) diag.Finding) iter.Seq2[string, *yamldoc.Node] {
	return func(yield func(string, *yamldoc.Node) bool) {
		seen := map[string]*yamldoc.Node{}
		for key, value := range y.Pairs() {
			switch id, ok := known.find(key.Text); {
			case !ok:
				f := unknown(key)
				f.Hint = known.hint(key.Text)
				l.findings = append(l.findings, f)
			case seen[id] != nil:
				l.findings = append(l.findings, diag.New(diag.BadValue, key.At, "brand.named-twice", "name", key.Text, "other", seen[id].Text).
					WithHint("brand.keep-one").WithRelated(seen[id].At))
			default:
				if seen[id] = key; !yield(id, value) {
					return
				}
			}
		}
	}
}

func (l *loader) byDeck(y *yamldoc.Node) iter.Seq2[string, *yamldoc.Node] {
	known := &spellings{}
	if y != nil {
		known = l.gameSpellings(false)
	}
	return l.byID(y, known, func(key *yamldoc.Node) diag.Finding {
		return diag.New(diag.BadValue, key.At, "brand.unknown-deck", "name", key.Text)
	})
}

// readBrandColours also recolours the game, so that the bundle and every page have the brand's colours.
func (l *loader) readBrandColours(y *yamldoc.Node) {
	if y == nil {
		return
	}
	known, code := l.gameSpellings(true), diag.BadValue
	if len(l.Game.Categories) == 0 && len(l.Game.Palette) > 0 {
		// The category may have no rows yet, which should not stop the others from printing.
		code = diag.UnusedBrand
		seen := map[string]bool{"": true}
		for _, e := range l.Entries {
			if name := e.Content.Category; !seen[name] {
				seen[name] = true
				known.add(name, name)
			}
		}
		for _, c := range l.Base.Categories { // an expansion may have its base's brand whole
			if !seen[c.Name] {
				known.add(c.Name, c.Name)
			}
		}
	}
	unknown := func(key *yamldoc.Node) diag.Finding {
		return diag.New(code, key.At, "brand.unknown-name", "name", key.Text)
	}
	for id, value := range l.byID(y, known, unknown) {
		if colour := l.readColour(value); colour != "" {
			l.Brand.Colours = append(l.Brand.Colours, BrandColour{id, colour, recolour(l.Game, id, colour), value.At})
		}
	}
}

// recolour gives a colour to all that has an id, since a deck and a category may share
// one. It returns the colour that they had.
func recolour(g *game.Game, id, colour string) (was string) {
	labels := [][]game.Label{g.Stages, g.Categories}
	for _, deck := range g.Decks {
		if labels = append(labels, deck.Slots); deck.ID == id {
			was, deck.Colour = deck.Colour, colour
		}
	}
	for _, list := range labels {
		for i := range list {
			if label := &list[i]; label.ID == id {
				if was == "" {
					was = label.Colour
				}
				label.Colour = colour
			}
		}
	}
	return was
}
