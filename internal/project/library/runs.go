package library

import (
	"context"
	"encoding/json"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

const (
	runsFolder  = packState + "/runs"
	profileFile = "profile.icc" // among a run's records
)

// Run is one printing or export that has been written. Each has a folder of its own, so
// that none overwrites what may have gone to a shop.
type Run struct {
	ID         string     `json:"-"`    // the name of its folder
	Pack       string     `json:"pack"` // the name that its pack had, which its folder is under
	When       time.Time  `json:"when"`
	Choices    url.Values `json:"choices"` // the form that asked for it
	Files      []string   `json:"files"`
	HasProfile bool       `json:"hasProfile"`
	// Summary and Notes are in the language that they were first shown in.
	Summary string   `json:"summary"`
	Notes   []string `json:"notes"`
}

// IsPrinted reports whether a run has a print record, and so can be reprinted.
func (r Run) IsPrinted() bool { return slices.Contains(r.Files, press.RecordName) }

// RunFolder returns the folder of a run's files.
func (p Pack) RunFolder(run Run) string {
	return filepath.Join(p.library.Dir, outputs, run.Pack, run.ID)
}

// NewRun makes an empty folder for a run, named after the time and a label.
func (p Pack) NewRun(label string) (Run, error) {
	p.library.writing.Lock()
	defer p.library.writing.Unlock()
	run := Run{Pack: p.Name, When: time.Now()}
	var earlier []string // their folders may have been deleted
	for _, r := range p.Runs() {
		earlier = append(earlier, r.ID)
	}
	run.ID = unusedName(p.RunFolder(run), SafeName(run.When.Format("2006-01-02 15.04 ")+label), earlier...)
	return run, makeWithin(p.library.Dir, filepath.Join(outputs, p.Name, run.ID))
}

// Abandon removes the folder of a run that was not recorded.
func (p Pack) Abandon(run Run) { _ = os.RemoveAll(p.RunFolder(run)) } // at worst, an empty folder stays

// Deliver writes a run's files.
func (p Pack) Deliver(ctx context.Context, run *Run, plan project.Plan) error {
	run.Files = output.Names(plan.Files)
	_, err := plan.Deliver(ctx, p.RunFolder(*run))
	return err
}

// Record notes a delivered run in the pack. Its print record and its colour profile, which may
// be nil, go there too, so that a reprint still works after the files have been cleared away.
func (p Pack) Record(run Run, profile []byte) error {
	if run.HasProfile = profile != nil; run.HasProfile {
		if err := writeWithin(p.Folder(), path.Join(runsFolder, run.ID, profileFile), profile); err != nil {
			return err
		}
	}
	if run.IsPrinted() {
		record, err := os.ReadFile(filepath.Join(p.RunFolder(run), press.RecordName))
		if err == nil {
			err = writeWithin(p.Folder(), path.Join(runsFolder, run.ID, press.RecordName), record)
		}
		if err != nil {
			return err
		}
	}
	data, _ := json.MarshalIndent(run, "", "  ") // strings and a time cannot fail
	return writeWithin(p.Folder(), path.Join(runsFolder, run.ID, "run.json"), data)
}

// Runs lists the recorded runs, newest first.
func (p Pack) Runs() (runs []Run) {
	entries, _ := fs.ReadDir(p.FS, runsFolder) // a new pack has none
	for _, e := range entries {
		run := Run{ID: e.Name()}
		if data, err := overlay.ReadFile(p.FS, path.Join(runsFolder, run.ID, "run.json")); err == nil && json.Unmarshal(data, &run) == nil && filepath.IsLocal(run.Pack) {
			runs = append(runs, run)
		}
	}
	slices.SortStableFunc(runs, func(a, b Run) int { return b.When.Compare(a.When) })
	return runs
}

// Run returns the recorded run that has an ID.
func (p Pack) Run(id string) (Run, bool) {
	runs := p.Runs()
	if i := slices.IndexFunc(runs, func(r Run) bool { return r.ID == id }); i >= 0 {
		return runs[i], true
	}
	return Run{}, false
}

// PrintRecord returns what a run printed.
func (p Pack) PrintRecord(run Run) (*press.Record, error) {
	return project.ReadPrintRecord(filepath.Join(p.Folder(), runsFolder, run.ID, press.RecordName))
}

// Profile returns the colour profile of a run that has one.
func (p Pack) Profile(run Run) ([]byte, error) {
	return ReadFile(filepath.Join(p.Folder(), runsFolder, run.ID, profileFile))
}

// Present returns those of a run's files that are still in its folder, and that folder.
func (p Pack) Present(run Run) ([]string, fs.FS) {
	folder := project.Folder(p.RunFolder(run)).FS
	return slices.DeleteFunc(slices.Clone(run.Files), func(name string) bool {
		_, err := fs.Stat(folder, name)
		return err != nil
	}), folder
}
