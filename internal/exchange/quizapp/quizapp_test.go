package quizapp_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/quizapp"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

const trivia = "game: trivia\ntitle: Quiz\n"

// awkward has text that means something to HTML, GIFT, Anki or a spreadsheet.
const awkward = `category,question,answer,wrong 1,wrong 2,tags
AC/DC,"#1: is {x} = ~y, or <b>a\n</b>?",%50% off,[html]a -> b,"""R&D"" \(x\)",rock
AC/DC,What does [sound:a.mp3] say to {{c1::you}}?,=1+1,// no,_x0041_,
Maths,"Two lines,
or one?",[plain]2*3: #6,,,sums
Maths,Who was the 16th president?,A. Lincoln,,,
`

// ankiOnly has what Kahoot cannot hold.
const ankiOnly = `category,question,answer,wrong 1,tags,picture,credit
<b>Art</b>,What is this?,"A grey
square",A circle,"shapes, easy",a.png,The club
<b>Art</b>,How is an ampersand escaped?,With &amp;amp;,,,,
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// load builds a pack from its settings, and the names and contents of its other files.
func load(t *testing.T, settings string, files ...string) *build.Result {
	t.Helper()
	fsys := fstest.MapFS{pack.SettingsFile: {Data: []byte(settings)}}
	for i := 0; i < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return usable(t, pack.Source{FS: fsys, Name: "test"})
}

func usable(t *testing.T, src pack.Source) *build.Result {
	t.Helper()
	r := build.Run(src, build.Options{NoPaper: true})
	if !r.Usable(build.ForBundle) {
		t.Fatal(packtest.Brief(r.Findings))
	}
	return r
}

// export returns the contents of a format's files by name.
func export(t *testing.T, format quizapp.Format, r *build.Result) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, f := range format.Plan(r).Files {
		var b bytes.Buffer
		if err := f.Write(&b); err != nil || files[f.Name] != "" || !format.Owns(f.Name) {
			t.Fatalf("%s is written twice, is not the format's own, or fails with %v", f.Name, err)
		}
		files[f.Name] = b.String()
	}
	return files
}

func grey(t *testing.T) string {
	var b bytes.Buffer
	must(t, png.Encode(&b, image.NewGray(image.Rect(0, 0, 8, 8))))
	return b.String()
}

// importBack imports one of an export's files as a new pack, and returns that.
func importBack(t *testing.T, name string, files map[string]string) *build.Result {
	t.Helper()
	exported, folder, dir := fstest.MapFS{}, t.TempDir(), filepath.Join(t.TempDir(), "back")
	for name, content := range files {
		exported[name] = &fstest.MapFile{Data: []byte(content)}
	}
	must(t, os.CopyFS(folder, exported))
	plan, err := project.PlanImport(filepath.Join(folder, name), dir, project.ImportOptions{Catalog: diag.English()})
	must(t, err)
	must(t, plan.Write())
	return usable(t, pack.Source{FS: os.DirFS(dir), Name: "back"})
}

// entries describes the entries that pass a test, each by its question, answer, options and some cells.
func entries(r *build.Result, keep func(*pack.Entry) bool, cells ...string) (all []string) {
	for _, e := range r.Pack.Entries {
		texts := append([]string{e.Content.Question, e.Content.Answer}, slices.Sorted(slices.Values(e.Content.Options))...)
		for _, field := range cells {
			texts = append(texts, e.Text(field))
		}
		if keep(e) {
			all = append(all, strings.Join(texts, " | "))
		}
	}
	slices.Sort(all)
	return all
}

func TestAnkiAndKahootImportBack(t *testing.T) {
	every := func(*pack.Entry) bool { return true }
	for name, r := range map[string]*build.Result{
		"awkward": load(t, trivia, "q.csv", awkward),
		"starter": usable(t, pack.Source{FS: os.DirFS("../../../content/trivia"), Name: "trivia"}),
		"Spanish": usable(t, pack.Source{FS: packtest.Spanish("trivia"), Name: "trivia"}),
	} {
		back := importBack(t, "anki.txt", export(t, quizapp.Anki, r))
		if diff := cmp.Diff(entries(r, every, "category", "tags"), entries(back, every, "category", "tags")); diff != "" {
			t.Errorf("%s through Anki (-want +got):\n%s", name, diff)
		}
		leftOut := quizapp.Kahoot.Plan(r).LeftOut
		exported := func(e *pack.Entry) bool {
			return !slices.ContainsFunc(leftOut, func(o quizapp.Omission) bool { return o.At.Row == e.Row })
		}
		back = importBack(t, "kahoot.xlsx", export(t, quizapp.Kahoot, r))
		if diff := cmp.Diff(entries(r, exported), entries(back, every)); diff != "" {
			t.Errorf("%s through Kahoot (-want +got):\n%s", name, diff)
		}
	}
}

func TestAnkiGivesPicturesAndTagsBack(t *testing.T) {
	r := load(t, trivia, "q.csv", ankiOnly, "a.png", grey(t))
	back := importBack(t, "anki.txt", export(t, quizapp.Anki, r))
	pictured := func(e *pack.Entry) bool { return e.Content.Picture != "" }
	for _, keep := range []func(*pack.Entry) bool{pictured, func(e *pack.Entry) bool { return !pictured(e) }} {
		if diff := cmp.Diff(entries(r, keep, "category", "tags"), entries(back, keep, "category", "tags")); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestEveryEntryIsExportedOrListed(t *testing.T) {
	for _, game := range []string{"egb", "erudito", "trivia"} {
		r := usable(t, pack.Source{FS: packtest.Spanish(game), Name: game})
		for _, format := range []quizapp.Format{quizapp.GIFT, quizapp.Anki, quizapp.Kahoot} {
			quiz := format.Plan(r)
			if quiz.Questions+len(quiz.LeftOut) != len(r.Pack.Entries) {
				t.Errorf("of %s's %d entries, %d are exported and %d listed", game, len(r.Pack.Entries), quiz.Questions, len(quiz.LeftOut))
			}
			for _, o := range quiz.LeftOut {
				if o.At.Cell() == "" {
					t.Errorf("%s is left out of %s without a cell", o.At, game)
				}
			}
		}
	}
}

func TestWhatIsLeftOutIsNamedByCell(t *testing.T) {
	r := load(t, trivia, "a.png", grey(t), "q.csv", strings.Join([]string{
		"question,answer,wrong 1,wrong 2,wrong 3,wrong 4,picture",
		strings.Repeat("é", 95) + "," + strings.Repeat("ñ", 60) + ",No",
		strings.Repeat("o", 96) + ",Yes,No",
		"Which is long?,Short," + strings.Repeat("n", 59) + "🎲",
		"Which of five?,Ann,Bob,Cy,Di,Ed",
		"Which is shown?,Grey,Red,,,,a.png",
		"Who?,Me", "What?,a -> b", "When?,Now",
		"Which of two?,This,That",
		"Where?,Here",
	}, "\n"))
	for _, c := range []struct {
		format quizapp.Format
		want   []string
	}{
		{quizapp.Anki, nil},
		{quizapp.GIFT, []string{`q.csv: left out the row of B8, because GIFT cannot have "->" in an answer that is typed in`}},
		{quizapp.Kahoot, []string{
			"q.csv: left out the row of A3, because the text has 96 characters, and Kahoot takes 95",
			"q.csv: left out the row of C4, because the text has 61 characters, and Kahoot takes 60",
			"q.csv: left out the row of F5, because Kahoot's spreadsheet takes at most 4 options",
			"q.csv: left out the row of G6, because Kahoot's spreadsheet takes no pictures",
			"q.csv: left out 4 rows, because Kahoot imports only multiple choice: A7:A9 and A11",
		}},
	} {
		var got []string
		for _, note := range quizapp.Notes(c.format.Plan(r).LeftOut) {
			got = append(got, note.String())
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestKahootFilesHoldAHundredEach(t *testing.T) {
	sheet := "question,answer,wrong 1\n"
	for i := range 101 {
		sheet += fmt.Sprintf("What is in box %d?,Thing %d,Nothing\n", i, i)
	}
	files := export(t, quizapp.Kahoot, load(t, trivia, "q.csv", sheet))
	for name, want := range map[string]int{"kahoot-1.xlsx": 100, "kahoot-2.xlsx": 1} {
		if got := len(importBack(t, name, files).Pack.Entries); got != want || len(files) != 2 {
			t.Errorf("%s, one of %d files, has %d questions", name, len(files), got)
		}
	}
}

func TestAnkiHasStylesAndPictures(t *testing.T) {
	book := packtest.Styled(t, "Questions", "question|answer|picture|credit|tags",
		"Who wrote /Emma/?|Jane *Aus~ten*|a.png|A & B|old books, art", "What is this?|Grey|a.png")
	files := export(t, quizapp.Anki, load(t, trivia, "q.xlsx", string(book), "a.png", grey(t)))
	notes := files["anki.txt"]
	delete(files, "anki.txt")
	if len(files) != 1 {
		t.Fatalf("one picture makes %d files", len(files))
	}
	for name, data := range files {
		_, err := png.Decode(strings.NewReader(data))
		must(t, err)
		want := `"Who wrote <i>Emma</i>?<br><img src=""` + filepath.Base(name) + `"">"	Jane <b>Austen</b><br><small>A &amp; B</small>	Quiz	old_books art`
		if !strings.Contains(notes, "\n"+want+"\n") {
			t.Errorf("no note reads %s:\n%s", want, notes)
		}
	}
}

func TestAnkiSpellsOutKeys(t *testing.T) {
	notes := export(t, quizapp.Anki, erudito(t))["anki.txt"]
	for _, want := range []string{
		`Order them\.(<br>[A-E]\. \w+){5}\t[A-E]\. one<br>[A-E]\. two<br>[A-E]\. three<br>[A-E]\. four<br>[A-E]\. five\tBox::Sequence`,
		`Pair them\.<br>1\. a &lt; b(<br>.+){9}\ta &lt; b = A &amp; B<br>c = C`,
		`In common<br>A\. Red(<br>.+){4}\tColours`,
		`How cold\?\t.1,234\.5 degrees`,
	} {
		if !regexp.MustCompile(want).MatchString(notes) {
			t.Errorf("no note matches %s:\n%s", want, notes)
		}
	}
}

// erudito returns a pack with an entry of each of that game's forms.
func erudito(t *testing.T) *build.Result {
	return load(t, "game: erudito\ntitle: Box\n",
		"Sequence.csv", "question,item 1,item 2,item 3,item 4,item 5\nOrder them.,one,two,three,four,five\n",
		"Association.csv", "question,left 1,left 2,left 3,left 4,left 5,right 1,right 2,right 3,right 4,right 5\nPair them.,a < b,c,d,e,f->g,A & B,C,D,E,F\n",
		"In common.csv", "item 1,item 2,item 3,item 4,item 5,answer\nRed,Tan,Blue,Grey,Teal,Colours\n",
		"Approximation.csv", "question,answer,unit\nHow cold?,-1234.5,degrees\n",
		"Luck.csv", "question,effect\nYou win.,coin\n")
}
