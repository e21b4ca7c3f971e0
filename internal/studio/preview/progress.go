package preview

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// mostCategories is how many of an editor's own categories get a bar.
const mostCategories = 12

// bar is how far one deck, stage or category has come.
type bar struct {
	Name, Colour, URL string
	Count             int
	Goal              int // 0 where any number will do
	scale             int // the count that fills the bar
}

// Percent returns how much of the bar is filled, rounded up so that one card shows.
func (b bar) Percent() int {
	scale := max(b.scale, b.Count, 1)
	return (b.Count*100 + scale - 1) / scale
}

// deckProgress counts a deck's cards, and its rows by stage or category.
type deckProgress struct {
	bar
	Full     bar // the cards with no empty slot
	Unfilled int // cards with empty slots
	// UnfilledURL leads to those cards, or to the first where a faulty row keeps their finding back.
	UnfilledURL string
	Faulty      int // rows with errors
	Parts       []bar
	More        int // categories beyond Parts
}

// progress measures each deck against the box.
func (v *view) progress() []deckProgress {
	if v.Deal == nil {
		return nil
	}
	all := make([]deckProgress, len(v.Deal.Decks))
	for i, deck := range v.Deal.Decks {
		all[i] = v.deckProgress(deck)
	}
	return all
}

func (v *view) deckProgress(deck deal.Deck) deckProgress {
	cards := web.Cards.URL(v.name)
	p := deckProgress{bar: bar{Name: v.deckInfo(deck.Deck).Name, Colour: deck.Colour, URL: link(cards, nil, "deck", deck.ID), Goal: deck.Box}}
	field, counts, full := cmp.Or(deck.OnePer, "category"), map[string]int{}, deck.Full()
	for _, c := range v.cards {
		if c.deck != deck.Deck {
			continue
		}
		switch {
		case c.printed == nil:
		case len(c.rows) < full:
			p.Unfilled += c.copies()
			p.UnfilledURL = cmp.Or(p.UnfilledURL, v.cardURL(c, filter{}))
			if slices.ContainsFunc(c.allFindings(), func(f *diag.Finding) bool { return f.Code == diag.IncompleteCard }) {
				p.UnfilledURL = link(cards, nil, "deck", deck.ID, "finding", string(diag.IncompleteCard))
			}
		default:
			p.Full.Count += c.copies()
		}
		for _, r := range c.rows {
			if r.faulty() {
				p.Faulty++
			}
			if field == "stage" {
				counts[r.Content.Stage]++
			} else {
				counts[r.Content.Category]++
			}
		}
	}
	p.Count = p.Full.Count + p.Unfilled
	p.scale = max(p.Goal, p.Count)
	p.Full.Colour, p.Full.scale = p.Colour, p.scale
	part := func(l bundle.Label, goal int) bar {
		return bar{Name: l.Name, Colour: l.Colour, URL: link(cards, nil, "deck", deck.ID, field, l.ID), Count: counts[l.ID], Goal: goal}
	}
	for _, slot := range deck.Slots {
		p.Parts = append(p.Parts, part(bundle.Label{ID: slot.ID, Name: v.slotName(slot), Colour: slot.Colour}, deck.Box))
	}
	if deck.OwnSlots || deck.OnePer == "" && deck.Category == "" && deck.Box == 0 {
		for _, category := range v.Draft.Game.Categories {
			if counts[category.ID] > 0 {
				p.Parts = append(p.Parts, part(category, 0))
			}
		}
		slices.SortStableFunc(p.Parts, func(a, b bar) int { return b.Count - a.Count })
		p.More = max(0, len(p.Parts)-mostCategories)
		p.Parts = p.Parts[:len(p.Parts)-p.More]
	}
	largest := 0
	for _, b := range p.Parts {
		largest = max(largest, b.Count)
	}
	for i := range p.Parts {
		p.Parts[i].scale = cmp.Or(p.Parts[i].Goal, largest)
	}
	return p
}
