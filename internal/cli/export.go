package cli

import (
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
)

func exportCommand() *cli.Command {
	targets := ""
	for _, target := range export.Targets {
		targets += "--to " + target.Name + " writes " + target.Writes + ".\n"
	}
	return &cli.Command{
		Name:      "export",
		Usage:     "write pictures for a card shop or for Tabletop Simulator",
		ArgsUsage: "[PACK...]",
		Description: targets + `
Examples:
  mazo export my-box --to png
  mazo export my-box --to png --vendor the-game-crafter
  mazo export my-box --to tts --base-url https://example.org/my-box`,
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
			root, err := filepath.Abs(c.String("output"))
			if err != nil {
				return err
			}
			return deliver(c, build.ForPaper, func(r *build.Result) (delivery, error) { return exported(r, root, options) })
		},
	}
}

// exported plans a pack's pictures, or nothing if it cannot be printed.
func exported(r *build.Result, root string, options export.Options) (delivery, error) {
	if !r.Usable(build.ForPaper) {
		return delivery{}, nil
	}
	job := r.Job()
	run, faults, err := export.Export(export.Job{
		Title: job.Title, Stacks: job.Stacks, Folder: filepath.Join(root, r.Pack.Name), Progress: job.Progress,
	}, options)
	r.Refuse(faults)
	return delivery{files: run.Files, covers: run.Owns, remark: diag.Plural(run.Pictures, "picture")}, err
}
