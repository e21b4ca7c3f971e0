package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/report"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func gameFlag() cli.Flag {
	return &cli.StringFlag{Name: "game", Usage: "the `GAME` of a bare spreadsheet: trivia, egb or erudito", DefaultText: "by its tabs"}
}

// checkFlags are the flags of every command that validates.
func checkFlags() []cli.Flag {
	return []cli.Flag{
		gameFlag(),
		&cli.BoolFlag{Name: "strict", Usage: "count warnings as errors", DisableDefaultText: true},
		&cli.BoolFlag{Name: "locked", Usage: "make a missing or stale pack.lock an error", DisableDefaultText: true},
		&cli.BoolFlag{Name: "skip-invalid", Usage: "go on without the faulty rows", DisableDefaultText: true},
	}
}

// buildOptions reads checkFlags.
func buildOptions(c *cli.Context) build.Options {
	return build.Options{Strict: c.Bool("strict"), Locked: c.Bool("locked"), SkipInvalid: c.Bool("skip-invalid")}
}

// locate returns the packs that paths name, each once, or the default ones.
func locate(c *cli.Context, paths ...string) ([]pack.Source, error) {
	if c.IsSet("game") {
		if _, err := oneOf(c, "game", game.IDs(overlay.Files{})...); err != nil {
			return nil, err
		}
	}
	if len(paths) == 0 {
		if paths = []string{"."}; !project.IsPack(".") {
			if info, err := os.Stat("content"); err != nil || !info.IsDir() {
				return nil, errors.New("this folder is not a pack and has no content/; name a pack or a spreadsheet, or make a pack with mazo init")
			}
			paths[0] = "content"
		}
	}
	var sources []pack.Source
	for _, path := range expand(paths) {
		found, err := project.Locate(path, strings.ToLower(c.String("game")))
		if err != nil {
			return nil, err
		}
		for _, src := range found {
			if !slices.ContainsFunc(sources, func(s pack.Source) bool { return s.Home() == src.Home() }) {
				sources = append(sources, src)
			}
		}
	}
	return sources, nil
}

// expand fills in wildcards, which the shells of Windows pass on as typed.
func expand(paths []string) (all []string) {
	for _, path := range paths {
		matches, _ := filepath.Glob(path) // a bad pattern matches nothing
		matches = slices.DeleteFunc(matches, func(match string) bool { return pack.Scratch(filepath.Base(match)) })
		if _, err := os.Lstat(path); err == nil || len(matches) == 0 || !strings.ContainsAny(path, "*?") {
			matches = []string{path}
		}
		all = append(all, matches...)
	}
	return all
}

// distinctNames refuses packs that would share an output folder, as they do on
// Windows and macOS when their names differ only in capitals.
func distinctNames(sources []pack.Source) error {
	for i, a := range sources {
		for _, b := range sources[:i] {
			if strings.EqualFold(a.Name, b.Name) {
				return fmt.Errorf("%s and %s would both be written to the folder %s; build them one at a time, each with its own -o", b.Home(), a.Home(), a.Name)
			}
		}
	}
	return nil
}

// runPack runs the pipeline, showing its progress on a terminal.
func runPack(c *cli.Context, src pack.Source, options build.Options) (r *build.Result, done func()) {
	meter := newMeter(c.App.ErrWriter, src.Name)
	options.Progress = meter.show
	return build.Run(src, options), meter.clear
}

// tally gathers the packs of one command into its report.
type tally struct {
	report.Report
	failed bool
}

// add records a pack, judged for one use.
func (t *tally) add(r *build.Result, use build.Use) {
	p := report.Pack{
		Name:    r.Pack.Name,
		Entries: len(r.Pack.Entries), Drafts: r.Pack.Drafts, Notes: slices.Concat(r.Pack.Notes, r.Skipped(use)),
	}
	if content := r.Content(use); content != nil {
		p.Entries, p.Cards = build.Count(content)
	} else if t.failed = true; r.Draft != nil {
		_, p.Cards = build.Count(r.Draft)
	}
	t.Packs, t.Findings = append(t.Packs, p), append(t.Findings, r.Findings...)
}

// write prints the report, and returns errContent if a pack was unfit.
func (t *tally) write(c *cli.Context, format string) error {
	t.Findings = diag.Sort(t.Findings)
	t.Explain = func(code diag.Code) (string, string) { return code.Summary().String(), code.Doc().String() }
	if err := report.Write(c.App.Writer, format, t.Report, wantsColour(c.App.Writer)); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	if t.failed {
		return errContent
	}
	return nil
}
