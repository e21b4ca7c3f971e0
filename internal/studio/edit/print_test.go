package edit

import (
	"archive/zip"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func (s *studio) print(fields ...string) page {
	s.t.Helper()
	return s.post("/packs/quiz/print", fields...).finished()
}

// save changes the quiz's spreadsheet, and waits for the studio to have seen it.
func (s *studio) save(content, shown string) {
	s.t.Helper()
	write(s.t, filepath.Join(s.dir, "quiz/q.csv"), content)
	for !strings.Contains(s.get("/packs/quiz/").text(), shown) {
	}
}

func TestAReprintOutlastsTheStudioAndItsFiles(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	first := s.print("way", "home").says("2 cards on 1 sheet of A4")
	s.print("way", "home", "calibration", "").says("calibration.pdf")
	s.stop()
	must(t, os.RemoveAll(filepath.Join(s.dir, "output")))
	// With the numbers fixed, a new first row moves no other.
	write(t, filepath.Join(s.dir, "quiz/q.csv"), strings.Replace(capitals, "\n", "\nWhat is the capital of Cuba?,Havana\n", 1))

	s = startOn(t, s.dir)
	s.get(first.path).says("moved or deleted")
	since := s.get("/packs/quiz/print").says("Reprint the card that changed").find(`name="since" value="([^"]*)"`)
	s.print("way", "home", "since", since).says("1 card on 1 sheet of A4; 2 unchanged")
	s.get("/packs/quiz/print").says("Nothing has changed since")
	s.get(first.path).says("Reprint the card that changed")

	s.save(capitals, "2 rows on")
	since = s.get("/packs/quiz/print").says("1 card or piece has left the box").find(`name="since" value="([^"]*)"`)
	s.print("way", "home", "since", since).says("Q-003")
}

func TestARunThatFailsSaysWhyAndLeavesNothing(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/more.csv", "question,answer\nWho has no answer?,\n")
	s.print("way", "home").says("Mend 1 error first", "more.csv", "B2")
	s.print("way", "home", "margin", "wide").says(`"wide"`)
	s.print("way", "shop", "ink-limit", "240").says("choose it under “Colour profile”")
	s.upload("/packs/quiz/print", "way", "shop", "profile@logo.icc", "not one").says("That colour profile cannot be used")
	s.print("way", "app", "to", "kahoot", "skip-invalid", "on").says("nothing to make", "only multiple choice")
	s.print("way", "sideways").says("not one of the choices")
	if files := filesUnder(filepath.Join(s.dir, "output")); files != nil {
		t.Errorf("failed runs left %q", files)
	}
	s.print("way", "home", "skip-invalid", "on").says("2 cards", "more.csv")
	s.print("way", "proof", "to", "proof").says("proof.pdf")
}

func TestEachRunHasAFolderOfItsOwn(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	first, second := s.print("way", "app", "to", "png"), s.print("way", "app", "to", "png")
	all := s.get(first.find(`id="zip" href="([^"]*)"`)).body
	archive, err := zip.NewReader(strings.NewReader(all), int64(len(all)))
	must(t, err)
	if first.path == second.path || len(archive.File) != 4 {
		t.Errorf("the runs are at %s and %s, and the first has %d files", first.path, second.path, len(archive.File))
	}
	s.get(first.path + "/files/.mazo/written").says("no longer there")
}

func TestACancelledRunLeavesNothing(t *testing.T) {
	t.Parallel()
	var rows strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&rows, "What follows %d?,%d\n", i*7919, i*7919+1)
	}
	s := start(t, "quiz/pack.yaml", quizSettings, "quiz/q.csv", "question,answer\n"+rows.String())
	job := s.post("/packs/quiz/print", "way", "app", "to", "png")
	for !strings.Contains(job.text(), "/ 6,000") {
		job = s.get(job.path)
	}
	s.get("/packs/quiz/print").says("Still being made: Pictures")
	s.post(job.path).says("Cancelled")
	s.stop()
	if files := filesUnder(filepath.Join(s.dir, "output")); files != nil {
		t.Errorf("the run left %d files", len(files))
	}
}

func TestATranslationGoesOutAndComesBack(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.post("/packs/quiz/translate", "language", "es").says("2 rows to translate")
	s.print("way", "home", "translation", "es").says("Mend 2 errors", "has no translation")
	s.get("/packs/quiz/cards/Q-001?translation=es").says("has no translation", "See also q.csv")
	book, err := excelize.OpenReader(strings.NewReader(s.get("/packs/quiz/files/download?file=translations/es.xlsx").body))
	must(t, err)
	for original, translated := range map[string]string{
		"What is the capital of Peru?": "¿Cuál es la capital de Perú?", "Lima": "Lima",
		"What is the capital of Chile?": "¿Cuál es la capital de Chile?", "Santiago": "Santiago",
	} {
		cells, err := book.SearchSheet("Questions", original)
		must(t, err)
		col, row, err := excelize.CellNameToCoordinates(cells[0])
		must(t, err)
		beside, err := excelize.CoordinatesToCellName(col+1, row)
		must(t, err)
		must(t, book.SetCellStr("Questions", beside, translated))
	}
	returned, err := book.WriteToBuffer()
	must(t, err)
	s.upload("/packs/quiz/version?file=translations/es.xlsx", "files@es.csv", capitals).says("save it as .xlsx first")
	questions := packtest.Workbook(t, "Questions", []string{"question", "answer"}, "General", "Who?", "Me")
	s.upload("/packs/quiz/version?file=translations/es.xlsx", "files@q.xlsx", string(questions)).says("not a translator's workbook")
	s.upload("/packs/quiz/version?file=q.csv", "files@done.xlsx", returned.String()).says("is a translation or a proof")
	s.upload("/import", "files@done.xlsx", returned.String()).says("this is a translator's workbook", "Upload the returned one", "cannot be imported yet")
	if strings.Contains(s.get("/packs/quiz/settings").text(), "Español Français") {
		t.Error("the original can be given its translation's language")
	}
	s.upload("/packs/quiz/version?file=translations/es.xlsx", "files@done.xlsx", returned.String()).says("¿Cuál es la capital de Perú?").accept()
	s.print("way", "home", "translation", "es").says("At home (Español)", "2 cards")
	s.wantSpanishCards()

	// Saved over the only workbook, it leaves a pack with no questions.
	must(t, os.Remove(filepath.Join(s.dir, "quiz/q.csv")))
	write(t, filepath.Join(s.dir, "quiz/q.xlsx"), returned.String())
	s.stop()
	startOn(t, s.dir).get("/packs/quiz/").says("no spreadsheet")
}

// wantSpanishCards follows the links from the Files page to the quiz's translated cards.
func (s *studio) wantSpanishCards() {
	s.t.Helper()
	const front = `<img src="([^"]*/Q-001/front[^"]*)"`
	cards := s.get(s.get("/packs/quiz/files").find(`id="cards-es" href="([^"]*)"`)).says("English (original)", "2 cards")
	if face := s.get(cards.find(front)); face.status != http.StatusOK || face.body == s.get("/packs/quiz/faces/questions/Q-001/front.svg").body {
		s.t.Errorf("%s is not a translated card: %d", face.path, face.status)
	}
	card := s.get(cards.find(`href="([^"]*/cards/Q-001[^"]*)"`)).says("Español", "¿Cuál es la capital de", "translations/es.xlsx")
	s.get(card.find(`id="next" rel="next" href="([^"]*)"`)).says("¿Cuál es la capital de")
	s.get("/packs/quiz/cards?translation=es&q=cual+peru").says("1 card")
	s.get("/packs/quiz/cards/Q-001?translation=fr").says("What is the capital of")
}

func TestTheCardsOfADamagedTranslationSayWhy(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.post("/packs/quiz/translate", "language", "es")
	write(t, filepath.Join(s.dir, "quiz/translations/es.xlsx"), "PK")
	s.get("/packs/quiz/cards?translation=es").says("files cannot be used", "translations/es.xlsx")
}

func TestAnExpansionGoesOnFromItsBase(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.post("/packs/quiz/expand", "title", "More").says(`expansion of "Quiz"`)
	s.post(s.upload("/import", "into", "More", "files@a.csv", "question,answer\nWhat is the capital of Cuba?,Havana\n").path).says("Q-003")
	s.post("/packs/More/expand", "title", "Most")
	s.post(s.upload("/import", "into", "Most", "files@a.csv", capitals).path).says("already on card Q-001")
	if got, want := s.read("Most/pack.yaml"), "# Ours\ngame: trivia\ntitle: Most\nextends: [base/bundle.zip, base-2/bundle.zip]\n"; got != want {
		t.Errorf("pack.yaml is %q, want %q", got, want)
	}
}

func TestAnExpansionCatchesUpWithItsBase(t *testing.T) {
	t.Parallel()
	s := start(t, "quiz/pack.yaml", quizSettings+"brand: {colours: {Andes: \"#0b5394\"}}\n", "quiz/q.csv", capitals, "quiz/more.csv", "category,question,answer\nAndes,Who?,Me\n")
	const cuba = "What is the capital of Cuba?,Havana\n"
	s.post("/packs/quiz/expand", "title", "More")
	s.post(s.upload("/import", "into", "More", "files@a.csv", "question,answer\n"+cuba).path).says("Ready to print")
	if strings.Contains(s.get("/packs/More/print").text(), "has changed since") {
		t.Error("a base that is as it was passes for changed")
	}
	s.save(capitals+cuba, "4 rows on")
	s.get("/packs/More/print").says(`Its base box, "Quiz", has changed`)
	s.post("/packs/More/print", "way", "home").finished().says("1 card on", `Its base box, "Quiz", has changed`)
	s.post("/packs/More/base", "file", "base/bundle.zip").says("already on card Q-004")
}

func TestRunsOutlastARenamedPack(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	run := s.print("way", "shop").says("Questions shop/questions.pdf")
	must(t, os.Rename(filepath.Join(s.dir, "quiz"), filepath.Join(s.dir, "capitals")))
	s.get(strings.Replace(run.path, "quiz", "capitals", 1)).says("shop/questions.pdf")
}

func TestARefusedRunLeavesTheCardNumbersAlone(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.print("way", "home")
	lock := s.read("quiz/pack.lock")
	s.save("question,answer\nWhat is the capital of Chile?,Santiago\nWho has no answer?,\n", "1 error")
	s.get("/packs/quiz/print").says("Once the errors are mended")
	if s.print("way", "home").says("Mend 1 error"); s.read("quiz/pack.lock") != lock {
		t.Error("the lock has forgotten a printed card")
	}
}

func TestAReprintHasTheProfileOfItsRun(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	profile := func(name string) string {
		data, err := os.ReadFile(rendertest.Profile(t, name))
		must(t, err)
		return string(data)
	}
	first := s.upload("/packs/quiz/print", "way", "shop", "profile@a.icc", profile("default_cmyk")).finished()
	s.upload("/packs/quiz/print", "way", "shop", "profile@b.icc", profile("ps_cmyk")).finished()
	s.save(capitals+"Who?,Me\n", "3 rows on")
	reprint := s.print("way", "shop", "since", s.get(first.path).find(`name="since" value="([^"]*)"`)).says("1 card")
	if id := reprint.find(`name="run" value="([^"]*)"`); s.read("quiz/.mazo/runs/"+id+"/profile.icc") != profile("default_cmyk") {
		t.Error("the reprint has another run's profile")
	}
}

func TestACommaInAnOffsetIsADecimalMark(t *testing.T) {
	t.Parallel()
	o, err := homeOptions(url.Values{"backs-right": {"1,5"}, "backs-down": {" -2 "}, "stock": {"0,5"}})
	if want := (scene.Point{X: 3 * scene.MM / 2, Y: -2 * scene.MM}); err != nil || o.BackOffset != want || o.Stock != scene.MM/2 {
		t.Errorf("got %v and %v, %v", o.BackOffset, o.Stock, err)
	}
	startQuiz(t).print("way", "home", "backs-right", "1.5,-1").says(`"1.5,-1" is not a length`)
}

func TestARunSaysWhenItHasNoPackaging(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	const lacks = "These files have no packaging"
	s.print("way", "home").says(lacks)
	s.print("way", "shop").says(lacks)
	for _, way := range []string{"home", "shop"} {
		if p := s.print("way", way, "only", "box").says("box.pdf"); strings.Contains(p.text(), lacks) {
			t.Error(p.text())
		}
	}
}
