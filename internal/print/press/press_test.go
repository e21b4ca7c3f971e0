package press_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

const mm = scene.MM

// A small box with a part-filled sheet, turned cards, and pieces of every sort.
var (
	quiz    = rt.Swatch{ID: "quiz", Part: scene.Cards, Shade: 0, Len: 11, W: 63, H: 88}
	wide    = rt.Swatch{ID: "wide", Part: scene.Cards, Shade: 1, Len: 2, W: 88, H: 63}
	token   = rt.Swatch{ID: "token", Part: scene.Pieces, Shade: 2, Len: 7, W: 30, H: 30, Cut: rt.Circle(30 * mm)}
	folder  = rt.Swatch{ID: "folder", Part: scene.Pieces, Shade: 3, Len: 2, W: 200, H: 80, Folds: scene.Polyline(rt.At(60, 0), rt.At(60, 80))}
	sticker = rt.Swatch{ID: "sticker", Part: scene.Pieces, Shade: 4, Len: 3, W: 120, H: 150, OneSided: true}
	board   = rt.Swatch{ID: "board", Part: scene.Board, Shade: 5, Len: 1, W: 500, H: 360, OneSided: true}

	box = []rt.Swatch{quiz, wide, token, folder, sticker, board}
)

func job(swatches ...rt.Swatch) press.Job {
	j := press.Job{Title: "Test Box", Version: "1.2.3", Language: locale.Find("en")}
	for _, s := range swatches {
		j.Stacks = append(j.Stacks, s.Stack())
	}
	return j
}

func plan(t testing.TB, j press.Job, opts press.Options) press.Run {
	t.Helper()
	run, findings, err := press.Print(j, opts)
	if err != nil || findings != nil {
		t.Fatal(findings, err)
	}
	return run
}

// result is a run that has been written, with every PDF checked by qpdf.
type result struct {
	press.Run
	names  []string
	paths  map[string]string
	record *press.Record
}

func write(t *testing.T, j press.Job, opts press.Options) result {
	t.Helper()
	r := result{Run: plan(t, j, opts), paths: map[string]string{}}
	for _, f := range r.Files {
		r.names, r.paths[f.Name] = append(r.names, f.Name), rt.Save(t, f.Name, f.Write)
	}
	if path, ok := r.paths[press.RecordName]; ok {
		data, err := os.ReadFile(path)
		if err == nil {
			r.record, err = press.ParseRecord(data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func TestTheRecordSaysWhereEachItemIs(t *testing.T) {
	for name, opts := range map[string]press.Options{"duplex": {}, "fold": {Sides: press.Fold}, "shop": {Shop: true}} {
		t.Run(name, func(t *testing.T) {
			r := write(t, job(box...), opts)
			if r.Cards != 13 || r.Pieces != 13 || len(r.record.Items) != 26 {
				t.Fatalf("%d cards, %d pieces and %d items", r.Cards, r.Pieces, len(r.record.Items))
			}
			pages := map[string][]rt.Page{}
			for i, e := range r.record.Items {
				if pages[e.File] == nil {
					pages[e.File] = rt.Pages(t, r.paths[e.File])
				}
				if label := strings.Replace(e.ID, "-", "", 1) + "F"; !strings.Contains(pages[e.File][e.Page-1].Text(), label) {
					t.Errorf("%s is not on page %d of %s", label, e.Page, e.File)
				}
				if (e.Type == "card") != (i < 13) || !strings.HasPrefix(e.ID, e.Group) {
					t.Errorf("item %d is %+v", i, e)
				}
			}
		})
	}
}

// edited returns the box with one face of one quiz card changed.
func edited(card int, side scene.Side, swatches ...rt.Swatch) press.Job {
	j := job(swatches...)
	original := j.Stacks[0].Piece
	j.Stacks[0].Piece = func(i int) scene.Piece {
		piece := original(i)
		if i == card {
			piece.Face(side)[1].(*scene.Text).Text = "edited"
		}
		return piece
	}
	return j
}

func TestSincePrintsOnlyWhatChanged(t *testing.T) {
	first := write(t, job(box...), press.Options{Paper: press.Letter, Sides: press.Fold, InkSaver: true})
	for _, side := range []scene.Side{scene.Front, scene.Back} {
		j := edited(7, side, box...)
		second := write(t, j, press.Options{Since: first.record})
		if items := second.record.Items; len(items) != 1 || items[0].ID != "quiz-7" || items[0].Page != 1 || second.Unchanged != 25 {
			t.Fatalf("after an edit to a %v, printed %+v", side, items)
		}
		if pages := rt.Pages(t, second.paths["cards.pdf"]); len(second.names) != 2 || len(pages) != 2 ||
			!strings.Contains(pages[side].Text(), "edited") || strings.Count(pages[0].Text()+pages[1].Text(), " quiz7") > 1 {
			t.Errorf("wrote %v with %v", second.names, pages)
		}
		third := write(t, j, press.Options{Since: second.record})
		if len(third.names) != 1 || third.Cards+third.Pieces != 0 || len(third.record.Unchanged) != 26 || third.Owns("cards.pdf") {
			t.Errorf("with nothing changed, wrote %v and recorded %+v", third.names, third.record)
		}
	}
}

func TestSinceRemembersThePartsThatItSkips(t *testing.T) {
	first := write(t, job(quiz, token), press.Options{})
	j := edited(3, scene.Front, quiz, token)
	second := write(t, j, press.Options{Since: first.record, Only: scene.Pieces})
	if third := plan(t, j, press.Options{Since: second.record}); second.Cards != 0 || third.Cards != 1 || third.Pieces != 0 {
		t.Errorf("printed %d cards, and then %d cards and %d pieces", second.Cards, third.Cards, third.Pieces)
	}
}

func TestSinceCountsLikePieces(t *testing.T) {
	coins := func(n int) press.Job {
		j := job(token)
		j.Stacks[0].Len, j.Stacks[0].Piece = n, func(int) scene.Piece { return token.Stack().Piece(0) }
		return j
	}
	if run := plan(t, coins(6), press.Options{Since: write(t, coins(4), press.Options{}).record}); run.Pieces != 2 {
		t.Errorf("going from four to six prints %d", run.Pieces)
	}
}

func TestWhatARunWritesAndOwns(t *testing.T) {
	outputs := []string{"board.pdf", "bundle.zip", "calibration.pdf", "cards.pdf", "pieces.pdf", "print.json", "shop/old.pdf", "shop/quiz.pdf"}
	for _, c := range []struct {
		opts         press.Options
		writes, owns string
	}{
		{press.Options{}, "cards.pdf pieces.pdf print.json", "board.pdf cards.pdf pieces.pdf print.json"},
		{press.Options{Only: scene.Pieces}, "pieces.pdf print.json", "pieces.pdf print.json"},
		{press.Options{Decks: []string{"quiz"}}, "cards.pdf print.json", "cards.pdf print.json"},
		{press.Options{Calibration: true}, "calibration.pdf", "calibration.pdf"},
		{press.Options{Shop: true, Only: scene.Cards}, "shop/quiz.pdf shop/specification.pdf print.json", "print.json shop/quiz.pdf"},
		{
			press.Options{Shop: true}, "shop/quiz.pdf shop/punchboards.pdf shop/punchboards-die.pdf shop/specification.pdf print.json",
			"print.json shop/old.pdf shop/quiz.pdf",
		},
	} {
		run := plan(t, job(quiz, token), c.opts)
		var names []string
		for _, f := range run.Files {
			names = append(names, f.Name)
		}
		owned := slices.DeleteFunc(slices.Clone(outputs), func(name string) bool { return !run.Owns(name) })
		if strings.Join(names, " ") != c.writes || strings.Join(owned, " ") != c.owns {
			t.Errorf("%+v writes %v and owns %v", c.opts, names, owned)
		}
	}
}

func TestWhatCannotBePrintedIsAFinding(t *testing.T) {
	for _, c := range []struct {
		swatch rt.Swatch
		opts   press.Options
		want   string
	}{
		{rt.Swatch{ID: "big", Part: scene.Cards, Len: 3, W: 220, H: 220}, press.Options{}, "--paper a3"},
		{rt.Swatch{ID: "big", Part: scene.Pieces, Len: 3, W: 20, H: 270}, press.Options{Paper: press.Letter}, "a sheet of Letter has room for 199.9 × 258.4 mm"},
		{rt.Swatch{ID: "big", Part: scene.Pieces, Len: 3, W: 500, H: 20}, press.Options{Sides: press.Fold}, "--shop"},
		{rt.Swatch{ID: "big", Part: scene.Cards, Len: 3, W: 180, H: 200}, press.Options{Margin: 20 * mm}, "with a margin of 20 mm has room for 165 × 240.6 mm"},
		{rt.Swatch{ID: "tiny", Part: scene.Pieces, Len: 3, W: 7, H: 20}, press.Options{Shop: true}, "at least 8 mm"},
		{rt.Swatch{ID: "punchboards", Part: scene.Cards, Len: 3, W: 63, H: 88}, press.Options{Shop: true}, "another id"},
	} {
		run, findings, err := press.Print(job(quiz, c.swatch), c.opts)
		if err != nil || run.Files != nil || len(findings) != 1 {
			t.Fatalf("%s: %v, %v", c.want, findings, err)
		}
		if f := findings[0]; f.Code != diag.BadLayout || f.File != c.swatch.ID+".yaml" || !strings.Contains(f.Message.String()+f.Hint.String(), c.want) {
			t.Errorf("want %q in %+v", c.want, f)
		}
	}
}

func TestWrongUsageIsAnError(t *testing.T) {
	for want, opts := range map[string]press.Options{
		`no deck "quizz"; it has quiz and token`: {Decks: []string{"quizz"}},
		"--only pieces leaves out":               {Decks: []string{"quiz"}, Only: scene.Pieces},
		"for home printers":                      {Shop: true, InkSaver: true},
		"--margin is for home":                   {Shop: true, Margin: mm},
		"together":                               {Margin: 45 * mm, BackOffset: rt.At(0, -6)},
		"one test sheet":                         {Calibration: true, Only: scene.Cards},
	} {
		if _, _, err := press.Print(job(quiz, token), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestParseOffset(t *testing.T) {
	for text, want := range map[string]scene.Point{"": {}, "1.5,-0.25": {X: 1500, Y: -250}, " +2mm, −1 ": rt.At(2, -1)} {
		if got, err := press.ParseOffset(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"1", "1,", "1,5,2,5", "a,b", "NaN,0", "0,Inf", "21,0"} {
		if got, err := press.ParseOffset(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestProgressReachesTheTotal(t *testing.T) {
	for _, opts := range []press.Options{{}, {Shop: true}} {
		j, last := job(box...), [2]int{}
		j.Progress = func(done, total int) { last = [2]int{done, total} }
		writeAll(t, plan(t, j, opts), io.Discard)
		if last != [2]int{26, 26} {
			t.Errorf("the last report was %v", last)
		}
	}
}

func writeAll(t testing.TB, run press.Run, w io.Writer) {
	t.Helper()
	for _, f := range run.Files {
		if err := f.Write(w); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTwiceGivesTheSameBytes(t *testing.T) {
	for _, opts := range []press.Options{{InkSaver: true}, {Shop: true}} {
		var first, second bytes.Buffer
		writeAll(t, plan(t, job(box...), opts), &first)
		writeAll(t, plan(t, job(box...), opts), &second)
		if !bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("%+v: the runs differ", opts)
		}
	}
}

func FuzzParseRecord(f *testing.F) {
	for _, seed := range []string{
		"", "{}", "[]", `{"items": [{}]}`, `{"items": []}`, "\ufeff" + `{"items": [{"group": "quiz", "hash": "a", "page": 1}], "unchanged": null}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := press.ParseRecord(data)
		if err != nil {
			return
		}
		var out bytes.Buffer
		run := plan(t, job(wide), press.Options{Since: record})
		if err := run.Files[len(run.Files)-1].Write(&out); err != nil || !json.Valid(out.Bytes()) || run.Cards+run.Unchanged != wide.Len {
			t.Errorf("%d printed and %d unchanged; %v in %s", run.Cards, run.Unchanged, err, &out)
		}
	})
}

func BenchmarkPrint20000Cards(b *testing.B) {
	many := quiz
	many.Len = 20_000
	for b.Loop() {
		writeAll(b, plan(b, job(many), press.Options{}), io.Discard)
	}
}
