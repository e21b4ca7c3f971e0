package preview

import (
	"html"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/spanishtest"
)

var (
	readAttribute = regexp.MustCompile(`\s(?:title|alt|placeholder|aria-label|data-lost|data-up)="([^"]*)"`)
	// What is never translated: code, the numbers of cards, and the values of options.
	untranslated = regexp.MustCompile(`<code>.*?</code>|\b[A-Z]+-\d+|\b(family|letter|fold|fronts|\w+-edge)\b`)
)

// editorsText is what the packs' own sheets say.
var editorsText = sync.OnceValue(func() (text string) {
	for _, game := range []string{"egb", "erudito", "trivia"} {
		for name, file := range packtest.Spanish(game) {
			if filepath.Ext(name) == ".csv" {
				text += string(file.Data) + ";"
			}
		}
	}
	return text
})

// englishIn returns the English that a page shows or gives to a screen reader.
func englishIn(page string) (found []string) {
	page = untranslated.ReplaceAllString(page, ";")
	texts := append(all(readAttribute.String(), page), tags.Split(page, -1)...)
	for i := range texts {
		if texts[i] = html.UnescapeString(texts[i]); spanishtest.IsEnglishPhrase(texts[i]) {
			found = append(found, texts[i])
		}
	}
	found = append(found, spanishtest.EnglishIn(strings.Join(texts, " ; "), editorsText())...)
	if strings.Contains(page, `lang="en"`) {
		found = append(found, `lang="en"`)
	}
	return found
}

func startInSpanish(t *testing.T, paths ...string) site {
	c, _ := diag.CatalogFor("es")
	return startIn(t, c, paths...)
}

func (s site) wantSpanish(what, page string) {
	s.t.Helper()
	if english := englishIn(page); english != nil {
		s.t.Errorf("%s has the English %q:\n%s", what, english, text(page))
	}
}

func TestEnglishIsNoticed(t *testing.T) {
	for _, page := range []string{
		`<h1>Cards</h1>`, `<p>Ana rolls 3.</p>`, `<img alt="The front">`, `<html lang="en">`, `<p>table.pot [amount 3]</p>`,
	} {
		if englishIn(page) == nil {
			t.Errorf("%s passes for Spanish", page)
		}
	}
}

// walk checks the pages at some addresses, and every page that their links lead to.
func (s site) walk(addresses ...string) (visited int) {
	s.t.Helper()
	for i := 0; i < len(addresses); i++ {
		page := s.fetch(addresses[i]).body
		s.wantSpanish(addresses[i], page)
		for _, link := range all(`<a [^>]*href="(/[^"#]*)`, page) {
			if !slices.Contains(addresses, link) {
				addresses = append(addresses, link)
			}
		}
	}
	return len(addresses)
}

func TestEveryPageInSpanish(t *testing.T) {
	t.Parallel()
	faulty, unplayable := spanish(t, "trivia"), filepath.Join(t.TempDir(), "vacío")
	write(t, filepath.Join(faulty, "preguntas.csv"), read(t, filepath.Join(faulty, "preguntas.csv"))+
		strings.Repeat("Geografía,¿Cuál es la capital de Perú?,Lima,\n", 60)+"Ciencia,¿Y esta?,,\n")
	must(t, os.CopyFS(unplayable, os.DirFS(spanish(t, "egb"))))
	write(t, filepath.Join(unplayable, "examen.csv"), "pregunta,respuesta\n")
	write(t, filepath.Join(unplayable, "individual.csv"), "etapa,tipo,pregunta,respuesta\nplaya,te acuerdas,¿Quién?,Yo\n")
	s := startInSpanish(t, spanish(t, "egb"), spanish(t, "erudito"), faulty, unplayable)

	const trivia, egb = "/packs/trivia-es/", "/packs/egb-es/"
	if visited := s.walk(
		"/", "/nada", "/packs/nada/", egb+"nada", egb+"cards/nada", egb+"cards?q=nada", egb+"play/nada", egb+"faces/a/b/c", "/static/nada",
		trivia+"pieces", trivia+"downloads/cards.pdf", trivia+"downloads/nada", trivia+"downloads/cards.pdf?paper=nada&sides=nada&margin=nada&back-offset=nada",
		egb+"downloads/cards.pdf?margin=99", egb+"?finding=duplicate",
	); visited < 150 {
		t.Errorf("the links led to only %d pages", visited)
	}

	write(t, filepath.Join(faulty, "pack.yaml"), "game: nada\n")
	s.comesToShow(trivia, "no se puede usar")
	s.wantSpanish("a save that cannot be used", s.get(trivia))
}

// press sends the table's form with the hidden fields of a page, and returns the next page.
func (s site) press(table, page, fields string) string {
	s.t.Helper()
	form, err := url.ParseQuery(fields)
	must(s.t, err)
	for _, name := range []string{"game", "version"} {
		form[name] = all(`type="hidden" name="`+name+`" value="(\w*)"`, page)
	}
	next := s.read(http.PostForm(s.url+table, form)).body
	if s.wantSpanish(fields, next); s.t.Failed() {
		s.t.FailNow()
	}
	return next
}

var turnButton = regexp.MustCompile(`<button [^>]*?name="(move|reveal|recall|bot)"(?: value="(\d+)")?`)

func TestWholeGamesInSpanish(t *testing.T) {
	for _, c := range []struct{ game, setup string }{
		{"egb", "seat1=person&seat2=person&seat3=novice"},
		{"erudito", "seat1=person&seat2=person&seat3=average"},
		{"erudito", "seat1=person&seat2=expert&variant=family"},
		{"trivia", "seat1=person&seat2=person"},
	} {
		t.Run(c.game, func(t *testing.T) {
			t.Parallel()
			s, table := startInSpanish(t, spanish(t, c.game)), "/packs/"+c.game+"-es/play/"
			page := s.get(table)
			for _, refused := range []string{"undo", "start", "start&seat1=nada", "start&" + c.setup + "&seed=nada", "start&" + c.setup + "&variant=nada"} {
				page = s.press(table, page, refused)
			}
			page = s.press(table, page, "start&seed=1&"+c.setup)
			s.wantSpanish("a new game", s.get(table+"?new"))
			for _, refused := range []string{"undo", "move=99"} {
				s.press(table, page, refused)
			}
			s.press(table, "", "move=0")

			random := rand.New(rand.NewPCG(1, 1))
			for buttons := turnButton.FindAllStringSubmatch(page, -1); buttons != nil; buttons = turnButton.FindAllStringSubmatch(page, -1) {
				button, guess := buttons[random.IntN(len(buttons))], []string{"7", "40.000", "nada"}[random.IntN(3)]
				page = s.press(table, page, button[1]+"="+button[2]+"&number="+guess)
			}
			if !strings.Contains(page, "Volver a jugar") {
				t.Errorf("the game stopped before its end:\n%s", text(page))
			}
		})
	}
}
