package egb

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) View() rules.View {
	v := m.NewView(m.Mover)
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
		v.Prompt = rules.Msg("egb.prompt-won", "name", m.Name(m.Winner))
		return v
	}
	v.Prompt = m.prompt()
	switch m.Phase {
	case answering, examining:
		v.Card, v.Reader = new(m.drawn()), m.leftOf(m.Turn)
	case rebounding:
		v.Card, v.Reader, v.Seconds = new(m.drawn()), m.Turn, m.game.ReboundSeconds
	case voting, performing, obeying:
		v.Card, v.Reader = new(m.drawn()), m.Turn
	case looking:
		v.Shown, v.Seconds = slices.Clone(m.game.candies), m.final().Seconds
	default:
		m.showCandies(&v)
	}
	return v
}

func (m *match) drawn() rules.Drawn { return m.game.decks[m.Deck].Drawn(m.Card, m.Entry) }

func (m *match) showCandies(v *rules.View) {
	if m.Removed == nil {
		return
	}
	v.Reader = m.leftOf(m.Turn)
	for i, candy := range m.game.candies {
		if slices.Contains(m.Removed, i) {
			v.Removed = append(v.Removed, candy)
		} else {
			v.Shown = append(v.Shown, candy)
		}
	}
}

func (m *match) prompt() rules.Message {
	name, reader := m.Name(m.Mover), m.Name(m.leftOf(m.Turn))
	switch m.Phase {
	case opening:
		return rules.Msg("egb.prompt-opening", "name", name)
	case rolling:
		return rules.Msg("egb.prompt-roll", "name", name)
	case answering:
		return rules.Msg("egb.prompt-question", "reader", reader, "name", name)
	case rebounding:
		return rules.Msg("egb.prompt-rebound", "name", name, "count", m.game.ReboundSeconds)
	case voting:
		return rules.Msg("egb.prompt-vote", "name", name)
	case performing:
		return m.challengePrompt(name)
	case obeying:
		return rules.Msg("egb.prompt-effect", "name", name)
	default:
		return m.finalPrompt(name, reader)
	}
}

func (m *match) challengePrompt(name string) rules.Message {
	switch m.entry().Mode {
	case soloMode:
		return rules.Msg("egb.prompt-solo", "name", name)
	case groupMode:
		return rules.Msg("egb.prompt-group", "name", name)
	case guessMode:
		return rules.Msg("egb.prompt-guess", "name", name)
	default:
		return rules.Msg("egb.prompt-imitate", "name", name)
	}
}

func (m *match) finalPrompt(name, reader string) rules.Message {
	f, attempts := m.final(), m.player().Attempts
	switch {
	case m.Phase == atEnd && attempts >= m.game.Attempts:
		return rules.Msg("egb.prompt-free-marker", "name", name, "count", attempts)
	case m.Phase == atEnd:
		return rules.Msg("egb.prompt-at-end", "name", name, "stage", m.stageOf(m.Turn).Name, "attempt", attempts+1, "attempts", m.game.Attempts)
	case m.Phase == looking:
		return rules.Msg("egb.prompt-look", "name", name, "count", f.Seconds)
	case f.Challenge == examFinal:
		return rules.Msg("egb.prompt-exam", "reader", reader, "name", name, "question", m.Entry+1, "questions", m.questions(), "count", m.Points, "need", f.Need)
	case f.Challenge == tvFinal:
		return rules.Msg("egb.prompt-tv", "name", name, "reader", reader)
	case f.Challenge == candyFinal:
		return rules.Msg("egb.prompt-candy", "name", name, "count", f.Of, "need", f.Need)
	case f.Challenge == flipFinal:
		return rules.Msg("egb.prompt-flip", "name", name, "count", f.Tries, "need", f.Need, "of", f.Of)
	default:
		return rules.Msg("egb.prompt-marble", "name", name, "count", f.Tries, "need", f.Need, "of", f.Of)
	}
}

var labels = map[rules.MoveKind]rules.Message{
	Roll:      rules.Msg("egb.move-roll"),
	Right:     rules.Msg("rules.right"),
	Wrong:     rules.Msg("rules.wrong"),
	Name:      rules.Msg("egb.move-name"),
	Fail:      rules.Msg("egb.move-fail"),
	ThumbUp:   rules.Msg("egb.move-thumb-up"),
	ThumbDown: rules.Msg("egb.move-thumb-down"),
	Pass:      rules.Msg("egb.move-pass"),
	AllPass:   rules.Msg("egb.move-all-pass"),
	Attempt:   rules.Msg("egb.move-attempt"),
	Ready:     rules.Msg("egb.move-ready"),
	TakeFree:  rules.Msg("egb.move-take-free"),
}

func (m *match) Label(move rules.Move) rules.Message {
	switch {
	case move.Kind == Join:
		return rules.Msg("egb.move-join", "name", m.Name(move.Other))
	case move.Kind == Guessed:
		return rules.Msg("egb.move-guessed", "name", m.Name(move.Other))
	case move.Kind == Score:
		return m.scoreLabel(move.N)
	case move.Kind == Obey:
		return m.effectLabel()
	case move.Kind == Fail && m.Phase == rebounding:
		return rules.Msg("egb.move-stuck")
	case move.Kind == Pass && m.Group != onlySeat(m.Turn):
		return rules.Msg("egb.move-group-pass", "names", m.names(m.Group))
	default:
		return labels[move.Kind]
	}
}

func (m *match) scoreLabel(score int) rules.Message {
	switch m.final().Challenge {
	case candyFinal:
		return rules.Msg("egb.move-score-candy", "count", score)
	case flipFinal:
		return rules.Msg("egb.move-score-flip", "count", score)
	default:
		return rules.Msg("egb.move-score-marble", "count", score)
	}
}

func (m *match) effectLabel() rules.Message {
	switch e := m.entry(); {
	case e.Effect == rollAgainEffect:
		return rules.Msg("egb.move-roll-again")
	case e.Effect == skipTurnEffect:
		return rules.Msg("egb.move-skip-turn")
	case e.Amount < 0:
		return rules.Msg("egb.move-back", "count", -e.Amount)
	default:
		return rules.Msg("egb.move-forward", "count", e.Amount)
	}
}

func (m *match) names(group seats) (names []string) {
	for seat := range m.Players {
		if group.has(seat) {
			names = append(names, m.Name(seat))
		}
	}
	return names
}

func (m *match) Tell(e rules.Event) rules.Message {
	name := m.Name(e.Seat)
	switch e.Kind {
	case Answered:
		return rules.Msg("rules.answered", "name", name)
	case Missed:
		return rules.Msg("rules.missed", "name", name)
	case Named:
		return rules.Msg("egb.named", "name", name)
	case Failed:
		return rules.Msg("egb.failed", "name", name)
	case Passed:
		return rules.Msg("egb.passed", "name", name)
	case WillMiss:
		return rules.Msg("egb.will-miss", "name", name)
	case MissedTurn:
		return rules.Msg("egb.missed-turn", "name", name)
	case RollTied:
		return rules.Msg("egb.roll-tied", "roll", e.N)
	case PassedOver:
		return rules.Msg("egb.passed-over", "card", m.game.bundle.Deck(e.ID).Cards[e.Card].ID, "name", name)
	case Counted:
		return tellThumbs(e.N, len(m.Players)-e.N)
	case Moved:
		return tellMoved(name, e.N)
	case Stopped:
		return rules.Msg("egb.stopped", "name", name, "stage", m.game.stage(e.ID).Name)
	case Attempted:
		return rules.Msg("egb.attempted", "name", name, "attempt", e.N)
	case TookAway:
		candy := slices.IndexFunc(m.game.candies, func(p bundle.Piece) bool { return p.ID == e.ID })
		return rules.Msg("egb.took-away", "name", m.game.candies[candy].Name)
	case Scored:
		return rules.Msg("egb.scored", "name", name, "count", e.N, "need", m.game.stage(e.ID).final.Need)
	case Marked:
		return rules.Msg("egb.marked", "name", name, "stage", m.game.stage(e.ID).Name)
	default:
		return m.TellShared(m.game.bundle, e)
	}
}

func tellThumbs(up, down int) rules.Message {
	if up == down {
		return rules.Msg("egb.thumbs-tied")
	}
	return rules.Msg("egb.thumbs", "up", up, "down", down)
}

func tellMoved(name string, spaces int) rules.Message {
	switch {
	case spaces > 0:
		return rules.Msg("egb.moved-forward", "name", name, "count", spaces)
	case spaces < 0:
		return rules.Msg("egb.moved-back", "name", name, "count", -spaces)
	default:
		return rules.Msg("egb.stayed", "name", name)
	}
}

func (g *game) stage(id string) *stage {
	return &g.stages[slices.IndexFunc(g.stages, func(s stage) bool { return s.ID == id })]
}
