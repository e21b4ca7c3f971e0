package preview

import (
	"math"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

const (
	mostTotals     = 7 // bars in a deck's chart; more totals than these are grouped
	mostCardsNamed = 6
)

// deckBalance is how alike the cards of one deck are.
type deckBalance struct {
	Name, URL          string
	Totals             []totalBar
	Uneven             bool
	Lopsided, Clashing cardList
}

// totalBar counts the full cards whose difficulties add up to between From and To.
type totalBar struct {
	bar
	From, To string
}

// cardList is some cards, with links to the first few.
type cardList struct {
	Count int
	Links []web.Link
	More  int
}

// balanceReport is the overview's panel on the decks whose cards hold several entries.
type balanceReport struct {
	Decks []deckBalance
	// These say why some deck falls short, if one does.
	InOrder, ByColumn, Locked bool
}

func (v *view) measureBalance() (report balanceReport) {
	if v.Deal == nil {
		return report
	}
	short := false
	for _, deck := range v.Deal.Decks {
		if deck.PerCard == 1 || len(deck.Cards) < 2 {
			continue
		}
		b := deck.Balance()
		short = short || b.Uneven || b.Lopsided != nil || b.Clashing != nil
		report.Decks = append(report.Decks, deckBalance{
			Name: v.deckInfo(deck.Deck).Name, URL: link(web.Cards.URL(v.name), nil, "deck", deck.ID),
			Totals: totalBars(deck, b.Totals), Uneven: b.Uneven, Lopsided: v.listCards(b.Lopsided), Clashing: v.listCards(b.Clashing),
		})
	}
	// Decks with a chart go side by side, since they are taller.
	slices.SortStableFunc(report.Decks, func(a, b deckBalance) int { return min(len(b.Totals), 1) - min(len(a.Totals), 1) })
	dealing := v.Pack.Dealing
	report.InOrder = short && !dealing.Balanced && v.Pack.Bare == ""
	report.Locked = short && dealing.Balanced && v.Deal.Changes.Added < len(v.Pack.Entries)
	report.ByColumn = short && dealing.ByColumn
	return report
}

// totalBars has a bar for each of the rising totals, or for each equal part of their range.
func totalBars(deck deal.Deck, totals []float64) (bars []totalBar) {
	group := func(total float64) float64 { return total }
	if len(slices.Compact(slices.Clone(totals))) > mostTotals {
		lowest, width := totals[0], (totals[len(totals)-1]-totals[0])/mostTotals
		group = func(total float64) float64 { return min(math.Floor((total-lowest)/width), mostTotals-1) }
	}
	largest := 0
	for i, total := range totals {
		text := strconv.FormatFloat(total, 'f', -1, 64)
		if i == 0 || group(total) != group(totals[i-1]) {
			bars = append(bars, totalBar{bar: bar{Colour: deck.Colour}, From: text})
		}
		last := &bars[len(bars)-1]
		last.To, last.Count = text, last.Count+1
		largest = max(largest, last.Count)
	}
	for i := range bars {
		bars[i].scale = largest
	}
	return bars
}

func (v *view) listCards(ids []string) cardList {
	list := cardList{Count: len(ids), More: max(len(ids)-mostCardsNamed, 0)}
	for _, id := range ids[:len(ids)-list.More] {
		list.Links = append(list.Links, web.Link{Name: id, URL: v.cardURL(v.byID[id], filter{})})
	}
	return list
}
