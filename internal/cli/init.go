package cli

import (
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func initCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "init",
		ArgsUsage: text.Say("help.takes-folder"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: text.Say("help.game")},
			&cli.StringFlag{Name: "language", Value: locale.Default, Usage: text.Say("help.language", "choices", locale.Codes())},
			&cli.BoolFlag{Name: "sample", Usage: text.Say("help.sample")},
			&cli.BoolFlag{Name: "with-layouts", Usage: text.Say("help.with-layouts")},
		},
		Action: func(c *cli.Context) error {
			dir := c.Args().First()
			switch {
			case c.NArg() != 1 || dir == "":
				return diag.Msg("usage.init")
			case project.IsPack(dir):
				return addLayouts(c, dir)
			}
			return startPack(c, dir)
		},
	}
}

func startPack(c *cli.Context, dir string) error {
	if !c.IsSet("game") {
		return diag.Msg("usage.init-game", "games", game.IDs(overlay.Files{}))
	}
	language, err := oneOf(c, "language", locale.Codes()...)
	if err != nil {
		return err
	}
	created, err := project.Create(dir, project.CreateOptions{Game: chosenGame(c), Language: language, Sample: c.Bool("sample"), Layouts: c.Bool("with-layouts")})
	if err != nil {
		return err
	}
	shown := filepath.ToSlash(dir)
	tell(c, "done.wrote", "files", output.Listing(created.Files), "folder", shown, "summary", "")
	if c.Bool("sample") {
		tell(c, "done.edit-next", "workbook", created.Workbook, "folder", diag.Argument(shown))
	} else {
		tell(c, "done.fill-in-next", "workbook", created.Workbook, "folder", diag.Argument(shown))
	}
	return nil
}

func addLayouts(c *cli.Context, dir string) error {
	if !c.Bool("with-layouts") || c.Bool("sample") {
		return diag.Msg("usage.init-over-pack", "path", dir)
	}
	added, err := project.AddLayouts(dir, chosenGame(c))
	switch shown := filepath.ToSlash(filepath.Clean(dir)); {
	case err != nil:
		return err
	case len(added.Files) == 0:
		tell(c, "done.has-layouts", "folder", shown)
	default:
		tell(c, "done.added-layouts", "count", len(added.Files), "folders", output.Listing(added.Files), "folder", shown)
		tell(c, "done.edit-layouts-next", "game", added.Game)
	}
	return nil
}
