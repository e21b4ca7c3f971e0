// Package cli turns arguments into calls of the pipeline, and results into
// reports and exit codes. No other package prints or exits.
package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// The exit codes.
const (
	exitDone    = 0
	exitContent = 1 // the content has errors
	exitFailed  = 2 // wrong usage, or mazo could not do its work
)

// errContent ends a command whose report has already said what is wrong with the
// content. Any other error is printed, and exits with exitFailed.
var errContent = errors.New("the content has errors")

// version is set by the release build.
var version string

func commands(text *diag.Catalog) []*cli.Command {
	return []*cli.Command{
		studioCommand(text),

		buildCommand(text),
		validateCommand(text),
		bundleCommand(text),
		printCommand(text),
		exportCommand(text),

		initCommand(text),
		importCommand(text),
		lockCommand(text),
		diffCommand(text),
		translateCommand(text),

		simulateCommand(text),
		engineCommand(text),
		serveCommand(text),

		explainCommand(text),
		completionCommand(),
	}
}

// Run carries out a command line, and returns its exit code.
func Run(args []string, stdout, stderr io.Writer) int {
	if mousetrap.StartedByExplorer() {
		return runFromExplorer(args, stdout, stderr)
	}
	return run(args, stdout, stderr)
}

func run(args []string, stdout, stderr io.Writer) int {
	lang, args, err := chooseLanguage(args, isTerminal(stdout) || isTerminal(stderr))
	app := newApp(lang, stdout, stderr)
	if err == nil {
		err = dispatch(app, args, lang.on(stdout))
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errContent):
		return exitContent
	}
	for line := range strings.Lines("mazo: " + strings.Join(lang.on(stderr).WordAll(diag.Causes(err)), "\n")) {
		say(stderr, strings.TrimSuffix(line, "\n"))
	}
	return exitFailed
}

func newApp(lang language, stdout, stderr io.Writer) *cli.App {
	text := lang.on(stdout)
	app := &cli.App{
		Name:                      "mazo",
		Version:                   currentVersion(),
		Commands:                  commands(text),
		Flags:                     append(commonFlags(text), versionFlag(text)),
		HideHelp:                  true, // dispatch shows both
		HideVersion:               true,
		Metadata:                  map[string]any{languageKey: lang},
		Writer:                    stdout,
		ErrWriter:                 stderr,
		DisableSliceFlagSeparator: true,
		// The library would exit by itself, with codes that are not mazo's.
		ExitErrHandler: func(*cli.Context, error) {},
	}
	app.Usage, app.Description = helpText(app.Name, "", text)
	for _, command := range app.Commands {
		command.Usage, command.Description = helpText(command.Name, command.Description, text)
		command.Flags = append(command.Flags, commonFlags(text)...)
		command.Before, command.OnUsageError, command.HideHelp = checkGame, usageError, true
	}
	return app
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" {
		return strings.Trim(info.Main.Version, "()")
	}
	return version
}

// say prints a line that may hold editors' text. A stream that cannot be written
// to leaves nowhere to report that.
func say(w io.Writer, line string) { _, _ = fmt.Fprintln(w, diag.Inert(line)) }

// tell prints a message on standard output. The id and args are diag.Msg's.
func tell(c *cli.Context, id string, args ...any) { say(c.App.Writer, catalog(c).Say(id, args...)) }

// warn prints a message on standard error.
func warn(c *cli.Context, m diag.Message) { say(c.App.ErrWriter, errorCatalog(c).Word(m)) }
