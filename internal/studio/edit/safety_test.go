package edit

import (
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/overlay"
)

const (
	quizSettings = "# Ours\ngame: trivia\ntitle: Quiz\n"
	capitals     = "question,answer\nWhat is the capital of Peru?,Lima\nWhat is the capital of Chile?,Santiago\n"
)

func startQuiz(t *testing.T, more ...string) *studio {
	t.Helper()
	return start(t, append([]string{"quiz/pack.yaml", quizSettings, "quiz/q.csv", capitals}, more...)...)
}

func TestOnlyItsOwnBrowserIsAnswered(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	if p := s.get("/packs/quiz/?key=" + testKey); p.path != "/packs/quiz/" {
		t.Errorf("the key stays in the address, %s", p.path)
	}
	status := func(client *http.Client, method, path string, change func(*http.Request)) int {
		r, err := http.NewRequestWithContext(t.Context(), method, s.url+path, nil)
		must(t, err)
		change(r)
		response, err := client.Do(r)
		must(t, err)
		must(t, response.Body.Close())
		return response.StatusCode
	}
	for _, route := range []string{
		"GET /", "GET /?key=wrong", "GET /?key=", "GET /events", "GET /static/base.css", "GET /packs/quiz/cards", "GET /packs/quiz/downloads/bundle.zip",
		"GET /packs/quiz/files/download?file=q.csv", "POST /quit", "POST /packs/quiz/lock", "POST /packs/quiz/lock?key=" + testKey, "POST /packs/quiz/play/",
	} {
		method, path, _ := strings.Cut(route, " ")
		if got := status(&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}, method, path, func(*http.Request) {}); got != http.StatusForbidden {
			t.Errorf("with no key, %s gives %d", route, got)
		}
	}
	for name, change := range map[string]func(*http.Request){
		"another site": func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"another port": func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:1") },
		"another host": func(r *http.Request) { r.Host = "example.org" },
	} {
		if got := status(s.client, http.MethodPost, "/packs/quiz/lock", change); got != http.StatusForbidden {
			t.Errorf("%s gets %d", name, got)
		}
	}
	if files := filesUnder(filepath.Join(s.dir, "quiz")); len(files) != 2 {
		t.Errorf("refused requests left %q", files)
	}
}

func TestNoNameLeadsOutOfTheFolder(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/more.csv", "question,answer,picture\nWho?,Me,../../a.png\nWhere?,Here,/tmp/a.png\n")
	for _, name := range []string{"../../a.png", `..\..\b.png`, "/c.png", "con.png", ".d.png", strings.Repeat("é", 300) + ".png"} {
		s.upload("/packs/quiz/pictures", "pictures@"+name, "x").says("1 picture was added")
	}
	s.upload("/packs/quiz/pictures", "pictures@pack.yaml", "x").says("is not a picture")
	for _, title := range []string{"../../out", "..", "output", "QUIZ", "a/b: c?", ".studio", "NUL"} {
		s.post("/new", "game", "trivia", "title", title).says("The pack is made", title)
	}
	s.post(s.upload("/import", "files@../../../e.csv", capitals).path).says("2 rows are now in")
	s.post("/packs/quiz/translate", "language", "../../x").says("does not know the language")

	var outside, folders []string
	for _, name := range filesUnder(filepath.Dir(s.dir)) {
		if inside, ok := strings.CutPrefix(name, "mazo/"); !ok {
			outside = append(outside, name)
		} else if folder, file, _ := strings.Cut(inside, "/"); file == "pack.yaml" {
			folders = append(folders, folder)
		}
	}
	if want := []string{"QUIZ 2", "_NUL", "a b c", "e", "mazo", "out", "output 2", "quiz", "studio"}; outside != nil || !slices.Equal(folders, want) {
		t.Errorf("wrote %q outside, and the packs %q", outside, folders)
	}
	if got, _ := filepath.Glob(filepath.Join(s.dir, "quiz", "*.png")); len(got) != 6 || s.read("quiz/pack.yaml") != quizSettings {
		t.Errorf("the pictures are %q", got)
	}
}

func TestNoLinkLeadsOutOfAPack(t *testing.T) {
	t.Parallel()
	s, outside := startQuiz(t, "quiz/more.csv", "question,answer,picture\nWho?,Me,pictures/a.png\n"), t.TempDir()
	secret := write(t, filepath.Join(outside, "secret.csv"), capitals)
	for link, target := range map[string]string{"pictures": outside, "translations": outside, "linked.csv": secret} {
		if err := os.Symlink(target, filepath.Join(s.dir, "quiz", link)); err != nil {
			t.Skip("this user cannot make links")
		}
	}
	s.upload("/packs/quiz/pictures", "pictures@a.png", "x").says("pictures")
	s.post("/packs/quiz/translate", "language", "ca").says("translations")
	s.post("/packs/quiz/open", "file", "linked.csv").says("not one of this pack's spreadsheets")
	if files := filesUnder(outside); len(files) != 1 {
		t.Errorf("outside the folder there is now %q", files)
	}
}

func TestOnlyAPacksOwnSpreadsheetsAreOpened(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/run.bat", "", "other.csv", capitals, "odd/pack.yaml", "game: trivia\ntranslations: {ca: ../other.csv, fr: run.bat}\n", "odd/run.bat", "")
	for _, name := range []string{"run.bat", "pack.yaml", "../other.csv", filepath.Join(s.dir, "other.csv"), ""} {
		for _, pack := range []string{"quiz", "odd"} {
			s.post("/packs/"+pack+"/open", "file", name).says("not one of this pack's spreadsheets")
			s.get("/packs/" + pack + "/files/download?file=" + name).says("not one of this pack's spreadsheets")
		}
	}
	s.post("/packs/quiz/open", "file", "q.csv")
	s.post("/packs/quiz/open", "run", "../..")
	s.wantOpened("quiz/q.csv", "quiz")
}

// endless is a file that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnUploadIsHeldToItsLimit(t *testing.T) {
	t.Parallel()
	s := start(t)
	body, w := io.Pipe()
	form := multipart.NewWriter(w)
	go func() {
		part, _ := form.CreateFormFile("files", "huge.csv")
		_, _ = io.CopyN(part, endless{}, overlay.MaxFile+1)
		_ = w.CloseWithError(form.Close())
	}()
	s.send(http.MethodPost, "/import", form.FormDataContentType(), body, "").says(`"huge.csv" is over 100 MB`)
	cut := "--b\r\nContent-Disposition: form-data; name=files; filename=a.csv\r\n\r\n" + capitals
	s.send(http.MethodPost, "/import", "multipart/form-data; boundary=b", strings.NewReader(cut), "").says("did not arrive whole")
	if files := filesUnder(s.dir); files != nil {
		t.Errorf("refused uploads left %q", files)
	}
}

func TestASaveDuringAReviewIsNotLost(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	theirs, mine := strings.Replace(capitals, "Lima", "Cuzco", 1), capitals+"What is the capital of Cuba?,Havana\n"
	review := s.upload("/packs/quiz/version?file=q.csv", "files@back.csv", theirs).says("1 row changed", "Cuzco")
	otherTab := s.upload("/packs/quiz/version?file=q.csv", "files@back.csv", capitals)
	write(t, filepath.Join(s.dir, "quiz/q.csv"), mine)
	review = review.accept().says("was saved while you were looking", "1 row removed", "Havana")
	if s.read("quiz/q.csv") != mine {
		t.Fatal("a save was overwritten unseen")
	}
	files := review.accept().says("Replaced: q.csv")
	otherTab.accept().says("was saved while you were looking")
	if s.read("quiz/q.csv") != theirs {
		t.Fatal("the accepted version is not in place")
	}
	s.get(files.find(`href="([^"]*review\?kept[^"]*)"`)).says("1 row added").accept()
	if s.read("quiz/q.csv") != mine {
		t.Error("the earlier version was not restored")
	}
}

func TestAVersionAcceptedWhileExcelHasTheOldOneIsKeptToo(t *testing.T) {
	t.Parallel()
	s := startQuiz(t, "quiz/~$q.csv", "")
	s.upload("/packs/quiz/version?file=q.csv", "files@back.csv", strings.Replace(capitals, "Lima", "Cuzco", 1)).says("Close it first").accept()
	write(t, filepath.Join(s.dir, "quiz/q.csv"), capitals)
	s.get(s.get("/packs/quiz/files").find(`href="([^"]*review\?kept[^"]*)"`)).says("Cuzco")
}

func TestTwoTabsOfSettingsKeepEachOthersChanges(t *testing.T) {
	t.Parallel()
	s := startQuiz(t)
	s.upload("/packs/quiz/settings", "title", "Capitals", "was-title", "Quiz", "credits", "", "was-credits", "").says("The settings are saved")
	s.upload("/packs/quiz/settings", "title", "Quiz", "was-title", "Quiz", "credits", "Us", "was-credits", "")
	if got, want := s.read("quiz/pack.yaml"), "# Ours\ngame: trivia\ntitle: Capitals\ncredits: Us\n"; got != want {
		t.Errorf("pack.yaml is %q, want %q", got, want)
	}
}

func TestAnEditorsTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img src=x onerror=alert(1)>`
	s := startQuiz(t)
	sheet := "question,answer,category," + markup + "\nIs " + markup + " a tag?," + markup + "," + markup + ",x\n"
	pages := []page{s.upload("/import", "files@a.csv", sheet)}
	review := s.upload("/packs/quiz/version?file=q.csv", "files@a.csv", sheet)
	review.accept()
	pages = append(pages, review, s.upload("/packs/quiz/settings", "title", markup), s.get("/"), s.get("/packs/quiz/files"))
	for _, p := range pages {
		if strings.Contains(p.body, "<img src=x") || !strings.Contains(p.body, "&lt;img src=x") {
			t.Errorf("%s does not show the markup as text", p.path)
		}
	}
}
