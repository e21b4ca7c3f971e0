package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
)

func outputFlag(text *diag.Catalog) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Value: "output", Usage: text.Say("help.output"), TakesFile: true}
}

func buildCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "build",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags:     slices.Concat([]cli.Flag{outputFlag(text)}, editionFlags(text), printFlags(text)),
		Action: func(c *cli.Context) error {
			return deliverPrinted(c, func(r *build.Result, options press.Options) (delivery, error) {
				d, err := planPrint(r, options)
				d.AddBundle(r)
				return d, err
			})
		},
	}
}

func printCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "print",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags:     slices.Concat([]cli.Flag{outputFlag(text)}, editionFlags(text), printFlags(text)),
		Action:    func(c *cli.Context) error { return deliverPrinted(c, planPrint) },
	}
}

func bundleCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags:     append([]cli.Flag{outputFlag(text)}, editionFlags(text)...),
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
				return delivery{remark: diag.Msg("done.no-such-deck")}, nil
			}
		}
		return plan(r, own)
	})
	if err == nil && len(unseen) > 0 {
		return diag.Msg("usage.deck-in-no-pack", "id", unseen[0])
	}
	return err
}

// planPrint plans a pack's PDFs, and sums them up.
func planPrint(r *build.Result, options press.Options) (delivery, error) {
	plan, err := project.PlanPrint(r, options)
	if r.Refuse(plan.Refusals); plan.Files == nil {
		return delivery{}, err
	}
	var items []diag.Message
	if plan.Cards > 0 {
		items = append(items, diag.Msg("done.cards", "count", plan.Cards))
	}
	if plan.Pieces > 0 {
		items = append(items, diag.Msg("done.pieces", "count", plan.Pieces))
	}
	if items == nil && plan.RulesPages > 0 {
		items = append(items, diag.Msg("booklet.pages", "count", plan.RulesPages))
	}
	var sheets diag.Message
	if plan.Sheets > 0 {
		sheets = diag.Msg("done.sheets", "count", plan.Sheets, "paper", options.Paper.Name())
	}
	d := delivery{Plan: plan, printing: !options.Calibration}
	switch {
	case options.Calibration:
	case items != nil:
		d.remark = diag.Msg("done.printed", "items", items, "sheets", sheets, "unchanged", plan.Unchanged)
	case (plan.Unchanged > 0 || plan.RulesUnchanged) && plan.Removed == 0:
		d.remark, d.printing = diag.Msg("done.nothing-changed"), false
	case options.Only == scene.Rules && !r.HasBooklet():
		d.remark = diag.Msg("done.no-booklet")
	default:
		d.remark = diag.Msg("done.nothing-to-print")
	}
	return d, nil
}
