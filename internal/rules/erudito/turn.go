package erudito

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) Apply(move rules.Move) error {
	var buffer [12]rules.Move
	if err := m.Accept(move, m.legal(buffer[:0])); err != nil {
		return err
	}
	switch move.Kind {
	case Roll:
		m.rollAndMove()
	case Choose:
		m.Deck = slices.Index(deckIDs[:], move.ID)
	case Challenge:
		m.Rival = move.Other
	case Bet:
		m.stake(move.N)
	case Right, Wrong, Incomplete:
		m.judge(move.Kind)
	case rules.Estimate:
		m.estimate(move.Value)
	case rules.Reveal:
		m.Open = true
		m.LogAnswer(m.drawn())
	case Score:
		m.score(move.N)
	case Faster:
		m.LogN(Quicker, move.Other, 0)
		m.award(move.Other)
	case Play:
		m.playLuck(move.N)
	case Buy:
		m.buy()
	case Sell:
		m.sell(m.Turn)
	case Passage:
		m.takePassage(m.space().ahead)
		m.nextRoll()
	case Continue:
		m.endQuestion()
	}
	m.takeForcedSteps()
	return nil
}

// takeForcedSteps plays on where there is no choice, such as the rival when only
// one other team is left.
func (m *match) takeForcedSteps() {
	switch {
	case m.Over():
	case m.team().Out:
		m.beginTurn(m.leftOf(m.Turn))
	case m.Phase == leaving && !m.passageOpen() && !m.mightBuy():
		m.endQuestion()
	case m.Phase == betting:
		if m.Rival != rules.NoSeat && m.Teams[m.Rival].Out {
			m.Rival = rules.NoSeat
		}
		if next := m.leftOf(m.Turn); m.leftOf(next) == m.Turn {
			m.Rival = next
		}
	}
}

// mightBuy reports whether a coin is on offer, and the team has the money or a
// way to get more.
func (m *match) mightBuy() bool {
	t := m.team()
	return m.CanBuy && (t.Money >= m.game.CoinPrice || slices.ContainsFunc(t.Hand, func(card int) bool {
		effect := m.game.luck(card).Effect
		return effect == moneyEffect || effect == collectEffect
	}))
}

func (m *match) beginTurn(seat int) {
	m.Turn, m.Mover, m.Phase, m.Streak, m.CanBuy = seat, seat, rolling, 0, false
	m.LogN(rules.TurnBegan, seat, 0)
}

func (m *match) rollAndMove() {
	total := 0
	m.Roll = m.Roll[:0]
	for range m.game.Dice {
		die := 1 + m.Dice.IntN(m.game.DieSides)
		m.Roll, total = append(m.Roll, die), total+die
	}
	m.LogN(rules.Rolled, m.Turn, total)
	m.Phase = betting
	m.travel(total)
	if !m.Over() && m.space().Type == luckSpace {
		m.drawLuck()
	}
}

// travel moves the pawn by the dice or by a luck card.
func (m *match) travel(spaces int) {
	t := m.team()
	t.Distance += spaces
	for t.Distance >= (t.Laps+1)*len(m.game.spaces) && !m.Over() {
		t.Laps++
		m.LogN(Lapped, m.Turn, 0)
		if m.gainCoin(); !m.Over() {
			m.collect(m.game.StartToll)
		}
	}
	here := m.space()
	m.Deck, m.Rival, m.CanBuy = here.deck, rules.NoSeat, here.Type == shopSpace
}

func (m *match) takePassage(spaces int) {
	m.team().Distance += spaces
	m.LogN(Passaged, m.Turn, spaces)
}

// endQuestion passes on to the next roll. A team that lost at the end of a passage
// first goes back through it.
func (m *match) endQuestion() {
	if behind := m.space().behind; behind > 0 && !m.Won {
		m.takePassage(-behind)
	}
	m.nextRoll()
}

func (m *match) nextRoll() {
	if m.Won && m.Streak < m.game.TurnsInARow {
		m.Phase, m.CanBuy = rolling, false
		return
	}
	m.beginTurn(m.leftOf(m.Turn))
}

// draw returns the next card that has something on it. An unfilled one leaves
// the game, so that the search always ends.
func (m *match) draw(deck int) (card int, ok bool) {
	for {
		if card, ok = m.Piles[deck].Draw(&m.Record); !ok {
			return 0, false
		}
		if len(m.game.decks[deck].Cards[card].Entries) > 0 {
			m.Log(rules.Event{Kind: rules.Drew, Seat: m.Turn, ID: deckIDs[deck], Card: card})
			return card, true
		}
	}
}

func (m *match) drawLuck() {
	card, ok := m.draw(luckDeck)
	if !ok {
		m.LogN(NoLuck, m.Turn, 0)
		return
	}
	m.team().Hand = append(m.team().Hand, card)
	// No team would ever choose to play a fine.
	if e := m.game.luck(card); e.Amount < 0 && (e.Effect == moneyEffect || e.Effect == collectEffect) {
		m.playLuck(card)
	}
}

func (m *match) playLuck(card int) {
	t := m.team()
	i := slices.Index(t.Hand, card)
	t.Hand = slices.Delete(t.Hand, i, i+1)
	m.Piles[luckDeck].Discard(card)
	m.Log(rules.Event{Kind: Played, Seat: m.Turn, Card: card})
	switch e := m.game.luck(card); e.Effect {
	case coinEffect:
		m.gainCoin()
	case moveEffect:
		if e.Amount != 0 {
			m.travel(e.Amount)
		}
	case moneyEffect:
		m.settleWithBank(e.Amount)
	case collectEffect:
		m.collect(e.Amount)
	case questionEffect:
		m.swapQuestion()
	}
}
