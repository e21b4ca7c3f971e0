// Package web is what all of mazo's pages share: the shell around each page,
// its language, stylesheet and fonts, and the guards in front of the server.
package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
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
	Data    any
}

// Template is one kind of page inside the shell.
type Template struct {
	fsys   fs.FS
	names  []string
	parsed sync.Map // a *template.Template for each *diag.Catalog that has been used
}

// NewTemplate joins the shell to the named files, one of which defines "main". They
// hold no words of their own: {{say "id" "name" value}} words a message of the catalog,
// and {{word .Message}} one that was made in Go. They may also call language, number,
// join, printable and runs, and use the template "swatch", which shows a colour.
func NewTemplate(fsys fs.FS, names ...string) *Template { return &Template{fsys: fsys, names: names} }

func (t *Template) in(c *diag.Catalog) *template.Template {
	root, ok := t.parsed.Load(c)
	if !ok {
		shell := template.New("shell.html").Funcs(template.FuncMap{
			"say": c.Say, "word": c.Word, "language": c.Language, "number": c.Number, "join": strings.Join, "printable": diag.Printable,
			"runs": values.Runs,
		})
		root = template.Must(template.Must(shell.ParseFS(files, "shell.html")).ParseFS(t.fsys, t.names...))
		t.parsed.Store(c, root)
	}
	return root.(*template.Template)
}

// Render sends a whole page in the request's language, or else an error.
func (t *Template) Render(w http.ResponseWriter, r *http.Request, status int, page Page) {
	var b bytes.Buffer
	if err := t.in(Catalog(r)).Execute(&b, page); err != nil {
		Error(w, r, http.StatusInternalServerError, diag.Msg("web.cannot-draw", "cause", diag.Cause(err)))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // fails only if the browser has gone
}
