package cli

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		ArgsUsage: "DIR",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: "the `GAME`: trivia, egb or erudito"},
			&cli.StringFlag{Name: "language", Value: locale.Default, Usage: "the `LANGUAGE` of the workbook and the cards: " + diag.List("or", locale.Codes()...)},
			&cli.BoolFlag{Name: "sample", Usage: "fill the pack with the starter questions", DisableDefaultText: true},
			&cli.BoolFlag{Name: "with-layouts", Usage: "copy out the game's layouts and schemas, to change them", DisableDefaultText: true},
		},
		Action: func(c *cli.Context) error {
			dir := c.Args().First()
			switch {
			case c.NArg() != 1 || dir == "":
				return errors.New("init takes the one folder to make; see mazo init --help")
			case project.IsPack(dir):
				return addLayouts(c, dir)
			}
			return startPack(c, dir)
		},
	}
}

func startPack(c *cli.Context, dir string) error {
	if !c.IsSet("game") {
		return fmt.Errorf("init needs --game: %s", diag.List("or", game.IDs(overlay.Files{})...))
	}
	language, err := oneOf(c, "language", locale.Codes()...)
	if err != nil {
		return err
	}
	created, err := project.Create(dir, project.CreateOptions{Game: chosenGame(c), Language: language, Sample: c.Bool("sample"), Layouts: c.Bool("with-layouts")})
	if err != nil {
		return err
	}
	shown, verb := filepath.ToSlash(dir), "fill in"
	if c.Bool("sample") {
		verb = "edit"
	}
	say(c.App.Writer, "wrote %s in %s", output.Listing(created.Files), shown)
	say(c.App.Writer, "next: %s %s, then run: mazo build %s", verb, created.Workbook, diag.Argument(shown))
	return nil
}

func addLayouts(c *cli.Context, dir string) error {
	if !c.Bool("with-layouts") || c.Bool("sample") {
		return fmt.Errorf("%s is a pack already, and init overwrites nothing; choose another folder, or add layouts to it with --with-layouts alone", dir)
	}
	added, err := project.AddLayouts(dir, chosenGame(c))
	switch shown := filepath.ToSlash(filepath.Clean(dir)); {
	case err != nil:
		return err
	case len(added.Files) == 0:
		say(c.App.Writer, "%s has all of its game's layouts and schemas already", shown)
	default:
		say(c.App.Writer, "added %s to %s in %s", diag.Plural(len(added.Files), "file"), output.Listing(added.Files), shown)
		say(c.App.Writer, "next: edit layouts/%s/cards.yaml; a file that you delete falls back to the built-in one", added.Game)
	}
	return nil
}
