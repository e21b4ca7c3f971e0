// Mazo checks trivia spreadsheets, bundles them for game clients and prints the box.
package main

import (
	"os"

	_ "github.com/mazo-cards/mazo/internal/addressspace"
	"github.com/mazo-cards/mazo/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args, os.Stdout, os.Stderr)) }
