package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/output"
	"github.com/mazo-cards/mazo/internal/press"
)

func outputFlag() cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Value: "output", Usage: "write each pack's files in a folder inside `DIR`", TakesFile: true}
}

func buildCommand() *cli.Command {
	return &cli.Command{
		Name:      "build",
		Usage:     "validate, bundle and print: the main job",
		ArgsUsage: "[PACK...]",
		Description: `Writes bundle.zip, cards.pdf, and the game's pieces.pdf and board.pdf. Errors stop
a pack's outputs, except that text which cannot be printed stops only the PDFs.

Examples:
  mazo build questions.xlsx
  mazo build my-box --paper letter -o proofs
  mazo build big-list.csv --skip-invalid`,
		Flags: slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
		Action: func(c *cli.Context) error {
			return withPress(c, func(r *build.Result, options press.Options) (delivery, error) {
				d, err := printed(r, options)
				if r.Usable(build.ForBundle) {
					d.files = slices.Insert(d.files, 0, r.BundleFile())
				}
				return d, err
			})
		},
	}
}

func printCommand() *cli.Command {
	return &cli.Command{
		Name:      "print",
		Usage:     "write the cards, pieces and board as PDF",
		ArgsUsage: "[PACK...]",
		Description: `Print the PDFs at 100% scale, never "fit to page".

Examples:
  mazo print my-box --paper letter --sides short-edge
  mazo print my-box --sides fold --deck tv
  mazo print my-box --since output/my-box/print.json
  mazo print my-box --shop`,
		Flags:  slices.Concat([]cli.Flag{outputFlag()}, checkFlags(), printFlags()),
		Action: func(c *cli.Context) error { return withPress(c, printed) },
	}
}

func bundleCommand() *cli.Command {
	return &cli.Command{
		Name:      "bundle",
		Usage:     "write bundle.zip for rules engines and game clients",
		ArgsUsage: "[PACK...]",
		Description: `Nothing is typeset, so text that is too long for a card is no fault here.

Examples:
  mazo bundle my-box
  mazo bundle --locked -o dist`,
		Flags: append([]cli.Flag{outputFlag()}, checkFlags()...),
		Action: func(c *cli.Context) error {
			return deliver(c, build.ForBundle, func(r *build.Result) (d delivery, _ error) {
				if r.Usable(build.ForBundle) {
					d.files = []output.File{r.BundleFile()}
				}
				return d, nil
			})
		},
	}
}

func withPress(c *cli.Context, plan func(*build.Result, press.Options) (delivery, error)) error {
	options, err := printOptions(c)
	if err != nil {
		return err
	}
	return deliver(c, build.ForPaper, func(r *build.Result) (delivery, error) { return plan(r, options) })
}

// printed plans a pack's PDFs, or nothing if it cannot be printed.
func printed(r *build.Result, options press.Options) (delivery, error) {
	if !r.Usable(build.ForPaper) {
		return delivery{}, nil
	}
	run, faults, err := press.Print(r.Job(), options)
	if r.Refuse(faults); err != nil || faults != nil {
		return delivery{}, err
	}
	var counts []string
	for _, count := range []struct {
		n    int
		noun string
	}{{run.Cards, "card"}, {run.Pieces, "piece"}} {
		if count.n > 0 {
			counts = append(counts, diag.Plural(count.n, count.noun))
		}
	}
	d := delivery{files: run.Files, covers: run.Owns, printing: !options.Calibration, remark: diag.List("and", counts...)}
	switch {
	case options.Calibration:
	case counts == nil && run.Unchanged > 0:
		d.remark = "nothing has changed, so there is nothing to print"
	case counts == nil:
		d.remark = "there is nothing to print"
	case run.Sheets > 0:
		d.remark += fmt.Sprintf(" on %s of %s", diag.Plural(run.Sheets, "sheet"), options.Paper)
	}
	if counts != nil && run.Unchanged > 0 {
		d.remark += fmt.Sprintf("; %d unchanged", run.Unchanged)
	}
	return d, nil
}

// delivery is what a command has to write for one pack.
type delivery struct {
	files    []output.File
	covers   func(name string) bool // the earlier outputs that are stale unless replaced
	remark   string
	printing bool // earlier PDFs could be mistaken for part of this run

	earlier output.Earlier // set once the files are written
}

// deliver runs each pack, writes what plan makes of it, and reports on them all.
// plan is called for faulty packs too.
func deliver(c *cli.Context, use build.Use, plan func(*build.Result) (delivery, error)) error {
	sources, err := locate(c, c.Args().Slice()...)
	if err == nil {
		err = distinctNames(sources)
	}
	if err != nil {
		return err
	}
	options := buildOptions(c)
	options.NoPaper = use == build.ForBundle
	var t tally
	var outcomes []string
	for _, src := range sources {
		var d delivery
		dir := filepath.Join(c.String("output"), src.Name)
		r, done := runPack(c, src, options)
		if d, err = plan(r); err != nil {
			err = fmt.Errorf("%s: %w", src.Name, err)
		} else if d.files != nil {
			d.earlier, err = output.Write(c.Context, dir, d.files, d.covers)
		}
		done()
		if t.add(r, use); err != nil {
			break
		}
		outcomes = append(append(outcomes, d.outcome(r, use, dir)), d.aftermath()...)
	}
	verdict := t.write(c, "text")
	for _, outcome := range outcomes {
		say(c.App.Writer, "%s", outcome)
	}
	if err != nil {
		return err
	}
	return verdict
}

func (d delivery) outcome(r *build.Result, use build.Use, dir string) string {
	advice := ""
	if r.Skippable(use) {
		advice = "; mend the errors, or leave those rows out with --skip-invalid"
	}
	if d.files == nil {
		return "wrote nothing for " + r.Pack.Name + advice
	}
	line := fmt.Sprintf("wrote %s in %s", output.Listing(output.Names(d.files)), filepath.ToSlash(dir))
	switch {
	case !r.Usable(use):
		line += ", but nothing to print" + advice
	case d.remark != "":
		line += ": " + d.remark
	}
	return line
}

// aftermath tells what became of earlier outputs, so that nobody sends a shop an
// old file or looks for one that is gone.
func (d delivery) aftermath() []string {
	var lines []string
	if d.earlier.Removed != nil {
		lines = append(lines, "removed what an earlier run wrote and this one did not: "+output.Listing(d.earlier.Removed))
	}
	old := slices.DeleteFunc(d.earlier.Kept, func(name string) bool { return !strings.HasSuffix(name, ".pdf") || name == "calibration.pdf" })
	if d.printing && len(old) > 0 {
		lines = append(lines, "left from an earlier run, and perhaps out of date: "+output.Listing(old))
	}
	return lines
}
