package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "work out any question sheet's layout, and make a pack of it",
		ArgsUsage: "FILE DIR",
		Description: `Prints what it takes each column for, then writes a workbook into DIR, which may
be a pack already. Nothing is overwritten. Where it cannot tell the right answer
for certain, it stops and shows the --map to give.

COLUMN is a letter, a range such as C-F, or a header. FIELD is one of:
  question        the question
  answer          says which answer is right, in a way that mazo works out
  answer-text     the answer itself
  answer-letter   A is the first option
  answer-number   1 is the first option
  answer-index    0 is the first option
  option          options that include the right one, or a list of them
  wrong           wrong answers, or a list of them
  flag            one column for each option, ticked where it is right
  other           a column of your own, kept but never printed
  header          not a column: the number of the header's row, or none
or any column of the deck, such as category, picture, stage or item.

Examples:
  mazo import kahoot.xlsx my-quiz
  mazo import old.csv my-quiz --map answer-text=B --map wrong=C-E --dry-run
  mazo import history.xlsx my-box --game egb --deck exam --sheet "Round 2"`,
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
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; name the spreadsheet first, then the pack's folder", file)
	}
	sources, err := locate(c, file)
	if err != nil {
		return err
	}
	options, err := importOptions(c, dir)
	if err != nil {
		return err
	}
	name := filepath.ToSlash(file)
	options.Beside = sources[0].FS
	data, err := overlay.ReadFile(options.Beside, filepath.Base(file))
	if err != nil {
		return refuse(c, overlay.Finding(diag.Unreadable, diag.Place{File: name}, overlay.ThisFile, err))
	}
	plan, err := importer.Read(name, data, options)
	var (
		doubt      *importer.Doubt
		unreadable *sheet.Error
	)
	switch {
	case errors.As(err, &doubt):
		showDoubt(c.App.Writer, name, doubt)
		return errContent
	case errors.As(err, &unreadable):
		return refuse(c, unreadable.Finding(name))
	case err != nil:
		return err
	}
	for _, line := range plan.Report {
		say(c.App.Writer, "%s", line)
	}
	return writeImport(c, plan, file, dir)
}

// importOptions reads the flags, and what the folder settles if it is a pack.
func importOptions(c *cli.Context, dir string) (o importer.Options, err error) {
	o = importer.Options{Deck: c.String("deck"), Sheet: c.String("sheet"), Map: c.StringSlice("map")}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return o, fmt.Errorf("%s is a file; the second argument is the folder for the pack", dir)
	} else if err == nil {
		o.Pack = os.DirFS(dir)
	}
	if !project.IsPack(dir) {
		if c.IsSet("game") {
			o.Game, err = game.BuiltIn(strings.ToLower(c.String("game")))
		}
		return o, err
	}
	sources, err := project.Locate(dir, "")
	if err != nil {
		return o, err
	}
	p, findings := pack.Load(sources[0], func(int) {}) // faults in its rows do not stand in the way
	switch {
	case p.Game == nil:
		return o, refuse(c, findings...)
	case c.IsSet("game") && !strings.EqualFold(c.String("game"), p.Game.ID):
		return o, fmt.Errorf("%s is a pack of %s; leave out --game, or choose another folder", dir, p.Game.ID)
	}
	o.Game, o.Language = p.Game, p.Settings.Language
	return o, nil
}

func refuse(c *cli.Context, findings ...diag.Finding) error {
	t := tally{failed: true}
	t.Findings = findings
	return t.write(c, "text")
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
	if d.Hint != "" {
		say(w, "  hint: %s", d.Hint)
	}
	say(w, "nothing was written")
}

func writeImport(c *cli.Context, plan *importer.Plan, file, dir string) error {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files, shown := plan.Files(), filepath.ToSlash(dir)
	what := fmt.Sprintf("%s to %s", diag.Plural(plan.Rows, "row"), path.Join(shown, files[len(files)-1].Name))
	if pictures := len(files) - 1; pictures > 0 {
		what += ", with " + diag.Plural(pictures, "picture")
	}
	if !project.IsPack(dir) {
		files = append(files, output.Bytes(pack.SettingsFile, pack.NewSettings(plan.Game.ID, filepath.Base(whole), plan.Language)))
		what += fmt.Sprintf(", in a new pack (game: %s, language: %s)", plan.Game.ID, plan.Language)
	}
	if c.Bool("dry-run") {
		say(c.App.Writer, "would write %s", what)
		return nil
	}
	if err := output.Create(dir, files); err != nil {
		return err
	}
	say(c.App.Writer, "wrote %s", what)
	if source, err := filepath.Abs(file); err == nil && sheet.Readable(file) && strings.HasPrefix(source, whole+string(filepath.Separator)) {
		say(c.App.Writer, "move %s out of the pack's folder, or it will be read too", filepath.ToSlash(file))
	}
	shown = diag.Argument(shown)
	if plan.Faulty > 0 {
		say(c.App.Writer, "next: fix the %s with a note, then run: mazo build %s", diag.Plural(plan.Faulty, "row"), shown)
	} else {
		say(c.App.Writer, "next: mazo build %s", shown)
	}
	return nil
}
