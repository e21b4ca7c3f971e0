// Package export turns a pack's stacks into pictures for print-on-demand shops
// and for Tabletop Simulator, and its entries into a proof or a quiz app's file.
package export

import (
	"net/url"
	"slices"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/quizapp"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Target is a format that a pack can be exported to.
type Target struct {
	Name  string       // as --to takes it
	Title diag.Message // on the studio's page
	Help  diag.Message // a sentence for the command's help, and for that page
	// Use says which errors stop the export. Text that overflows its card does not stop
	// one that is ForBundle, whose Job has no Stacks.
	Use build.Use
	// MarksErrors is set for a target that takes a pack with errors. Its Job has no Stacks.
	MarksErrors bool

	flags []string // the flags that only some targets take
	plan  func(Job, Options) (Run, []diag.Finding)
}

// Targets lists every target, in the order that help shows them.
var Targets = []Target{
	{Name: "png", Title: diag.Msg("export.pictures-title"), Help: diag.Msg("help.to-png"), Use: build.ForPaper, flags: []string{"--vendor"}, plan: planPNG},
	{Name: "tts", Title: diag.Verbatim("Tabletop Simulator"), Help: diag.Msg("help.to-tts"), Use: build.ForPaper, flags: []string{"--base-url"}, plan: planTabletop},
	{Name: "proof", Title: diag.Msg("preview.proof"), Help: diag.Msg("proof.help"), Use: build.ForPaper, MarksErrors: true, plan: planProof},
	{Name: "gift", Title: diag.Verbatim("Moodle"), Help: diag.Msg("export.to-gift"), Use: build.ForBundle, plan: planQuiz(quizapp.GIFT)},
	{Name: "anki", Title: diag.Verbatim("Anki"), Help: diag.Msg("export.to-anki"), Use: build.ForBundle, plan: planQuiz(quizapp.Anki)},
	{Name: "kahoot", Title: diag.Verbatim("Kahoot"), Help: diag.Msg("export.to-kahoot"), Use: build.ForBundle, plan: planQuiz(quizapp.Kahoot)},
}

// Takes reports whether a flag that only some targets take is for this one.
func (t Target) Takes(flag string) bool { return slices.Contains(t.flags, flag) }

// TargetNames lists the names that Options.To takes.
func TargetNames() (names []string) {
	for _, t := range Targets {
		names = append(names, t.Name)
	}
	return names
}

// Job is a pack that is ready to export.
type Job struct {
	Result *build.Result
	Title  string
	Stacks []scene.Stack
	// Folder is the absolute path of the pack's output folder. Without a BaseURL,
	// Tabletop Simulator finds its pictures there.
	Folder string
	// Progress, when set, is told how many pictures have been written.
	Progress func(done, total int)
}

// Options says what to export.
type Options struct {
	To      string // the name of a target
	Vendor  string // for png: one of Vendors, or empty for faces at their cut size
	BaseURL string // for tts: where the pictures will be hosted
}

// Check reports options that are unknown or do not go together.
func (o Options) Check() error {
	var choices []string
	for _, name := range TargetNames() {
		choices = append(choices, "--to "+name)
	}
	if o.To == "" {
		return diag.Msg("option.no-target", "choices", choices)
	}
	if !slices.Contains(TargetNames(), o.To) {
		return diag.Msg("option.unknown-target", "text", o.To, "choices", choices)
	}
	for _, given := range []struct{ flag, value string }{{"--vendor", o.Vendor}, {"--base-url", o.BaseURL}} {
		takesFlag := func(t Target) bool { return t.Takes(given.flag) }
		if given.value != "" && !takesFlag(o.Target()) {
			return diag.Msg("option.other-target", "flag", given.flag, "target", Targets[slices.IndexFunc(Targets, takesFlag)].Name)
		}
	}
	if o.Vendor != "" && findVendor(o.Vendor) == nil {
		return diag.Msg("option.unknown-vendor", "text", o.Vendor, "choices", Vendors())
	}
	if u, err := url.Parse(o.BaseURL); o.BaseURL != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		return diag.Msg("option.not-an-address", "text", o.BaseURL)
	}
	return nil
}

// Target returns the target of options that have passed Check.
func (o Options) Target() Target { return Targets[slices.Index(TargetNames(), o.To)] }

// Run is a planned export. Pictures are drawn when its files are written.
type Run struct {
	Files   []output.File      // quickest when written in order
	Summary diag.Message       // such as "8 pictures"
	LeftOut []quizapp.Omission // the entries that the target cannot hold

	owns func(name string) bool // nil if the target always writes the same names
}

// Owns reports whether a file of this name belongs to the run's target. Such a file
// from an earlier export is removed if the run does not write it again.
func (r Run) Owns(name string) bool { return r.owns != nil && r.owns(name) }

// Export plans an export. Findings are decks that the vendor cannot make, and
// with any there is no run. An error means that the options are wrong.
func Export(job Job, opts Options) (Run, []diag.Finding, error) {
	if err := opts.Check(); err != nil {
		return Run{}, nil, err
	}
	run, findings := opts.Target().plan(job, opts)
	if len(findings) > 0 {
		return Run{}, diag.Sort(findings), nil
	}
	return run, nil, nil
}
