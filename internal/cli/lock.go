package cli

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func lockCommand() *cli.Command {
	return &cli.Command{
		Name:      "lock",
		Usage:     "remember each entry's id and card in pack.lock",
		ArgsUsage: "[PACK...]",
		Description: `With a lock, sorting rows changes nothing and an edit changes one card. Run it
before a print run and commit pack.lock. A faulty row keeps its place, so the
lock is written even then; it is not written when rows could not be read.

Examples:
  mazo lock my-box
  mazo lock my-box --redeal`,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "redeal", Usage: "keep the ids but deal every card afresh, closing gaps", DisableDefaultText: true},
			&cli.BoolFlag{Name: "skip-invalid", Usage: "exit with 0 even if rows are faulty", DisableDefaultText: true},
		},
		Action: lock,
	}
}

func lock(c *cli.Context) error {
	sources, err := locate(c, c.Args().Slice()...)
	if err != nil {
		return err
	}
	for _, src := range sources {
		if src.Bare != "" {
			return fmt.Errorf("%s is a bare spreadsheet, and only a pack has a lock; make one with mazo import", src.Home())
		}
	}
	var t tally
	var outcomes []string
	for _, src := range sources {
		r, done := runPack(c, src, build.Options{NoPaper: true, Relock: true, Redeal: c.Bool("redeal"), SkipInvalid: c.Bool("skip-invalid")})
		done()
		t.add(r, build.ForBundle)
		outcome, err := writeLock(r)
		if err != nil {
			return err
		}
		outcomes, t.failed = append(outcomes, outcome), t.failed || r.LockRefusal() != ""
	}
	verdict := t.write(c, "text")
	for _, outcome := range outcomes {
		say(c.App.Writer, "%s", outcome)
	}
	return verdict
}

// writeLock writes a pack's lock if it may and must, and says what it did.
func writeLock(r *build.Result) (string, error) {
	path := r.Pack.Path(pack.LockFile)
	if why := r.LockRefusal(); why != "" {
		return fmt.Sprintf("did not write %s: %s", path, why), nil
	}
	data := r.Deal.Lock().Bytes()
	if old, err := fs.ReadFile(r.Pack.FS, pack.LockFile); err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r"), nil), data) {
		return path + " is up to date", nil
	}
	return fmt.Sprintf("wrote %s: %s", path, build.Describe(r.Deal.Changes)), output.Replace(filepath.FromSlash(path), output.Bytes(path, data).Write)
}
