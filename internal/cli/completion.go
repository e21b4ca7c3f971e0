package cli

import (
	"embed"
	"io"
	"strings"
	"text/template"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		ArgsUsage: "bash|zsh|fish|powershell",
		Action:    completion,
	}
}

// The scripts hold their word lists, and never run mazo: the library's own
// completion runs the command line as typed so far, which can start a build.
//
//go:embed scripts
var scripts embed.FS

func completion(c *cli.Context) error {
	switch shell := strings.Join(c.Args().Slice(), " "); shell {
	case "bash", "zsh", "powershell":
		return template.Must(template.ParseFS(scripts, "scripts/*")).ExecuteTemplate(c.App.Writer, shell, c.App.VisibleCommands())
	case "fish":
		script, err := c.App.ToFishCompletion()
		if err == nil {
			// The library turns off file names, which are most of what mazo takes.
			_, err = io.WriteString(c.App.Writer, strings.ReplaceAll(script, " -f ", " "))
		}
		return err
	}
	return diag.Msg("usage.shell")
}
