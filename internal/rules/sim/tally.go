package sim

import (
	"iter"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
)

// entryIndex numbers a bundle's entries, and sorts them into pools: the entries of one
// deck that a player can meet in one stage.
type entryIndex struct {
	cards   map[string][][]indexedEntry // by deck, card and entry
	pools   []pool
	entries int
}

type indexedEntry struct {
	number, pool int
	question     bool // false for an effect, such as "miss a turn", which may repeat harmlessly
}

type pool struct {
	deck             int // an index of the bundle's decks
	stage            string
	cards, questions int
}

func newEntryIndex(b *bundle.Bundle) *entryIndex {
	s := &entryIndex{cards: map[string][][]indexedEntry{}}
	for d, deck := range b.Decks {
		poolOf := map[string]int{}
		open := func(stage string) {
			poolOf[stage] = len(s.pools)
			s.pools = append(s.pools, pool{deck: d, stage: stage})
		}
		info := b.Game.Decks[d]
		if info.OnePer == "stage" {
			for _, stage := range b.Game.Stages {
				open(stage.ID)
			}
		} else {
			open(info.Stage)
		}
		cards := make([][]indexedEntry, len(deck.Cards))
		for c, card := range deck.Cards {
			for i, e := range card.Entries {
				p, ok := poolOf[e.Stage]
				if !ok {
					p = len(s.pools) - 1
				}
				entry := indexedEntry{number: s.entries, pool: p, question: e.Form != bundle.FormEffect}
				s.entries++
				if i == 0 || p != cards[c][i-1].pool {
					s.pools[p].cards += max(card.Copies, 1)
				}
				if entry.question {
					s.pools[p].questions++
				}
				cards[c] = append(cards[c], entry)
			}
		}
		s.cards[deck.ID] = cards
	}
	return s
}

// tally is the totals of the games that one core has played. Only finished games
// count toward them.
type tally struct {
	*entryIndex
	timings []timing

	capped         []int // the numbers of the other games
	turns, seconds map[int]int
	wins           []int
	drawn, asked   []int // by pool
	deckRepeats    []int // games with a repeat, by deck
	repeats        int   // games with any

	askedIn, repeatedIn []int // the last game to ask an entry, and to repeat in a deck
}

func newTally(s *entryIndex, timings []timing, players int) *tally {
	return &tally{
		entryIndex: s, timings: timings, turns: map[int]int{}, seconds: map[int]int{}, wins: make([]int, players),
		drawn: make([]int, len(s.pools)), asked: make([]int, len(s.pools)), askedIn: make([]int, s.entries),
		deckRepeats: make([]int, len(s.cards)), repeatedIn: make([]int, len(s.cards)),
	}
}

// count adds a game. Games are numbered from 1.
func (t *tally) count(game int, finished bool, events iter.Seq[engine.Event]) {
	if !finished {
		t.capped = append(t.capped, game)
		return
	}
	turns, seconds, repeated := 0, 0, false
	for e := range events {
		for j := range t.timings {
			if timing := &t.timings[j]; timing.event == e.Kind && (timing.id == "" || timing.id == e.ID) {
				seconds += timing.seconds
			}
		}
		switch e.Kind {
		case engine.EventTurn:
			turns++
		case engine.EventDrew:
			repeated = t.draw(game, &e) || repeated
		case engine.EventWon:
			t.wins[e.Seat]++
		default: // only timed
		}
	}
	t.turns[turns]++
	t.seconds[seconds]++
	if repeated {
		t.repeats++
	}
}

func (t *tally) draw(game int, e *engine.Event) (repeated bool) {
	entries := t.cards[e.ID][e.Card]
	if e.Entry >= 0 { // or else the whole card is asked
		entries = entries[e.Entry : e.Entry+1]
	}
	p := entries[0].pool
	t.drawn[p]++
	for _, s := range entries {
		if s.question {
			t.asked[p]++
			repeated = repeated || t.askedIn[s.number] == game
			t.askedIn[s.number] = game
		}
	}
	if deck := t.pools[p].deck; repeated && t.repeatedIn[deck] != game {
		t.repeatedIn[deck] = game
		t.deckRepeats[deck]++
	}
	return repeated
}

func (t *tally) merge(other *tally) {
	t.capped = append(t.capped, other.capped...)
	t.repeats += other.repeats
	for value, games := range other.turns {
		t.turns[value] += games
	}
	for value, games := range other.seconds {
		t.seconds[value] += games
	}
	add := func(to, from []int) {
		for i, n := range from {
			to[i] += n
		}
	}
	add(t.wins, other.wins)
	add(t.drawn, other.drawn)
	add(t.asked, other.asked)
	add(t.deckRepeats, other.deckRepeats)
}
