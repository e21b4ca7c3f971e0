package preview

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/layouts"
)

const staleNotice = "The latest save cannot be used"

func TestWorkbookThroughItsSaves(t *testing.T) {
	t.Parallel()
	dir := starter(t, "trivia")
	book := filepath.Join(dir, "questions.xlsx")
	sound, faulty := read(t, book), edited(t, book, "Questions", "C2", "")
	s := start(t, dir)
	s.shows("/", "No findings")

	save(t, book, faulty)
	s.comesToShow("/", "error C2", "!"+staleNotice)

	write(t, book, sound[:len(sound)/2])
	s.comesToShow("/", staleNotice, "unreadable", "error C2")
	s.shows("/packs/trivia/cards", staleNotice, "Q-001")
	if r := s.fetch("/packs/trivia/downloads/cards.pdf?skip-invalid=on"); r.status != http.StatusConflict {
		t.Errorf("an earlier save can be downloaded: %d", r.status)
	}
	write(t, book, sound)
	s.comesToShow("/", "No findings", "Ready to print", "!"+staleNotice)

	must(t, os.Remove(book))
	s.comesToShow("/packs/trivia/cards", staleNotice, "no spreadsheet", "Q-001")
	s.shows("/", staleNotice, "Cannot be printed", "!Ready to print", "!No findings")
	write(t, book, faulty)
	s.comesToShow("/", "error C2", "!"+staleNotice)
}

func TestBrokenLayoutKeepsTheLastView(t *testing.T) {
	t.Parallel()
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals)
	s := start(t, dir)
	const face = "/packs/quiz/faces/questions/Q-001/front.svg"
	before := s.get(face)
	builtIn, err := fs.ReadFile(layouts.FS, "trivia/cards.yaml")
	must(t, err)
	own := filepath.Join(dir, "layouts", "trivia", "cards.yaml")

	write(t, own, strings.Replace(string(builtIn), "size: [63, 88]", "size: wide", 1))
	s.comesToShow("/packs/quiz/cards", staleNotice, "layouts/trivia/cards.yaml", "line ", "bad-layout", "Q-003")
	if s.get(face) != before {
		t.Error("the card changed under a broken layout")
	}
	write(t, own, strings.Replace(string(builtIn), "size: [63, 88]", "size: [64, 89]", 1))
	s.comesToShow("/", "!"+staleNotice)
	if !strings.Contains(s.get(face), `width="64mm"`) {
		t.Error("the card does not follow the mended layout")
	}
}

func TestPackThatStartsBroken(t *testing.T) {
	t.Parallel()
	for name, files := range map[string][]string{
		"settings": {"pack.yaml", "game: chess\n"},
		"layout":   {"layouts/trivia/cards.yaml", "decks: ["},
		"workbook": {"more.xlsx", "PK"},
	} {
		dir := folder(t, append([]string{"pack.yaml", triviaPack, "q.csv", capitals}, files...)...)
		s := start(t, dir)
		for _, page := range []string{"", "cards", "pieces", "downloads"} {
			s.shows("/packs/quiz/"+page, "files cannot be used")
		}
		for _, page := range []string{"cards/Q-001", "faces/questions/Q-001/front.svg", "downloads/cards.pdf", "downloads/bundle.zip", "downloads/findings.xlsx", "play/"} {
			if r := s.fetch("/packs/quiz/" + page); r.status >= http.StatusInternalServerError {
				t.Errorf("with a broken %s, %s gives %d: %s", name, page, r.status, text(r.body))
			}
		}
		must(t, os.Remove(filepath.Join(dir, files[0])))
		write(t, filepath.Join(dir, "pack.yaml"), triviaPack)
		s.comesToShow("/", "No findings", "!files cannot be used")
	}
}

// panickyFS panics when q.csv is opened, for as long as it is armed.
type panickyFS struct {
	fs.FS
	armed *atomic.Bool
}

func (f panickyFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.FS, name) }

func (f panickyFS) Open(name string) (fs.File, error) {
	if name == "q.csv" && f.armed.Load() {
		panic("index out of range")
	}
	return f.FS.Open(name)
}

func TestAPanicInABuildBecomesANotice(t *testing.T) {
	t.Parallel()
	const fault = "mazo failed while it was reading this pack: index out of range"
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals)
	sources, err := project.Locate(dir, "")
	must(t, err)
	var armed atomic.Bool
	armed.Store(true)
	sources[0].FS = panickyFS{sources[0].FS, &armed}
	server := httptest.NewServer(newHandler(t.Context(), sources, diag.English()))
	t.Cleanup(server.Close)
	s := site{t, server.URL}
	s.shows("/", fault, "Cannot be printed")
	for _, page := range []string{"cards", "pieces", "downloads", "play/"} {
		s.get("/packs/quiz/" + page)
	}

	armed.Store(false)
	save(t, filepath.Join(dir, "q.csv"), capitals)
	s.comesToShow("/", "Ready to print", "!"+fault)

	armed.Store(true)
	save(t, filepath.Join(dir, "q.csv"), capitals+"Music,Who wrote Carmen?,Bizet,\n")
	s.comesToShow("/packs/quiz/cards", staleNotice, fault, "Q-003")
	for _, file := range []string{"cards.pdf", "bundle.zip"} {
		if r := s.fetch("/packs/quiz/downloads/" + file + "?skip-invalid=on"); r.status != http.StatusConflict {
			t.Errorf("%s gives %d after a panic", file, r.status)
		}
	}
}

func TestBareSpreadsheetAndItsPictures(t *testing.T) {
	t.Parallel()
	dir := folder(t, "quiz.csv", capitals)
	s := start(t, filepath.Join(dir, "quiz.csv"))
	s.shows("/", "3 rows")
	save(t, filepath.Join(dir, "quiz.csv"), "question,answer,picture\nWhat is this?,Night,art\\new\\a.png\n")
	s.comesToShow("/", "1 row", "picture-missing")
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 900, 600))))
	write(t, filepath.Join(dir, "art", "new", "a.png"), picture.String())
	s.comesToShow("/", "No findings")
}

func TestWhatWakesTheWatcher(t *testing.T) {
	t.Parallel()
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals)
	sources, err := project.Locate(dir, "")
	must(t, err)
	w := newWatcher(sources[0])
	defer w.close()
	patient, giveUp := context.WithTimeout(t.Context(), patience)
	defer giveUp()

	for _, name := range []string{"~$q.xlsx", ".~lock.q.csv#", "lu123.tmp", "output/quiz/cards.pdf", ".git/index", "proofs/.mazo/lock", "proofs/cards.pdf"} {
		write(t, filepath.Join(dir, name), "x")
	}
	soon, cancel := context.WithTimeout(t.Context(), 5*settleTime)
	defer cancel()
	if w.wait(t.Context(), soon.Done()) {
		t.Error("lock files and outputs count as a change")
	}

	if w.notifier == nil {
		t.Skip("the system has no file events to spare")
	}
	// Only an event can tell of a file whose size and time are as they were.
	sheet := filepath.Join(dir, "more", "new", "q.csv")
	write(t, sheet, "before")
	if !w.wait(patient, nil) {
		t.Fatal("a file in a new folder is no change")
	}
	info, err := os.Stat(sheet)
	must(t, err)
	write(t, sheet, "after!")
	must(t, os.Chtimes(sheet, info.ModTime(), info.ModTime()))
	if !w.wait(patient, nil) {
		t.Error("a new folder is not watched")
	}
}

// watcherWithoutEvents returns a watcher of a new pack, which the system tells nothing.
func watcherWithoutEvents(t *testing.T) (*watcher, string) {
	t.Helper()
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", capitals)
	sources, err := project.Locate(dir, "")
	must(t, err)
	w := newWatcher(sources[0])
	w.close()
	return w, dir
}

func TestAChangeIsNoticedWithoutEvents(t *testing.T) {
	t.Parallel()
	w, dir := watcherWithoutEvents(t)
	w.notifier = nil
	time.AfterFunc(5*settleTime, func() { _ = os.Remove(filepath.Join(dir, "q.csv")) })
	patient, giveUp := context.WithTimeout(t.Context(), patience)
	defer giveUp()
	if !w.wait(patient, nil) {
		t.Error("the change went unnoticed")
	}
}

// fullCache takes nothing, and counts what it is offered.
type fullCache struct{ offers atomic.Int32 }

func (*fullCache) Get(string) ([]byte, bool) { return nil, false }

func (c *fullCache) Put(string, []byte) error {
	c.offers.Add(1)
	return errors.New("the disk is full")
}

func TestOnlyChangedPicturesAreDecodedAgain(t *testing.T) {
	t.Parallel()
	grey := func(width int) string {
		var b bytes.Buffer
		must(t, png.Encode(&b, image.NewGray(image.Rect(0, 0, width, 600))))
		return b.String()
	}
	dir := folder(t, "pack.yaml", triviaPack, "q.csv", "question,answer,picture\nWhat?,A,a.png\nWho?,B,b.png\n", "a.png", grey(900), "b.png", grey(901))
	sources, err := project.Locate(dir, "")
	must(t, err)
	cache := new(fullCache)
	sources[0].Cache = cache
	p := NewSite(t.Context(), SiteOptions{}).servePack("quiz", sources[0])
	_, changed := p.changes.latest()
	<-p.ready
	forBoth := cache.offers.Swap(0)
	// The picture is replaced in one step, so that the next reading is the only one.
	fresh := filepath.Join(dir, "b.tmp")
	write(t, fresh, grey(902))
	must(t, os.Rename(fresh, filepath.Join(dir, "b.png")))
	<-changed
	if forOne := cache.offers.Load(); forOne == 0 || 2*forOne != forBoth {
		t.Errorf("two pictures made %d copies, and changing one made %d", forBoth, forOne)
	}
}

func TestBrandFilesThroughTheirSaves(t *testing.T) {
	t.Parallel()
	logo := func(paint string) string {
		return `<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" ` + paint + `/></svg>`
	}
	dir := folder(t, "pack.yaml", "game: trivia\nbrand: {logo: brand/logo.svg}\n", "q.csv", "question,answer\nWho?,Me\n", "brand/logo.svg", logo(`fill="#123456"`))
	s := start(t, dir)
	const face = "/packs/quiz/faces/questions/Q-001/back.svg"
	if !strings.Contains(s.get(face), "#123456") {
		t.Error("the card has no logo")
	}
	save(t, filepath.Join(dir, "brand", "logo.svg"), logo(`opacity="0.5"`))
	s.comesToShow("/", "opacity under 100%")
	save(t, filepath.Join(dir, "brand", "logo.svg"), logo(`fill="#654321"`))
	s.comesToShow("/", "No findings")
	if !strings.Contains(s.get(face), "#654321") {
		t.Error("the card keeps the old logo")
	}
}
