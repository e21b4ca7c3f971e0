package cli

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/project"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		ArgsUsage: "OLD NEW",
		Flags:     []cli.Flag{gameFlag()},
		Action:    compare,
	}
}

func compare(c *cli.Context) error {
	if c.NArg() != 2 {
		return errors.New("diff takes two things to compare, OLD and NEW; see mazo diff --help")
	}
	comparison, err := project.Compare(c.Args().Get(0), c.Args().Get(1), chosenGame(c), runner(c))
	if err != nil {
		return reportContent(c, err)
	}
	if err := comparison.Changes.Write(c.App.Writer); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	if comparison.Redealt != "" {
		say(c.App.Writer, "note: %s has no lock, so it was dealt onto the cards of %s; a build without a lock changes more cards", comparison.Redealt, comparison.Onto)
	}
	for _, path := range comparison.Faulty {
		say(c.App.Writer, "note: %s has errors, which mazo validate lists; its faulty rows were compared as far as they could be read", path)
	}
	return nil
}
