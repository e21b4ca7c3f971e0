package engine_test

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// marked gives every text that an entry keeps hidden a mark with the entry's id.
func marked(b *bundle.Bundle) *bundle.Bundle {
	for _, deck := range b.Decks {
		for _, card := range deck.Cards {
			for i := range card.Entries {
				e := &card.Entries[i]
				mark := "secret of " + e.ID + "!"
				switch {
				case e.Kind == "rebound":
					e.Examples = []string{mark}
				case e.Form == bundle.FormEffect, e.Form == bundle.FormPrompt && e.Mode != "guess":
				default:
					e.Answer, e.Reason, e.Incomplete, e.Tags, e.Credit = mark, mark, []string{mark}, []string{mark}, mark
					e.Styles = []bundle.Style{{Field: "answer", To: 6, Bold: true}}
				}
			}
		}
	}
	return b
}

var (
	secretMark = regexp.MustCompile(`secret of ([\w-]+)!`)
	keyField   = regexp.MustCompile(`"(correct|order|pairs|value)":|"field":"answer"`)
	cardID     = regexp.MustCompile(`"([a-z-]+-\d+)"`)
)

// referee follows a match by its moves, and knows from the rulebooks who may see what.
// It trusts no view's Reader, Hidden or Settled.
type referee struct {
	game, variant string
	rival         int             // the last that was challenged
	open          string          // the id of the entry that everyone may know
	drawn         map[string]bool // the ids of the cards that have come off their piles
}

// ended reports whether a move was the last on its card.
func ended(s step) bool {
	switch s.move.Kind {
	case engine.MoveRight, engine.MoveWrong, engine.MovePass, engine.MoveAllPass, engine.MoveGuessed, engine.MoveFail:
		return true
	default:
		return s.after.Card == nil
	}
}

func (r *referee) follow(s step) {
	if s.before.Card == nil || r.open != s.before.Card.Entry.ID || s.move.Kind == engine.MoveNext {
		r.open = ""
	}
	if card := s.before.Card; card != nil && card.Entry.Kind != "rebound" &&
		(ended(s) && s.move.Kind != engine.MoveNext || s.move.Kind == engine.MoveReveal || s.move.Kind == engine.MovePick) {
		r.open = card.Entry.ID
	}
	if s.move.Kind == engine.MoveChallenge {
		r.rival = s.move.Other
	}
}

// reader returns the seat that holds the card in play, or the missing sweets.
func (r *referee) reader(v engine.View) int {
	switch {
	case r.game == "egb" && v.Card != nil && (v.Card.Deck == "everyone" || v.Card.Deck == "challenges"):
		return v.Turn
	case r.game == "egb":
		return (v.Turn + len(v.Seats) - 1) % len(v.Seats)
	case r.game != "erudito" || r.variant == "family" || v.Card == nil || v.Card.Deck == "approximation":
		return engine.NoSeat
	}
	var others []int
	for seat, team := range v.Seats {
		if seat != v.Turn && !team.Out {
			others = append(others, seat)
		}
	}
	if len(others) == 1 {
		return others[0]
	}
	return r.rival
}

func TestNoViewGivesAnAnswerAway(t *testing.T) {
	for _, b := range []*bundle.Bundle{marked(rulestest.EGB(t)), marked(rulestest.Erudito(t)), marked(quiz(t))} {
		game := open(t, b)
		t.Run(b.Game.ID, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				r := referee{game: b.Game.ID, drawn: map[string]bool{}}
				explore(t, game, func(s step) {
					r.variant = s.match.Setup().Variant
					r.follow(s)
					r.checkTable(t, b, s)
					for seat := range len(s.after.Seats) + 1 { // the last is no seat at all
						r.checkSeat(t, s, seat)
					}
				})
			})
		})
	}
}

// checkTable checks all that may be sent to everyone.
func (r *referee) checkTable(t *rapid.T, b *bundle.Bundle, s step) {
	legal := s.match.Legal()
	var labels []engine.Message
	for _, move := range legal {
		labels = append(labels, s.match.Label(move))
	}
	sent := asJSON(t, s.after, legal, labels, s.events, s.log)
	for _, mark := range secretMark.FindAllStringSubmatch(sent, -1) {
		if mark[1] != r.open {
			t.Fatalf("everyone gets the %s", mark[0])
		}
	}
	if r.open == "" && keyField.MatchString(sent) {
		t.Fatalf("everyone gets a key: %s", sent)
	}
	guessing := legal != nil && legal[0].Kind == engine.MoveEstimate
	if guessing && strings.Contains(sent, fmt.Sprint(tellingGuess)) || strings.Contains(sent, fmt.Sprint(s.match.Setup().Seed)) {
		t.Fatalf("everyone gets a guess or the seed: %s", sent)
	}
	if s.move.Kind == engine.MoveReady {
		for _, gone := range s.match.View(r.reader(s.after)).Removed {
			if strings.Contains(sent, `"`+gone.ID+`"`) {
				t.Fatalf("everyone is told that %s has gone", gone.ID)
			}
		}
	}
	for _, e := range s.events {
		if e.Kind == engine.EventDrew {
			r.drawn[b.Deck(e.ID).Cards[e.Card].ID] = true
		}
	}
	for _, v := range []engine.View{s.before, s.after} {
		if v.Card != nil && r.game == "trivia" { // a quiz has no event for a draw
			r.drawn[v.Card.ID] = true
		}
	}
	for _, id := range cardID.FindAllStringSubmatch(sent, -1) {
		if !r.drawn[id[1]] {
			t.Fatalf("%s is named while it is still in its pile", id[1])
		}
	}
}

// checkSeat checks that the reader sees the answer, and that any other seat sees only
// what everyone does.
func (r *referee) checkSeat(t *rapid.T, s step, seat int) {
	v := s.match.View(seat)
	if seat == r.reader(s.after) {
		if card := v.Card; card != nil && card.Hidden || s.move.Kind == engine.MoveReady && len(v.Removed) != 3 {
			t.Fatalf("seat %d reads, and sees %s", seat, asJSON(t, v))
		}
		if v.Card != nil && v.Card.Entry.ID == s.after.Card.Entry.ID {
			v.Card = s.after.Card
		}
		v.Removed = nil
	}
	if !reflect.DeepEqual(v, s.after) {
		t.Fatalf("seat %d sees %s, and everyone %s", seat, asJSON(t, v), asJSON(t, s.after))
	}
}
