package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var fileSchema = schemacheck.BuiltIn("language.json")

// file is one of a pack's own language files.
type file struct {
	root     *yamldoc.Node // nil if it cannot be read, or fails its schema
	texts    locale.Texts
	findings []diag.Finding

	english *locale.Language
	// addsWords is set for the pack's English file, which says what words its games have.
	addsWords bool
}

// readFile reads and checks a file. English is nil if this is the English one.
func readFile(files overlay.Files, name string, english *locale.Language) *file {
	f := &file{texts: locale.Texts{}, english: cmp.Or(english, locale.Find(locale.Default)), addsWords: english == nil}
	if f.root, f.findings = yamldoc.Load(files, name, fileSchema, diag.BadLanguage); f.root != nil {
		f.addSection("", f.root)
	}
	return f
}

func (f *file) addSection(prefix string, section *yamldoc.Node) {
	for i, name := range section.Keys {
		key, value := prefix+name.Text, section.Items[i]
		switch {
		case prefix == "games." && f.isMisspeltGame(name):
		case value.Kind == yamldoc.Map:
			f.addSection(key+".", value)
		case f.isUnknown(key, name.At):
		case value.String() == "": // not translated yet
		default:
			f.texts[key] = normalised(key, value)
			f.checkText(key, value.At)
		}
	}
}

func normalised(key string, value *yamldoc.Node) string {
	switch _, isBool := value.Value.(bool); {
	case strings.HasPrefix(key, "options."):
		return strings.Map(words.Base, strings.ReplaceAll(norm.NFC.String(value.Text), "’", "'"))
	case isBool && strings.HasPrefix(key, "numbers."):
		return strings.ToLower(value.Text)
	}
	return norm.NFC.String(value.Text)
}

func (f *file) fail(at diag.Place, message, hint diag.Message) {
	f.findings = append(f.findings, diag.Of(diag.BadLanguage, at, message, hint))
}

// namesUnder lists the names that English has directly under a section.
func (f *file) namesUnder(section string) (names []string) {
	for _, key := range f.english.Keys(section + ".") {
		name, _, _ := strings.Cut(key[len(section)+1:], ".")
		names = append(names, name)
	}
	return slices.Compact(names)
}

// isMisspeltGame reports a game's id that is nearly a known one. Any other may be the pack's own.
func (f *file) isMisspeltGame(id *yamldoc.Node) bool {
	games := f.namesUnder("games")
	i := words.Closest(id.Text, games)
	if i < 0 || slices.Contains(games, id.Text) {
		return false
	}
	f.fail(id.At, diag.Msg("language.unknown-key", "key", "games."+id.Text), diag.DidYouMean(games[i]))
	return true
}

// isUnknown reports a word that nothing would print. The schema sees to the other sections.
func (f *file) isUnknown(key string, at diag.Place) bool {
	section, name := splitKey(key)
	inGame := strings.HasPrefix(key, "games.")
	if !inGame && !strings.HasPrefix(key, "print.") {
		return false
	}
	names := f.namesUnder(section)
	if names == nil || slices.Contains(names, name) {
		return false
	}
	hint := diag.Msg("yaml.known-names", "names", strings.Join(names, ", "))
	if i := words.Closest(name, names); i >= 0 {
		hint = diag.DidYouMean(names[i])
	} else if inGame && f.addsWords {
		return false
	}
	f.fail(at, diag.Msg("language.unknown-key", "key", key), hint)
	return true
}

var listLengths = map[string]int{"dates.months": 12, "dates.short-months": 12, "dates.weekdays": 7, "dates.short-weekdays": 7}

func (f *file) checkText(key string, at diag.Place) {
	text := f.texts[key]
	if want, got := listLengths[key], len(strings.Fields(text)); want != 0 && got != want {
		f.fail(at, diag.Msg("language.list-length", "key", key, "count", got, "want", want), diag.Msg("language.space-names"))
	}
	if !f.english.Has(key) {
		return
	}
	english := f.english.Text(key)
	got, want := placeholders(text), placeholders(english)
	for _, name := range got {
		if !slices.Contains(want, name) {
			f.fail(at, diag.Msg("language.unknown-value", "name", "${"+name+"}"), diag.Msg("language.follow-english", "english", english))
			return
		}
	}
	for _, name := range want {
		if !slices.Contains(got, name) {
			f.fail(at, diag.Msg("language.dropped-value", "name", "${"+name+"}"), diag.Msg("language.follow-english", "english", english))
			return
		}
	}
}

var placeholder = regexp.MustCompile(`\$\$|\$\{([^}]*)\}|\$([a-z]+)`)

// placeholders names the values that mazo fills in. Figures of the rules are left out,
// since any word may cite any of them, and the layout checks those.
func placeholders(text string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		if name := match[1] + match[2]; name != "" && !strings.HasPrefix(name, "rule-") {
			names = append(names, name)
		}
	}
	return names
}
