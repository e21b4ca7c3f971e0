package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
)

func explainCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "explain",
		ArgsUsage: text.Say("help.takes-code"),
		Action:    explain,
	}
}

func explain(c *cli.Context) error {
	var page strings.Builder
	text := catalog(c)
	switch code := diag.Code(strings.ToLower(c.Args().First())); {
	case c.NArg() > 1:
		return diag.Msg("usage.explain")
	case c.NArg() == 0:
		width := 1 + max(utf8.RuneCountInString(text.Word(diag.Error.Name())), utf8.RuneCountInString(text.Word(diag.Warning.Name())))
		for _, code := range diag.Codes() {
			fmt.Fprintf(&page, "%-20s %-*s %s\n", code, width, text.Word(code.Severity().Name()), text.Word(code.Summary()))
		}
	case !code.Known():
		return diag.Msg("usage.unknown-code", "code", c.Args().First(), "advice", lint.Suggest(c.Args().First()))
	default:
		fmt.Fprintf(&page, "%s (%s): %s\n", code, text.Word(code.Severity().Name()), text.Word(code.Summary()))
		for paragraph := range strings.SplitSeq(text.Word(code.Doc()), "\n\n") {
			fmt.Fprintf(&page, "\n%s\n", wrap(paragraph, 78))
		}
	}
	_, err := io.WriteString(c.App.Writer, page.String())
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
