package edit

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
)

func TestSettingsThatWouldBreakThePackAreNotSaved(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	for want, fields := range map[string][]string{
		"in brand/logo.svg:1:24":         {"brand.logo@a.svg", `<svg viewBox="0 0 9 9"><text>Us</text></svg>`},
		"choose a file that ends in":     {"brand.logo@a.pdf", "%PDF"},
		"is not a colour":                {"brand.ink", "reddish"},
		"regular":                        {"brand.font.bold@b.ttf", string(gobold.TTF)},
		"does not know the language":     {"language", "tlh"},
		"that is not one of the choices": {"card-size", "huge"},
	} {
		p := s.upload("/packs/quiz/settings", append(fields, "title", "Typed meanwhile")...).says("Nothing was saved", want[1:])
		if got := p.find(`name="title" value="([^"]*)"`); got != "Typed meanwhile" {
			t.Errorf("the form has lost its title: %q", got)
		}
	}
	if files := filesUnder(filepath.Join(s.dir, "quiz")); len(files) != 2 || s.read("quiz/pack.yaml") != quizSettings {
		t.Errorf("the pack has %q", files)
	}
}

func TestSettingsKeepTheEditorsOwnNames(t *testing.T) {
	t.Parallel()
	const before = "game: egb\nbrand:\n  colours: {Parque: \"#D9B45B\", kiosk: \"#e89a8a\"} # ours\n  card-size: {tv: [63, 88]}\n"
	s := start(t, "box/pack.yaml", before)
	if got := s.get("/packs/box/settings").find(`name="colour.park" value="([^"]*)"`); got != "#d9b45b" {
		t.Errorf("the park is shown as %s", got)
	}
	s.upload("/packs/box/settings", "colour.park", "#ccddaa", "remove-colour.kiosk", "on", "card-size", "by-deck", "was-card-size", "by-deck", "complete", "false")
	if got, want := s.read("box/pack.yaml"), "game: egb\nbrand:\n  colours: {Parque: \"#ccddaa\"} # ours\n  card-size: {tv: [63, 88]}\ncomplete: false\n"; got != want {
		t.Errorf("pack.yaml is %q, want %q", got, want)
	}
}

func TestAWarningAboutAColourNamesItsField(t *testing.T) {
	t.Parallel()
	s := start(t, "egb/pack.yaml", "game: egb\nlanguage: en\n",
		"quiz/pack.yaml", quizSettings, "quiz/q.csv", "category,question,answer\nHistory,Who crossed the Alps?,Hannibal\n")
	s.post("/language", "language", "es")
	for _, c := range []struct {
		pack, want string
		fields     []string
	}{
		{"quiz", "se lee mal con el color de «History»: el contraste es de solo 1,3 a 1", []string{"colour.History", "#ffd83d"}},
		{"quiz", "se lee mal con el color de «Texto»:", []string{"brand.ink", "#cccccc"}},
		{"quiz", "muestra el color de «Preguntas»", []string{"colour.questions", "#112233"}},
		{"egb", "se lee mal con el color de «Prueba TV» y «Texto»:", []string{"colour.tv", "#777777", "brand.ink", "#555555"}},
	} {
		if p := s.upload("/packs/"+c.pack+"/settings/try", c.fields...).says(c.want); strings.Contains(p.text(), "#") {
			t.Errorf("the page has a colour's code: %s", p.text())
		}
	}
	s.upload("/packs/quiz/settings", "colour.History", "#ffd83d")
	s.get("/packs/quiz/").says("se lee mal con el color de «History»")
}

func TestEveryPageOfABrokenPackAnswers(t *testing.T) {
	t.Parallel()
	s := start(t, "syntax/pack.yaml", "game: [\n", "unknown/pack.yaml", "game: chess\nextends: base.zip\n", "damaged/pack.yaml", "game: erudito\n", "damaged/q.xlsx", "PK")
	for _, pack := range []string{"syntax", "unknown", "damaged"} {
		for _, section := range []string{"", "files", "settings", "print", "print?way=shop", "print?way=app", "print?way=proof", "pacing", "play/"} {
			if p := s.get("/packs/" + pack + "/" + section); p.status != http.StatusOK || p.path != "/packs/"+pack+"/"+section {
				t.Errorf("%s/%s gives %d at %s: %s", pack, section, p.status, p.path, p.text())
			}
		}
		for _, action := range []string{"lock", "translate?language=es", "expand", "print?way=home", "print?way=proof&to=proof", "pacing"} {
			s.post("/packs/"+pack+"/"+action, "title", "x").finished().find(`(class="notice[^"]*error)`)
		}
	}
	if files := slices.DeleteFunc(filesUnder(s.dir), func(name string) bool { return strings.Contains(name, "/kept/") }); len(files) != 4 {
		t.Errorf("the folder has %q", files)
	}
}

func TestRestoringSettingsListsAllThatWouldGo(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.upload("/packs/quiz/settings", "brand.notice", "© Us", "card-size", "56 × 87", "answers", "back")
	first := s.get("/packs/quiz/files").find(`href="([^"]*review\?kept[^"]*)"`)
	s.post("/packs/quiz/translate", "language", "fr")
	s.get(first).says("4 settings would change", "On the back", "Your brand › Small print, such as the copyright © Us", "Card size [56 87]", "Translations › Français")
}
