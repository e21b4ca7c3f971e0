package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/report"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
)

func validateCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "validate",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "format", Value: "text", Usage: text.Say("help.validate-format")},
			&cli.StringFlag{Name: "annotate", Usage: text.Say("help.annotate"), TakesFile: true},
		}, editionFlags(text)...),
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
	copyPath := c.String("annotate")
	if c.IsSet("annotate") {
		if !strings.EqualFold(filepath.Ext(copyPath), ".xlsx") {
			return diag.Msg("usage.annotate", "path", copyPath)
		} else if err := project.CheckAnnotatePath(copyPath); err != nil {
			return err
		}
	}
	var t packReport
	var sheets []workbook.Source
	for _, src := range sources {
		r := runner(c)(src, buildOptions(c))
		r.CheckPaper()
		t.add(r, build.ForPaper)
		if copyPath != "" {
			sheets = append(sheets, workbook.Sources(r)...)
		}
	}
	reportErr := t.write(c, format)
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); format == "github" && path != "" {
		if err := appendSummary(path, t.Report); err != nil {
			return output.Failure(path, err)
		}
	}
	if copyPath != "" {
		kept, err := project.Annotate(copyPath, sheets, t.Findings, catalog(c))
		if kept != "" {
			warn(c, diag.Msg("done.kept-copy", "path", copyPath, "kept", kept))
		}
		if err != nil {
			return err
		}
		// The other formats are for programs, which would choke on the line.
		if format == "text" {
			tell(c, "done.wrote-file", "path", copyPath)
		}
	}
	return reportErr
}

func appendSummary(path string, r report.Report) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(report.Markdown(file, r), file.Close())
}
