// Mazo checks trivia spreadsheets, bundles them for game clients and prints the box.
package main

import (
	"os"
	"runtime/debug"

	"github.com/mazo-cards/mazo/internal/cli"
	_ "github.com/mazo-cards/mazo/internal/cli/addressspace"
)

func main() {
	// excelize holds a workbook's strings for as long as it is open. At Go's default
	// of 100, the garbage allowed on top of them takes 100,000 rows well past 700 MiB.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	os.Exit(cli.Run(os.Args, os.Stdout, os.Stderr))
}
