package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/report"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/cache"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

func gameFlag(text *diag.Catalog) cli.Flag {
	return &cli.StringFlag{Name: "game", Usage: text.Say("help.game-of-sheet"), DefaultText: text.Say("help.game-of-sheet-default")}
}

// checkFlags are the flags of every command that validates.
func checkFlags(text *diag.Catalog) []cli.Flag {
	return []cli.Flag{
		gameFlag(text),
		&cli.BoolFlag{Name: "strict", Usage: text.Say("help.strict")},
		&cli.BoolFlag{Name: "locked", Usage: text.Say("help.locked")},
		&cli.BoolFlag{Name: "skip-invalid", Usage: text.Say("help.skip-invalid")},
	}
}

// buildOptions reads checkFlags.
func buildOptions(c *cli.Context) build.Options {
	return build.Options{Strict: c.Bool("strict"), Locked: c.Bool("locked"), SkipInvalid: c.Bool("skip-invalid")}
}

// checkGame refuses a --game that is not built in, before any command does its work.
func checkGame(c *cli.Context) (err error) {
	if c.IsSet("game") {
		_, err = oneOf(c, "game", game.IDs(overlay.Files{})...)
	}
	return err
}

func chosenGame(c *cli.Context) string { return strings.ToLower(c.String("game")) }

// findPacks returns the packs that the command's arguments name, or the default ones.
func findPacks(c *cli.Context) ([]pack.Source, error) {
	translation, err := languageCode(c, "translation")
	if err != nil && c.IsSet("translation") {
		return nil, err
	}
	sources, err := project.Find(chosenGame(c), c.Args().Slice()...)
	pictures := pictureCache()
	for i := range sources {
		sources[i].Cache, sources[i].Translation = pictures, translation
	}
	return sources, err
}

// pictureCache returns nil for a user who has no cache folder.
func pictureCache() picture.Cache {
	folder, err := cache.ForUser()
	if err != nil {
		return nil
	}
	return folder
}

// runner returns build.Run with its progress shown on a terminal.
func runner(c *cli.Context) project.Runner {
	return func(src pack.Source, options build.Options) *build.Result {
		bar := newProgress(c, src.Name)
		defer bar.clear()
		options.Progress, src.Cache = bar.show, pictureCache()
		return build.Run(src, options)
	}
}

// reportContent prints the findings of a *project.ContentError, and returns any other error.
func reportContent(c *cli.Context, err error) error {
	faulty, ok := errors.AsType[*project.ContentError](err)
	if !ok {
		return err
	}
	t := packReport{failed: true}
	if faulty.Result != nil {
		t.add(faulty.Result, build.ForBundle)
	} else {
		t.Findings = faulty.Findings
	}
	return t.write(c, "text")
}

// packReport gathers the packs of one command into its report.
type packReport struct {
	report.Report
	failed bool
}

// add records a pack, judged for one use.
func (t *packReport) add(r *build.Result, use build.Use) {
	p := report.Pack{
		Name:    r.Pack.Label(),
		Entries: len(r.Pack.Entries), Drafts: r.Pack.Drafts, Notes: slices.Concat(r.Pack.Notes, r.Skipped(use)),
	}
	if content := r.Content(use); content != nil {
		p.Entries, p.Cards = build.Count(content)
	} else if t.failed = true; r.Draft != nil {
		_, p.Cards = build.Count(r.Draft)
	}
	t.Packs, t.Findings = append(t.Packs, p), append(t.Findings, r.Findings...)
}

// write prints the report and then the closing lines. It returns errContent if a pack
// could not be used.
func (t *packReport) write(c *cli.Context, format string, closing ...diag.Message) error {
	t.Findings, t.Catalog = diag.Sort(t.Findings), formatCatalog(c, format)
	if err := report.Write(c.App.Writer, format, t.Report, wantsColour(c.App.Writer)); err != nil {
		return diag.Msg("write.report", "cause", err)
	}
	for _, line := range closing {
		say(c.App.Writer, t.Catalog.Word(line))
	}
	if t.failed {
		return errContent
	}
	return nil
}
