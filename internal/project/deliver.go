package project

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/exchange/quizapp"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

// Plan is the outputs of one pack, worked out but not yet written. Planning leaves
// the pack's build.Result as it is, so several requests may share one.
type Plan struct {
	Files []output.File // nil when there is nothing to write
	// Refusals say why the pack cannot be printed or exported with these options.
	Refusals []diag.Finding

	Cards, Pieces, Sheets, Unchanged int          // of a print run, as in press.Run
	Removed                          int          // how many different cards and pieces must leave the box
	RulesPages                       int          // of the booklet, if the run prints it
	RulesUnchanged                   bool         // a reprint leaves the booklet out
	Summary                          diag.Message // of an export
	// LeftOut is the entries that an export's format cannot hold. Notes puts them in words.
	LeftOut []quizapp.Omission

	owns  func(name string) bool // the earlier outputs that are stale unless replaced
	notes func() []diag.Message
}

// PlanPrint plans a pack's PDFs, or nothing if its errors keep it from paper.
func PlanPrint(r *build.Result, options press.Options) (Plan, error) {
	if !r.Usable(build.ForPaper) {
		return Plan{}, nil
	}
	job := r.Job()
	run, refusals, err := press.Print(job, options)
	var logoNotes []diag.Message
	if job.Packaging.LogoNotes != nil {
		logoNotes = job.Packaging.LogoNotes()
	}
	return Plan{
		Files: run.Files, Refusals: refusals, owns: run.Owns,
		notes: func() []diag.Message {
			return slices.Concat(printNotes(r.Pack.Source, run), colourNotes(options, run), logoNotes)
		},
		Cards: run.Cards, Pieces: run.Pieces, Sheets: run.Sheets, Unchanged: run.Unchanged, Removed: len(run.Removals),
		RulesPages: run.RulesPages, RulesUnchanged: run.RulesUnchanged,
	}, err
}

// PlanExport plans an export, or nothing if the pack's errors keep it from that target.
// Some targets record dir, the folder that the plan will be delivered to.
func PlanExport(r *build.Result, dir string, options export.Options) (Plan, error) {
	folder, err := filepath.Abs(dir)
	if err = cmp.Or(err, options.Check()); err != nil {
		return Plan{}, err
	}
	job := export.Job{Result: r, Folder: folder}
	switch target := options.Target(); {
	case target.MarksErrors && len(r.Pack.Entries) == 0, !target.MarksErrors && !r.Usable(target.Use):
		return Plan{}, nil
	case !target.MarksErrors && target.Use == build.ForPaper:
		printed := r.Job()
		job.Title, job.Progress = printed.Title, printed.Progress
		job.Stacks = slices.DeleteFunc(printed.Stacks, func(s scene.Stack) bool { return printed.Expansion && !s.Deck })
	}
	run, refusals, err := export.Export(job, options)
	return Plan{
		Files: run.Files, Refusals: refusals, Summary: run.Summary, LeftOut: run.LeftOut, owns: run.Owns,
		notes: func() []diag.Message { return quizapp.Notes(run.LeftOut) },
	}, err
}

// AddBundle puts the pack's bundle first in the plan, unless its errors forbid one.
func (p *Plan) AddBundle(r *build.Result) {
	if r.Usable(build.ForBundle) {
		p.Files = slices.Insert(p.Files, 0, r.BundleFile())
	}
}

// Deliver writes the files in dir, and removes the earlier outputs that they make stale.
func (p *Plan) Deliver(ctx context.Context, dir string) (output.Earlier, error) {
	if p.Files == nil {
		return output.Earlier{}, nil
	}
	return output.Write(ctx, dir, p.Files, p.owns)
}

// Notes returns what to tell whoever uses the delivered files. None is a fault.
func (p *Plan) Notes() []diag.Message {
	if p.notes == nil {
		return nil
	}
	return p.notes()
}

// ReadPrintRecord reads the print.json of an earlier run.
func ReadPrintRecord(path string) (*press.Record, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, diag.Msg("project.cannot-read", "path", path, "cause", overlay.Cause(err))
	}
	record, err := press.ParseRecord(data)
	if err != nil {
		return nil, diag.Msg("project.cannot-use", "path", path, "cause", diag.Cause(err))
	}
	return record, nil
}

// ReadProfile reads a shop's colour profile. One that cannot be used is a *ContentError.
func ReadProfile(path string) (*separate.Profile, error) {
	at, name := diag.Place{File: filepath.ToSlash(path)}, filepath.Base(path)
	data, err := overlay.ReadFile(os.DirFS(filepath.Dir(path)), name)
	if err != nil {
		return nil, &ContentError{Findings: []diag.Finding{overlay.Finding(diag.Unreadable, at, diag.Msg("cmyk.this-profile"), err).WithHint("cmyk.check-path")}}
	}
	profile, err := separate.ParseProfile(data)
	if err != nil {
		return nil, &ContentError{Findings: []diag.Finding{diag.Of(diag.Unreadable, at, diag.Cause(err), diag.Msg("cmyk.ask-shop"))}}
	}
	profile.Name = cmp.Or(profile.Name, name)
	return profile, nil
}
