package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/project"
)

func exportCommand(text *diag.Catalog) *cli.Command {
	targets := ""
	for _, target := range export.Targets {
		targets += text.Word(target.Help) + "\n"
	}
	return &cli.Command{
		Name:        "export",
		ArgsUsage:   text.Say("help.takes-packs"),
		Description: targets + "\n",
		Flags: append([]cli.Flag{
			outputFlag(text),
			&cli.StringFlag{Name: "to", Usage: text.Say("help.target", "choices", export.TargetNames())},
			&cli.StringFlag{Name: "vendor", Usage: text.Say("help.vendor", "choices", export.Vendors())},
			&cli.StringFlag{Name: "base-url", Usage: text.Say("help.base-url"), DefaultText: text.Say("help.base-url-default")},
		}, editionFlags(text)...),
		Action: func(c *cli.Context) error {
			options := export.Options{To: strings.ToLower(c.String("to")), Vendor: c.String("vendor"), BaseURL: c.String("base-url")}
			if err := options.Check(); err != nil {
				return err
			}
			return deliver(c, options.Target().Use, func(r *build.Result) (delivery, error) {
				plan, err := project.PlanExport(r, outputFolder(c, r.Pack.Source), options)
				r.Refuse(plan.Refusals)
				return delivery{Plan: plan, remark: plan.Summary, marksErrors: options.Target().MarksErrors}, err
			})
		},
	}
}
