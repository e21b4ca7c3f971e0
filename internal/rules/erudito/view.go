package erudito

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) View() rules.View {
	v := m.NewView(m.Mover)
	v.Dice, v.Pot, v.Leftover = slices.Clone(m.Roll), m.Pot, m.Leftover
	for seat, t := range m.Teams {
		s := rules.Seat{Name: m.Name(seat), Space: m.game.index(t.Distance), Money: t.Money, Coins: t.Coins, Out: t.Out}
		for _, card := range t.Hand {
			held := m.game.decks[luckDeck].Drawn(card, 0)
			held.Effect = effectOf(held.Entry())
			s.Hand = append(s.Hand, held)
		}
		v.Seats = append(v.Seats, s)
	}
	if m.Over() {
		v.Prompt = rules.Msg("erudito.prompt-last-team", "name", m.Name(m.Winner))
		if coins := m.Teams[m.Winner].Coins; coins >= m.game.CoinsToWin {
			v.Prompt = rules.Msg("erudito.prompt-won", "name", m.Name(m.Winner), "count", coins)
		}
		return v
	}
	v.Prompt = m.prompt()
	if !m.betweenQuestions() {
		v.Card, v.Open = new(m.drawn()), m.Open
	}
	switch m.Phase {
	case answering, completing:
		v.Reader = m.Rival
	case estimating:
		v.Pot, v.Leftover = m.Pot+m.Leftover, 0
		for seat := m.Turn; seat != m.Mover; seat = m.leftOf(seat) {
			v.Seats[seat].Guessed = true
		}
	default: // nobody holds the answer
	}
	return v
}

func (m *match) prompt() rules.Message {
	name := m.Name(m.Mover)
	switch m.Phase {
	case rolling:
		return rules.Msg("erudito.prompt-roll", "name", name, "turn", m.Streak+1, "turns", m.game.TurnsInARow)
	case betting:
		return m.betPrompt(name)
	case answering:
		return rules.Msg("erudito.prompt-question", "reader", m.Name(m.Rival), "name", name)
	case completing:
		return rules.Msg("erudito.prompt-complete", "name", name)
	case estimating:
		return rules.Msg("erudito.prompt-estimate", "name", name)
	case scoring:
		return rules.Msg("erudito.prompt-score", "name", name)
	case timing:
		return rules.Msg("erudito.prompt-faster")
	default:
		if !m.passageOpen() {
			return rules.Msg("erudito.prompt-buy", "name", name)
		}
		return rules.Msg("erudito.prompt-passage", "name", name, "count", m.space().ahead)
	}
}

func (m *match) betPrompt(name string) rules.Message {
	switch {
	case m.Deck == noDeck:
		return rules.Msg("erudito.prompt-category", "name", name)
	case m.needsRival():
		return rules.Msg("erudito.prompt-rival", "deck", m.game.decks[m.Deck].Name, "name", name)
	case m.Deck == approximationDeck:
		return rules.Msg("erudito.prompt-bet-all", "deck", m.game.decks[m.Deck].Name, "name", name)
	default:
		return rules.Msg("erudito.prompt-bet", "deck", m.game.decks[m.Deck].Name, "name", name, "rival", m.Name(m.Rival))
	}
}

var labels = map[rules.MoveKind]rules.Message{
	Roll:           rules.Msg("erudito.move-roll"),
	Right:          rules.Msg("rules.right"),
	Wrong:          rules.Msg("rules.wrong"),
	Incomplete:     rules.Msg("erudito.move-incomplete"),
	rules.Estimate: rules.Msg("erudito.move-estimate"),
	rules.Reveal:   rules.Msg("rules.reveal"),
	Passage:        rules.Msg("erudito.move-passage"),
	Continue:       rules.Msg("erudito.move-continue"),
}

func (m *match) Label(move rules.Move) rules.Message {
	switch move.Kind {
	case Choose:
		return rules.AsWritten(rules.DeckName(m.game.bundle, move.ID))
	case Challenge:
		return rules.Msg("erudito.move-challenge", "name", m.Name(move.Other))
	case Bet:
		return rules.Msg("erudito.move-bet", "amount", move.N)
	case Score:
		if m.Deck == commonDeck {
			return []rules.Message{labels[Wrong], labels[Right]}[move.N]
		}
		return rules.Msg("erudito.move-score", "count", move.N)
	case Faster:
		return rules.Msg("erudito.move-faster", "name", m.Name(move.Other))
	case Play:
		return rules.Msg("erudito.move-play", "card", m.game.decks[luckDeck].Cards[move.N].ID, "effect", effectOf(m.game.luck(move.N)))
	case Buy:
		return rules.Msg("erudito.move-buy", "amount", m.game.CoinPrice)
	case Sell:
		return rules.Msg("erudito.move-sell", "amount", m.game.CoinResale)
	default:
		return labels[move.Kind]
	}
}

// effectOf names what a luck card does.
func effectOf(luck *bundle.Entry) rules.Message {
	switch {
	case luck.Effect == coinEffect:
		return rules.Msg("erudito.effect-coin")
	case luck.Effect == questionEffect:
		return rules.Msg("erudito.effect-question")
	case luck.Effect == moveEffect && luck.Amount < 0:
		return rules.Msg("erudito.effect-back", "count", -luck.Amount)
	case luck.Effect == moveEffect:
		return rules.Msg("erudito.effect-forward", "count", luck.Amount)
	case luck.Effect == moneyEffect && luck.Amount < 0:
		return rules.Msg("erudito.effect-pay-bank", "amount", -luck.Amount)
	case luck.Effect == moneyEffect:
		return rules.Msg("erudito.effect-take", "amount", luck.Amount)
	case luck.Amount < 0:
		return rules.Msg("erudito.effect-pay-rivals", "amount", -luck.Amount)
	default:
		return rules.Msg("erudito.effect-collect", "amount", luck.Amount)
	}
}

func (m *match) Tell(e rules.Event) rules.Message {
	name := m.Name(e.Seat)
	switch e.Kind {
	case Lapped:
		return rules.Msg("erudito.lapped", "name", name)
	case Answered:
		return rules.Msg("rules.answered", "name", name)
	case Missed:
		return rules.Msg("rules.missed", "name", name)
	case TooVague:
		return rules.Msg("erudito.too-vague", "name", name)
	case Quicker:
		return rules.Msg("erudito.quicker", "name", name)
	case Scored:
		return rules.Msg("erudito.scored", "name", name, "count", e.N)
	case Estimated:
		return rules.Msg("erudito.estimated", "name", name, "guess", strconv.FormatFloat(e.Value, 'g', 15, 64))
	case NoLuck:
		return rules.Msg("erudito.no-luck", "name", name)
	case Played:
		return rules.Msg("erudito.played", "name", name, "effect", effectOf(m.game.luck(e.Card)))
	case Passaged:
		if e.N < 0 {
			return rules.Msg("erudito.passage-back", "name", name, "count", -e.N)
		}
		return rules.Msg("erudito.passage-forward", "name", name, "count", e.N)
	case WentOut:
		return rules.Msg("erudito.went-out", "name", name)
	case Paid, Staked, Received, TookPot, LeftOver, Bought, Sold:
		return m.tellPayment(name, e)
	default:
		return m.TellShared(m.game.bundle, e)
	}
}

// tellPayment describes an event whose N is a sum of money.
func (m *match) tellPayment(name string, e rules.Event) rules.Message {
	switch {
	case e.Kind == Paid && e.Other == rules.NoSeat:
		return rules.Msg("erudito.paid-bank", "name", name, "amount", e.N)
	case e.Kind == Paid:
		return rules.Msg("erudito.paid", "name", name, "rival", m.Name(e.Other), "amount", e.N)
	case e.Kind == Staked && e.Other == rules.NoSeat:
		return rules.Msg("erudito.staked-all", "name", name, "amount", e.N)
	case e.Kind == Staked:
		return rules.Msg("erudito.staked", "name", name, "rival", m.Name(e.Other), "amount", e.N)
	case e.Kind == Received:
		return rules.Msg("erudito.received", "name", name, "amount", e.N)
	case e.Kind == TookPot:
		return rules.Msg("erudito.took-pot", "name", name, "amount", e.N)
	case e.Kind == LeftOver:
		return rules.Msg("erudito.left-over", "count", e.N)
	case e.Kind == Bought:
		return rules.Msg("erudito.bought", "name", name, "amount", e.N)
	default:
		return rules.Msg("erudito.sold", "name", name, "amount", e.N)
	}
}
