package edit

import (
	"bytes"
	"image"
	"image/png"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestMenusChangeOnlyWhatWasTouched(t *testing.T) {
	shown := map[string]string{"A": "question", "B": "answer", "C": "wrong", "D": "wrong", "E": "other", "F": "other"}
	for _, c := range []struct{ chosen, change, want string }{
		{"", "", ""},
		{"wrong=D,C", "", "wrong=D,C"},
		{"", "E=category", "category=E"},
		{"", "E=wrong", "wrong=C wrong=D wrong=E"},
		{"", "D=other", "other=D"},
		{"answer=B", "E=answer-letter", "answer-letter=E"},
		{"shape=cards wrong=C-D", "D=", "shape=cards wrong=C"},
		{"wrong=C", "header=3", "header=3 wrong=C"},
	} {
		form := url.Values{"map": strings.Fields(c.chosen), "apply": {"1"}, "title": {"Ours"}}
		for letter, field := range shown {
			form.Set(columnPrefix+letter, field)
			form.Set(wasPrefix+columnPrefix+letter, field)
		}
		if name, value, _ := strings.Cut(c.change, "="); name == headerField {
			form.Set(name, value)
		} else if name != "" {
			form.Set(columnPrefix+name, value)
		}
		if got := applyMenus(form); !slices.Equal(got["map"], strings.Fields(c.want)) || len(got) != 2 {
			t.Errorf("%q and then %q gives %v, want %q", c.chosen, c.change, got, c.want)
		}
	}
}

func TestFilesThatCannotBeImportedSayWhy(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.upload("/import").says("no spreadsheet among the files")
	s.upload("/import", "files@a.png", "x").says("no spreadsheet among the files")
	s.upload("/import", "files@a.csv", capitals, "files@b.csv", capitals).says("one spreadsheet at a time")
	s.upload("/import", "files@a.xlsx", "").says("a.xlsx", "empty", "cannot be imported yet")
	s.upload("/import", "files@a.docx", "PK").says("cannot be imported yet")
	s.upload("/import", "files@a.csv", "Who wrote Emma?\nWho wrote Dune?\nWho wrote Ulysses?\n").says("found no answers", "Who wrote Dune?")
	s.get("/import/nonsense").says("choose it again")
	page := s.upload("/import", "files@a.csv", capitals)
	s.post(page.path).says("2 rows are now in")
	s.post(page.path).says("dealt with already")
	if packs := s.get("/").body; strings.Count(packs, `class="panel listed"`) != 1 {
		t.Error("confirming twice does not make one pack")
	}
}

func TestAnotherSpreadsheetJoinsAPack(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	more := packtest.Workbook(t, "Rivers", []string{"Question", "Answer"}, "General", "Which river flows through Rome?", "Tiber")
	page := s.upload("/import", "into", "quiz", "files@rivers.xlsx", string(more)).says("Add to the pack")
	if !strings.Contains(page.body, `alt="Q-001: Which river flows through Rome?"`) {
		t.Errorf("the first cards are not the new ones:\n%s", page.text())
	}
	s.post(page.path).says("3 rows on 3 cards")
}

func TestANewerVersionInTheEditorsOwnLayoutIsImportedFirst(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	own := "What is the capital of Peru?;Lima\nWhat is the capital of Chile?;Santiago de Chile\nWhat is the capital of Cuba?;Havana\n"
	review := s.upload("/packs/quiz/version?file=q.csv", "files@mine.csv", own).says("cannot read the questions in this file")
	page := s.get(review.find(`id="to-import" href="([^"]*)"`)).says("See the differences")
	s.post(page.path).says("1 row changed", "1 row added").accept().says("q.xlsx")
	s.get("/packs/quiz/").says("3 rows on 3 cards")

	s.get(s.get("/packs/quiz/files").find(`href="([^"]*review\?kept[^"]*)"`)).accept()
	s.get("/packs/quiz/").says("2 rows on 2 cards")
}

func TestASavedCopyCanBeTakenOutAndPutBack(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/q copy.csv", capitals)
	files := s.get(s.get("/packs/quiz/files").find(`href="([^"]*remove=q.{1,5}copy[^"]*)"`)).says("without q copy.csv").accept()
	s.get("/packs/quiz/").says("2 rows on 2 cards", "Ready to print")
	s.get(files.find(`href="([^"]*review\?kept[^"]*)"`)).accept()
	s.get("/packs/quiz/").says("2 errors")
}

func TestAReturnedCopyWarnsOfLaterEdits(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	copied := s.get("/packs/quiz/files/download?file=q.csv").body
	if p := s.upload("/packs/quiz/version?file=q.csv", "files@back.csv", copied); strings.Contains(p.body, "edited-since") {
		t.Error("there is a warning with no edit")
	}
	s.post("/packs/quiz/open", "file", "q.csv")
	s.save(capitals+"Who?,Me\n", "3 rows on")
	s.upload("/packs/quiz/version?file=q.csv", "files@back.csv", copied).says("undoes your later edits")
	s.get(s.get("/packs/quiz/files").find(`href="([^"]*review\?kept[^"]*)"`)).says("1 row removed")
}

func TestPicturesComeWithTheirSheet(t *testing.T) {
	t.Parallel()
	s := start(t)
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 900, 600))))
	sheet := "question,answer,picture\nWho mews?,Cat,pics/cat.png\nWho moos?,Cow,Cow.PNG\n"
	page := s.upload("/import", "files@a.csv", sheet, "files@cat.png", picture.String(), "files@cow.png", picture.String())
	s.post(page.path).says("Ready to print")
}

func TestAPictureThatReplacesAnotherSaysSo(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/cat.png", "old", "quiz/cow.png", "same")
	s.upload("/packs/quiz/pictures", "pictures@cat.png", "new", "pictures@cow.png", "same").says(`"cat.png" took the place of an earlier picture`)
}

func TestADoubtAboutTheDeckAsksForTheDeck(t *testing.T) {
	t.Parallel()
	s := start(t)
	page := s.upload("/import", "files@a.csv", capitals)
	s.get(page.path+"?game=egb").says("Which deck are these questions for?", "Choose this deck")
}
