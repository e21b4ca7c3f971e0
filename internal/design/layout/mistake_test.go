package layout

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/diag"
)

const mine = "layouts/trivia/mine.yaml"

// withToken is a trivia pack with one group of pieces, and a layout file of its own.
func withToken(t testing.TB, layout string) Input {
	if !strings.Contains(layout, "pieces:") {
		layout += "\npieces: {token: {size: [20, 20], front: {}}}"
	}
	in := input(t, "trivia", "en", map[string]string{
		mine: layout, "layouts/trivia/art/bad.svg": "<svg viewBox='0 0 1 1'>\n<image/></svg>", "secret.svg": "<svg viewBox='0 0 1 1'/>",
	})
	in.Groups = []box.Group{{PieceGroup: bundle.PieceGroup{ID: "token", Variants: []bundle.Piece{{ID: "a"}, {ID: "b"}}}}}
	in.Groups[0].At = diag.Place{File: "box.yaml", Line: 3}
	return in
}

func token(keys string) string { return "pieces: {token: {size: [40, 40], " + keys + "}}" }

// chain returns parts that each use the next so many times.
func chain(length, times int) string {
	layout := token("front: {use: p0}") + "\nparts:\n"
	for i := range length {
		layout += fmt.Sprintf("  p%d: {stack: [%s]}\n", i, strings.Repeat(fmt.Sprintf("{use: p%d},", i+1), times))
	}
	return layout + fmt.Sprintf("  p%d: {}", length)
}

var mistakes = []struct{ layout, want string }{
	{"parts: {a: {colur: red}}", `mine.yaml:1:13 "colur" is not a name that can stand here; did you mean "colour"?`},
	{"parts: {a: {text: x, pt: 6}}", `mine.yaml:1:26 "pt"`},
	{"parts: {a: {text: x, image: y}}", `mine.yaml:1:22 one box cannot be both "text" and "image"`},
	{"parts: {a: {col: [], pt: 9}}", "mine.yaml:1:22 pt does nothing here"},
	{"words: {a: x}\ncolours: {a: red}", `mine.yaml:2:11 "a" is already defined at pack/layouts/trivia/mine.yaml:1:9`},
	{"decks: {question: {size: [9, 9], front: {}}}", `mine.yaml:1:9 the game has no deck "question"; did you mean "questions"?`},
	{"parts: {answer: {text: $anwser}}", `mine.yaml:1:24 there is no field $anwser here; did you mean "answer"?`},
	{"parts: {answer: {}}", `never shows $answer for a row of the kind "open"`},
	{"parts: {answer: {col: [{size: 2, text: $answer}]}}", "this box of 54 mm by 2 mm is too small"},
	{"parts: {answer: {stack: [{text: $answer}, {text: Hi}]}}", "mine.yaml:1:44 this text could print over the text at"},
	{"parts: {answer: {stack: [{text: $answer}, {image: $picture}]}}", "mine.yaml:1:44 this picture could cover the text at"},
	{"words: {answer-label: 'Worth ${rule-points}'}", "the word answer-label cites rule-points, and the rules have no such figure"},
	{"parts: {answer: {use: $question}}", "$question cannot stand here"},
	{"parts: {answer: {text: $answer $decks}}", "$decks is not text"},
	{"parts: {answer: {text: $answer, font: comic}}", `there is no font called "comic"; the fonts are black, sans and serif`},
	{"parts: {answer: {stack: [{at: [-2, 0, 20, 9], text: $answer}]}}", "it is 2.5 mm from the cut line"},
	{"pieces: {token: {front: {}}}", `the piece "token" needs a size`},
	{"pieces: {}", `box.yaml:3 the piece "token" has no layout`},
	{"pieces: {tokne: {front: {}}}", `did you mean "token"?`},
	{token("front: {use: anser}"), `mine.yaml:1:47 there is no part called "anser"; did you mean "answer"?`},
	{token("front: {image: marc}"), `there is no art called "marc"; did you mean "mark"?`},
	{token("front: {image: ../../../secret}"), "it lies outside the pack's folder"},
	{token("front: {image: bad}"), "art/bad.svg:2:1 the drawing has a picture of pixels"},
	{token("front: {fill: reddish}"), `"reddish" is not a colour`},
	{token("front: {fill: red, shape: star}"), `"star" is not a shape`},
	{token("front: {rotate: NaN}"), `"NaN" is not an angle`},
	{token("front: {each: $title}"), "$title is not a list"},
	{token("front: {pad: 21}"), "the padding is more than"},
	{token("front: {size: 5}"), "size and share are for a box in a row or a col"},
	{token("front: {row: [{at: [0, 0, 1, 1]}]}"), "at places a box in a stack"},
	{token("front: {gap: 1, row: [{size: 20}, {size: 20}]}"), "add up to 41 mm, and it has only 40 mm"},
	{token("shape: M0 0H50V40Z, front: {}"), "the cut line goes outside the piece's size"},
	{token("front: {text: Hi}"), "outside the safe area: it reaches the cut line"},
	{token("shape: circle, front: {pad: 3, text: Hi}"), "outside the safe area"},
	{token("shape: M0 0H40V40H0Z M20 0V18, front: {text: Hi, align: centre, valign: middle}"), "outside the safe area"},
	// The corner is cut off the front's left, which is the back's right.
	{token("shape: M20 0H40V40H0V20Z, front: &a {pad: 3, text: Hi, align: right}, back: {pad: 3, text: Hi, align: right}"), "mine.yaml:1:111 this text is outside"},
	{token("front: {use: a}") + "\nparts: {a: {use: b}, b: {row: [{use: a}]}}", `mine.yaml:2:38 the part "a" uses itself (a > b > a)`},
	{chain(40, 1), "nested past the limit of 64 deep"},
	{chain(20, 9), "over the limit of 20,000 boxes"},
}

func TestAMistakeIsOneFindingWithItsPlace(t *testing.T) {
	for _, c := range mistakes {
		d, findings := Load(withToken(t, c.layout))
		if d != nil || len(findings) != 1 {
			t.Errorf("want one finding with %q, got %+v", c.want, findings)
			continue
		}
		f := findings[0]
		if got := fmt.Sprintf("%s %s; %s", f.Place, f.Message, f.Hint); !strings.Contains(got, c.want) || f.Line == 0 || f.Hint.ID == "" {
			t.Errorf("want %q, got %q", c.want, got)
		}
	}
}

func TestTheManualsExamplesWork(t *testing.T) {
	page, err := os.ReadFile("../../../docs/layouts.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n((?:words|decks|pieces):.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(examples) < 5 {
		t.Fatalf("the page has only %d examples", len(examples))
	}
	for _, example := range examples {
		id, own := "trivia", map[string]string{}
		switch {
		case strings.Contains(example[1], "pawn:"):
			id, own["layouts/egb/box.yaml"] = "egb", "pieces: [{id: pawn, name: Pawn, variants: [{id: star, name: Star}, {id: moon, name: Moon}]}]"
		case strings.Contains(example[1], "board:"):
			id = "erudito"
		}
		own["layouts/"+id+"/mine.yaml"] = example[1]
		refuse(t, design(t, input(t, id, "es", own)).CheckPieces())
	}
}

func FuzzLoad(f *testing.F) {
	for _, c := range mistakes {
		f.Add(c.layout)
	}
	f.Add("parts: {answer: {turn: 90, pad: [1, 2], radius: 2, fill: $tint, text: [$answer, {text: $id, gap: 1}]}}")
	in := withToken(f, "")
	f.Fuzz(func(t *testing.T, layout string) {
		in.Files.Pack = fstest.MapFS{mine: {Data: []byte(layout + "\n")}, "layouts/trivia/token.yaml": {Data: []byte(token("front: {}"))}}
		if strings.Contains(layout, "token") {
			delete(in.Files.Pack.(fstest.MapFS), "layouts/trivia/token.yaml")
		}
		d, findings := Load(in)
		if (d == nil) == (findings == nil) {
			t.Fatalf("design %v with findings %v", d, findings)
		}
		if d == nil {
			return
		}
		d.CheckPieces()
		for _, s := range samples[:4] {
			d.Check(s.deck, s.card())
			d.Card(s.deck, s.card(), func(int) bool { return true })
		}
	})
}
