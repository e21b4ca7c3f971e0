package cli

import (
	"errors"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/exchange/report"
	"github.com/mazo-cards/mazo/internal/project/output"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:      "validate",
		Usage:     "check every row, and set it in type",
		ArgsUsage: "[PACK...]",
		Description: `Each finding names its cell and says what to do. What validates, prints.

Examples:
  mazo validate questions.xlsx
  mazo validate my-box --annotate findings.xlsx
  mazo validate --strict --locked --format github`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "format", Value: "text", Usage: "the report's `FORMAT`: text, json, github, sarif or junit"},
			&cli.StringFlag{Name: "annotate", Usage: "also write `FILE.xlsx`, a copy of the spreadsheets with the findings marked", TakesFile: true},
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
	annotated, err := newAnnotation(c)
	if err != nil {
		return err
	}
	var t tally
	for _, src := range sources {
		r, done := runPack(c, src, buildOptions(c))
		done()
		t.add(r, build.ForPaper)
		annotated.add(r.Pack)
	}
	verdict := t.write(c, format)
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); format == "github" && path != "" {
		if err := appendSummary(path, t.Report); err != nil {
			return output.Failure(path, err)
		}
	}
	if err := annotated.write(t.Findings); err != nil {
		return err
	}
	// The other formats are for programs, which would choke on the line.
	if annotated.path != "" && format == "text" {
		say(c.App.Writer, "wrote %s", annotated.path)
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
