package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/report"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
)

func validateCommand() *cli.Command {
	return &cli.Command{
		Name:      "validate",
		ArgsUsage: "[PACK...]",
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
	sources, err := findPacks(c)
	if err != nil {
		return err
	}
	annotation, err := annotationFor(c)
	if err != nil {
		return err
	}
	var t packReport
	for _, src := range sources {
		r := runner(c)(src, buildOptions(c))
		t.add(r, build.ForPaper)
		if annotation != nil {
			annotation.Add(r.Pack)
		}
	}
	reportErr := t.write(c, format)
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); format == "github" && path != "" {
		if err := appendSummary(path, t.Report); err != nil {
			return output.Failure(path, err)
		}
	}
	if annotation != nil {
		if err := annotation.Write(t.Findings); err != nil {
			return err
		}
		// The other formats are for programs, which would choke on the line.
		if format == "text" {
			say(c.App.Writer, "wrote %s", c.String("annotate"))
		}
	}
	return reportErr
}

// annotationFor reads --annotate before any work is done, and returns nil without it.
func annotationFor(c *cli.Context) (*project.Annotation, error) {
	path := c.String("annotate")
	switch {
	case !c.IsSet("annotate"):
		return nil, nil
	case !strings.EqualFold(filepath.Ext(path), ".xlsx"):
		return nil, fmt.Errorf("--annotate takes the name of an .xlsx file to write, not %s", diag.Quote(path))
	}
	return project.NewAnnotation(path)
}

func appendSummary(path string, r report.Report) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(report.Markdown(file, r), file.Close())
}
