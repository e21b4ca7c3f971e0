package build

import (
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/locales"
)

// starterIn returns a game's English starter pack, set to another card language.
func starterIn(t *testing.T, game, language string) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(content.FS, game, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(content.FS, name)
		if path.Base(name) == pack.SettingsFile {
			data = regexp.MustCompile(`language: en`).ReplaceAll(data, []byte("language: "+language))
		}
		files[strings.TrimPrefix(name, game+"/")] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEveryGameFitsInEveryLanguage(t *testing.T) {
	files, _ := fs.Glob(locales.FS, "*.yaml") // the pattern is well formed
	for _, file := range files {
		for _, game := range []string{"trivia", "egb", "erudito"} {
			language := strings.TrimSuffix(file, ".yaml")
			t.Run(game+"-"+language, func(t *testing.T) {
				t.Parallel()
				r := Run(pack.Source{FS: starterIn(t, game, language), Name: game}, Options{})
				for _, f := range r.Findings {
					t.Error(f.Place, diag.English().Word(f.Message))
				}
				if r.Design == nil || r.Pack.Language.Code != language {
					t.Errorf("the pack was not typeset, or is in %s", r.Pack.Language.Code)
				}
			})
		}
	}
}

func TestNumbersAndDatesFollowTheLanguage(t *testing.T) {
	const eighthOfApril1973 = 26762
	for language, want := range map[string]string{
		"en":    "1,234,567.5 | Sunday, April 8, 1973",
		"es":    "1.234.567,5 | domingo, 8 de abril de 1973",
		"es-MX": "1,234,567.5 | domingo, 8 de abril de 1973",
		"ca":    "1.234.567,5 | diumenge, 8 d’abril de 1973",
		"fr":    "1 234 567,5 | dimanche 8 avril 1973",
		"de":    "1.234.567,5 | Sonntag, 8. April 1973",
		"pt":    "1 234 567,5 | domingo, 8 de abril de 1973",
		"it":    "1.234.567,5 | domenica 8 aprile 1973",
	} {
		headers := []string{"question", "answer"}
		p, _ := packtest.Load("game: trivia\nlanguage: "+language,
			"a.xlsx", string(packtest.Workbook(t, "Questions", headers, "#,##0.0", "How many?", 1234567.5)),
			"b.xlsx", string(packtest.Workbook(t, "Questions", headers, `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, "When?", eighthOfApril1973)))
		var answers []string
		for _, e := range p.Entries {
			answers = append(answers, strings.ReplaceAll(e.Content.Answer, "\u00a0", " "))
		}
		if got := strings.Join(answers, " | "); got != want {
			t.Errorf("%s writes %q, want %q", language, got, want)
		}
	}
}
