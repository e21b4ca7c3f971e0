package preview

import (
	"html"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

// patience is how long a wait may take before it counts as hung.
const patience = 3 * time.Minute

// site is a running preview.
type site struct {
	t   testing.TB
	url string
}

func start(t testing.TB, paths ...string) site {
	t.Helper()
	return startIn(t, diag.English(), paths...)
}

func startIn(t testing.TB, asked *diag.Catalog, paths ...string) site {
	t.Helper()
	var sources []pack.Source
	for _, path := range paths {
		found, err := project.Locate(path, "")
		must(t, err)
		sources = append(sources, found...)
	}
	server := httptest.NewServer(newHandler(t.Context(), sources, asked))
	t.Cleanup(server.Close)
	return site{t, server.URL}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (s site) fetch(path string) reply {
	s.t.Helper()
	return s.read(http.Get(s.url + path))
}

func (s site) read(response *http.Response, err error) reply {
	s.t.Helper()
	must(s.t, err)
	body, err := io.ReadAll(response.Body)
	must(s.t, err)
	must(s.t, response.Body.Close())
	return reply{response.StatusCode, response.Header, string(body)}
}

func (s site) get(path string) string {
	s.t.Helper()
	r := s.fetch(path)
	if r.status != http.StatusOK {
		s.t.Fatalf("GET %s: %d\n%s", path, r.status, text(r.body))
	}
	return r.body
}

var tags = regexp.MustCompile(`<[^>]*>`)

// text returns a page's words.
func text(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(page, " "))), " ")
}

// mismatch returns the first phrase that a page fails. One that starts with "!"
// must be absent.
func mismatch(page string, phrases []string) string {
	words := text(page)
	for _, phrase := range phrases {
		if wanted, absent := strings.CutPrefix(phrase, "!"); strings.Contains(words, wanted) == absent {
			return phrase
		}
	}
	return ""
}

func (s site) shows(path string, phrases ...string) {
	s.t.Helper()
	if page := s.get(path); mismatch(page, phrases) != "" {
		s.t.Errorf("%s fails %q:\n%s", path, mismatch(page, phrases), text(page))
	}
}

// comesToShow waits for a page to catch up with the files.
func (s site) comesToShow(path string, phrases ...string) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); mismatch(s.fetch(path).body, phrases) != ""; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.shows(path, phrases...)
			s.t.FailNow()
		}
	}
}

// all returns the first group of each of a pattern's matches in a page.
func all(pattern, page string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

func (s site) cards(path string) []string {
	s.t.Helper()
	return all(`id="tile-([^"]*)"`, s.get(path))
}

// starter copies a starter pack to a folder of the same name, and returns it.
func starter(t testing.TB, name string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	files, err := fs.Sub(content.FS, name)
	must(t, err)
	must(t, os.CopyFS(dir, files))
	return dir
}

// spanish writes a small Spanish pack to a folder named GAME-es, and returns it.
func spanish(t testing.TB, game string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), game+"-es")
	must(t, os.CopyFS(dir, packtest.Spanish(game)))
	return dir
}

// folder makes a folder named quiz, from names and contents.
func folder(t testing.TB, files ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "quiz")
	for i := 0; i < len(files); i += 2 {
		write(t, filepath.Join(dir, files[i]), files[i+1])
	}
	return dir
}

func write(t testing.TB, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// edited returns a workbook with cells of one tab changed, given as addresses and values.
func edited(t testing.TB, path, tab string, cells ...string) string {
	t.Helper()
	book, err := excelize.OpenFile(path)
	must(t, err)
	for i := 0; i < len(cells); i += 2 {
		must(t, book.SetCellStr(tab, cells[i], cells[i+1]))
	}
	data, err := book.WriteToBuffer()
	must(t, err)
	must(t, book.Close())
	return data.String()
}

// save replaces a file as Excel does: beside a lock file, it writes a temporary
// file, moves the old one away, and moves the new one in.
func save(t testing.TB, path, content string) {
	t.Helper()
	dir := filepath.Dir(path)
	fresh, old := filepath.Join(dir, "5D1C7A00"), filepath.Join(dir, "9B3E41F2.tmp")
	write(t, filepath.Join(dir, "~$"+filepath.Base(path)), "held")
	write(t, fresh, content)
	must(t, os.Rename(path, old))
	must(t, os.Rename(fresh, path))
	must(t, os.Remove(old))
}

const (
	triviaPack = "game: trivia\n"
	capitals   = `category,question,answer,wrong 1
Geography,What is the capital of Perú?,Lima,
Geography,Which river runs through Cairo?,The Nile,The Congo
Music,Who wrote “Clair de lune”?,Debussy,
`
)
