package cli

import (
	"cmp"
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
	remark      diag.Message
	printing    bool // earlier PDFs could be mistaken for part of this run
	marksErrors bool // the files are whole even if the pack has errors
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
	var outcomes []diag.Message
	for _, src := range sources {
		var d delivery
		var earlier output.Earlier
		// The bar outlasts the run, since cards are drawn as their files are written.
		dir, bar := outputFolder(c, src), newProgress(c, src.Name)
		options.Progress = bar.show
		r := build.Run(src, options)
		if d, err = plan(r); err != nil {
			err = diag.Msg("usage.in-pack", "pack", src.Name, "cause", err)
		} else if err = project.CheckPicturesOutside(dir, r.Pack); err == nil {
			earlier, err = d.Deliver(c.Context, dir)
		}
		bar.clear()
		if t.add(r, use); err != nil {
			outcomes = append(outcomes, d.describeEarlier(earlier)...)
			break
		}
		outcomes = append(append(outcomes, d.outcome(r, use, dir)), d.describeEarlier(earlier)...)
		outcomes = append(outcomes, d.Notes()...)
	}
	return cmp.Or(err, t.write(c, "text", outcomes...))
}

func (d delivery) outcome(r *build.Result, use build.Use, dir string) diag.Message {
	var advice diag.Message
	if r.Skippable(use) {
		advice = diag.Msg("done.mend-or-skip")
	}
	files, folder := output.Listing(output.Names(d.Files)), filepath.ToSlash(dir)
	switch {
	case d.Files == nil && advice.ID == "" && d.remark.ID != "" && r.Usable(use):
		return diag.Msg("done.wrote-nothing-because", "pack", r.Pack.Label(), "reason", d.remark)
	case d.Files == nil:
		return diag.Msg("done.wrote-nothing", "pack", r.Pack.Label(), "advice", advice)
	case !r.Usable(use) && d.marksErrors:
		return diag.Msg("proof.wrote-marked", "files", files, "folder", folder)
	case !r.Usable(use):
		return diag.Msg("done.wrote-unprintable", "files", files, "folder", folder, "advice", advice)
	}
	return diag.Msg("done.wrote", "files", files, "folder", folder, "summary", d.remark)
}

// describeEarlier tells what became of earlier outputs, so that nobody sends a shop an
// old file or looks for one that is gone.
func (d delivery) describeEarlier(earlier output.Earlier) []diag.Message {
	var lines []diag.Message
	for _, r := range earlier.Renamed {
		lines = append(lines, diag.Msg("output.renamed", "from", r.From, "to", r.To))
	}
	if earlier.Removed != nil {
		var removed []diag.Message
		written := output.Listing(output.Names(d.Files))
		for _, name := range output.Listing(earlier.Removed) {
			if slices.Contains(written, name) { // a folder that this run writes to as well
				removed = append(removed, diag.Msg("done.some-files", "folder", name))
			} else {
				removed = append(removed, diag.Verbatim(name))
			}
		}
		lines = append(lines, diag.Msg("done.removed-earlier", "files", removed))
	}
	old := slices.DeleteFunc(earlier.Kept, func(name string) bool { return !strings.HasSuffix(name, ".pdf") || name == "calibration.pdf" })
	if d.printing && len(old) > 0 {
		// A folder that this run has written to as well is not out of date as a whole.
		if !slices.ContainsFunc(output.Listing(old), func(name string) bool { return slices.Contains(output.Listing(output.Names(d.Files)), name) }) {
			old = output.Listing(old)
		}
		lines = append(lines, diag.Msg("done.left-earlier", "files", old))
	}
	return lines
}
