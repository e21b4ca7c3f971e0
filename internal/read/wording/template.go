package wording

import (
	"bytes"
	"maps"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/locales"
)

// Template returns a file for a pack of a game to keep as locales/CODE.yaml. It has the
// built-in words of the language, or blanks if there are none, each beside its English.
func Template(code, game string) []byte {
	data, _ := locales.FS.ReadFile(locale.Default + ".yaml") // it is embedded, and a test loads it
	english, _ := yamldoc.Parse("", data, diag.BadLanguage)
	t := &template{game: game, texts: locale.Texts{}}
	for _, part := range locale.Chain(code) {
		maps.Copy(t.texts, locale.BuiltIn(part))
	}
	t.writeSection("", english)
	return t.Bytes()
}

type template struct {
	bytes.Buffer
	game  string
	texts locale.Texts
}

func (t *template) writeSection(prefix string, english *yamldoc.Node) {
	indent := strings.Repeat("  ", strings.Count(prefix, "."))
	for i, name := range english.Keys {
		key, value := prefix+name.Text, english.Items[i]
		switch {
		case key == "clues", key == "words", prefix == "games." && name.Text != t.game: // a pack has no use for these
		case value.Kind == yamldoc.Map:
			t.WriteString(indent + name.Text + ":\n")
			t.writeSection(key+".", value)
		default:
			t.writeWord(indent, key, value)
		}
	}
}

func (t *template) writeWord(indent, key string, english *yamldoc.Node) {
	_, name := splitKey(key)
	if name == "true" || name == "false" {
		name = strconv.Quote(name)
	}
	text := t.texts[key]
	line := indent + name + ":"
	if _, isText := english.Value.(string); isText {
		line += " " + strconv.Quote(text) // Go's quoting is also YAML's
	} else if text != "" {
		line += " " + text
	}
	if text != english.Text && english.Text != "" {
		line += " # " + english.Text
	}
	t.WriteString(line + "\n")
}
