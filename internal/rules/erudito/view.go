package erudito

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) View() rules.View {
	v := rules.View{
		Turn: m.Turn, Mover: rules.NoSeat, Winner: m.Winner, Reader: m.Turn,
		Dice: slices.Clone(m.Roll), Pot: m.Pot + m.Leftover,
	}
	for seat, t := range m.Teams {
		s := rules.Seat{Name: m.Name(seat), Space: m.game.index(t.Distance), Money: t.Money, Coins: t.Coins, Out: t.Out}
		for _, card := range t.Hand {
			s.Hand = append(s.Hand, *m.game.decks[luckDeck].Drawn(card, 0))
		}
		v.Seats = append(v.Seats, s)
	}
	if m.Over() {
		v.Prompt = m.Name(m.Winner) + " is the last team left and wins the game."
		if coins := m.Teams[m.Winner].Coins; coins >= m.game.CoinsToWin {
			v.Prompt = fmt.Sprintf("%s has %s and wins the game.", m.Name(m.Winner), rules.Count(coins, "coin"))
		}
		return v
	}
	v.Mover, v.Prompt = m.Mover, m.prompt()
	if !m.betweenQuestions() {
		v.Card, v.Reader = m.game.decks[m.Deck].Drawn(m.Card, 0), m.Rival
		if m.Rival == rules.NoSeat {
			v.Reader = m.leftOf(m.Turn)
		}
	}
	return v
}

func (m *match) prompt() string {
	name := m.Name(m.Mover)
	switch m.Phase {
	case rolling:
		return fmt.Sprintf("%s rolls the dice: turn %d of at most %d.", name, m.Streak+1, m.game.TurnsInARow)
	case betting:
		return m.betPrompt(name)
	case answering:
		return fmt.Sprintf("%s reads the card to %s.", m.Name(m.Rival), name)
	case completing:
		return name + " has one more chance to be specific."
	case estimating:
		return fmt.Sprintf("Every team writes down a number. What did %s write?", name)
	case scoring:
		return fmt.Sprintf("Both teams write their answer and say when they finish. How did %s do?", name)
	case timing:
		return "The teams are level. Which finished first?"
	default:
		if !m.passageOpen() {
			return name + " may still buy a coin here."
		}
		return fmt.Sprintf("%s may take the passage %s.", name, rules.Spaces(m.space().ahead))
	}
}

func (m *match) betPrompt(name string) string {
	switch {
	case m.Deck == noDeck:
		return name + " is on Start, and chooses the category."
	case m.needsRival():
		return fmt.Sprintf("%s: %s chooses a rival.", m.game.decks[m.Deck].Name, name)
	case m.Deck == approximationDeck:
		return fmt.Sprintf("%s: %s sets the bet that every team pays.", m.game.decks[m.Deck].Name, name)
	default:
		return fmt.Sprintf("%s: %s sets the bet against %s.", m.game.decks[m.Deck].Name, name, m.Name(m.Rival))
	}
}

var labels = map[rules.MoveKind]string{
	Roll: "Roll the dice", Right: "Right", Wrong: "Wrong", Incomplete: "Incomplete",
	rules.Estimate: "Enter the number", Passage: "Take the passage", Continue: "Carry on",
}

func (m *match) Label(move rules.Move) string {
	switch move.Kind {
	case Choose:
		return rules.DeckName(m.game.bundle, move.ID)
	case Challenge:
		return "Challenge " + m.Name(move.Other)
	case Bet:
		return fmt.Sprintf("Bet $%d", move.N)
	case Score:
		if m.Deck == commonDeck {
			return []string{"Wrong", "Right"}[move.N]
		}
		return fmt.Sprintf("%d right", move.N)
	case Faster:
		return m.Name(move.Other) + " was faster"
	case Play:
		return fmt.Sprintf("Play %s: %s", m.game.decks[luckDeck].Cards[move.N].ID, describe(m.game.luck(move.N)))
	case Buy:
		return fmt.Sprintf("Buy a coin for $%d", m.game.CoinPrice)
	case Sell:
		return fmt.Sprintf("Sell a coin for $%d", m.game.CoinResale)
	default:
		return labels[move.Kind]
	}
}

func describe(luck *bundle.Entry) string {
	switch {
	case luck.Effect == coinEffect:
		return "take a coin"
	case luck.Effect == questionEffect:
		return "change the question"
	case luck.Effect == moveEffect:
		return "move " + rules.Spaces(luck.Amount)
	case luck.Effect == moneyEffect && luck.Amount < 0:
		return fmt.Sprintf("pay the bank $%d", -luck.Amount)
	case luck.Effect == moneyEffect:
		return fmt.Sprintf("take $%d from the bank", luck.Amount)
	case luck.Amount < 0:
		return fmt.Sprintf("pay each rival $%d", -luck.Amount)
	default:
		return fmt.Sprintf("collect $%d from each rival", luck.Amount)
	}
}

// eventPhrases and amountPhrases finish a sentence that begins with the team's
// name. Those in amountPhrases take the event's N.
var (
	eventPhrases = map[rules.EventKind]string{
		Lapped: "reaches Start and takes a coin.", Answered: "is right.", Missed: "is wrong.",
		TooVague: "gives an incomplete answer.", Quicker: "was faster.",
		NoLuck:  "gets no luck card, because the teams hold them all.",
		WentOut: "has neither money nor coins, and is out.",
	}
	amountPhrases = map[rules.EventKind]string{
		Received: "takes $%d from the bank.", Scored: "has %d right.", TookPot: "takes $%d from the pot.",
		Bought: "buys a coin for $%d.", Sold: "sells a coin for $%d.",
	}
)

func (m *match) Tell(e rules.Event) string {
	name := m.Name(e.Seat)
	if phrase, ok := eventPhrases[e.Kind]; ok {
		return name + " " + phrase
	}
	if phrase, ok := amountPhrases[e.Kind]; ok {
		return name + " " + fmt.Sprintf(phrase, e.N)
	}
	other := func(otherwise string) string {
		if e.Other == rules.NoSeat {
			return otherwise
		}
		return m.Name(e.Other)
	}
	switch e.Kind {
	case Paid:
		return fmt.Sprintf("%s pays %s $%d.", name, other("the bank"), e.N)
	case Staked:
		return fmt.Sprintf("%s bets $%d against %s.", name, e.N, other("every team"))
	case Estimated:
		return fmt.Sprintf("%s says %s.", name, strconv.FormatFloat(e.Value, 'g', 15, 64))
	case Revealed:
		return fmt.Sprintf("The answer is %s.", m.game.decks[approximationDeck].Cards[e.Card].Entries[0].Answer)
	case LeftOver:
		return fmt.Sprintf("$%d stays on the board for the next approximation.", e.N)
	case Played:
		return fmt.Sprintf("%s plays a luck card: %s.", name, describe(m.game.luck(e.Card)))
	case Passaged:
		return fmt.Sprintf("%s goes %s through the passage.", name, rules.Spaces(e.N))
	default:
		return m.TellShared(m.game.bundle, e)
	}
}
