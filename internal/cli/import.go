package cli

import (
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		ArgsUsage: "FILE DIR",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: "the `GAME`: trivia, egb or erudito", DefaultText: "the pack's, or by the tabs"},
			&cli.StringFlag{Name: "deck", Usage: "send the rows to the deck with this `ID`"},
			&cli.StringFlag{Name: "sheet", Usage: "read only the tab with this `NAME`"},
			&cli.StringSliceFlag{Name: "map", Usage: "say what a column is, as `FIELD=COLUMN`"},
			&cli.BoolFlag{Name: "dry-run", Usage: "print the mapping and write nothing", DisableDefaultText: true},
		},
		Action: func(c *cli.Context) error {
			if c.NArg() != 2 || c.Args().Get(1) == "" {
				return errors.New("import takes a spreadsheet and a pack's folder; see mazo import --help")
			}
			return importFile(c, c.Args().Get(0), c.Args().Get(1))
		},
	}
}

func importFile(c *cli.Context, file, dir string) error {
	plan, err := project.PlanImport(file, dir, project.ImportOptions{Game: chosenGame(c), Deck: c.String("deck"), Sheet: c.String("sheet"), Map: c.StringSlice("map")})
	file, dir = filepath.ToSlash(file), filepath.ToSlash(dir)
	if doubt, ok := errors.AsType[*importer.Doubt](err); ok {
		showDoubt(c.App.Writer, file, doubt)
		return errContent
	} else if err != nil {
		return reportContent(c, err)
	}
	for _, line := range plan.Report {
		say(c.App.Writer, "%s", line)
	}
	if c.Bool("dry-run") {
		say(c.App.Writer, "would write %s", describeImport(plan, dir))
		return nil
	}
	if err := plan.Write(); err != nil {
		return err
	}
	say(c.App.Writer, "wrote %s", describeImport(plan, dir))
	if plan.SourceInPack {
		say(c.App.Writer, "move %s out of the pack's folder, or it will be read too", file)
	}
	if plan.Faulty > 0 {
		say(c.App.Writer, "next: fix the %s with a note, then run: mazo build %s", diag.Plural(plan.Faulty, "row"), diag.Argument(dir))
	} else {
		say(c.App.Writer, "next: mazo build %s", diag.Argument(dir))
	}
	return nil
}

func showDoubt(w io.Writer, file string, d *importer.Doubt) {
	say(w, "%s: %s", diag.Place{File: file, Sheet: d.Tab}, d.Message)
	if d.Sample != nil {
		say(w, "  for example: %s", strings.Join(d.Sample, ", "))
	}
	for _, way := range d.Ways {
		say(w, "  if %s, add:", way.If)
		say(w, "    %s", way.Flags)
	}
	if d.Hint.ID != "" {
		say(w, "  hint: %s", d.Hint)
	}
	say(w, "nothing was written")
}

func describeImport(plan *project.Import, dir string) string {
	what := fmt.Sprintf("%s to %s", diag.Plural(plan.Rows, "row"), path.Join(dir, plan.Workbook))
	if plan.Pictures > 0 {
		what += ", with " + diag.Plural(plan.Pictures, "picture")
	}
	if plan.NewPack {
		what += fmt.Sprintf(", in a new pack (game: %s, language: %s)", plan.Game.ID, plan.Language)
	}
	return what
}
