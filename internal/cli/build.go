package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
)

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Value: "output", Usage: "write each pack's files in a folder inside `DIR`", TakesFile: true}
}

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "validate, bundle and print: the main job",
		ArgsUsage: "[PACK...]",
		Description: `Writes bundle.zip, cards.pdf, and the game's pieces.pdf and board.pdf. Errors stop
a pack's outputs, except that text which cannot be printed stops only the PDFs.

Examples:
  mazo build questions.xlsx
  mazo build my-box --paper letter -o proofs
  mazo build big-list.csv --skip-invalid`,
		Flags: slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
		Action: func(c *cli.Context) error {
			return deliverPrinted(c, func(r *build.Result, options press.Options) (delivery, error) {
				d, err := planPrint(r, options)
				d.AddBundle(r)
				return d, err
			})
		},
	}
}

func printCommand() *cli.Command {
	return &cli.Command{
		Name:      "print",
		Usage:     "write the cards, pieces and board as PDF",
		ArgsUsage: "[PACK...]",
		Description: `Print the PDFs at 100% scale, never "fit to page".

Examples:
  mazo print my-box --paper letter --sides short-edge
  mazo print my-box --sides fold --deck tv
  mazo print my-box --since output/my-box/print.json
  mazo print my-box --shop`,
		Flags:  slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
		Action: func(c *cli.Context) error { return deliverPrinted(c, planPrint) },
	}
}

func bundleCommand() *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		Usage:     "write bundle.zip for rules engines and game clients",
		ArgsUsage: "[PACK...]",
		Description: `Nothing is typeset, so text that is too long for a card is no fault here.

Examples:
  mazo bundle my-box
  mazo bundle --locked -o dist`,
		Flags: append([]cli.Flag{outputFlag()}, checkFlags()...),
		Action: func(c *cli.Context) error {
			return deliver(c, build.ForBundle, func(r *build.Result) (d delivery, _ error) {
				d.AddBundle(r)
				return d, nil
			})
		},
	}
}

// deliverPrinted delivers each pack with the print options. Of several packs, each is
// asked only for those of the --deck ids that it has.
func deliverPrinted(c *cli.Context, plan func(*build.Result, press.Options) (delivery, error)) error {
	options, err := printOptions(c)
	if err != nil {
		return err
	}
	if sources, err := findPacks(c); err != nil || len(sources) == 1 || options.Decks == nil {
		return deliver(c, build.ForPaper, func(r *build.Result) (delivery, error) { return plan(r, options) })
	}
	unseen := slices.Clone(options.Decks)
	err = deliver(c, build.ForPaper, func(r *build.Result) (delivery, error) {
		own := options
		if r.Usable(build.ForPaper) {
			job := r.Job()
			unseen = slices.DeleteFunc(unseen, job.Has)
			own.Decks = slices.DeleteFunc(slices.Clone(options.Decks), func(id string) bool { return !job.Has(id) })
			if len(own.Decks) == 0 {
				return delivery{remark: "it has no such deck"}, nil
			}
		}
		return plan(r, own)
	})
	if err == nil && len(unseen) > 0 {
		return fmt.Errorf("none of the packs has a deck %s", diag.Quote(unseen[0]))
	}
	return err
}

// planPrint plans a pack's PDFs, and sums them up.
func planPrint(r *build.Result, options press.Options) (delivery, error) {
	plan, err := project.PlanPrint(r, options)
	if r.Refuse(plan.Refusals); plan.Files == nil {
		return delivery{}, err
	}
	var counts []string
	if plan.Cards > 0 {
		counts = append(counts, diag.Plural(plan.Cards, "card"))
	}
	if plan.Pieces > 0 {
		counts = append(counts, diag.Plural(plan.Pieces, "piece"))
	}
	d := delivery{Plan: plan, printing: !options.Calibration, remark: diag.List("and", counts...)}
	switch {
	case options.Calibration:
	case counts == nil && plan.Unchanged > 0:
		d.remark, d.printing = "nothing has changed, so there is nothing to print", false
	case counts == nil:
		d.remark = "there is nothing to print"
	case plan.Sheets > 0:
		d.remark += fmt.Sprintf(" on %s of %s", diag.Plural(plan.Sheets, "sheet"), options.Paper)
	}
	if counts != nil && plan.Unchanged > 0 {
		d.remark += fmt.Sprintf("; %d unchanged", plan.Unchanged)
	}
	return d, nil
}
