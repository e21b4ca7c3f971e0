// Package cli turns arguments into calls of the pipeline, and results into
// reports and exit codes. No other package prints or exits.
package cli

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
	"github.com/mazo-cards/mazo/locales"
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

func commands() []*cli.Command {
	return []*cli.Command{
		buildCommand(),
		validateCommand(),
		bundleCommand(),
		printCommand(),
		exportCommand(),

		initCommand(),
		importCommand(),
		lockCommand(),
		diffCommand(),

		simulateCommand(),
		serveCommand(),

		explainCommand(),
		completionCommand(),
	}
}

// Run carries out a command line, and returns its exit code.
func Run(args []string, stdout, stderr io.Writer) int {
	lang, args, err := chooseLanguage(args, isTerminal(stdout) || isTerminal(stderr))
	app := newApp(lang, stdout, stderr)
	if err == nil {
		args, err = flagsFirst(app, args)
	}
	if err == nil {
		err = app.Run(args)
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errContent):
		return exitContent
	}
	for line := range strings.Lines("mazo: " + err.Error()) {
		say(stderr, "%s", strings.TrimSuffix(line, "\n"))
	}
	return exitFailed
}

func newApp(lang language, stdout, stderr io.Writer) *cli.App {
	app := &cli.App{
		Name:                      "mazo",
		UsageText:                 "mazo COMMAND [PACK...] [options]",
		Version:                   currentVersion(),
		Commands:                  commands(),
		Metadata:                  map[string]any{languageKey: lang},
		Writer:                    stdout,
		ErrWriter:                 stderr,
		DisableSliceFlagSeparator: true,
		// The library would exit by itself, with codes that are not mazo's.
		ExitErrHandler: func(*cli.Context, error) {},
		OnUsageError:   usageError,
	}
	app.Usage, app.Description = help(app.Name, "")
	for _, command := range app.Commands {
		command.Usage, command.Description = help(command.Name, command.Description)
		command.Before, command.OnUsageError, command.HideHelpCommand = checkGame, usageError, true
	}
	return app
}

// help returns a command's one-line summary, and its description after any lines
// that the command has generated.
func help(command, generated string) (summary, description string) {
	text, _ := locales.FS.ReadFile("help/" + locale.Default + "/" + command + ".txt") // a test finds a missing one
	summary, description, _ = strings.Cut(strings.TrimSpace(string(text)), "\n\n")
	return summary, generated + description
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" {
		return strings.Trim(info.Main.Version, "()")
	}
	return version
}

// badFlag matches the flag package's complaint about a number or a switch.
var badFlag = regexp.MustCompile(`^invalid (boolean )?value (".*") for (?:flag )?-([\w-]+): `)

func usageError(c *cli.Context, err error, _ bool) error {
	if parts := badFlag.FindStringSubmatch(err.Error()); parts != nil && parts[1] == "" {
		err = fmt.Errorf("--%s takes a number, not %s", parts[3], parts[2])
	} else if parts != nil {
		err = fmt.Errorf("--%s takes no value", parts[3])
	}
	return fmt.Errorf("%w; see %s --help", err, c.Command.HelpName)
}

// flagsFirst moves a command's flags in front of its arguments, since the library
// takes everything after the first argument for an argument. It also catches
// unknown commands and flags, so as to suggest the right one.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	if len(args) < 2 || strings.HasPrefix(args[1], "-") || len(args) == 2 && args[1] == "help" {
		return args, nil
	}
	if args[1] == "help" {
		args = []string{args[0], args[2], "--help"}
	}
	command := app.Command(args[1])
	if command == nil {
		var names []string
		for _, c := range app.Commands {
			names = append(names, c.Name)
		}
		return nil, fmt.Errorf("there is no command %s; %s", diag.Quote(args[1]), didYouMean(args[1], names, "", "mazo --help"))
	}
	takesValue := map[string]bool{"help": false, "h": false}
	names := []string{"help"}
	for _, flag := range command.Flags {
		for _, name := range flag.Names() {
			takesValue[name], names = flag.(cli.DocGenerationFlag).TakesValue(), append(names, name)
		}
	}
	flags, rest := slices.Clone(args[:2]), []string{"--"}
	for i := 2; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			rest = append(rest, args[i+1:]...)
			break
		}
		if arg == "-" || !strings.HasPrefix(arg, "-") {
			rest = append(rest, arg)
			continue
		}
		name, _, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		wants, known := takesValue[name]
		switch {
		case !known:
			return nil, fmt.Errorf("%s has no option %s; %s", command.Name, arg, didYouMean(name, names, "--", "mazo "+command.Name+" --help"))
		case name == "help" || name == "h":
			return []string{args[0], args[1], "--help"}, nil
		case wants && !joined && i+1 == len(args):
			return nil, fmt.Errorf("%s needs a value; see mazo %s --help", arg, command.Name)
		case wants && !joined:
			i++
			arg += "=" + args[i]
		}
		flags = append(flags, arg)
	}
	return append(flags, rest...), nil
}

func didYouMean(typed string, names []string, prefix, help string) string {
	if i := words.Closest(typed, names); i >= 0 {
		return "did you mean " + prefix + names[i] + "?"
	}
	return "see " + help
}

// say prints a line that may hold editors' text. A stream that cannot be written
// to leaves nowhere to report that.
func say(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(w, diag.Inert(fmt.Sprintf(format, args...)))
}

// oneOf returns a flag's value, which must be among the choices.
func oneOf(c *cli.Context, flag string, choices ...string) (string, error) {
	value := strings.ToLower(c.String(flag))
	if !slices.Contains(choices, value) {
		return "", fmt.Errorf("--%s takes %s, not %s", flag, diag.List("or", choices...), diag.Quote(c.String(flag)))
	}
	return value, nil
}
