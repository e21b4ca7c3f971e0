package game

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/schema"
)

func builtIn(t *testing.T, id string) *Game {
	t.Helper()
	g, err := BuiltIn(id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Runs trust the built-in files, so here they are loaded as a pack's own, which
// are checked.
func TestBuiltInGamesPassTheChecksOfAPacksOwn(t *testing.T) {
	own := fstest.MapFS{}
	err := fs.WalkDir(schema.FS, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			var data []byte
			data, err = schema.FS.ReadFile(name)
			own["schema/"+name] = &fstest.MapFile{Data: data}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	ids := IDs(overlay.Files{})
	if diff := cmp.Diff([]string{"classic", "egb", "erudito", "trivia"}, ids); diff != "" {
		t.Fatal(diff)
	}
	for _, id := range ids {
		if _, findings := Load(overlay.Files{Pack: own}, id); findings != nil {
			t.Errorf("%s: %v", id, findings)
		}
	}
}

func TestEveryKindIsDescribedInBothLanguages(t *testing.T) {
	for _, id := range IDs(overlay.Files{}) {
		for _, d := range builtIn(t, id).Decks {
			for _, k := range d.Kinds {
				for _, language := range locale.HeaderCodes() {
					if failures := schemacheck.Failures(k.Schema, k.Examples[language]); failures != nil || k.Help[language] == "" {
						t.Errorf("%s in %s: help %q, example fails %v", k.File, language, k.Help[language], failures)
					}
					for _, c := range k.Columns {
						if got := d.ColumnNamed(c.Name[language]); got == nil || got.Field != c.Field || c.Help[language] == "" {
							t.Errorf("%s: %s has no header or help in %s", k.File, c.Field, language)
						}
					}
				}
			}
		}
	}
}

func TestColumnsKeepTheSchemasOrder(t *testing.T) {
	for _, test := range []struct{ game, deck, want string }{
		{"trivia", "questions", "category,question*,answer*,wrong 1,wrong 2,wrong 3,wrong 4,wrong 5,picture"},
		{"egb", "individual", "stage*,kind*,question,answer*,item 1,item 2,item 3,item 4,reason"},
		{"egb", "challenges", "stage*,kind*,question*,mode,answer,effect,amount"},
		{"egb", "exam", "subject,question*,answer*"},
	} {
		var got []string
		for _, c := range builtIn(t, test.game).Deck(test.deck).Columns {
			if c.Required {
				got = append(got, c.Name.In("en")+"*")
			} else if !c.Common {
				got = append(got, c.Name.In("en"))
			}
		}
		if strings.Join(got, ",") != test.want {
			t.Errorf("%s: got %v, want %s", test.deck, got, test.want)
		}
	}
}

func TestNamesMatchWhateverTheirCaseAccentsAndSpacing(t *testing.T) {
	d := builtIn(t, "egb").DeckNamed(" pregunta  INDIVIDUAL")
	for _, test := range []struct{ header, typed, want string }{
		{"Etapa", "SALON", "living-room"},
		{"stage", "Living Room", "living-room"},
		{"TIPO", "¿Cual sobra?", "odd-one-out"},
		{"kind", "Do you remember?", "remember"},
		{"Estado", "Borrador", "draft"},
	} {
		if got, _ := d.ColumnNamed(test.header).Choose(test.typed); got != test.want {
			t.Errorf("%s %q: got %q, want %q", test.header, test.typed, got, test.want)
		}
	}
	if c := d.ColumnNamed("Elemento3"); c == nil || c.Field != "item 3" {
		t.Errorf("Elemento3 is %v", c)
	}
}

func TestGuess(t *testing.T) {
	for tabs, want := range map[string]string{
		"Guía,Individual,Examen": "egb", "Suerte": "erudito", "Sheet1": "trivia", "Music,TV,Films": "trivia",
	} {
		if got := Guess(strings.Split(tabs, ",")); got != want {
			t.Errorf("%s: got %s, want %s", tabs, got, want)
		}
	}
}

func TestMistakesInADefinitionNameTheirLine(t *testing.T) {
	const deck = "name: Mine\ndecks:\n  - id: cards\n    code: C\n    name: Cards\n"
	const kind = "    kinds: [{id: row, form: open}]\n"
	const row = `{"properties": {"question": {}, "answer": {}}, "required": ["question", "answer"]}`
	for _, test := range []struct{ yaml, schema, place, message string }{
		{deck + "    knds: []\n", row, "game.yaml:6:5", `"knds" is not a name`},
		{deck + "    stage: attic\n" + kind, row, "game.yaml:6:12", `no stage "attic"`},
		{deck + "    one-per: category\n" + kind, row, "game.yaml:6:14", "one entry per category"},
		{deck + kind, `{"properties": {"question": {}}, "required": ["question"]}`, "game.yaml:6:14", `required "answer"`},
		{deck + kind, "{\n\"type\": }", "row.json:2", "invalid character"},
		{deck + kind, `{"$ref": "../../../secret.json"}`, "row.json:1", "outside the pack"},
		{deck + kind, `{"allOf": [{"$ref": "file:///secret.json"}]}`, "row.json:1", "outside the pack"},
		{deck + kind, `{"$ref": "#"}`, "row.json:1", "limit of 64"},
	} {
		pack := fstest.MapFS{"schema/mine/game.yaml": {Data: []byte(test.yaml)}, "schema/mine/row.json": {Data: []byte(test.schema)}}
		_, findings := Load(overlay.Files{Pack: pack}, "mine")
		if len(findings) != 1 || findings[0].Code != diag.BadGame ||
			findings[0].String() != "schema/mine/"+test.place || !strings.Contains(findings[0].Message.String(), test.message) {
			t.Errorf("want %s: %s, got %#v", test.place, test.message, findings)
		}
	}
}

func TestAReferenceKeepsItsOwnKeywordsAndThoseThatItLeadsTo(t *testing.T) {
	const game = "name: Mine\ndecks:\n  - {id: cards, code: C, name: Cards, kinds: [{id: row, form: open}]}\n" +
		"  - {id: more, code: M, name: More, kinds: [{id: row, form: open}]}\n"
	const row = `{"required": ["question", "answer"],
		"properties": {"question": {"$ref": "#/$defs/short"}, "answer": {"$ref": "#/$defs/text", "maxLength": 1}},
		"$defs": {"short": {"$ref": "#/$defs/text", "maxLength": 2}, "text": {"pattern": "^[a-z]*$"}}}`
	pack := fstest.MapFS{"schema/mine/game.yaml": {Data: []byte(game)}, "schema/mine/row.json": {Data: []byte(row)}}
	g, findings := Load(overlay.Files{Pack: pack}, "mine")
	if findings != nil {
		t.Fatal(findings)
	}
	for _, d := range g.Decks {
		var got []string
		for _, f := range schemacheck.Failures(d.Kinds[0].Schema, map[string]any{"question": "123", "answer": "12"}) {
			got = append(got, f.Path[0]+" "+f.Keyword)
		}
		if diff := cmp.Diff([]string{"answer maxLength", "answer pattern", "question maxLength", "question pattern"}, got); diff != "" {
			t.Errorf("%s: %s", d.ID, diff)
		}
	}
}
