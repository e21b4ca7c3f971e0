package cli

import (
	"cmp"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/wording"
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
			&cli.BoolFlag{Name: "with-words", Usage: text.Say("help.with-words")},
		},
		Action: func(c *cli.Context) error {
			dir := c.Args().First()
			switch {
			case c.NArg() != 1 || dir == "":
				return diag.Msg("usage.init")
			case project.IsPack(dir):
				return addToPack(c, dir)
			}
			return startPack(c, dir)
		},
	}
}

func startPack(c *cli.Context, dir string) error {
	if !c.IsSet("game") {
		return diag.Msg("usage.init-game", "games", game.IDs(overlay.Files{}))
	}
	language, err := chosenLanguage(c, c.Bool("with-words"))
	if err != nil {
		return err
	}
	created, err := project.Create(dir, project.CreateOptions{
		Game: chosenGame(c), Language: cmp.Or(language, locale.Default),
		Sample: c.Bool("sample"), Layouts: c.Bool("with-layouts"), Words: c.Bool("with-words"),
	})
	if err != nil {
		return err
	}
	shown := filepath.ToSlash(dir)
	tell(c, "done.wrote", "files", output.Listing(created.Files), "folder", shown, "summary", "")
	if c.Bool("sample") && language != "" && !locale.IsHeaderLanguage(language) {
		tell(c, "done.sample-not-translated", "code", language)
	}
	if language != "" && !locale.IsBuiltIn(language) {
		tell(c, "done.translate-words-next", "file", wording.FileName(language), "code", language)
	}
	if c.Bool("sample") {
		tell(c, "done.edit-next", "workbook", created.Workbook, "folder", diag.Argument(shown))
	} else {
		tell(c, "done.fill-in-next", "workbook", created.Workbook, "folder", diag.Argument(shown))
	}
	return nil
}

// chosenLanguage returns the code that --language gives, or "" without that flag. It must
// be that of a built-in language, unless the pack is to have a file of its own for it.
func chosenLanguage(c *cli.Context, ownFile bool) (string, error) {
	if !c.IsSet("language") {
		return "", nil
	}
	code, ok := locale.ParseCode(c.String("language"))
	switch {
	case !ok:
		return "", diag.Msg("usage.not-a-choice", "flag", "--language", "choices", locale.Codes(), "value", code)
	case !ownFile && !locale.IsBuiltIn(code):
		return "", diag.Msg("usage.unknown-language", "choices", locale.Codes(), "code", code)
	}
	return code, nil
}

func addToPack(c *cli.Context, dir string) error {
	layouts, words := c.Bool("with-layouts"), c.Bool("with-words")
	if !layouts && !words || c.Bool("sample") {
		return diag.Msg("usage.init-over-pack", "path", dir)
	}
	if layouts {
		if err := addLayouts(c, dir); err != nil {
			return err
		}
	}
	if words {
		return addWords(c, dir)
	}
	return nil
}

func addWords(c *cli.Context, dir string) error {
	language, err := chosenLanguage(c, true)
	if err != nil {
		return err
	}
	if language, err = project.AddWords(dir, language); err != nil {
		return reportContent(c, err)
	}
	file := wording.FileName(language)
	tell(c, "done.wrote", "files", []string{file}, "folder", filepath.ToSlash(filepath.Clean(dir)), "summary", "")
	if locale.IsBuiltIn(language) {
		tell(c, "done.edit-words-next", "file", file, "code", language)
	} else {
		tell(c, "done.translate-words-next", "file", file, "code", language)
	}
	return nil
}

func addLayouts(c *cli.Context, dir string) error {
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
