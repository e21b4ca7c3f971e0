package wording

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// load reads a language in a pack whose locales/ has files given as names and contents in turn.
func load(code string, files ...string) (*locale.Language, []diag.Finding) {
	pack := fstest.MapFS{}
	for i := 0; i+1 < len(files); i += 2 {
		pack[Folder+"/"+files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return Load(overlay.Files{Pack: pack, Dir: "pack"}, code, diag.Place{File: "pack/pack.yaml"})
}

func messages(findings []diag.Finding) string {
	var ids []string
	for _, f := range findings {
		ids = append(ids, f.Message.ID)
	}
	return strings.Join(slices.Compact(ids), " ")
}

func TestAPacksWordsLieOverTheBuiltInOnesAndUnderARegions(t *testing.T) {
	own := "games: {egb: {stage-park: Jardim, stage-kiosk: Loja, stage-school: ''}}"
	for code, want := range map[string]string{"pt": "Jardim Loja Escola", "PT_br": "Jardim Banca Escola", "pt-AO": "Jardim Loja Escola"} {
		l, findings := load(code, "pt.yaml", own)
		got := l.Text("games.egb.stage-park") + " " + l.Text("games.egb.stage-kiosk") + " " + l.Text("games.egb.stage-school")
		if got != want || findings != nil {
			t.Errorf("%s has %q and %q, want %q", code, got, messages(findings), want)
		}
	}
	if got := locale.Find("pt").Text("games.egb.stage-park"); got != "Parque" {
		t.Errorf("a pack changed the built-in word to %q", got)
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ code, name, text, want string }{
		{"Català", "ca.yaml", "", "language.not-a-code"},
		{"../ca", "ca.yaml", "", "language.not-a-code"},
		{"eu", "gl.yaml", "", "language.unknown"},
		{"eu", "eu.yaml", "quotes: {open: «, close: »}", "language.lacks"},
		{"ca", "ca.yaml", "", ""},
		{"ca", "CA.yml", "", "language.misnamed-file"},
		{"ca", "de.yaml", "not: [read", ""},
		{"ca", "ca.yaml", "games: {egb: {stage-prak: Parc}}", "language.unknown-key"},
		{"ca", "ca.yaml", "games: {erudit: {deck-luck: Atzar}}", "language.unknown-key"},
		{"ca", "ca.yaml", "games: {riddles: {name: Endevinalles}}", ""},
		{"ca", "ca.yaml", "print: {margin: {top: Dalt}}", "language.unknown-key"},
		{"ca", "ca.yaml", "dates: {months: gener febrer}", "language.list-length"},
		{"ca", "ca.yaml", `numbers: {decimal: "."}`, "language.same-marks"},
		{"ca", "ca.yaml", "print:\n  margin:\n    sheet-number: full ${numero} de ${total}", "language.unknown-value"},
		{"ca", "ca.yaml", "games: {egb: {effect-move: Avança.}}", "language.dropped-value"},
	} {
		if l, findings := load(c.code, c.name, c.text); messages(findings) != c.want || l == nil {
			t.Errorf("%s with %q in %s gives %q, want %q", c.code, c.text, c.name, messages(findings), c.want)
		}
	}
}

func TestPhrases(t *testing.T) {
	for _, c := range []struct{ code, phrase, want, finding string }{
		{"ca", "Park", "Park", ""},
		{"ca", "{word: stage-park}", "Parc", ""},
		{"ca", "{word: stage-prak}", "stage-prak", "language.no-such-word"},
		{"ca", "{en: Park, es: Parque}", "Parc", ""},
		{"ca", "{en: Park, es: Parque, ca: Jardí}", "Jardí", ""},
		{"ca", "{en: Park, es: Plaza}", "Park", "language.phrase-lacks"},
		{"es-MX", "{en: Yard, es: Patio}", "Patio", ""},
		{"es", "{en: Yard}", "Yard", ""},
		{"eu", "{word: stage-park}", "Park", "language.lacks"},
	} {
		language, _ := load(c.code, "eu.yaml", "")
		root, _ := yamldoc.Parse("cards.yaml", []byte("phrase: "+c.phrase), diag.BadLayout)
		p := &Phrases{Language: language, Game: "egb"}
		if got := p.Text(root.Get("phrase")); got != c.want || messages(p.Findings) != c.finding {
			t.Errorf("%s in %s is %q with %q, want %q with %q", c.phrase, c.code, got, messages(p.Findings), c.want, c.finding)
		}
	}
}

// Each template is read as a language of the pack's own, so nothing built in can fill its gaps.
func TestATemplateHoldsItsWholeLanguage(t *testing.T) {
	for _, code := range append(locale.Codes(), "pt-BR") {
		want := locale.Find(code)
		got, findings := load("xx", "xx.yaml", string(Template(code, "erudito")))
		if findings != nil || got.Numbers != want.Numbers || got.Dates != want.Dates || got.Truth != want.Truth || got.Headers != want.Headers {
			t.Errorf("%s: got %+v and %q", code, got, messages(findings))
		}
		for _, key := range slices.Concat(want.Keys("print."), want.Keys("games.erudito."), want.Keys("options.")) {
			if !got.Has(key) || got.Text(key) != want.Text(key) {
				t.Errorf("%s: %s is %q, want %q", code, key, got.Text(key), want.Text(key))
			}
		}
	}
}

func TestTheTemplateOfANewLanguageHasNoEnglishToPrint(t *testing.T) {
	l, findings := load("eu", "eu.yaml", string(Template("eu", "egb")))
	if keys := l.Keys(""); keys != nil || messages(findings) != "language.lacks" {
		t.Errorf("got the keys %v and %q", keys, messages(findings))
	}
}
