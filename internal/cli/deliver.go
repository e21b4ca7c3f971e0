package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/project/output"
)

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
		if advice == "" && d.remark != "" && r.Usable(use) {
			advice = ": " + d.remark
		}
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
		removed := slices.Clone(d.earlier.Removed)
		for i, name := range removed {
			folder, _, inside := strings.Cut(name, "/")
			if inside && slices.ContainsFunc(d.files, func(f output.File) bool { return strings.HasPrefix(f.Name, folder+"/") }) {
				removed[i] = "some files in " + folder + "/"
			}
		}
		lines = append(lines, "removed what an earlier run wrote and this one did not: "+output.Listing(removed))
	}
	old := slices.DeleteFunc(d.earlier.Kept, func(name string) bool { return !strings.HasSuffix(name, ".pdf") || name == "calibration.pdf" })
	if d.printing && len(old) > 0 {
		lines = append(lines, "left from an earlier run, and perhaps out of date: "+output.Listing(old))
	}
	return lines
}
