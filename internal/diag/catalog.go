package diag

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/mazo-cards/mazo/locales"
)

// Catalog words messages in one language. It is safe for concurrent use.
type Catalog struct {
	language string
	areas    map[string]func() *i18n.Localizer
	parser   cachingParser
	studio   func() *Catalog // nil if this is the studio's
}

// Catalogs returns the languages that mazo speaks, English first. Each has a file
// locales/messages/text.LANGUAGE.yaml.
var Catalogs = sync.OnceValue(func() []*Catalog {
	all := []*Catalog{NewCatalog(locales.FS, language.English)}
	files, _ := fs.Glob(locales.FS, "messages/text.*.yaml") // the pattern is well formed
	for _, file := range files {
		if tag := language.Make(strings.Split(file, ".")[1]); tag != language.English {
			all = append(all, NewCatalog(locales.FS, tag))
		}
	}
	return all
})

// English returns the catalog that programs get, and people who ask for no other.
func English() *Catalog { return Catalogs()[0] }

// CatalogFor returns the catalog for a language such as "es" or "es-MX". If mazo does
// not speak it, it returns English and false.
func CatalogFor(code string) (*Catalog, bool) {
	tag, _ := language.Parse(code) // a faulty code gives the tag of no language
	base, confidence := tag.Base()
	for _, c := range Catalogs() {
		if confidence == language.Exact && c.language == base.String() {
			return c, true
		}
	}
	return English(), false
}

// NewCatalog returns the catalog of a language's files, messages/AREA.LANGUAGE.yaml.
// Each holds the ids that start with its area, and is parsed when one is first shown.
func NewCatalog(fsys fs.FS, tag language.Tag) *Catalog {
	c := newCatalog(fsys, tag)
	c.studio = sync.OnceValue(func() *Catalog { return newCatalog(fsys, tag) })
	return c
}

// InStudio returns the catalog for the studio's pages, where a hint names a button and
// not a command. A message tells the two apart with {{if studio}}.
func (c *Catalog) InStudio() *Catalog {
	if c.IsStudio() {
		return c
	}
	return c.studio()
}

// IsStudio reports whether the catalog came from InStudio.
func (c *Catalog) IsStudio() bool { return c.studio == nil }

func newCatalog(fsys fs.FS, tag language.Tag) *Catalog {
	c := &Catalog{language: tag.String(), areas: map[string]func() *i18n.Localizer{}}
	files, _ := fs.Glob(fsys, "messages/*."+tag.String()+".yaml") // the pattern is well formed
	for _, file := range files {
		c.areas[areaOf(path.Base(file))] = sync.OnceValue(func() *i18n.Localizer {
			bundle := i18n.NewBundle(tag)
			bundle.RegisterUnmarshalFunc("yaml", yaml.Unmarshal)
			_, _ = bundle.LoadMessageFileFS(fsys, file) // a test reads every file; Word copes with a missing message
			return i18n.NewLocalizer(bundle, tag.String())
		})
	}
	c.parser = cachingParser{&template.TextParser{Option: "missingkey=error", Funcs: map[string]any{
		"quote":     func(v any) string { return c.Quote(fmt.Sprint(v)) },
		"printable": func(v any) string { return Printable(fmt.Sprint(v)) },
		"quoteEach": c.quoteEach,
		"studio":    c.IsStudio,
		"number":    c.Number,
		"decimal":   func(v any) string { return c.Decimal(fmt.Sprint(v)) },
		"startsWith": func(text string, starts ...string) bool {
			return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(strings.ToLower(text), start) })
		},
		"join":  func(separator string, items []string) string { return strings.Join(items, separator) },
		"allOf": c.list(func(rest, last string) Message { return Msg("text.all-of", "rest", rest, "last", last) }),
		"anyOf": c.list(func(rest, last string) Message { return Msg("text.any-of", "rest", rest, "last", last) }),
	}}}
	return c
}

func areaOf(name string) string {
	area, _, _ := strings.Cut(name, ".")
	return area
}

// cachingParser lets go-i18n parse each template once. By itself it parses a
// template with functions on every call, in case the functions have changed.
type cachingParser struct{ *template.TextParser }

func (cachingParser) Cacheable() bool { return true }

// Word puts a message into words. One that the catalog cannot word comes out as
// its id and arguments, which still say more than nothing.
func (c *Catalog) Word(m Message) string {
	if m.ID == "" {
		return ""
	}
	data := make(map[string]any, len(m.Args)/2)
	for i := 0; i+1 < len(m.Args); i += 2 {
		name, _ := m.Args[i].(string)
		data[name] = c.argument(m.Args[i+1])
	}
	if m.ID == verbatimID {
		return fmt.Sprint(data["text"])
	}
	if localizer := c.areas[areaOf(m.ID)]; localizer != nil {
		config := &i18n.LocalizeConfig{MessageID: m.ID, TemplateData: data, PluralCount: data["count"], TemplateParser: c.parser}
		// For a plural form that is not written, such as the Spanish one for millions,
		// go-i18n returns the form other together with an error.
		if text, err := localizer().Localize(config); err == nil || text != "" {
			return text
		}
	}
	return fmt.Sprint(m.ID, " ", m.Args)
}

// Say words the message that Msg makes of an id and its arguments.
func (c *Catalog) Say(id string, args ...any) string { return c.Word(Msg(id, args...)) }

// Language returns the code of the catalog's language.
func (c *Catalog) Language() string { return c.language }

// Quote puts an editor's text in the language's quotation marks, shortening a long one.
func (c *Catalog) Quote(text string) string {
	return c.Say("text.quoted", "text", Printable(shorten(text)))
}

// Number writes a count with the language's separator of thousands.
func (c *Catalog) Number(n int) string {
	digits := strconv.Itoa(n)
	if n > -1000 && n < 1000 {
		return digits
	}
	return c.Say("text.thousands", "rest", c.Number(n/1000), "last", digits[len(digits)-3:])
}

// Decimal gives the language's decimal mark to a figure or a size, such as "63.5 × 88 mm".
func (c *Catalog) Decimal(figure string) string {
	return strings.ReplaceAll(figure, ".", c.Say("text.decimal-mark"))
}

// Place writes a place as a report shows it.
func (c *Catalog) Place(p Place) string {
	s := p.File
	if p.Sheet != "" {
		s += " [" + p.Sheet + "]"
	}
	switch {
	case p.Cell() != "":
		s += " " + p.Cell()
	case p.Row > 0:
		s += " " + c.Say("text.row", "row", p.Row)
	case p.Line > 0 && p.Col > 0:
		s += fmt.Sprintf(":%d:%d", p.Line, p.Col)
	case p.Line > 0:
		s += fmt.Sprintf(":%d", p.Line)
	}
	return strings.TrimLeft(s, " ")
}

// WordAll words each of the messages.
func (c *Catalog) WordAll(messages []Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, c.Word(m))
	}
	return texts
}

// argument words the values that depend on the language: messages, errors, places, and
// texts with their own translations, such as a column's help.
func (c *Catalog) argument(value any) any {
	switch value := value.(type) {
	case Message:
		return c.Word(value)
	case error:
		return c.Word(Cause(value))
	case []Message:
		return c.WordAll(value)
	case Place:
		return c.Place(value)
	case interface{ In(language string) string }:
		return value.In(c.language)
	}
	return value
}

// list returns a function that joins items as a sentence does: "a, b or c".
func (c *Catalog) list(ending func(rest, last string) Message) func([]string) string {
	return func(items []string) string {
		if len(items) < 2 {
			return strings.Join(items, "")
		}
		last := len(items) - 1
		return c.Word(ending(strings.Join(items[:last], ", "), items[last]))
	}
}

func (c *Catalog) quoteEach(items []string) []string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = c.Quote(item)
	}
	return quoted
}
