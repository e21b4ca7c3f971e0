package cli

import (
	"errors"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/output"
	"github.com/mazo-cards/mazo/internal/report"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:      "validate",
		Usage:     "check every row, and set it in type, without writing anything",
		ArgsUsage: "[PACK...]",
		Description: `Each finding names its cell and says what to do. What validates, prints.

Examples:
  mazo validate questions.xlsx
  mazo validate my-box --annotate findings.xlsx
  mazo validate --strict --locked --format github`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "format", Value: "text", Usage: "the report's `FORMAT`: text, json, github, sarif or junit"},
		}, checkFlags()...),
		Action: validate,
	}
}

func validate(c *cli.Context) error {
	format, err := oneOf(c, "format", report.Formats...)
	if err != nil {
		return err
	}
	sources, err := locate(c, c.Args().Slice()...)
	if err != nil {
		return err
	}
	var t tally
	for _, src := range sources {
		r, done := runPack(c, src, buildOptions(c))
		done()
		t.add(r, build.ForPaper)
	}
	verdict := t.write(c, format)
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); format == "github" && path != "" {
		if err := appendSummary(path, t.Report); err != nil {
			return output.Failure(path, err)
		}
	}
	return verdict
}

func appendSummary(path string, r report.Report) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(report.Markdown(file, r), file.Close())
}
