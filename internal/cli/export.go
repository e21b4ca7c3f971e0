package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/project"
)

func exportCommand() *cli.Command {
	targets := ""
	for _, target := range export.Targets {
		targets += "--to " + target.Name + " writes " + target.Writes + ".\n"
	}
	return &cli.Command{
		Name:        "export",
		ArgsUsage:   "[PACK...]",
		Description: targets + "\n",
		Flags: append([]cli.Flag{
			outputFlag(),
			&cli.StringFlag{Name: "to", Usage: "the `TARGET`: " + diag.List("or", export.TargetNames()...)},
			&cli.StringFlag{Name: "vendor", Usage: "size the cards for the shop of this `NAME`: " + diag.List("or", export.Vendors()...)},
			&cli.StringFlag{Name: "base-url", Usage: "the `URL` where the pictures in tts/ will be hosted", DefaultText: "this computer"},
		}, checkFlags()...),
		Action: func(c *cli.Context) error {
			options := export.Options{To: strings.ToLower(c.String("to")), Vendor: c.String("vendor"), BaseURL: c.String("base-url")}
			if err := options.Check(); err != nil {
				return err
			}
			return deliver(c, build.ForPaper, func(r *build.Result) (delivery, error) {
				plan, err := project.PlanExport(r, outputFolder(c, r.Pack.Source), options)
				r.Refuse(plan.Refusals)
				return delivery{Plan: plan, remark: diag.Plural(plan.Pictures, "picture")}, err
			})
		},
	}
}
