// Package locale loads the languages that a pack may be in. Each is one file of
// locales/, so no code needs to know which languages there are.
package locale

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/mazo-cards/mazo/internal/text/number"
	"github.com/mazo-cards/mazo/locales"
)

// Default is the code of the language that stands in for a missing translation.
const Default = "en"

// Language is how one language writes what mazo adds to an editor's text.
type Language struct {
	Code    string            `yaml:"-"`
	Numbers number.Style      `yaml:"numbers"`
	Truth   Truth             `yaml:"truth"`
	Dates   Dates             `yaml:"dates"`
	Words   map[string]string `yaml:"words"`
	// Options lists, by their role, the words of options such as "All of the above".
	Options map[string]string `yaml:"options"`
	Clues   Clues             `yaml:"clues"`
}

// Truth is what a spreadsheet's truth values are called.
type Truth struct {
	True  string `yaml:"true"`
	False string `yaml:"false"`
}

// Dates are the words in a spreadsheet's dates. The lists have spaces between.
type Dates struct {
	Months        string `yaml:"months"`
	ShortMonths   string `yaml:"short-months"`
	Weekdays      string `yaml:"weekdays"` // from Sunday
	ShortWeekdays string `yaml:"short-weekdays"`
	AM            string `yaml:"am"`
	PM            string `yaml:"pm"`
	Long          string `yaml:"long"`    // a format code
	Joiners       string `yaml:"joiners"` // such as the "de" of 20 de julio
}

// Clues tell an import that a sheet is in a language. They are common in it, and
// rare in its neighbours.
type Clues struct {
	Words   string   `yaml:"words"`   // of sentences, with spaces between
	Headers string   `yaml:"headers"` // the same of headers, from the importer's vocabulary
	Marks   []string `yaml:"marks"`   // such as ¿
}

// All returns the built-in languages, the default one first.
var All = sync.OnceValue(func() []*Language {
	files, _ := fs.Glob(locales.FS, "*.yaml") // the pattern is well formed
	var all []*Language
	for _, file := range files {
		l := &Language{Code: strings.TrimSuffix(file, ".yaml")}
		data, _ := locales.FS.ReadFile(file) // Glob has just listed it
		if err := yaml.UnmarshalWithOptions(data, l, yaml.Strict()); err != nil {
			panic(err) // the files are embedded, and a test loads them
		}
		if l.Code == Default {
			all = slices.Insert(all, 0, l)
		} else {
			all = append(all, l)
		}
	}
	return all
})

// Codes lists the codes of All.
var Codes = sync.OnceValue(func() (codes []string) {
	for _, l := range All() {
		codes = append(codes, l.Code)
	}
	return slices.Clip(codes)
})

// Find returns the language of a code such as "es" or "es-MX", or the default one.
func Find(code string) *Language {
	code, _, _ = strings.Cut(code, "-")
	return All()[max(slices.Index(Codes(), code), 0)]
}

// Say returns the words under a key, with each ${name} in them filled in from
// args, which are names and values in turn.
func (l *Language) Say(key string, args ...any) string {
	return os.Expand(l.Words[key], func(name string) string {
		for i := 0; i+1 < len(args); i += 2 {
			if args[i] == name {
				return fmt.Sprint(args[i+1])
			}
		}
		return "${" + name + "}"
	})
}
