package cli

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
)

func printFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "paper", Value: "a4", Usage: "the `PAPER`: a4, letter or a3"},
		&cli.StringFlag{Name: "sides", Value: "long-edge", Usage: "`HOW` backs get behind fronts: long-edge, short-edge, fold or fronts"},
		&cli.StringFlag{Name: "only", Usage: "print one `PART`: cards, pieces or board"},
		&cli.StringSliceFlag{Name: "deck", Usage: "print only the deck or piece group with this `ID`"},
		&cli.BoolFlag{Name: "shop", Usage: "write files for a print shop, with bleed and die lines", DisableDefaultText: true},
		&cli.StringFlag{Name: "back-offset", Usage: "move the backs right and down by `X,Y` millimetres"},
		&cli.StringFlag{Name: "margin", Usage: "print nothing within `MM` millimetres of the paper's edges"},
		&cli.BoolFlag{Name: "ink-saver", Usage: "leave out large areas of colour", DisableDefaultText: true},
		&cli.StringFlag{Name: "since", Usage: "print only what changed since the run that wrote this `print.json`", TakesFile: true},
		&cli.BoolFlag{Name: "calibration", Usage: "write one sheet that tests the printer's scale, margin and duplex offset", DisableDefaultText: true},
	}
}

// printOptions reads printFlags.
func printOptions(c *cli.Context) (press.Options, error) {
	o := press.Options{Shop: c.Bool("shop"), InkSaver: c.Bool("ink-saver"), Calibration: c.Bool("calibration")}
	for _, list := range c.StringSlice("deck") {
		o.Decks = append(o.Decks, strings.Split(strings.ToLower(list), ",")...)
	}
	var errs [6]error
	o.Paper, errs[0] = press.ParsePaper(c.String("paper"))
	o.Sides, errs[1] = press.ParseSides(c.String("sides"))
	o.Only, errs[2] = press.ParseOnly(c.String("only"))
	o.BackOffset, errs[3] = press.ParseOffset(c.String("back-offset"))
	o.Margin, errs[4] = press.ParseMargin(c.String("margin"))
	if c.IsSet("since") {
		o.Since, errs[5] = project.ReadPrintRecord(c.String("since"))
	}
	if err := errors.Join(errs[:]...); err != nil {
		return o, err
	}
	return o, o.Check()
}
