// Command client plays each bundle that it is given to a win, from outside mazo's module.
// It saves and resumes the match after every move.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
)

func main() {
	for _, path := range os.Args[1:] {
		if err := play(path); err != nil {
			log.Fatal(err)
		}
	}
}

func play(path string) error {
	b, err := bundle.ReadFile(path)
	if err != nil {
		return err
	}
	game, err := engine.Open(b)
	if err != nil {
		return err
	}
	match, err := game.Start(engine.Setup{Players: game.About().MaxPlayers, Seed: 1})
	for bot := engine.NewBot(0.6, 1); err == nil && !match.Over(); {
		if err = match.Apply(bot.Move(match)); err == nil {
			match, err = game.Resume(match.Save())
		}
	}
	if err != nil {
		return err
	}
	table := match.View(engine.Everyone)
	winner := table.Seats[table.Winners[0]]
	fmt.Printf("%s: %s wins, with %d markers and %d coins\n", b.Game.ID, winner.Name, len(winner.Markers), winner.Coins)
	return nil
}
