package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
	"github.com/mazo-cards/mazo/layouts"
	"github.com/mazo-cards/mazo/schema"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "start a pack, with a workbook to fill in",
		ArgsUsage: "DIR",
		Description: `Nothing is ever overwritten. In a folder that is a pack already, --with-layouts
adds the layouts and schemas that it lacks.

Examples:
  mazo init my-quiz --game trivia
  mazo init mi-caja --game egb --language es --sample
  mazo init my-quiz --with-layouts`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: "the `GAME`: trivia, egb or erudito"},
			&cli.StringFlag{Name: "language", Value: "en", Usage: "the `LANGUAGE` of the workbook and the cards: en or es"},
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

var workbookName = words.Text{"en": "questions.xlsx", "es": "preguntas.xlsx"}

func startPack(c *cli.Context, dir string) error {
	games := game.IDs(overlay.Files{})
	if !c.IsSet("game") {
		return fmt.Errorf("init needs --game: %s", diag.List("or", games...))
	}
	id, err := oneOf(c, "game", games...)
	if err != nil {
		return err
	}
	language, err := oneOf(c, "language", locale.Codes()...)
	if err != nil {
		return err
	}
	files, err := packFiles(dir, id, language, c.Bool("sample"))
	if err != nil {
		return err
	}
	if c.Bool("with-layouts") {
		files = append(files, designFiles(id)...)
	}
	if i := slices.IndexFunc(files, existsIn(dir)); i >= 0 {
		return fmt.Errorf("%s exists, and init overwrites nothing; choose another folder", path.Join(filepath.ToSlash(dir), files[i].Name))
	}
	if err := output.Create(dir, files); err != nil {
		return err
	}
	shown, verb := filepath.ToSlash(dir), "fill in"
	if c.Bool("sample") {
		verb = "edit"
	}
	say(c.App.Writer, "wrote %s in %s", output.Listing(output.Names(files)), shown)
	say(c.App.Writer, "next: %s %s, then run: mazo build %s", verb, workbookName.In(language), diag.Argument(shown))
	return nil
}

func addLayouts(c *cli.Context, dir string) error {
	if !c.Bool("with-layouts") || c.Bool("sample") {
		return fmt.Errorf("%s is a pack already, and init overwrites nothing; choose another folder, or add layouts to it with --with-layouts alone", dir)
	}
	sources, err := locate(c, dir)
	if err != nil {
		return err
	}
	p, _ := pack.Load(sources[0], func(int) {}) // faults in its rows do not stand in the way
	id := p.Settings.Game
	switch {
	case !slices.Contains(game.IDs(overlay.Files{}), id):
		return fmt.Errorf("%s does not name a built-in game, so there are no layouts to copy", p.Home())
	case c.IsSet("game") && !strings.EqualFold(c.String("game"), id):
		return fmt.Errorf("%s is a pack of %s; leave out --game", dir, id)
	}
	files := slices.DeleteFunc(designFiles(id), existsIn(dir))
	if len(files) == 0 {
		say(c.App.Writer, "%s has all of its game's layouts and schemas already", p.Dir)
		return nil
	}
	if err := output.Create(dir, files); err != nil {
		return err
	}
	say(c.App.Writer, "added %s to %s in %s", diag.Plural(len(files), "file"), output.Listing(output.Names(files)), p.Dir)
	say(c.App.Writer, "next: edit layouts/%s/cards.yaml; a file that you delete falls back to the built-in one", id)
	return nil
}

// packFiles returns a starter pack, or else a new pack, whose sample rows are the
// schemas' examples.
func packFiles(dir, id, language string, sample bool) ([]output.File, error) {
	starter := strings.TrimSuffix(id+"-"+language, "-en")
	if files := embedded(content.FS, starter, "."); sample && files != nil {
		return files, nil
	}
	g, err := game.BuiltIn(id)
	if err != nil {
		return nil, err
	}
	tabs := workbook.Examples(g, language)
	for i := range tabs {
		if !sample {
			tabs[i].Rows = nil
		}
	}
	whole, err := filepath.Abs(dir)
	return []output.File{
		output.Bytes(pack.SettingsFile, pack.NewSettings(id, filepath.Base(whole), language)),
		{Name: workbookName.In(language), Write: func(w io.Writer) error { return workbook.Write(w, g, language, tabs) }},
	}, err
}

// designFiles returns a game's layouts and schemas, with the shared columns that
// the schemas refer to.
func designFiles(id string) []output.File {
	return slices.Concat(
		embedded(layouts.FS, id, "layouts/"+id),
		embedded(schema.FS, id, "schema/"+id),
		embedded(schema.FS, "columns.json", "schema/columns.json"),
	)
}

// embedded returns a built-in file or folder under another name, or nil if there is none.
func embedded(fsys fs.FS, from, to string) []output.File {
	var files []output.File
	_ = fs.WalkDir(fsys, from, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(fsys, name); err == nil {
			files = append(files, output.Bytes(path.Join(to, strings.TrimPrefix(name, from)), data))
		}
		return nil
	})
	return files
}

func existsIn(dir string) func(output.File) bool {
	return func(f output.File) bool {
		_, err := os.Lstat(filepath.Join(dir, f.Name))
		return err == nil
	}
}
