// Package export turns a pack's stacks into pictures for print-on-demand shops
// and for Tabletop Simulator, and its entries into a proof.
package export

import (
	"net/url"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Target is a format that a pack can be exported to.
type Target struct {
	Name string       // as --to takes it
	Help diag.Message // a sentence for the command's help
	// MarksErrors is set for a target that takes a pack with errors. Its Job has no Stacks.
	MarksErrors bool

	flags []string // the flags that only some targets take
	plan  func(Job, Options) (Run, []diag.Finding)
}

// Targets lists every target, in the order that help shows them.
var Targets = []Target{
	{Name: "png", Help: diag.Msg("help.to-png"), flags: []string{"--vendor"}, plan: planPNG},
	{Name: "tts", Help: diag.Msg("help.to-tts"), flags: []string{"--base-url"}, plan: planTabletop},
	{Name: "proof", Help: diag.Msg("proof.help"), MarksErrors: true, plan: planProof},
}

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
		takesFlag := func(t Target) bool { return slices.Contains(t.flags, given.flag) }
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
	Files   []output.File // quickest when written in order
	Summary diag.Message  // such as "8 pictures"

	folder string
}

// Owns reports whether a file of this name belongs to the run's target. Such a file
// from an earlier export is removed if the run does not write it again.
func (r Run) Owns(name string) bool { return strings.HasPrefix(name, r.folder+"/") }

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
