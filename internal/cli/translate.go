package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func translateCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "translate",
		ArgsUsage: text.Say("translation.help-takes"),
		Flags:     []cli.Flag{&cli.StringFlag{Name: "to", Usage: text.Say("translation.help-to", "choices", locale.Codes())}},
		Action:    translate,
	}
}

// editionFlags are checkFlags for the commands that can take a translation.
func editionFlags(text *diag.Catalog) []cli.Flag {
	return append(checkFlags(text), &cli.StringFlag{Name: "translation", Usage: text.Say("translation.help-flag")})
}

// languageCode reads a flag that names a card language, which may be one of the pack's own.
func languageCode(c *cli.Context, flag string) (string, error) {
	code, ok := locale.ParseCode(c.String(flag))
	if !ok {
		return "", diag.Msg("translation.not-a-code", "flag", flag, "choices", locale.Codes())
	}
	return code, nil
}

func translate(c *cli.Context) error {
	language, err := languageCode(c, "to")
	if err != nil {
		return err
	}
	sources, err := findPacks(c)
	if err != nil {
		return err
	}
	if len(sources) != 1 {
		return diag.Msg("translation.one-pack")
	}
	done, err := project.Translate(sources[0], language, runner(c))
	if done.Lock.Written {
		tell(c, "done.lock-written", "path", done.Lock.Path, "changes", build.Describe(done.Lock.Deal.Changes))
	}
	if done.Kept != "" {
		tell(c, "translation.kept", "kept", done.Kept)
	}
	if err != nil {
		return reportContent(c, err)
	}
	if work := build.DescribeWork(done.Progress); done.Written {
		tell(c, "translation.wrote", "path", done.Path, "work", work)
	} else {
		tell(c, "translation.current", "path", done.Path, "work", work)
	}
	if dir := diag.Argument(sources[0].Dir); done.Missing+done.Stale > 0 {
		tell(c, "translation.fill-in-next", "path", dir, "language", language)
	} else {
		tell(c, "translation.build-next", "path", dir, "language", language)
	}
	return nil
}
