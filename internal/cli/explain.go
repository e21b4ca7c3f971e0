package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		ArgsUsage: "[CODE]",
		Action:    explain,
	}
}

func explain(c *cli.Context) error {
	var text strings.Builder
	switch code := diag.Code(strings.ToLower(c.Args().First())); {
	case c.NArg() > 1:
		return errors.New("explain takes one code")
	case c.NArg() == 0:
		for _, code := range diag.Codes() {
			fmt.Fprintf(&text, "%-20s %-8s %s\n", code, code.Severity(), code.Summary())
		}
	case !code.Known():
		return fmt.Errorf("there is no code %s; %w", diag.Quote(c.Args().First()), lint.Suggest(c.Args().First()))
	default:
		fmt.Fprintf(&text, "%s (%s): %s\n", code, code.Severity(), code.Summary())
		for paragraph := range strings.SplitSeq(code.Doc().String(), "\n\n") {
			fmt.Fprintf(&text, "\n%s\n", wrap(paragraph, 78))
		}
	}
	_, err := io.WriteString(c.App.Writer, text.String())
	return err
}

func wrap(paragraph string, width int) string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; last >= 0 && len([]rune(lines[last]+word)) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}
