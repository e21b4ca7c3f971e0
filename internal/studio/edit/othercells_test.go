package edit

import (
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestAReviewListsTheCellsThatNoCardShows(t *testing.T) {
	t.Parallel()
	const (
		header = "question,answer,status,Checked by\n"
		peru   = "What is the capital of Peru?,Lima,,Ana\n"
		chile  = "What is the capital of Chile?,Santiago,,\n"
		draft  = "What is the capital of Cuba?,,draft,\n"
		others = "Other cells (not printed)"
	)
	s := start(t, "quiz/pack.yaml", quizSettings, "quiz/q.csv", header+peru+chile+draft)
	for name, c := range map[string]struct {
		version string
		want    []string // nil if no other cell differs
	}{
		"own column":            {header + strings.Replace(peru, "Ana", "<b>Luis</b>", 1) + chile + draft, []string{"same questions, but other cells differ. No card would change.", "Peru? Checked by Ana <b>Luis</b>"}},
		"beside a new answer":   {header + peru + "What is the capital of Chile?,Santiago de Chile,,Eva\n" + draft, []string{"1 row changed. 1 card would be new or different: Q-002.", "Chile? Checked by Eva"}},
		"beside a new question": {header + "What is the capital city of Peru?,Lima,,Eva\n" + chile + draft, []string{"1 row changed.", "city of Peru? Checked by Ana Eva"}},
		"draft":                 {header + peru + chile + "What is the capital of Cuba?,Havana,draft,\n", []string{"Row 4 answer Havana"}},
		"draft deleted":         {header + peru + chile, []string{"Row 4 question What is the capital of Cuba?"}},
		"nothing":               {header + peru + chile + draft, nil},
		"a row above":           {header + "What is the capital of Mali?,Bamako,,Eva\n" + peru + chile + draft, nil},
		"another order":         {header + chile + peru + draft, nil},
	} {
		p := s.upload("/packs/quiz/version?file=q.csv", "files@q.csv", c.version).says(c.want...)
		if listed := strings.Contains(p.text(), others); listed != (c.want != nil) {
			t.Errorf("%s: %s", name, p.text())
		}
	}
}

func TestAReviewTellsOfTheEditorsOwnTabs(t *testing.T) {
	t.Parallel()
	workbook := func(tab, note string) string {
		book := excelize.NewFile()
		must(t, book.SetSheetName("Sheet1", "Questions"))
		must(t, book.SetSheetRow("Questions", "A1", &[]string{"question", "answer"}))
		must(t, book.SetSheetRow("Questions", "A2", &[]string{"What is the capital of Peru?", "Lima"}))
		_, err := book.NewSheet(tab)
		must(t, err)
		must(t, book.SetCellStr(tab, "B3", note))
		data, err := book.WriteToBuffer()
		must(t, err)
		return data.String()
	}
	s := start(t, "quiz/pack.yaml", quizSettings, "quiz/q.xlsx", workbook("Budget", "100"))
	const version = "/packs/quiz/version?file=q.xlsx"
	s.upload(version, "files@q.xlsx", workbook("Budget", "250")).says("other cells differ", "Budget, row 3 B 100 250")
	s.upload(version, "files@q.xlsx", workbook("Ideas", "Rivers")).says("other cells differ", "Removed Budget", "Added Ideas")
}

func TestAReviewListsANewCreditOnce(t *testing.T) {
	t.Parallel()
	const sheet = "question,answer,credit\nWhat is the capital of Peru?,Lima,"
	s := start(t, "quiz/pack.yaml", quizSettings, "quiz/q.csv", sheet+"The club\n")
	p := s.upload("/packs/quiz/version?file=q.csv", "files@q.csv", sheet+"The museum\n").says("picture credit The club The museum")
	if strings.Count(p.text(), "The museum") != 1 {
		t.Error(p.text())
	}
}
