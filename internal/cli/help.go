package cli

import (
	_ "embed"
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/locales"
)

// helpTemplate stands in for the library's, whose headings and "(default: ...)" are
// fixed in English.
//
//go:embed help.tmpl
var helpTemplate string

type helpPage struct {
	Headings struct{ Name, Usage, Version, Description, Commands, Options string }

	Name, Summary, Synopsis, Version, Description string
	Commands                                      []*cli.Command
	Options                                       []string
}

// showHelp prints a command's help, or mazo's own for nil.
func showHelp(app *cli.App, command *cli.Command, text *diag.Catalog) {
	var page helpPage
	h := &page.Headings
	h.Name, h.Usage, h.Version = text.Say("help.name-heading"), text.Say("help.usage-heading"), text.Say("help.version-heading")
	h.Description, h.Commands = text.Say("help.description-heading"), text.Say("help.commands-heading")
	flags := app.Flags
	if command == nil {
		page.Name, page.Summary, page.Description, page.Version = app.Name, app.Usage, app.Description, app.Version
		page.Synopsis, h.Options = text.Say("help.synopsis"), text.Say("help.global-options-heading")
		page.Commands = append(app.VisibleCommands(), &cli.Command{Name: "help", Usage: text.Say("help.help-command")})
	} else {
		page.Name, page.Summary, page.Description = app.Name+" "+command.Name, command.Usage, command.Description
		page.Synopsis = text.Say("help.command-synopsis", "command", command.Name, "arguments", command.ArgsUsage)
		h.Options, flags = text.Say("help.options-heading"), command.Flags
	}
	for _, flag := range flags {
		page.Options = append(page.Options, describeFlag(flag.(cli.DocGenerationFlag), text))
	}
	cli.HelpPrinter(app.Writer, helpTemplate, page)
}

// valueName matches the word of a flag's help that stands for its value.
var valueName = regexp.MustCompile("`(.*?)`")

func describeFlag(flag cli.DocGenerationFlag, text *diag.Catalog) string {
	help, value := flag.GetUsage(), ""
	if match := valueName.FindStringSubmatch(help); match != nil {
		help, value = valueName.ReplaceAllString(help, "$1"), match[1]
	}
	names := cli.FlagNamePrefixer(flag.Names(), value)
	if _, repeats := flag.(*cli.StringSliceFlag); repeats {
		names += " [ " + names + " ]"
	}
	if usual := flag.GetDefaultText(); flag.TakesValue() && usual != "" {
		help = text.Say("help.with-default", "help", help, "value", usual)
	}
	return names + "\t" + help
}

// helpText returns a command's one-line summary, and its description after any lines
// that the command has generated.
func helpText(command, generated string, text *diag.Catalog) (summary, description string) {
	file, _ := locales.FS.ReadFile("help/" + text.Language() + "/" + command + ".txt") // a test finds a missing one
	summary, description, _ = strings.Cut(strings.TrimSpace(string(file)), "\n\n")
	return summary, generated + description
}

// commonFlags are read before the library sees the line. They are declared for help
// and for shell completion.
func commonFlags(text *diag.Catalog) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "lang", Usage: text.Say("help.lang", "choices", spokenCodes())},
		&cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: text.Say("help.help")},
	}
}

func versionFlag(text *diag.Catalog) cli.Flag {
	return &cli.BoolFlag{Name: "version", Aliases: []string{"v"}, Usage: text.Say("help.version")}
}
