package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
)

func lockCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "lock",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "redeal", Usage: text.Say("help.redeal")},
			&cli.BoolFlag{Name: "skip-invalid", Usage: text.Say("help.lock-skip-invalid")},
		},
		Action: lock,
	}
}

func lock(c *cli.Context) error {
	sources, err := findPacks(c)
	if err != nil {
		return err
	}
	all, err := project.Lock(sources, build.Options{Redeal: c.Bool("redeal"), SkipInvalid: c.Bool("skip-invalid")}, runner(c))
	if err != nil {
		return err
	}
	var t packReport
	outcomes := make([]diag.Message, len(all))
	for i, l := range all {
		t.add(l.Result, build.ForBundle)
		switch why := l.LockRefusal(); {
		case why != nil:
			outcomes[i], t.failed = diag.Msg("done.lock-refused", "path", l.Path, "cause", why), true
		case l.Written:
			outcomes[i] = diag.Msg("done.lock-written", "path", l.Path, "changes", build.Describe(l.Deal.Changes))
		default:
			outcomes[i] = diag.Msg("done.lock-current", "path", l.Path)
		}
	}
	return t.write(c, "text", outcomes...)
}
