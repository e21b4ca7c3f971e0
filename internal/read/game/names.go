package game

import (
	"cmp"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// lookUpNames replaces each {word: NAME} with that word in the languages of headers,
// by which tabs and cells are recognised.
func (g *Game) lookUpNames(files overlay.Files) {
	names := []words.Text{g.Name}
	for _, labels := range [][]Label{g.Stages, g.Categories} {
		for _, l := range labels {
			names = append(names, l.Name)
		}
	}
	for _, d := range g.Decks {
		names = append(names, d.Name, d.Tab)
		for _, k := range d.Kinds {
			names = append(names, k.Name)
		}
	}
	own := map[string]*locale.Language{}
	for _, name := range names {
		word, ok := name[wording.WordKey]
		if !ok {
			continue
		}
		clear(name)
		name[locale.Default] = word
		for _, code := range locale.HeaderCodes() {
			// A built-in word comes first, so that rewording a card renames no tab.
			key, language := wording.Key(g.ID, word), locale.Find(code)
			if !language.Has(key) {
				if own[code] == nil {
					own[code], _ = wording.Load(files, code, diag.Place{}) // its faults matter only to cards in that language
				}
				language = own[code]
			}
			if language.Has(key) {
				name[code] = language.Text(key)
			}
		}
	}
}

// Info describes the game as a bundle does, with its names in a card language.
func (g *Game) Info(language *locale.Language) (bundle.Game, []diag.Finding) {
	phrases := &wording.Phrases{Language: language, Game: g.ID}
	labels := func(section string, all []Label) (out []bundle.Label) {
		for i, l := range all {
			out = append(out, bundle.Label{ID: l.ID, Name: phrases.Text(g.source.Get(section, strconv.Itoa(i), "name")), Colour: l.Colour})
		}
		return out
	}
	info := bundle.Game{
		ID: g.ID, Name: phrases.Text(g.source.Get("name")), Rules: g.Rules,
		Stages: labels("stages", g.Stages), Categories: labels("categories", g.Categories),
	}
	for i, d := range g.Decks {
		info.Decks = append(info.Decks, d.info(g.source.Get("decks", strconv.Itoa(i)), phrases))
	}
	return info, phrases.Findings
}

func (d *Deck) info(source *yamldoc.Node, phrases *wording.Phrases) bundle.DeckInfo {
	deck := bundle.DeckInfo{
		ID: d.ID, Name: phrases.Text(source.Get("name")), Colour: d.Colour,
		PerCard: d.PerCard, OnePer: d.OnePer, Stage: d.Stage, Category: d.Category,
	}
	for i, k := range d.Kinds {
		name, named := k.ID, source.Get("kinds", strconv.Itoa(i), "name")
		if named != nil || len(d.Kinds) == 1 {
			name = phrases.Text(cmp.Or(named, source.Get("name")))
		}
		deck.Kinds = append(deck.Kinds, bundle.Kind{ID: k.ID, Name: name, Form: k.Form})
	}
	return deck
}
