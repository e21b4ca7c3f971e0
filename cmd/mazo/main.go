// Mazo checks trivia spreadsheets, bundles them for game clients and prints the box.
package main

import (
	"os"

	"github.com/mazo-cards/mazo/internal/cli"
	_ "github.com/mazo-cards/mazo/internal/cli/addressspace"
)

func main() {
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	os.Exit(cli.Run(os.Args, os.Stdout, os.Stderr))
}
