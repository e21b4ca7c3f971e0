package build

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

const (
	notice      = "© 2027 The Thursday Evening Quiz Club. All rights reserved."
	roundLogo   = `<svg viewBox="0 0 300 100"><circle cx="50" cy="50" r="40" fill="#010203"/></svg>`
	withImprint = "brand:\n  logo: logo.svg\n  notice: " + notice + "\n"
)

var logoColour = scene.Colour{R: 1, G: 2, B: 3}

// boxes gives the game and the settings of each built-in way to lay out a box.
var boxes = map[string][2]string{
	"trivia": {"trivia"}, "trivia-answers-back": {"trivia", "answers: back\n"}, "classic": {"classic"}, "egb": {"egb"}, "erudito": {"erudito"},
}

// branded adds settings, and the files that they may name, to a pack.
func branded(t *testing.T, files fstest.MapFS, settings string) *Result {
	t.Helper()
	var small bytes.Buffer
	if err := png.Encode(&small, image.NewGray(image.Rect(0, 0, 69, 94))); err != nil {
		t.Fatal(err)
	}
	files[pack.SettingsFile].Data = append(files[pack.SettingsFile].Data, settings...)
	for name, data := range map[string][]byte{
		"logo.svg": []byte(roundLogo), "small.png": small.Bytes(), "blank.svg": []byte(`<svg viewBox="0 0 9 9"/>`),
		"text.svg":    []byte("<svg viewBox=\"0 0 9 9\">\n<text>Quiz</text></svg>"),
		"regular.ttf": font.Serif.TTF, "bold.ttf": font.SerifBold.TTF, "italic.ttf": font.Serif.Italic.TTF, "bold-italic.ttf": font.SerifBold.Italic.TTF,
	} {
		files[name] = &fstest.MapFile{Data: data}
	}
	return Run(pack.Source{FS: files, Name: "quiz"}, Options{})
}

func wantNoFindings(t *testing.T, r *Result) {
	t.Helper()
	for _, f := range r.Findings {
		t.Fatal(f.Place, f.Message)
	}
}

// walk visits all that a piece draws, with the matrix that takes it to the face.
func walk(piece scene.Piece, visit func(scene.Item, scene.Matrix)) {
	var inside func([]scene.Item, scene.Matrix)
	inside = func(items []scene.Item, m scene.Matrix) {
		for _, item := range items {
			visit(item, m)
			if g, ok := item.(*scene.Group); ok {
				inside(g.Items, g.Transform.Then(m))
			}
		}
	}
	inside(slices.Concat(piece.Front, piece.Back), scene.Matrix{}.Explicit())
}

func fills(piece scene.Piece, colour scene.Colour) (found bool) {
	walk(piece, func(item scene.Item, _ scene.Matrix) {
		shape, ok := item.(*scene.Shape)
		found = found || ok && shape.Fill != nil && *shape.Fill == colour
	})
	return found
}

// firsts returns the first piece of each deck and group.
func firsts(r *Result) map[string]scene.Piece {
	pieces := map[string]scene.Piece{}
	for _, stack := range r.Design.Stacks(r.Draft.Decks) {
		pieces[stack.ID] = stack.Piece(0)
	}
	return pieces
}

func TestEveryGameTakesTheExtremeSizes(t *testing.T) {
	for name, box := range boxes {
		for _, size := range [][2]scene.Len{{56, 87}, {80, 120}, {56, 120}, {80, 87}} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				t.Parallel()
				r := branded(t, starterIn(t, box[0], "en"), box[1]+withImprint+fmt.Sprintf("  card-size: [%d, %d]\n", size[1], size[0]))
				for _, f := range r.Findings {
					if f.Cell() == "" || f.Code != diag.Overflow && f.Code != diag.Markup || size[0]*size[1] == 80*120 {
						t.Fatal(f.Place, f.Message)
					}
				}
				for _, stack := range r.Design.Stacks(r.Draft.Decks) {
					piece := stack.Piece(0)
					if stack.Part == scene.Cards {
						if got := [2]scene.Len{min(piece.W, piece.H) / scene.MM, max(piece.W, piece.H) / scene.MM}; got != size || (piece.W > piece.H) != (name == "classic") {
							t.Errorf("%s is %d × %d µm", stack.ID, piece.W, piece.H)
						}
					}
					wantImprint(t, stack, piece)
				}
			})
		}
	}
}

// wantImprint checks a piece's logo and notice, and that a card's art and type have come through whole.
func wantImprint(t *testing.T, stack scene.Stack, piece scene.Piece) {
	t.Helper()
	var words []string
	walk(piece, func(item scene.Item, m scene.Matrix) {
		if stack.Part == scene.Cards && math.Abs(math.Hypot(m.A, m.B)/math.Hypot(m.C, m.D)-1) > 0.01 {
			t.Fatalf("%s has art distorted by %v", stack.ID, m)
		}
		if text, ok := item.(*scene.Text); ok {
			words = append(words, text.Text)
			if pt := text.Size * m.Zoom(); pt < 4.99 || pt < 6.99 && !strings.Contains(notice, text.Text) {
				t.Errorf("%s has %q at %.1f pt", stack.ID, text.Text, pt)
			}
		}
	})
	if !fills(piece, logoColour) {
		t.Errorf("%s has no logo", stack.ID)
	}
	if stack.Part != scene.Pieces && !strings.Contains(strings.Join(words, " "), notice) {
		t.Errorf("%s has no notice among %q", stack.ID, words)
	}
}

func TestTheLayoutsOwnWordsFitTheSmallestCardInEveryLanguage(t *testing.T) {
	for name, box := range boxes {
		for _, language := range locale.Codes() {
			t.Run(name+"-"+language, func(t *testing.T) {
				t.Parallel()
				settings := fmt.Sprintf("game: %s\nlanguage: %s\n%s", box[0], language, box[1])
				files := fstest.MapFS{pack.SettingsFile: {Data: []byte(settings)}, "notes.csv": {}}
				r := branded(t, files, withImprint+"  card-size: [56, 87]\n")
				if r.Design == nil {
					t.Fatal(r.Findings)
				}
				for _, f := range slices.Concat(r.Design.CheckPieces(), r.Design.CheckBrand(r.Draft.Decks, true)) {
					t.Error(f.Place, f.Message)
				}
			})
		}
	}
}

func TestASizeThatIsTheLayoutsOwnChangesNothing(t *testing.T) {
	plain, same := branded(t, starterIn(t, "erudito", "en"), ""), branded(t, starterIn(t, "erudito", "en"), "brand: {card-size: [88, 63]}")
	var h scene.Hasher
	want := firsts(plain)
	for id, piece := range firsts(same) {
		if h.Piece(piece) != h.Piece(want[id]) {
			t.Errorf("%s has changed", id)
		}
	}
}

func TestColoursReachCardsPiecesTheBoardAndTheBundle(t *testing.T) {
	now := scene.Colour{R: 0x88, G: 0x88, B: 0x87}
	for _, c := range []struct {
		game, name string
		on         []string
	}{
		{"egb", "Retos", []string{"challenges", "board"}},
		{"egb", "individual", []string{"individual", "cover"}},
		{"egb", "colegio", []string{"individual", "stage-token", "board"}},
		{"erudito", "Seqüència", []string{"sequence", "board"}},
		{"erudito", "luck", []string{"luck", "board"}},
		{"trivia", "GEOGRAPHY", []string{"questions"}},
		{"classic", "history", []string{"questions"}},
		{"classic", "questions", []string{"questions"}},
	} {
		t.Run(c.game+"-"+c.name, func(t *testing.T) {
			t.Parallel()
			r := branded(t, starterIn(t, c.game, "en"), "brand: {colours: {"+c.name+`: "#888887"}}`)
			if slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code != diag.LowContrast }) {
				t.Fatal(r.Findings)
			}
			pieces, was := firsts(r), r.Design.Brand().Colours[0].Was
			for _, id := range c.on {
				if !fills(pieces[id], now) {
					t.Errorf("%s lacks the colour", id)
				}
			}
			if back := (scene.Piece{Back: pieces[c.on[0]].Back}); was != now && c.name != "colegio" && fills(back, was) {
				t.Error("the back keeps the old colour")
			}
			if !strings.Contains(fmt.Sprint(r.Content(ForBundle).Game), "#888887") || !slices.Equal(r.Job().BrandColours, []scene.Colour{now}) {
				t.Error("the bundle or the print job lacks the colour")
			}
		})
	}
}

func TestInkAndFontReachAllType(t *testing.T) {
	for name, box := range boxes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := branded(t, starterIn(t, box[0], "en"), box[1]+`brand:
  ink: "#210"
  font: {regular: regular.ttf, bold: bold.ttf, italic: italic.ttf, bold-italic: bold-italic.ttf}`)
			wantNoFindings(t, r)
			faces := append(r.Design.Brand().Font.Faces(), font.Symbols, font.SymbolsBold)
			for id, piece := range firsts(r) {
				walk(piece, func(item scene.Item, _ scene.Matrix) {
					if text, ok := item.(*scene.Text); ok && (text.Colour == scene.Colour{} || !slices.Contains(faces, text.Font)) {
						t.Errorf("%s has %q in %s, %v", id, text.Text, text.Font.Name, text.Colour)
					}
				})
			}
		})
	}
}

func TestBrandFindingsNameTheirLine(t *testing.T) {
	for _, c := range []struct{ game, setting, want string }{
		{"egb", `colours: {individul: "#fff"}`, `bad-value no deck, stage or category is called "individul"; did you mean "Individual"?`},
		{"egb", `colours: {park: "#fff", parque: "#eee"}`, `"parque" is another name for "park"`},
		{"egb", `colours: {park: verde}`, `"verde" is not a colour`},
		{"egb", `colours: {tv: "#223"}`, `low-contrast on "TV Challenge", type in #1b2559 on #222233 has a contrast of only 1 to 1`},
		{"egb", `backs: {tv: logo.svg}`, "cannot be replaced"},
		{"egb", `backs: {park: logo.svg}`, `no deck called "park"`},
		{"classic", `backs: {preguntas: logo.svg}`, "cannot be replaced"},
		{"trivia", `colours: {Histroy: "#000"}`, `unused-brand no deck, stage or category is called "Histroy"; did you mean "History"?`},
		{"trivia", `colours: {History: "#ffd83d"}`, "contrast of only 1.3 to 1"},
		{"trivia", `colours: {questions: "#123"}`, "no card or piece shows this colour"},
		{"trivia", `ink: "#ccc"`, "low-contrast"},
		{"trivia", `ink: #222`, "starts a comment"},
		{"trivia", `card-size: [55, 87]`, "do not adapt to a card of 55 × 87 mm"},
		{"trivia", `card-size: {questions: [80, 120.5]}`, "80 × 120.5 mm"},
		{"trivia", `card-size: 63x88`, "not a card size"},
		{"trivia", "notice: " + strings.Repeat(notice, 3), "overflow the notice does not fit"},
		{"trivia", "notice: 日本", "missing-glyph the notice has"},
		{"erudito", `logo: small.png`, "picture-resolution"},
		{"trivia", `backs: {questions: small.png}`, "which is 25 dpi"},
		{"trivia", `backs: {questions: logo.svg}`, "is cut off; draw it 69 mm wide and 94 mm high"},
		{"trivia", `logo: none.png`, "no such file"},
		{"trivia", `logo: ../logo.svg`, "cannot read the art"},
		{"trivia", `logo: regular.ttf`, "export it again as SVG, PNG or JPEG"},
		{"trivia", `logo: blank.svg`, "shows nothing"},
		{"trivia", `logo: text.svg`, "in text.svg:2:1, the drawing has text"},
		{"trivia", `font: {regular: regular.ttf, italic: italic.ttf}`, "has no bold"},
		{"trivia", `font: {regular: regular.ttf, bold: regular.ttf}`, "is not bold"},
		{"trivia", `font: {regular: bold.ttf}`, "is bold, and a lighter one"},
		{"trivia", `font: {regular: italic.ttf}`, "is italic, and an upright one"},
		{"trivia", `font: {regular: regular.ttf, bold-italic: bold.ttf}`, "is not italic"},
		{"trivia", `font: {regular: logo.svg}`, "not a TrueType font"},
	} {
		t.Run(c.setting, func(t *testing.T) {
			t.Parallel()
			files := starterIn(t, c.game, "en")
			line := bytes.Count(files[pack.SettingsFile].Data, []byte("\n")) + 2
			findings := slices.DeleteFunc(branded(t, files, "brand:\n  "+c.setting+"\n").Findings, func(f diag.Finding) bool { return f.Code == diag.Markup })
			if len(findings) != 1 {
				t.Fatalf("want one finding, got %v", findings)
			}
			f := findings[0]
			if got := fmt.Sprint(f.Code, " ", f.Message, "; ", f.Hint); !strings.Contains(got, c.want) || f.File != pack.SettingsFile || f.Line != line {
				t.Errorf("got %s at %s", got, f.Place)
			}
		})
	}
}

func TestALogoThatServesOnCardsMayBeTooSmallForTheBox(t *testing.T) {
	r := branded(t, starterIn(t, "trivia", "en"), "brand: {logo: small.png}")
	wantNoFindings(t, r)
	boxes := r.Job().Packaging
	if notes := boxes.LogoNotes(); notes != nil {
		t.Errorf("with no box: %v", notes)
	}
	boxes.Logo(scene.Rect{W: 69 * scene.MM, H: 94 * scene.MM})
	if notes := fmt.Sprint(boxes.LogoNotes()); !strings.Contains(notes, "25 dpi") {
		t.Errorf("on a box: %s", notes)
	}
}

func TestReleasedLayoutsSayWhatTheyHaveNoPlaceFor(t *testing.T) {
	files, released := starterIn(t, "egb", "en"), os.DirFS("../../cmd/mazo/testdata/format1/egb")
	names, _ := fs.Glob(released, "layouts/egb/*.yaml") // the pattern is well formed
	for _, name := range names {
		data, err := fs.ReadFile(released, name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	var got []string
	for _, f := range branded(t, files, withImprint+"  card-size: {tv: [63, 88]}\n  colours: {everyone: \"#ddd\"}\n").Findings {
		got = append(got, f.Message.ID)
	}
	if want := []string{"brand.no-place", "brand.no-place", "brand.does-not-adapt", "brand.colour-kept"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheExampleBrandFitsTheStarterBox(t *testing.T) {
	files := starterIn(t, "egb", "en")
	read := func(name string) []byte {
		data, err := os.ReadFile("../../" + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	for _, name := range []string{"brand/logo.svg", "brand/back.svg"} {
		files[name] = &fstest.MapFile{Data: read("examples/brand/" + name)}
	}
	settings := read("examples/brand/brand.yaml")
	wantNoFindings(t, branded(t, files, string(settings)))
	if !bytes.Contains(read("docs/brand.md"), settings) {
		t.Error("docs/brand.md shows another brand than the example")
	}
}
