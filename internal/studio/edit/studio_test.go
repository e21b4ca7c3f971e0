package edit

import (
	"bytes"
	"context"
	"html"
	"io"
	"io/fs"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mazo-cards/mazo/internal/project/library"
)

const testKey = "open-sesame"

// studio is a running studio, and a client that has its key.
type studio struct {
	t        *testing.T
	url, dir string
	client   *http.Client
	stop     func()
	stopped  chan struct{}

	mu     sync.Mutex
	opened []string // by the editor's own programs
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// start runs a studio on a new folder with some files, given as names and contents.
func start(t *testing.T, files ...string) *studio {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mazo")
	for i := 0; i < len(files); i += 2 {
		write(t, filepath.Join(dir, files[i]), files[i+1])
	}
	return startOn(t, dir)
}

func startOn(t *testing.T, dir string) *studio {
	t.Helper()
	packs, err := library.Open(dir, nil)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	jar, err := cookiejar.New(nil)
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	s := &studio{t: t, url: "http://" + listener.Addr().String(), dir: dir, client: &http.Client{Jar: jar}, stopped: make(chan struct{})}
	s.stop = func() {
		s.client.CloseIdleConnections()
		cancel()
		<-s.stopped
	}
	go func() {
		defer close(s.stopped)
		if err := Serve(ctx, listener, Options{Library: packs, Key: testKey, Open: s.open}); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(s.stop)
	s.get("/?key=" + testKey)
	return s
}

func (s *studio) open(path string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opened = append(s.opened, path)
	return nil
}

// takeOpened returns what has been opened since it was last called.
func (s *studio) takeOpened() (paths []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	paths, s.opened = s.opened, nil
	return paths
}

func (s *studio) wantOpened(names ...string) {
	s.t.Helper()
	for i := range names {
		names[i] = filepath.Join(s.dir, names[i])
	}
	if opened := s.takeOpened(); !slices.Equal(opened, names) {
		s.t.Errorf("opened %q, want %q", opened, names)
	}
}

func write(t testing.TB, path, content string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}

func (s *studio) read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	must(s.t, err)
	return string(data)
}

// filesUnder lists the files in a folder and those below it, with forward slashes.
func filesUnder(dir string) (names []string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// page is an answer, after any redirects.
type page struct {
	s          *studio
	status     int
	path, body string
}

func (s *studio) send(method, path, contentType string, body io.Reader, from string) page {
	s.t.Helper()
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, body)
	must(s.t, err)
	r.Header.Set("Content-Type", contentType)
	if from != "" {
		r.Header.Set("Referer", s.url+from)
	}
	response, err := s.client.Do(r)
	must(s.t, err)
	data, err := io.ReadAll(response.Body)
	must(s.t, err)
	must(s.t, response.Body.Close())
	return page{s, response.StatusCode, response.Request.URL.RequestURI(), string(data)}
}

func (s *studio) get(path string) page {
	s.t.Helper()
	return s.send(http.MethodGet, path, "", nil, "")
}

// post sends a form of names and values from the page at its own address.
func (s *studio) post(path string, fields ...string) page {
	s.t.Helper()
	form, from := url.Values{}, ""
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	if strings.Contains(path, "?") {
		from = path
	}
	return s.send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()), from)
}

// upload sends a form of names and values, in which the name "field@a.csv" stands for a file.
func (s *studio) upload(path string, fields ...string) page {
	s.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		if field, name, isFile := strings.Cut(fields[i], "@"); isFile {
			part, err := form.CreateFormFile(field, name)
			must(s.t, err)
			_, err = io.WriteString(part, fields[i+1])
			must(s.t, err)
		} else {
			must(s.t, form.WriteField(field, fields[i+1]))
		}
	}
	must(s.t, form.Close())
	return s.send(http.MethodPost, path, form.FormDataContentType(), &body, "")
}

var tags = regexp.MustCompile(`<[^>]*>`)

func (p page) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(p.body, " "))), " ")
}

func (p page) says(texts ...string) page {
	p.s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.s.t.Fatalf("%s does not say %q:\n%s", p.path, text, p.text())
		}
	}
	return p
}

// find returns what a pattern's group matches in the page's HTML.
func (p page) find(pattern string) string {
	p.s.t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(p.body)
	if match == nil {
		p.s.t.Fatalf("%s has no %s:\n%s", p.path, pattern, p.text())
	}
	return html.UnescapeString(match[1])
}

// accept presses the button of a page of differences.
func (p page) accept() page {
	p.s.t.Helper()
	return p.s.post(p.find(`id="decision" method="post" action="([^"]*)"`), "fingerprint", p.find(`name="fingerprint" value="(\w+)"`))
}

// finished follows a job's page until the job has ended.
func (p page) finished() page {
	p.s.t.Helper()
	for strings.Contains(p.body, "data-poll") {
		time.Sleep(20 * time.Millisecond)
		p = p.s.get(p.path)
	}
	return p
}
