package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
)

func diffCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "diff",
		ArgsUsage: text.Say("help.takes-old-and-new"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", Value: diff.Formats[0], Usage: text.Say("diff.format", "choices", diff.Formats)},
			gameFlag(text),
		},
		Action: compare,
	}
}

func compare(c *cli.Context) error {
	if c.NArg() != 2 {
		return diag.Msg("usage.diff")
	}
	format, err := oneOf(c, "format", diff.Formats...)
	if err != nil {
		return err
	}
	comparison, err := project.Compare(c.Args().Get(0), c.Args().Get(1), chosenGame(c), runner(c))
	if err != nil {
		return reportContent(c, err)
	}
	var notes []diag.Message
	if comparison.Redealt != "" {
		notes = append(notes, diag.Msg("diff.redealt", "path", comparison.Redealt, "onto", comparison.Onto))
	}
	for _, path := range comparison.Faulty {
		notes = append(notes, diag.Msg("diff.faulty", "path", path))
	}
	if err := comparison.Changes.Write(c.App.Writer, format, formatCatalog(c, format), notes...); err != nil {
		return diag.Msg("write.report", "cause", err)
	}
	return nil
}
