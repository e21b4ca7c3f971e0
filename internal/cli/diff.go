package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
)

func diffCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "diff",
		ArgsUsage: text.Say("help.takes-old-and-new"),
		Flags:     []cli.Flag{gameFlag(text)},
		Action:    compare,
	}
}

func compare(c *cli.Context) error {
	if c.NArg() != 2 {
		return diag.Msg("usage.diff")
	}
	comparison, err := project.Compare(c.Args().Get(0), c.Args().Get(1), chosenGame(c), runner(c))
	if err != nil {
		return reportContent(c, err)
	}
	if err := comparison.Changes.Write(c.App.Writer, catalog(c)); err != nil {
		return diag.Msg("write.report", "cause", err)
	}
	if comparison.Redealt != "" {
		tell(c, "diff.redealt", "path", comparison.Redealt, "onto", comparison.Onto)
	}
	for _, path := range comparison.Faulty {
		tell(c, "diff.faulty", "path", path)
	}
	return nil
}
