package cli

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/project"
)

func lockCommand() *cli.Command {
	return &cli.Command{
		Name:      "lock",
		ArgsUsage: "[PACK...]",
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "redeal", Usage: "keep the ids but deal every card afresh, closing gaps", DisableDefaultText: true},
			&cli.BoolFlag{Name: "skip-invalid", Usage: "exit with 0 even if rows are faulty", DisableDefaultText: true},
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
	outcomes := make([]string, len(all))
	for i, l := range all {
		t.add(l.Result, build.ForBundle)
		switch why := l.LockRefusal(); {
		case why != nil:
			outcomes[i], t.failed = fmt.Sprintf("did not write %s: %s", l.Path, why), true
		case l.Written:
			outcomes[i] = fmt.Sprintf("wrote %s: %s", l.Path, build.Describe(l.Deal.Changes))
		default:
			outcomes[i] = l.Path + " is up to date"
		}
	}
	return t.write(c, "text", outcomes...)
}
