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
		ArgsUsage: "[PACK...]",
		Flags:     slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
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
		ArgsUsage: "[PACK...]",
		Flags:     slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
		Action:    func(c *cli.Context) error { return deliverPrinted(c, planPrint) },
	}
}

func bundleCommand() *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		ArgsUsage: "[PACK...]",
		Flags:     append([]cli.Flag{outputFlag()}, checkFlags()...),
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
	case counts == nil && plan.Unchanged > 0 && plan.Removed == 0:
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
