package cli

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/project"
)

func printFlags(text *diag.Catalog) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "paper", Value: "a4", Usage: text.Say("help.paper")},
		&cli.StringFlag{Name: "sides", Value: "long-edge", Usage: text.Say("help.sides")},
		&cli.StringFlag{Name: "only", Usage: text.Say("help.only")},
		&cli.StringSliceFlag{Name: "deck", Usage: text.Say("help.print-deck")},
		&cli.BoolFlag{Name: "shop", Usage: text.Say("help.shop")},
		&cli.StringFlag{Name: "profile", Usage: text.Say("cmyk.help-profile"), TakesFile: true},
		&cli.StringFlag{Name: "ink-limit", Usage: text.Say("cmyk.help-limit"), DefaultText: text.Say("cmyk.help-limit-default", "usual", separate.UsualLimit)},
		&cli.StringFlag{Name: "vendor", Usage: text.Say("cmyk.help-vendor", "choices", press.VendorNames())},
		&cli.StringFlag{Name: "back-offset", Usage: text.Say("help.back-offset")},
		&cli.StringFlag{Name: "margin", Usage: text.Say("help.margin")},
		&cli.StringFlag{Name: "stock", Usage: text.Say("carton.help-stock"), DefaultText: "0.35"},
		&cli.BoolFlag{Name: "ink-saver", Usage: text.Say("help.ink-saver")},
		&cli.StringFlag{Name: "since", Usage: text.Say("help.since"), TakesFile: true},
		&cli.BoolFlag{Name: "calibration", Usage: text.Say("help.calibration")},
	}
}

// printOptions reads printFlags.
func printOptions(c *cli.Context) (press.Options, error) {
	o := press.Options{Shop: c.Bool("shop"), InkSaver: c.Bool("ink-saver"), Calibration: c.Bool("calibration")}
	for _, list := range c.StringSlice("deck") {
		o.Decks = append(o.Decks, strings.Split(strings.ToLower(list), ",")...)
	}
	var errs [9]error
	o.Paper, errs[0] = press.ParsePaper(c.String("paper"))
	o.Sides, errs[1] = press.ParseSides(c.String("sides"))
	o.Only, errs[2] = press.ParseOnly(c.String("only"))
	o.BackOffset, errs[3] = press.ParseOffset(c.String("back-offset"))
	o.Margin, errs[4] = press.ParseMargin(c.String("margin"))
	if c.IsSet("since") {
		o.Since, errs[5] = project.ReadPrintRecord(c.String("since"))
	}
	o.Vendor, errs[6] = press.ParseVendor(c.String("vendor"))
	o.InkLimit, errs[7] = press.ParseInkLimit(c.String("ink-limit"))
	o.Stock, errs[8] = press.ParseStock(c.String("stock"))
	err := errors.Join(errs[:]...)
	if err == nil && c.IsSet("profile") {
		o.Profile, err = project.ReadProfile(c.String("profile"))
	}
	if err != nil {
		return o, reportContent(c, err)
	}
	return o, o.Check()
}
