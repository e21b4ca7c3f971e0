package layout

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

func TestMain(m *testing.M) {
	// Flags are parsed in m.Run, so the command line can still say otherwise.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func one(e bundle.Entry) bundle.Card { return bundle.Card{ID: "Q-001", Entries: []bundle.Entry{e}} }

func open(question, answer string) bundle.Entry {
	return bundle.Entry{Kind: "open", Form: bundle.FormOpen, Question: question, Answer: answer}
}

// prose returns n characters of ordinary words.
func prose(n int) string {
	return strings.TrimSpace(strings.Repeat("Which of the old kings had a horse named after his mother? ", n/50+1)[:n])
}

func TestProblemsNameTheCell(t *testing.T) {
	d := design(t, input(t, "trivia", "en", nil))
	with := func(edit func(*bundle.Entry)) bundle.Entry {
		e := open("Why?", "Because")
		edit(&e)
		return e
	}
	for _, c := range []struct {
		entry                bundle.Entry
		code                 diag.Code
		field, text, message string
	}{
		{open(prose(2000), "Yes"), diag.Overflow, "question", prose(2000), "the question does not fit at 7 pt: it is about"},
		{open("Why?", strings.Repeat("m", 40)), diag.Overflow, "answer", strings.Repeat("m", 40), "too wide for its box"},
		{open("Why 😀?", "Yes"), diag.MissingGlyph, "question", "Why 😀?", `"😀" U+1F600`},
		{open("Why?", "سلام"), diag.UnsupportedScript, "answer", "سلام", "Arabic script"},
		{with(func(e *bundle.Entry) { e.Category = "漢" }), diag.MissingGlyph, "category", "漢", "the category has"},
		{with(func(e *bundle.Entry) { e.Category = prose(150) }), diag.Overflow, "category", prose(150), "the category does not fit"},
		{with(func(e *bundle.Entry) { e.Picture = "media/small.png" }), diag.PictureResolution, "picture", "media/small.png", "120 × 90 pixels, which is 71 dpi"},
		{with(func(e *bundle.Entry) { e.Examples = five }), diag.Overflow, "examples", "Mercury", "no place for the example"},
		{with(func(e *bundle.Entry) {
			e.Form, e.Options, e.Correct = bundle.FormChoice, []string{"a", prose(400), "c", "d"}, new(0)
		}), diag.Overflow, "options", prose(400), "the option does not fit"},
		{with(func(e *bundle.Entry) { e.Form = bundle.FormNumber }), diag.BadLayout, "", "", `there is no part called "number-plain"`},
	} {
		got := d.Check("questions", one(c.entry))
		if len(got) != 1 || got[0].Code != c.code || got[0].Field != c.field || got[0].Text != c.text || !strings.Contains(got[0].Message.String(), c.message) || got[0].Hint.ID == "" {
			t.Errorf("want %s in %s with %q, got %+v", c.code, c.field, c.message, got)
		}
		if c.code != diag.PictureResolution && !outlinedInRed(d.Card("questions", one(c.entry), nil)) {
			t.Errorf("%s in %s is not outlined", c.code, c.field)
		}
	}
}

func outlinedInRed(piece scene.Piece) bool { return strings.Contains(dump(piece), "border #e01010") }

func TestShorteningByTheStatedAmountFixesAnOverflow(t *testing.T) {
	d := design(t, input(t, "egb", "en", nil))
	card := bundle.Card{Entries: slices.Clone(samples[4].entries)}
	card.Entries[2].Question = prose(400)
	problems := d.Check("individual", card)
	if len(problems) != 1 || problems[0].Entry != 2 || problems[0].Field != "question" {
		t.Fatalf("got %+v", problems)
	}
	var excess int
	if _, err := fmt.Sscanf(problems[0].Hint.String(), "shorten it by %d", &excess); err != nil {
		t.Fatal(err)
	}
	for spare, fits := range map[int]bool{0: true, 2: false} {
		card.Entries[2].Question = problems[0].Text[:len(problems[0].Text)-excess+spare]
		if (d.Check("individual", card) == nil) != fits {
			t.Errorf("shortened by %d: want it to fit: %v", excess-spare, fits)
		}
	}
}

func TestMarkOutlinesOneEntry(t *testing.T) {
	d, s := design(t, input(t, "egb", "en", nil)), samples[4]
	marked := dump(d.Card(s.deck, s.card(), func(entry int) bool { return entry == 1 }))
	if strings.Count(marked, "#e01010") != 1 || !strings.Contains(marked, "shape 3.3,52.5 63.4x20.7 border #e01010") {
		t.Errorf("the park's row is not the one outlined:\n%s", marked)
	}
	if white := strings.Index(marked, "shape 3.3,52.5 63.4x20.7 border #ffffff"); white < 0 || white > strings.Index(marked, "#e01010") {
		t.Errorf("no white line lies under the red one, to set it off from a red card:\n%s", marked)
	}
	if outlinedInRed(d.Card(s.deck, s.card(), nil)) {
		t.Error("the mark stays on the next card")
	}
}

func TestStacks(t *testing.T) {
	d, s := design(t, input(t, "erudito", "en", nil)), samples[len(samples)-1]
	stacks := d.Stacks([]bundle.Deck{{ID: "sequence"}, {ID: "luck", Cards: []bundle.Card{{ID: "A", Copies: 3, Entries: s.entries}, {ID: "B", Entries: s.entries}}}})
	var ids []string
	for i := range stacks[0].Len {
		ids = append(ids, stacks[0].Piece(i).ID)
	}
	if want := []string{"A", "A.2", "A.3", "B"}; stacks[0].ID != "luck" || !slices.Equal(ids, want) {
		t.Errorf("the first stack is %s with %v", stacks[0].ID, ids)
	}
}

var pointsOf = [...]int{scene.Move: 1, scene.Line: 1, scene.Curve: 3, scene.Close: 0}

func TestFacesAreNotSharedAmongAFloodOfCategories(t *testing.T) {
	in := input(t, "trivia", "en", nil)
	in.Bundle.Game.Categories = make([]bundle.Label, maxSharedCategories+1)
	card := design(t, in).Card("questions", bundle.Card{ID: "1"}, nil)
	if card.Back[0].(*scene.Group).Shared {
		t.Error("each category's back would be stored apart")
	}
}

func TestCardsShareWhatIsTheSame(t *testing.T) {
	d := design(t, input(t, "trivia", "en", nil))
	a, b := d.Card("questions", one(open("One?", "1")), nil), d.Card("questions", one(open("Two?", "2")), nil)
	other := d.Card("questions", samples[3].card(), nil)
	if a.Front[0] != b.Front[0] || a.Front[0] == other.Front[0] || a.Back[0] != other.Back[0] {
		t.Error("fixed art is not held by one pointer")
	}
}

func TestAPacksOwnFontAndParts(t *testing.T) {
	in := input(t, "trivia", "en", map[string]string{
		"fonts/Mono.ttf":        string(gomono.TTF),
		"layouts/trivia/a.yaml": "parts: {answer: {text: $answer-label $answer, font: fonts/Mono.ttf}}\nwords: {answer-label: It is}",
	})
	in.Fonts = []Font{{Name: "fonts/Mono.ttf"}}
	got := dump(design(t, in).Card("questions", one(open("♫", "Mine")), nil))
	if strings.Count(got, " font-") != 4 {
		t.Errorf("want the symbol, the label, its space and the answer in the pack's font:\n%s", got)
	}
}

func TestATitleThatCannotPrintIsOneFindingInPackYAML(t *testing.T) {
	in := input(t, "trivia", "en", map[string]string{
		"pack.yaml":             "game: trivia\ntitle: x",
		"layouts/trivia/a.yaml": "parts: {answer: {col: [{text: $title}, {text: $title $answer}, {text: $title}]}}",
	})
	in.Bundle.Manifest.Title = "漢"
	d := design(t, in)
	if got := d.CheckPieces(); len(got) != 1 || got[0].String() != "pack/pack.yaml:2:8" || got[0].Code != diag.MissingGlyph {
		t.Errorf("got %+v", got)
	}
	if got := d.Check("questions", one(open("Why?", "Yes"))); got != nil {
		t.Errorf("a row is blamed: %+v", got)
	}
}

// filled returns an entry with each of its filled cells replaced.
func filled(e bundle.Entry, with func(field string) string) bundle.Entry {
	for _, name := range []string{"Question", "Answer", "Reason", "Options", "Items", "Left", "Right", "Examples", "Incomplete"} {
		v := reflect.ValueOf(&e).Elem().FieldByName(name)
		if list, ok := v.Interface().([]string); ok && list != nil {
			list = slices.Clone(list)
			for i := range list {
				list[i] = with(name)
			}
			v.Set(reflect.ValueOf(list))
		} else if v.Len() > 0 {
			v.SetString(with(name))
		}
	}
	return e
}

func designs(t testing.TB) map[string]*Design {
	all := map[string]*Design{}
	for _, id := range []string{"trivia", "egb", "erudito"} {
		all[id] = design(t, input(t, id, "es", nil))
	}
	return all
}

func TestEveryCardHasRoomToSpare(t *testing.T) {
	room := map[string]int{"Question": 125, "Answer": 36, "Reason": 44, "Options": 20, "Items": 40, "Left": 32, "Right": 32, "Examples": 36, "Incomplete": 45}
	all := designs(t)
	for _, s := range samples {
		for _, e := range s.entries {
			if problems := all[s.game].Check(s.deck, one(filled(e, func(name string) string { return prose(room[name]) }))); problems != nil {
				t.Errorf("%s %s: %+v", s.game, e.Kind, problems)
			}
		}
	}
}

// A row with a missing or bad value has its finding already.
func TestAMalformedRowAddsNoProblem(t *testing.T) {
	all := designs(t)
	for _, s := range samples {
		for _, e := range s.entries {
			for i := range reflect.TypeOf(e).NumField() {
				broken, name := e, reflect.TypeOf(e).Field(i).Name
				if reflect.ValueOf(&broken).Elem().Field(i).SetZero(); name == "Form" {
					broken.Kind = "unheard-of"
				}
				if problems := all[s.game].Check(s.deck, one(broken)); problems != nil {
					t.Errorf("%s without %s: %+v", e.Kind, name, problems)
				}
				all[s.game].Card(s.deck, one(broken), nil)
			}
		}
	}
}

func TestWhateverValidatesPrintsInsideItsBox(t *testing.T) {
	all := designs(t)
	word := rapid.StringOfN(rapid.RuneFrom([]rune("aeilmnstWM1ñÁß¿?-/.♞Ωж")), 1, 12, -1)
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(samples).Draw(t, "sample")
		most := rapid.SampledFrom([]int{2, 8, 60}).Draw(t, "words")
		e := filled(rapid.SampledFrom(s.entries).Draw(t, "entry"), func(name string) string {
			return strings.Join(rapid.SliceOfN(word, 1, most).Draw(t, name), " ")
		})
		d, card := all[s.game], one(e)
		piece := d.Card(s.deck, card, nil)
		if sound := d.Check(s.deck, card) == nil; sound == outlinedInRed(piece) {
			t.Fatalf("Check and Card disagree")
		} else if !sound {
			return
		}
		p, printed := d.plan(d.decks[s.deck], &card), ""
		safe := scene.Rect{W: piece.W, H: piece.H}.Inset(scene.Safe)
		// What follows the shared group is the card's own text.
		walk(piece.Front[1:], scene.Matrix{}, func(item scene.Item, m scene.Matrix) {
			run, ok := item.(*scene.Text)
			if !ok {
				return
			}
			ink := extent(inkOf(run).Path(), m)
			if run.Size < 7 || !holds(safe, ink) || !slices.ContainsFunc(p.slots, func(s slot) bool { return holds(extent(s.box.Path(), s.matrix), ink) }) {
				t.Fatalf("%+v is outside its box", run)
			}
			printed += run.Text
		})
		squeeze := strings.NewReplacer(" ", "").Replace
		for _, text := range slices.Concat([]string{e.Question, e.Reason}, e.Options, e.Items, e.Left, e.Right, e.Examples, e.Incomplete) {
			if !strings.Contains(squeeze(printed), squeeze(text)) {
				t.Fatalf("%q is not in %q", text, printed)
			}
		}
		if e.Correct == nil && !strings.Contains(squeeze(printed), squeeze(e.Answer)) {
			t.Fatalf("the answer %q is not in %q", e.Answer, printed)
		}
	})
}

// inkOf measures a run from its glyphs' outlines, without the typesetter's help.
func inkOf(run *scene.Text) scene.Rect {
	var path scene.Path
	scale, pen := run.Size*25.4/72, 0
	for _, r := range run.Text {
		for _, s := range run.Font.Outline(r) {
			if n := pointsOf[s.Op]; n > 0 {
				end := s.P[n-1]
				path = append(path, scene.Segment{P: [3]scene.Point{{X: run.At.X + scene.Len((float64(pen)+end.X)*scale), Y: run.At.Y + scene.Len(end.Y*scale)}}})
			}
		}
		pen += run.Font.Advance(r)
	}
	return extent(append(path, scene.Segment{P: [3]scene.Point{run.At}}), scene.Matrix{})
}

// holds allows the tenth of a millimetre by which a glyph may overhang its advance.
func holds(outer, inner scene.Rect) bool {
	outer = outer.Inset(-100)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.X+inner.W <= outer.X+outer.W && inner.Y+inner.H <= outer.Y+outer.H
}

func benchmarkCard() bundle.Card {
	return one(bundle.Entry{Kind: "choice", Form: bundle.FormChoice, Category: "History", Question: prose(140), Answer: "Mars", Options: five[:4], Correct: new(3)})
}

func BenchmarkLoad(b *testing.B) {
	for _, id := range []string{"trivia", "egb"} {
		in := input(b, id, "en", nil)
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				design(b, in)
			}
		})
	}
}

func BenchmarkCheck(b *testing.B) {
	d, card := design(b, input(b, "trivia", "en", nil)), benchmarkCard()
	b.ReportAllocs()
	for b.Loop() {
		d.Check("questions", card)
	}
}

func BenchmarkCard(b *testing.B) {
	d, card := design(b, input(b, "trivia", "en", nil)), benchmarkCard()
	b.ReportAllocs()
	for b.Loop() {
		d.Card("questions", card, nil)
	}
}

func TestCardsAreTheSameFromManyGoroutines(t *testing.T) {
	alone, together := designs(t), designs(t)
	var wg sync.WaitGroup
	for _, s := range slices.Repeat(samples, 4) {
		want := dump(alone[s.game].Card(s.deck, s.card(), nil))
		wg.Go(func() {
			if together[s.game].Check(s.deck, s.card()) != nil || dump(together[s.game].Card(s.deck, s.card(), nil)) != want {
				t.Errorf("a card of %s differs", s.deck)
			}
		})
	}
	wg.Wait()
}
