package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

func TestGuard(t *testing.T) {
	for _, c := range []struct {
		method, host string
		headers      []string
		allowed      bool
	}{
		{"GET", "127.0.0.1:8080", nil, true},
		{"GET", "LocalHost:9000", nil, true},
		{"GET", "[::1]:8080", nil, true},
		{"GET", "localhost", nil, true},
		{"GET", "example.com:8080", nil, false},
		{"GET", "localhost.example.com:8080", nil, false},
		{"GET", "127.0.0.1.example.com", nil, false},
		{"GET", "", nil, false},
		{"GET", "localhost", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, true},
		{"GET", "localhost", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image"}, false},
		{"GET", "localhost", []string{"Sec-Fetch-Site", "same-site", "Sec-Fetch-Dest", "iframe"}, false},
		{"POST", "localhost:8080", []string{"Sec-Fetch-Site", "same-origin"}, true},
		{"POST", "localhost:8080", []string{"Origin", "http://localhost:8080"}, true},
		{"POST", "localhost:8080", []string{"Origin", "http://localhost:3000"}, false},
		{"POST", "localhost:8080", []string{"Origin", "null"}, false},
		{"POST", "localhost:8080", []string{"Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document"}, false},
	} {
		r, w, reached := httptest.NewRequest(c.method, "/", nil), httptest.NewRecorder(), false
		r.Host = c.host
		for i := 0; i < len(c.headers); i += 2 {
			r.Header.Set(c.headers[i], c.headers[i+1])
		}
		Guard(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached = true }), 0).ServeHTTP(w, r)
		if reached != c.allowed || (w.Code == http.StatusForbidden) == c.allowed {
			t.Errorf("%s for %q with %q: status %d, reached %t", c.method, c.host, c.headers, w.Code, reached)
		}
		csp := w.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(csp, "default-src 'none'") || strings.Contains(csp, "unsafe") || w.Header().Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s for %q has the headers %v", c.method, c.host, w.Header())
		}
	}
}

func TestStatic(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("GET /static/{file}", Static())
	for name, want := range map[string]string{
		"live.js": "text/javascript", "base.css": "text/css", "roboto-bold.ttf": "font/ttf", "none.css": "", "..%2fshell.html": "",
	} {
		w := httptest.NewRecorder()
		mux.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/static/"+name, nil))
		if got := w.Header().Get("Content-Type"); (w.Code == http.StatusNotFound) != (want == "") || !strings.HasPrefix(got, want) {
			t.Errorf("%s: %d %s", name, w.Code, got)
		}
	}
}

func TestALanguageThatWasAskedForComesBeforeTheBrowsers(t *testing.T) {
	spanish, _ := diag.CatalogFor("es")
	for _, c := range []struct {
		asked         *diag.Catalog
		browser, want string
	}{
		{nil, "", "en"},
		{nil, "es-MX,es;q=0.9,en;q=0.8", "es"},
		{nil, "en-GB,es;q=0.8", "en"},
		{nil, "fr,es;q=0.5", "es"},
		{nil, "ja", "en"},
		{nil, ";;q=x", "en"},
		{spanish, "en-GB", "es"},
		{diag.English(), "es", "en"},
	} {
		r, got := httptest.NewRequest(http.MethodGet, "/", nil), ""
		r.Header.Set("Accept-Language", c.browser)
		ChooseLanguage(c.asked, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { got = Catalog(r).Language() })).ServeHTTP(httptest.NewRecorder(), r)
		if got != c.want {
			t.Errorf("a browser that accepts %q gets %s, want %s", c.browser, got, c.want)
		}
	}
}

func TestUpright(t *testing.T) {
	for _, degrees := range []float64{0, 90, -90} {
		back := []scene.Item{&scene.Text{Text: "7"}, &scene.Group{Transform: scene.Rotate(degrees), Items: []scene.Item{&scene.Text{Text: "A question"}}}}
		face := Upright(scene.Piece{W: 70, H: 120, Back: back}, scene.Back)
		if x, _ := readingDirection(face.Front, scene.Matrix{}); x < 9 || (face.W == 70) != (degrees == 0) {
			t.Errorf("text at %v° gives a face %d wide that reads %v to the right", degrees, face.W, x)
		}
		for _, segment := range face.Cut {
			if p := segment.P[0]; p.X < 0 || p.X > face.W || p.Y < 0 || p.Y > face.H {
				t.Errorf("at %v° the cut leaves the face at %v", degrees, p)
			}
		}
	}
}

func TestSentence(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "it is empty": "It is empty.", "q.csv is empty": "q.csv is empty.", "mazo has closed": "mazo has closed.",
		"¿querías decir «Parque»?": "¿Querías decir «Parque»?", "«seis» se repite": "«seis» se repite.",
	} {
		if got := Sentence(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
