// Package web is what all of mazo's pages share: the shell around each page,
// its language, stylesheet and fonts, and the guards in front of the server.
package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

//go:embed shell.html static
var files embed.FS

// Link is an address with a text that needs no translation.
type Link struct {
	Name, URL string
	Current   bool
}

// NavLink is one entry of the navigation bar.
type NavLink struct {
	Name    diag.Message
	URL     string
	Current bool
	in      servers
}

// Page is what a template is given. The shell reads all but Data.
type Page struct {
	Title           diag.Message // of this page alone
	Pack            Link         // the pack that the page is about, if any
	Nav             []NavLink
	Styles, Scripts []string // URLs; scripts are modules
	// Version, when set, makes the page follow the files: it is fetched again
	// whenever the server's version differs.
	Version string
	Last    bool    // the server is stopping, so the bar has no buttons
	Notice  *Notice // Render sets it
	Data    any
}

// Template is one kind of page inside the shell.
type Template struct {
	parts  []parts
	parsed sync.Map // a *template.Template for each *diag.Catalog that has been used
}

// parts are some files of templates.
type parts struct {
	fsys  fs.FS
	names []string
}

// NewTemplate joins the shell to the named files, one of which defines "main". They
// hold no words of their own: {{say "id" "name" value}} words a message of the catalog,
// and {{word .Message}} one that was made in Go. They may also call language, number,
// studio, join, printable, sentence, capitalise, within, languageName and runs, and use the template "swatch", which shows a colour.
func NewTemplate(fsys fs.FS, names ...string) *Template { return new(Template).With(fsys, names...) }

// With returns the template with more files.
func (t *Template) With(fsys fs.FS, names ...string) *Template {
	return &Template{parts: append(slices.Clone(t.parts), parts{fsys, names})}
}

func (t *Template) in(c *diag.Catalog) *template.Template {
	root, ok := t.parsed.Load(c)
	if !ok {
		shell := template.New("shell.html").Funcs(template.FuncMap{
			"say": c.Say, "word": c.Word, "language": c.Language, "number": c.Number, "join": strings.Join, "printable": diag.Printable,
			"runs": values.Runs, "studio": c.IsStudio, "catalogs": diag.Catalogs, "sentence": Sentence, "within": Within, "capitalise": Capitalise, "languageName": LanguageName,
		})
		for _, p := range append([]parts{{files, []string{"shell.html"}}}, t.parts...) {
			template.Must(shell.ParseFS(p.fsys, p.names...))
		}
		root = shell
		t.parsed.Store(c, root)
	}
	return root.(*template.Template)
}

// Render sends a whole page in the request's language, or else an error.
func (t *Template) Render(w http.ResponseWriter, r *http.Request, status int, page Page) {
	var b bytes.Buffer
	page.Notice, _ = r.Context().Value(noticeKey{}).(*Notice)
	if err := t.in(Catalog(r)).Execute(&b, page); err != nil {
		Error(w, r, http.StatusInternalServerError, diag.Msg("web.cannot-draw", "cause", diag.Cause(err)))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // fails only if the browser has gone
}
