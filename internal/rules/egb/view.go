package egb

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) View() rules.View {
	v := rules.View{Turn: m.Turn, Mover: rules.NoSeat, Winner: m.Winner, Reader: m.Turn}
	if m.Die != 0 {
		v.Dice = []int{m.Die}
	}
	for seat, p := range m.Players {
		s := rules.Seat{Name: m.Name(seat), Space: p.Space, Attempts: p.Attempts, MissesTurn: p.MissesTurn}
		for _, won := range m.game.stages[:p.Markers] {
			s.Markers = append(s.Markers, won.ID)
		}
		v.Seats = append(v.Seats, s)
	}
	if m.Over() {
		v.Prompt = m.Name(m.Winner) + " has every marker and wins the game."
		return v
	}
	v.Mover, v.Prompt = m.Mover, m.prompt()
	switch m.Phase {
	case answering, examining:
		v.Card, v.Reader = m.drawn(), m.leftOf(m.Turn)
	case rebounding:
		v.Card, v.Seconds = m.drawn(), m.game.ReboundSeconds
	case voting, performing, obeying:
		v.Card = m.drawn()
	case looking:
		v.Shown, v.Seconds = slices.Clone(m.game.candies), m.final().Seconds
	default:
		m.showCandies(&v)
	}
	return v
}

func (m *match) drawn() *rules.Drawn { return m.game.decks[m.Deck].Drawn(m.Card, m.Entry) }

func (m *match) showCandies(v *rules.View) {
	if m.Removed == nil {
		return
	}
	for i, candy := range m.game.candies {
		if slices.Contains(m.Removed, i) {
			v.Removed = append(v.Removed, candy)
		} else {
			v.Shown = append(v.Shown, candy)
		}
	}
}

func (m *match) prompt() string {
	name, reader := m.Name(m.Mover), m.Name(m.leftOf(m.Turn))
	switch m.Phase {
	case opening:
		return name + " rolls to see who goes first."
	case rolling:
		return name + " rolls the die."
	case answering:
		return fmt.Sprintf("%s reads the question to %s.", reader, name)
	case rebounding:
		return fmt.Sprintf("%s has %s to add something new to the list.", name, rules.Count(m.game.ReboundSeconds, "second"))
	case voting:
		return fmt.Sprintf("On the count of three, thumbs up if you did it. Which way is the thumb of %s?", name)
	case performing:
		return fmt.Sprintf(challengePrompts[m.entry().Mode], name)
	case obeying:
		return name + " reads the card and does what it says."
	default:
		return m.finalPrompt(name, reader)
	}
}

var challengePrompts = map[string]string{
	soloMode:    "%s takes on this challenge alone.",
	groupMode:   "%s takes on this challenge with others. All who take part move if they succeed.",
	guessMode:   "Only %s may see the secret, and gives the clues. Whoever guesses it moves too.",
	imitateMode: "%s does the imitation, and the others decide whether it is good enough.",
}

func (m *match) finalPrompt(name, reader string) string {
	f, attempts := m.final(), m.player().Attempts
	switch {
	case m.Phase == atEnd && attempts >= m.game.Attempts:
		return fmt.Sprintf("After %s, %s takes the marker and goes on.", rules.Count(attempts, "attempt"), name)
	case m.Phase == atEnd:
		return fmt.Sprintf("%s is at the end of the stage (%s): attempt %d of %d.", name, m.stageOf(m.Turn).Name, attempts+1, m.game.Attempts)
	case m.Phase == looking:
		return fmt.Sprintf("%s has %s to look at the sweets.", name, rules.Count(f.Seconds, "second"))
	case f.Challenge == examFinal:
		return fmt.Sprintf("%s reads question %d of %d to %s, who has %d right and needs %d.", reader, m.Entry+1, m.questions(), name, m.Points, f.Need)
	case f.Challenge == tvFinal:
		return fmt.Sprintf("%s looks at the picture, and %s reads the question.", name, reader)
	case f.Challenge == candyFinal:
		return fmt.Sprintf("%d of the sweets have gone. %s must name %d.", f.Of, name, f.Need)
	case f.Challenge == flipFinal:
		return fmt.Sprintf("%s has %s to flip %d of the %d cards.", name, rules.Count(f.Tries, "attempt"), f.Need, f.Of)
	default:
		return fmt.Sprintf("From two hand-spans away, %s has %s with the marble to hit %d of the %d soldiers.", name, rules.Count(f.Tries, "shot"), f.Need, f.Of)
	}
}

var (
	labels = map[rules.MoveKind]string{
		Roll: "Roll the die", Right: "Right", Wrong: "Wrong", Name: "Named one", Fail: "Failed",
		ThumbUp: "Thumb up", ThumbDown: "Thumb down", Pass: "Passed", AllPass: "Everyone took part and passed",
		Attempt: "Attempt the challenge", Ready: "Eyes closed", TakeFree: "Take the marker",
	}
	scoreVerbs = map[string]string{candyFinal: "Named", flipFinal: "Flipped", marbleFinal: "Hit"}
)

func (m *match) Label(move rules.Move) string {
	switch {
	case move.Kind == Join:
		return m.Name(move.Other) + " takes part"
	case move.Kind == Guessed:
		return m.Name(move.Other) + " guessed it"
	case move.Kind == Score:
		return fmt.Sprint(scoreVerbs[m.final().Challenge], " ", move.N)
	case move.Kind == Fail && m.Phase == rebounding:
		return "Stuck, repeated or too slow"
	case move.Kind == Pass && m.Group != onlySeat(m.Turn):
		return m.names(m.Group) + " passed"
	case move.Kind != Obey:
		return labels[move.Kind]
	case m.entry().Effect == rollAgainEffect:
		return "Take another roll"
	case m.entry().Effect == skipTurnEffect:
		return "Miss a turn"
	default:
		return "Move " + rules.Spaces(m.entry().Amount)
	}
}

func (m *match) names(group seats) string {
	var names []string
	for seat := range m.Players {
		if group.has(seat) {
			names = append(names, m.Name(seat))
		}
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

var eventPhrases = map[rules.EventKind]string{
	Answered: "is right.", Missed: "is wrong.", Named: "adds one to the list.", Failed: "fails.", Passed: "meets the challenge.",
	WillMiss: "will miss a turn.", MissedTurn: "misses this turn.",
}

func (m *match) Tell(e rules.Event) string {
	name := m.Name(e.Seat)
	if phrase, ok := eventPhrases[e.Kind]; ok {
		return name + " " + phrase
	}
	switch e.Kind {
	case RollTied:
		return fmt.Sprintf("A tie on %d: those players roll again.", e.N)
	case PassedOver:
		return fmt.Sprintf("Card %s has nothing for %s, and is passed over.", m.game.bundle.Deck(e.ID).Cards[e.Card].ID, name)
	case Counted:
		if 2*e.N == len(m.Players) {
			return "The thumbs are tied, so nobody moves."
		}
		return fmt.Sprintf("Thumbs: %d up, %d down.", e.N, len(m.Players)-e.N)
	case Moved:
		if e.N == 0 {
			return name + " cannot leave the stage, and stays put."
		}
		return fmt.Sprintf("%s moves %s.", name, rules.Spaces(e.N))
	case Stopped:
		return fmt.Sprintf("%s stops at the end of the stage (%s).", name, m.game.stage(e.ID).Name)
	case Attempted:
		return fmt.Sprintf("%s makes attempt %d at the final challenge.", name, e.N)
	case Scored:
		return fmt.Sprintf("%s scores %d, with %d needed.", name, e.N, m.game.stage(e.ID).final.Need)
	case Marked:
		return fmt.Sprintf("%s takes the %s marker.", name, m.game.stage(e.ID).Name)
	default:
		return m.TellShared(m.game.bundle, e)
	}
}

func (g *game) stage(id string) *stage {
	return &g.stages[slices.IndexFunc(g.stages, func(s stage) bool { return s.ID == id })]
}
