package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a script that completes mazo's commands and options",
		ArgsUsage: "bash|zsh|fish|powershell",
		Description: `Put the line for your shell in its start-up file.

Examples:
  source <(mazo completion bash)
  source <(mazo completion zsh)
  mazo completion fish | source
  mazo completion powershell | Out-String | Invoke-Expression`,
		Action: completion,
	}
}

// The scripts hold their word lists, and never run mazo: the library's own
// completion runs the command line as typed so far, which can start a build.
const (
	bashScript = `_mazo() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  if [ "$COMP_CWORD" -eq 1 ]; then
    words='%s'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%s    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _mazo mazo
`
	bashCase  = "      %s) words='%s' ;;\n"
	zshPrefix = "autoload -U +X compinit bashcompinit\n(( $+functions[compdef] )) || compinit\nbashcompinit\n"

	powershellScript = `Register-ArgumentCompleter -Native -CommandName mazo -ScriptBlock {
  param($word, $line)
  $words = ''
  if ($line.CommandElements.Count -le 1 + [int][bool]$word) {
    $words = '%s'
  } elseif ($word -like '-*') {
    $words = switch ($line.CommandElements[1].Extent.Text) {
%s    }
  }
  -split $words | Where-Object { $_ -like "$word*" }
}
`
	powershellCase = "      '%s' { '%s' }\n"
)

func completion(c *cli.Context) (err error) {
	var script string
	switch strings.Join(c.Args().Slice(), " ") {
	case "bash":
		script = fillScript(c.App, bashScript, bashCase)
	case "zsh":
		script = zshPrefix + fillScript(c.App, bashScript, bashCase)
	case "powershell":
		script = fillScript(c.App, powershellScript, powershellCase)
	case "fish":
		script, err = c.App.ToFishCompletion()
		// The library turns off file names, which are most of what mazo takes.
		script = strings.ReplaceAll(script, " -f ", " ")
	default:
		err = errors.New("name a shell: bash, zsh, fish or powershell")
	}
	if err == nil {
		_, err = io.WriteString(c.App.Writer, script)
	}
	return err
}

func fillScript(app *cli.App, script, eachCommand string) string {
	var names []string
	var cases strings.Builder
	for _, command := range app.VisibleCommands() {
		var flags []string
		for _, flag := range command.VisibleFlags() {
			flags = append(flags, "--"+flag.Names()[0])
		}
		names = append(names, command.Name)
		fmt.Fprintf(&cases, eachCommand, command.Name, strings.Join(flags, " "))
	}
	return fmt.Sprintf(script, strings.Join(names, " "), cases.String())
}
