package cli

import (
	"io"
	"os"
	"strings"

	system "github.com/jeandeaual/go-locale"
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// catalog returns the catalog that words a command's output.
func catalog(c *cli.Context) *diag.Catalog { return languageOf(c).on(c.App.Writer) }

// errorCatalog is catalog for standard error, which may be on a terminal when the output is not.
func errorCatalog(c *cli.Context) *diag.Catalog { return languageOf(c).on(c.App.ErrWriter) }

// formatCatalog is catalog for an output in one of the formats of --format.
func formatCatalog(c *cli.Context, format string) *diag.Catalog {
	if format == "text" {
		return catalog(c)
	}
	return languageOf(c).forPrograms()
}

// language chooses the catalog for each of a run's outputs.
type language struct {
	asked  *diag.Catalog // by --lang or MAZO_LANG; nil if neither asks
	system *diag.Catalog // what a terminal gets otherwise
}

const languageKey = "language" // in the app's Metadata

func languageOf(c *cli.Context) language { return c.App.Metadata[languageKey].(language) }

// on returns the catalog for a stream. Scripts that read a pipe get the same words on
// every computer.
func (l language) on(w io.Writer) *diag.Catalog {
	if l.asked == nil && isTerminal(w) {
		return l.system
	}
	return l.forPrograms()
}

// forPrograms returns the catalog for JSON and the other formats that programs read.
func (l language) forPrograms() *diag.Catalog {
	if l.asked != nil {
		return l.asked
	}
	return diag.English()
}

// chooseLanguage reads MAZO_LANG and --lang, and returns the arguments without the latter.
// It runs before the other flags are parsed, since their help and their errors depend on it.
func chooseLanguage(args []string, onTerminal bool) (l language, rest []string, err error) {
	l.system = diag.English()
	if onTerminal {
		preferred, _ := system.GetLocales() // a system that does not say gets English
		l.system = firstSpoken(preferred)
	}
	setting, code := "MAZO_LANG", os.Getenv("MAZO_LANG")
	l.asked = spoken(code)
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			rest = append(rest, args[i:]...)
			break
		}
		name, value, joined := strings.Cut(args[i], "=")
		if name != "--lang" && name != "-lang" {
			rest = append(rest, args[i])
			continue
		}
		if !joined && i+1 < len(args) {
			i++
			value = args[i]
		}
		setting, code = "--lang", value
	}
	if c := spoken(code); c != nil {
		l.asked = c
	} else if code != "" || setting == "--lang" {
		err = diag.Msg("usage.not-a-choice", "flag", setting, "choices", spokenCodes(), "value", code)
	}
	return l, rest, err
}

// spoken returns nil for a language that mazo does not speak.
func spoken(code string) *diag.Catalog {
	code, _, _ = strings.Cut(code, ".") // as in es_ES.UTF-8
	if c, ok := diag.CatalogFor(code); ok {
		return c
	}
	return nil
}

func firstSpoken(codes []string) *diag.Catalog {
	for _, code := range codes {
		if c := spoken(code); c != nil {
			return c
		}
	}
	return diag.English()
}

func spokenCodes() (codes []string) {
	for _, c := range diag.Catalogs() {
		codes = append(codes, c.Language())
	}
	return codes
}
