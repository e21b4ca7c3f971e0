package engine_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/engine/phrase"
)

// released holds a bundle of each game, as mazo first wrote them.
const released = "../cmd/mazo/testdata/format1/"

// Bots play El Erudito to its end. For a person, a client would offer match.Legal(),
// each move by its match.Label.
func Example() {
	b, err := bundle.ReadFile(released + "erudito.zip")
	if err != nil {
		log.Fatal(err)
	}
	game, err := engine.Open(b)
	if err != nil {
		log.Fatal(phrase.Error("en", err))
	}
	match, err := game.Start(engine.Setup{Players: 2, Seed: 7, Names: []string{"Blue", "Red"}})
	if err != nil {
		log.Fatal(phrase.Error("en", err))
	}
	for bot := engine.NewBot(0.6, 1); !match.Over(); {
		if err := match.Apply(bot.Move(match)); err != nil {
			log.Fatal(err)
		}
	}
	for event, line := range match.Log(0) {
		if event.Move <= 2 {
			fmt.Println(phrase.Message("en", line))
		}
	}
	fmt.Println(phrase.Message("es", match.View(engine.Everyone).Prompt))
	// Output:
	// Blue to play.
	// Blue rolls 5.
	// Blue bets $300 against Red.
	// Blue gets card SEQ-002 (Secuencia).
	// Red es el único equipo que queda y gana la partida.
}

// Only the seat that reads a card out sees its answer.
func ExampleMatch_View() {
	b, err := bundle.ReadFile(released + "egb.zip")
	if err != nil {
		log.Fatal(err)
	}
	game, _ := engine.Open(b)
	match, _ := game.Start(engine.Setup{Players: 2, Seed: 7})
	for match.Legal()[0].Kind != engine.MoveRight {
		_ = match.Apply(match.Legal()[0])
	}
	table := match.View(engine.Everyone)
	fmt.Println(phrase.Message("en", table.Prompt))
	for seat := range table.Seats {
		card := match.View(seat).Card
		fmt.Printf("%s sees %q, hidden: %v\n", table.Seats[seat].Name, card.Entry.Answer, card.Hidden)
	}
	// Output:
	// Player 1 reads the question to Player 2.
	// Player 1 sees "Progresa adecuadamente", hidden: false
	// Player 2 sees "", hidden: true
}

// A save goes on only with the bundle that it was made with.
func ExampleGame_Resume() {
	open := func(name string) *engine.Game {
		b, err := bundle.ReadFile(released + name)
		if err != nil {
			log.Fatal(err)
		}
		game, _ := engine.Open(b)
		return game
	}
	match, _ := open("egb.zip").Start(engine.Setup{Players: 2, Seed: 7})
	_ = match.Apply(engine.Move{Kind: engine.MoveRoll})
	saved := match.Save()

	resumed, _ := open("egb.zip").Resume(saved)
	fmt.Println(phrase.Message("en", resumed.View(engine.Everyone).Prompt))
	if _, err := open("erudito.zip").Resume(saved); errors.Is(err, engine.ErrOtherBundle) {
		fmt.Println(phrase.Error("en", err))
	}
	// Output:
	// Player 2 rolls to see who goes first.
	// the match was saved with another bundle, or with another version of this one
}
