package preview

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/testing/browsertest"
)

var screenshot = flag.Bool("screenshot", false, "write docs/images/serve.png")

func says(phrase string) string { return fmt.Sprintf("document.body.innerText.includes(%q)", phrase) }

func TestFindingComesAndGoesInBrowser(t *testing.T) {
	dir := starter(t, "egb")
	book := filepath.Join(dir, "questions.xlsx")
	image, err := filepath.Abs("../../../docs/images/serve.png")
	must(t, err)
	t.Chdir(filepath.Dir(dir))
	s, tab := start(t, "egb"), browsertest.Open(t)
	sound := read(t, book)
	tab.Resize(1200, 975)
	tab.Go(s.url)
	tab.Wait(says("No findings"))
	browsertest.Eval[bool](tab, "window.samePage = true")

	save(t, book, edited(t, book, "Individual", "D3", "Tipex"))
	tab.Wait(says("answer-not-listed"))
	if got := tab.Text(".finding"); !strings.Contains(got, "D3") || !strings.Contains(got, "did you mean") {
		t.Errorf("the finding reads %q", got)
	}
	if *screenshot {
		tab.Screenshot(image)
	}
	save(t, book, sound)
	tab.Wait(says("No findings") + " && window.samePage")
}

func TestReaderKeepsTheirPlaceInBrowser(t *testing.T) {
	dir := starter(t, "trivia")
	book := filepath.Join(dir, "questions.xlsx")
	s, tab := start(t, dir), browsertest.Open(t)
	tab.Go(s.url + "/packs/trivia/cards")
	tab.Click("[name=guides]")
	tab.Do(chromedp.SendKeys(chromedp.CSS("[name=q]"), "q-00"))
	tab.Wait(`document.querySelectorAll(".tile").length === 9 && location.search === "?q=q-00&guides=on"`)

	// One card is turned with the mouse, and one with the keyboard.
	tab.Click("#tile-Q-001 .faces")
	tab.Do(chromedp.Focus(chromedp.CSS("#tile-Q-005 a")), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(" "))
	const place = `JSON.stringify({
		top: Math.round(document.querySelector("#tile-Q-006").getBoundingClientRect().top),
		focus: document.activeElement.closest(".tile")?.id,
		turned: [...document.querySelectorAll(".tile:has(:checked)")].map((tile) => tile.id),
		filters: [...new FormData(document.forms.filters).values()].join("").trim(),
	})`
	browsertest.Eval[bool](tab, `document.querySelector("#tile-Q-006").scrollIntoView(), true`)
	before := browsertest.Eval[string](tab, place)
	if !strings.HasSuffix(before, `"focus":"tile-Q-006","turned":["tile-Q-001","tile-Q-006"],"filters":"q-00on"}`) {
		t.Fatalf("before any save: %s", before)
	}
	faulty := edited(t, book, "Questions", "C2", "")
	for _, step := range []struct{ content, until string }{
		{faulty, `document.querySelector("#tile-Q-001 .chip.error")`},
		{faulty[:100], says(staleNotice)},
		{read(t, book), `!document.querySelector(".error")`},
	} {
		save(t, book, step.content)
		tab.Wait(step.until)
		if after := browsertest.Eval[string](tab, place); after != before {
			t.Errorf("once %s, the place went from\n%s to\n%s", step.until, before, after)
		}
	}
}

// A browser has six connections for a server, which one stream a tab would use up.
func TestManyTabsFollowInBrowser(t *testing.T) {
	sheet := filepath.Join(folder(t, "quiz.csv", capitals), "quiz.csv")
	s, tabs := start(t, sheet), []*browsertest.Tab{browsertest.Open(t)}
	for range 6 {
		tabs = append(tabs, tabs[0].Another())
	}
	for _, tab := range tabs {
		tab.Go(s.url + "/packs/quiz/downloads")
		tab.Wait("!document.hidden")
	}
	write(t, sheet, capitals+"Music,Who has no answer?,,\n")
	for _, tab := range tabs {
		tab.Wait(says("Some rows have errors"))
	}
	// The first tab holds the stream, and another must take it over.
	tabs[0].Go("about:blank")
	write(t, sheet, capitals)
	for _, tab := range tabs[1:] {
		tab.Wait("!" + says("Some rows have errors"))
	}
}

func TestRestartInBrowser(t *testing.T) {
	sheet := filepath.Join(folder(t, "quiz.csv", capitals), "quiz.csv")
	sources, err := project.Locate(sheet, "")
	must(t, err)
	// The port is held throughout, or another test could take it between the two runs.
	var running atomic.Pointer[http.Handler]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		handler := running.Load()
		if handler == nil {
			panic(http.ErrAbortHandler)
		}
		(*handler).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	tab := browsertest.Open(t)

	running.Store(new(newHandler(t.Context(), sources, diag.English())))
	tab.Go(server.URL)
	running.Store(nil)
	server.CloseClientConnections()
	tab.Wait(says("mazo serve has stopped"))
	write(t, sheet, capitals+"Music,Who sang Respect?,Aretha Franklin,\n")
	running.Store(new(newHandler(t.Context(), sources, diag.English())))
	tab.Wait(says("4 rows") + " && !" + says("has stopped"))
}

func TestDownloadInBrowserWithoutScripts(t *testing.T) {
	s, tab := start(t, folder(t, "pack.yaml", triviaPack, "q.csv", capitals)), browsertest.Open(t)
	saved := t.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: saved})
	must(t, err)
	_, err = chromedp.Call(tab.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)

	tab.Go(s.url + "/packs/quiz/cards")
	tab.Do(chromedp.SendKeys(chromedp.CSS("[name=q]"), "nile"))
	tab.Follow(".apply")
	tab.Wait(says("1 card"))

	tab.Follow(`.bar a[href$="/downloads"]`)
	tab.Do(chromedp.SendKeys(chromedp.CSS("[name=paper]"), "L"))
	tab.Click("#cards-pdf")
	if pdf := downloaded(t, saved); !strings.Contains(pdf, "/MediaBox [0 0 612.00 792.00]") || !strings.Contains(pdfText(t, pdf), "Debussy") {
		t.Error("the download is not the cards on Letter paper")
	}
}

// downloaded waits for the quiz's cards to arrive in a folder, and returns them.
func downloaded(t *testing.T, dir string) string {
	t.Helper()
	file := filepath.Join(dir, "quiz-cards.pdf")
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if info, err := os.Stat(file); err == nil && info.Size() > 0 {
			break
		}
	}
	return read(t, file)
}

func TestRefusalGoesInBrowser(t *testing.T) {
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals+"Music,Who has no answer?,,\n")
	s, tab, saved := start(t, dir), browsertest.Open(t), t.TempDir()
	_, err := chromedp.CallBrowser(tab.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: saved})
	must(t, err)
	refused := says("Nothing was downloaded")
	for _, remedy := range []func(){
		func() { tab.Click("[name=skip-invalid]"); tab.Click("#cards-pdf"); downloaded(t, saved) },
		func() { save(t, filepath.Join(dir, "q.csv"), capitals) },
	} {
		tab.Go(s.url + "/packs/quiz/downloads?paper=letter")
		tab.Follow("#cards-pdf")
		tab.Wait(refused + ` && location.pathname === "/packs/quiz/downloads"`)
		remedy()
		tab.Wait("!" + refused + ` && document.forms.options.paper.value === "letter"`)
	}
	tab.Wait("!" + says("Some rows have errors"))
}

func TestFindingsOnAPhoneInBrowser(t *testing.T) {
	const sheet = "Questions for the individual deck/Individual.csv"
	s, tab := start(t, folder(t, "pack.yaml", "game: egb\n", sheet, strings.Replace(halfBoxRows, "The Walkman", "", 1))), browsertest.Open(t)
	tab.Resize(360, 640)
	tab.Go(s.url + "/packs/quiz/?finding=missing-value")
	const share = `document.querySelector(".finding-head > span").offsetWidth / document.querySelector(".finding-head").offsetWidth`
	if got := browsertest.Eval[float64](tab, share); got < 0.9 {
		t.Errorf("a long file name is squeezed into %.2f of its line", got)
	}
	tab.Follow(".finding:last-child .to-card")
	tab.Wait(`((box) => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(":target .finding").getBoundingClientRect())`)
	if got := tab.Text(":target .finding"); !strings.Contains(got, "D6") {
		t.Errorf("the link leads to %q", got)
	}
}

func TestPagesFitSmallScreensInBrowser(t *testing.T) {
	long := strings.Repeat("Unbroken", 30)
	packs := []string{spanish(t, "egb"), folder(t, "pack.yaml", triviaPack+"title: "+long, "q.csv", capitals+long+","+long+",,\n")}
	const overflow = `Math.max(...[...document.querySelectorAll("html, nav, .finding-spot")].map((e) => e.scrollWidth - e.clientWidth))`
	tab := browsertest.Open(t)
	for _, c := range diag.Catalogs() {
		s := startIn(t, c, packs...)
		for _, path := range []string{
			"/", "/packs/quiz/", "/packs/quiz/cards", "/packs/quiz/cards/Q-004", "/packs/egb-es/pieces", "/packs/egb-es/downloads", "/packs/egb-es/play/",
		} {
			tab.Go(s.url + path)
			for _, width := range []int64{768, 360} {
				tab.Resize(width, 1024)
				if over := browsertest.Eval[int](tab, overflow); over > 0 {
					t.Errorf("%s in %s is %d pixels too wide for %d", path, c.Language(), over, width)
				}
			}
		}
	}
}
