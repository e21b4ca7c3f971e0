package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
	"github.com/mazo-cards/mazo/layouts"
)

func runFile(name string, data []byte) *Result {
	return Run(pack.Source{Bare: name, FS: fstest.MapFS{name: {Data: data}}}, Options{})
}

// marked writes a pack's styled texts, sorted, as packtest.Styled takes them.
func marked(b *bundle.Bundle) string {
	var texts []string
	for _, deck := range b.Decks {
		for _, card := range deck.Cards {
			for _, e := range card.Entries {
				for _, s := range e.Styles {
					text := s.Field + ":"
					for _, run := range values.Runs(&e, s.Field, s.Index) {
						marks := map[bool]string{true: "*"}[run.Bold] + map[bool]string{true: "/"}[run.Italic]
						text += marks + strings.ReplaceAll(run.Text, "\u00ad", "~") + marks
					}
					texts = append(texts, text)
				}
			}
		}
	}
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), " | ")
}

func TestStylesGoFromTheCellToTheBundle(t *testing.T) {
	const quiz = "*question*|*answer*|*wrong 1*"
	cases := []struct {
		tab  string
		rows []string
		want string
	}{
		{"Questions", []string{quiz, "¿Quién  escribió /Niebla/?|Unamuno", "Which is *not* by her?|/Emma/", "Plain?|Kraft~werk"},
			"answer:/Emma/ | answer:Kraft~werk | question:Which is *not* by her? | question:¿Quién  escribió /Niebla/?"},
		{"Questions", []string{quiz, "/One?/|*A*", "/Two?/|*B*"}, ""},
		{"Questions", []string{quiz, "One?|*/Emma/*", "Two?|*B*"}, "answer:/Emma/"},
		{"Questions", []string{quiz, "One?|*Right*|Wrong", "Two?|Not *this*|/Emma/", "Three?|C|D"}, "options:/Emma/"},
		{"Everyone", []string{"stage|kind|question|examples", "park|rebound|Films|/Up/, Cars and /Big/"}, "examples:/Up/ | examples:Cars and /Big/"},
		{"Sequence", []string{"question|item 1|item 2|item 3|item 4|item 5", "By year|/Emma/ I|b|c|*d* e|f"}, "items:*d* e | items:/Emma/ I"},
	}
	dir := t.TempDir()
	convert := []string{"-env:UserInstallation=file://" + filepath.ToSlash(dir) + "/profile", "--headless", "--convert-to", "ods", "--outdir", dir}
	for i, c := range cases {
		data := packtest.Styled(t, c.tab, c.rows...)
		if got := marked(runFile("q.xlsx", data).Draft); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.rows, got, c.want)
		}
		convert = append(convert, filepath.Join(dir, fmt.Sprint(i, ".xlsx")))
		if err := os.WriteFile(convert[len(convert)-1], data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	t.Run("as LibreOffice saves them", func(t *testing.T) {
		if said, err := exec.CommandContext(t.Context(), testtool.Need(t, "soffice"), convert...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, said)
		}
		for i, c := range cases {
			data, err := os.ReadFile(filepath.Join(dir, fmt.Sprint(i, ".ods")))
			if err != nil {
				t.Fatal(err)
			}
			if got := marked(runFile("q.ods", data).Draft); got != c.want {
				t.Errorf("%q:\n got %s\nwant %s", c.rows, got, c.want)
			}
		}
	})
}

// faces lists the fonts that a card's front has a text in.
func faces(r *Result, text string) (names []string) {
	var walk func([]scene.Item)
	walk = func(items []scene.Item) {
		for _, item := range items {
			if t, ok := item.(*scene.Text); ok && strings.Contains(t.Text, text) {
				names = append(names, t.Font.Name)
			} else if g, ok := item.(*scene.Group); ok {
				walk(g.Items)
			}
		}
	}
	walk(r.Job().Stacks[0].Piece(0).Front)
	return slices.Compact(names)
}

func TestAStyleChangesTheTypeAndNotTheEntry(t *testing.T) {
	plain := runFile("q.xlsx", packtest.Styled(t, "Questions", "question|answer", "Who wrote Emma?|Jane Austen"))
	styled := runFile("q.xlsx", packtest.Styled(t, "Questions", "question|answer", "Who wrote /Emma/?|Jane /Aus~ten/"))
	if a, b := plain.Deal.Lock().Bytes(), styled.Deal.Lock().Bytes(); string(a) != string(b) {
		t.Errorf("the lock changes from\n%s\nto\n%s", a, b)
	}
	if got := fmt.Sprint(faces(plain, "Emma"), faces(styled, "Emma"), faces(styled, "Aus")); got != "[roboto] [roboto-italic] [roboto-bold-italic]" {
		t.Error(got)
	}
}

func TestWhatFitsPlainIsPrintedPlain(t *testing.T) {
	ask := func(mark string, words int) *Result {
		return runFile("q.xlsx", packtest.Styled(t, "Questions", "question|answer", "So "+mark+strings.Repeat("tilt ", words)+mark+"?|Yes"))
	}
	most := 1
	for step := 256; step > 0; step /= 2 {
		if len(ask("", most+step).Findings) == 0 {
			most += step
		}
	}
	if r := ask("*", most); packtest.Brief(r.Findings) != "markup A2" || fmt.Sprint(faces(r, "tilt")) != "[roboto]" {
		t.Errorf("got %s", packtest.Brief(r.Findings))
	}
	if got := packtest.Brief(ask("*", most+9).Findings); got != "overflow A2" {
		t.Errorf("got %s", got)
	}
}

func TestAFontWithoutItalicsIsReported(t *testing.T) {
	cards, _ := layouts.FS.ReadFile("trivia/cards.yaml")
	r := Run(pack.Source{FS: fstest.MapFS{
		"pack.yaml":                 {Data: []byte("game: trivia\nfonts: [go.ttf]")},
		"go.ttf":                    {Data: goregular.TTF},
		"layouts/trivia/cards.yaml": {Data: []byte(strings.ReplaceAll(string(cards), "text: $question", "font: go.ttf, text: $question"))},
		"q.xlsx":                    {Data: packtest.Styled(t, "Questions", "question|answer", "Who wrote /Emma/?|Jane /Austen/")},
	}}, Options{})
	if got := packtest.Brief(r.Findings); got != "markup A2" || r.Findings[0].Message.ID != "layout.font-lacks-style" {
		t.Errorf("got %s: %v", got, r.Findings)
	}
}
