package erudito

import "github.com/mazo-cards/mazo/internal/rules"

// takeMoney takes money from a team, which sells coins while it is short. It returns
// what the team could find.
func (m *match) takeMoney(seat, amount int) int {
	t := &m.Teams[seat]
	for t.Money < amount && t.Coins > 0 {
		m.sell(seat)
	}
	amount = min(amount, t.Money)
	t.Money -= amount
	return amount
}

// pay moves money from a team to another, or to the bank for NoSeat.
func (m *match) pay(from, to, amount int) {
	if amount = m.takeMoney(from, amount); amount == 0 {
		return
	}
	if to == rules.NoSeat {
		m.Bank += amount
	} else {
		m.Teams[to].Money += amount
	}
	m.Log(rules.Event{Kind: Paid, Seat: from, Other: to, N: amount})
}

// collect has each rival pay the team on turn, or the other way round for a
// negative amount.
func (m *match) collect(amount int) {
	for seat := range m.rivals {
		if amount < 0 {
			m.pay(m.Turn, seat, -amount)
		} else {
			m.pay(seat, m.Turn, amount)
		}
	}
	m.eliminateBankrupt()
}

func (m *match) settleWithBank(amount int) {
	if amount < 0 {
		m.pay(m.Turn, rules.NoSeat, -amount)
		m.eliminateBankrupt()
		return
	}
	m.Bank -= amount
	m.team().Money += amount
	m.LogN(Received, m.Turn, amount)
}

func (m *match) buy() {
	m.CanBuy = false
	m.team().Money -= m.game.CoinPrice
	m.Bank += m.game.CoinPrice
	m.LogN(Bought, m.Turn, m.game.CoinPrice)
	m.gainCoin()
}

func (m *match) sell(seat int) {
	m.Teams[seat].Coins--
	m.Teams[seat].Money += m.game.CoinResale
	m.Bank -= m.game.CoinResale
	m.LogN(Sold, seat, m.game.CoinResale)
}

func (m *match) gainCoin() {
	if m.team().Coins++; m.team().Coins >= m.game.CoinsToWin {
		m.Win(m.Turn)
	}
}

// eliminateBankrupt puts out every team with neither money nor coins. The last team
// left wins.
func (m *match) eliminateBankrupt() {
	left, last := 0, rules.NoSeat
	for seat := range m.Teams {
		switch t := &m.Teams[seat]; {
		case t.Money > 0 || t.Coins > 0:
			left, last = left+1, seat
		case !t.Out:
			for _, card := range t.Hand {
				m.Piles[luckDeck].Discard(card)
			}
			t.Out, t.Hand = true, nil
			m.LogN(WentOut, seat, 0)
		}
	}
	if left == 1 {
		m.Win(last)
	}
}
