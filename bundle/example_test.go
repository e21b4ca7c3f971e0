package bundle_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/mazo-cards/mazo/bundle"
)

func ExampleReadFile() {
	b, err := bundle.ReadFile("testdata/vectors/good.zip")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Manifest.Title, b.Manifest.Version)
	for _, deck := range b.Decks {
		fmt.Println(deck.ID, len(deck.Cards))
	}
	// Output:
	// Night Sky 1.0.0
	// quiz 9
	// spare 0
}

// Read takes a bundle that was downloaded or embedded.
func ExampleRead() {
	data, err := os.ReadFile("testdata/vectors/newer-format.zip")
	if err != nil {
		log.Fatal(err)
	}
	_, err = bundle.Read(bytes.NewReader(data), int64(len(data)))
	if errors.Is(err, bundle.ErrNewerFormat) {
		fmt.Println("Please update the app:", err)
	}
	// Output:
	// Please update the app: bundle of a newer format: it is format 2, and this program reads up to format 1
}

// Indexes and pictures have been checked, so they can be used as they are.
func ExampleBundle_Deck() {
	b, err := bundle.ReadFile("testdata/vectors/good.zip")
	if err != nil {
		log.Fatal(err)
	}
	for _, card := range b.Deck("quiz").Cards {
		for _, e := range card.Entries {
			switch {
			case e.Form == bundle.FormChoice:
				fmt.Println(e.Question, e.Options, "->", e.Options[*e.Correct])
			case e.Form == bundle.FormOrder:
				fmt.Println(e.Question, e.Items, "-> starts with", e.Items[e.Order[0]])
			case e.Picture != "":
				fmt.Printf("%s (%s) -> %s\n", e.Question, b.Media[e.Picture][1:4], e.Answer)
			}
		}
	}
	// Output:
	// Which of these is not a moon? [Titan Europa Ceres] -> Ceres
	// What colour is this square? (PNG) -> Black
	// Nearest to the Sun first [Mars Mercury Earth] -> starts with Mercury
}
