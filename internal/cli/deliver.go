package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// delivery is what a command has to write for one pack, and what to say about it.
type delivery struct {
	project.Plan
	remark   string
	printing bool // earlier PDFs could be mistaken for part of this run
}

func outputFolder(c *cli.Context, src pack.Source) string {
	return project.OutputFolder(c.String("output"), src)
}

// deliver runs each pack, writes what plan makes of it, and reports on them all.
// plan is called for faulty packs too.
func deliver(c *cli.Context, use build.Use, plan func(*build.Result) (delivery, error)) error {
	sources, err := findPacks(c)
	if err == nil {
		err = project.CheckOutputFolders(c.String("output"), sources)
	}
	if err != nil {
		return err
	}
	options := buildOptions(c)
	options.NoPaper = use == build.ForBundle
	options.Bundle = use == build.ForBundle || c.Command.Name == "build"
	var t packReport
	var outcomes []string
	for _, src := range sources {
		var d delivery
		var earlier output.Earlier
		// The bar outlasts the run, since cards are drawn as their files are written.
		dir, bar := outputFolder(c, src), newProgress(c.App.ErrWriter, src.Name)
		options.Progress = bar.show
		r := build.Run(src, options)
		if d, err = plan(r); err != nil {
			err = fmt.Errorf("%s: %w", src.Name, err)
		} else if err = project.CheckPicturesOutside(dir, r.Pack); err == nil {
			earlier, err = d.Deliver(c.Context, dir)
		}
		bar.clear()
		if t.add(r, use); err != nil {
			outcomes = append(outcomes, d.describeEarlier(earlier)...)
			break
		}
		outcomes = append(append(outcomes, d.outcome(r, use, dir)), d.describeEarlier(earlier)...)
		outcomes = append(outcomes, diag.English().WordAll(d.Notes())...)
	}
	return cmp.Or(err, t.write(c, "text", outcomes...))
}

func (d delivery) outcome(r *build.Result, use build.Use, dir string) string {
	advice := ""
	if r.Skippable(use) {
		advice = "; mend the errors, or leave those rows out with --skip-invalid"
	}
	if d.Files == nil {
		if advice == "" && d.remark != "" && r.Usable(use) {
			advice = ": " + d.remark
		}
		return "wrote nothing for " + r.Pack.Name + advice
	}
	line := fmt.Sprintf("wrote %s in %s", output.Listing(output.Names(d.Files)), filepath.ToSlash(dir))
	switch {
	case !r.Usable(use):
		line += ", but nothing to print" + advice
	case d.remark != "":
		line += ": " + d.remark
	}
	return line
}

// describeEarlier tells what became of earlier outputs, so that nobody sends a shop an
// old file or looks for one that is gone.
func (d delivery) describeEarlier(earlier output.Earlier) []string {
	var lines []string
	for _, r := range earlier.Renamed {
		lines = append(lines, diag.Msg("output.renamed", "from", r.From, "to", r.To).String())
	}
	if earlier.Removed != nil {
		removed := slices.Clone(earlier.Removed)
		for i, name := range removed {
			folder, _, inside := strings.Cut(name, "/")
			if inside && slices.ContainsFunc(d.Files, func(f output.File) bool { return strings.HasPrefix(f.Name, folder+"/") }) {
				removed[i] = "some files in " + folder + "/"
			}
		}
		lines = append(lines, "removed what an earlier run wrote and this one did not: "+output.Listing(removed))
	}
	old := slices.DeleteFunc(earlier.Kept, func(name string) bool { return !strings.HasSuffix(name, ".pdf") || name == "calibration.pdf" })
	if d.printing && len(old) > 0 {
		lines = append(lines, "left from an earlier run, and perhaps out of date: "+output.Listing(old))
	}
	return lines
}
