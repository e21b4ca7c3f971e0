package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// inBaseBox compares an expansion's entries with those of its base, as the checks for
// duplicates compare them with each other.
func inBaseBox(p *pack.Pack, r report) {
	if len(p.Base.Cards) == 0 {
		return
	}
	var base []*pack.Entry
	cards, ids, same, asked := map[*pack.Entry]pack.BaseCard{}, map[string]*pack.Entry{}, map[sameRow]*pack.Entry{}, map[question]*pack.Entry{}
	for _, card := range p.Base.Cards {
		for _, content := range card.Entries {
			e := unshuffled(content, card)
			base, cards[e], ids[content.ID], same[sameRowAs(e)], asked[questionOf(e)] = append(base, e), card, e, e, e
		}
	}
	tell := func(code diag.Code, at diag.Place, earlier *pack.Entry, message, hint diag.Message) {
		f := diag.Of(code, at, message, hint).WithRelated(diag.Place{File: cards[earlier].File})
		f.Detail = otherText(earlier)
		r(f)
	}
	var fresh []*pack.Entry
	for _, e := range p.Entries {
		if earlier := ids[e.Content.ID]; earlier != nil {
			tell(diag.DuplicateID, e.At("id"), earlier, diag.Msg("base.id-taken", "id", e.Content.ID, "card", cards[earlier].ID), diag.Msg("lint.change-id"))
		}
		earlier := same[sameRowAs(e)]
		if other := asked[questionOf(e)]; earlier == nil && other != nil && asksTheSame(other, e) {
			earlier = other
		}
		switch {
		case e.Malformed, e.Content.Form == bundle.FormEffect: // every box needs its "roll again"
		case earlier != nil:
			tell(diag.InBaseBox, e.Main(), earlier, diag.Msg("base.repeats", "card", cards[earlier].ID, "file", cards[earlier].File), diag.Msg("base.replace"))
		default:
			fresh = append(fresh, e)
		}
	}
	findNear(slices.Concat(base, fresh), p.Language.Truth, func(earlier, e *pack.Entry) {
		if card, inBase := cards[earlier]; inBase && cards[e].Deck == nil {
			tell(diag.NearDuplicate, e.Main(), earlier, diag.Msg("base.near", "card", card.ID, "file", card.File), diag.Msg("base.replace-or-ignore"))
		}
	})
}

// unshuffled returns a printed entry as far as the checks need it to be like a typed one.
func unshuffled(content bundle.Entry, card pack.BaseCard) *pack.Entry {
	e := &pack.Entry{Kind: card.Deck.Kind(content.Kind), Content: content}
	e.Identity = pack.Identify(&content, e.Kind)
	if len(content.Order) > 0 {
		e.Content.Items = nil
		for _, i := range content.Order {
			e.Content.Items = append(e.Content.Items, content.Items[i])
		}
	}
	return e
}
