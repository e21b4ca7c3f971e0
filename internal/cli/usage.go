package cli

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// dispatch answers a line that asks for help or the version, and has the library run
// any other. It catches unknown commands itself, so as to suggest the right one.
func dispatch(app *cli.App, args []string, text *diag.Catalog) error {
	first, rest := "help", []string(nil)
	if len(args) > 1 {
		first, rest = args[1], args[2:]
	}
	switch option := strings.TrimLeft(first, "-"); {
	case first == "help" || option != first && isHelp(option):
		if len(rest) == 0 || strings.HasPrefix(rest[0], "-") {
			showHelp(app, nil, text)
			return nil
		}
		first, rest = rest[0], []string{"--help"}
	case first == "--" && len(rest) > 0:
		first, rest = rest[0], rest[1:]
	case option != first && (option == "version" || option == "v"):
		say(app.Writer, text.Say("help.version-line", "version", app.Version))
		return nil
	case option != first:
		return unknownFlag(app.Name, first, app.Flags, app.Name)
	}
	command := app.Command(first)
	if command == nil && isSpreadsheet(first) { // it was dropped on the program
		command, rest = app.Command("studio"), append([]string{first}, rest...)
	}
	if command == nil {
		var names []string
		for _, c := range app.Commands {
			names = append(names, c.Name)
		}
		return diag.Msg("usage.unknown-command", "name", first, "advice", didYouMean(first, names, "", app.Name))
	}
	ordered, wantsHelp, err := flagsFirst(command, rest)
	switch {
	case err != nil:
		return err
	case wantsHelp:
		showHelp(app, command, text)
		return nil
	}
	return app.Run(append([]string{app.Name, command.Name}, ordered...))
}

func isHelp(flag string) bool { return flag == "help" || flag == "h" }

// flagsFirst moves a command's flags in front of its arguments, since the library
// takes everything after the first argument for an argument.
func flagsFirst(command *cli.Command, args []string) (ordered []string, wantsHelp bool, err error) {
	rest := []string{"--"}
	for i := 0; i < len(args); i++ {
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
		known := slices.IndexFunc(command.Flags, func(f cli.Flag) bool { return slices.Contains(f.Names(), name) })
		switch {
		case known < 0 || strings.HasPrefix(arg, "---"):
			return nil, false, unknownFlag(command.Name, arg, command.Flags, "mazo "+command.Name)
		case isHelp(name):
			return nil, true, nil
		case joined || !command.Flags[known].(cli.DocGenerationFlag).TakesValue():
		case i+1 == len(args):
			return nil, false, diag.Msg("usage.needs-value", "flag", arg, "command", command.Name)
		default:
			i++
			arg += "=" + args[i]
		}
		ordered = append(ordered, arg)
	}
	return append(ordered, rest...), false, nil
}

// unknownFlag is the error for an option that is not among a command's flags. The
// helpName is what goes before --help.
func unknownFlag(command, option string, flags []cli.Flag, helpName string) error {
	var names []string
	for _, flag := range flags {
		names = append(names, flag.Names()...)
	}
	name, _, _ := strings.Cut(strings.TrimLeft(option, "-"), "=")
	return diag.Msg("usage.unknown-option", "command", command, "option", option, "advice", didYouMean(name, names, "--", helpName))
}

func didYouMean(typed string, names []string, prefix, helpName string) diag.Message {
	if i := words.Closest(typed, names); i >= 0 {
		return diag.Msg("usage.did-you-mean", "meant", prefix+names[i])
	}
	return diag.Msg("usage.see-help", "command", helpName)
}

// badFlag matches the flag package's complaint about a number or a switch, and
// twoForms the library's about -o beside --output.
var (
	badFlag  = regexp.MustCompile(`^invalid (boolean )?value (".*") for (?:flag )?-([\w-]+): `)
	twoForms = regexp.MustCompile(`^Cannot use two forms of the same flag: (\S+) (\S+)`)
)

// usageError rewords the errors of parsing that flagsFirst leaves to the library.
func usageError(c *cli.Context, err error, _ bool) error {
	cause := diag.Cause(err)
	if parts := badFlag.FindStringSubmatch(err.Error()); parts != nil && parts[1] == "" {
		value, _ := strconv.Unquote(parts[2]) // the flag package has quoted it
		cause = diag.Msg("usage.not-a-number", "flag", parts[3], "value", value)
	} else if parts != nil {
		cause = diag.Msg("usage.takes-no-value", "flag", parts[3])
	} else if parts := twoForms.FindStringSubmatch(err.Error()); parts != nil {
		cause = diag.Msg("usage.two-forms", "short", parts[1], "long", parts[2])
	}
	return diag.Msg("usage.with-help", "cause", cause, "command", c.Command.Name)
}

// oneOf returns a flag's value, which must be among the choices.
func oneOf(c *cli.Context, flag string, choices ...string) (string, error) {
	value := strings.ToLower(c.String(flag))
	if !slices.Contains(choices, value) {
		return "", diag.Msg("usage.not-a-choice", "flag", "--"+flag, "choices", choices, "value", c.String(flag))
	}
	return value, nil
}
