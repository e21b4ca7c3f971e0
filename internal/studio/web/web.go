// Package web is what all of mazo's pages share: the shell around each page,
// its stylesheet and fonts, and the guards in front of the server.
package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

//go:embed shell.html static
var files embed.FS

// Link is one entry of the navigation bar.
type Link struct {
	Name, URL string
	Current   bool
}

// Page is what a template is given. The shell reads all but Data.
type Page struct {
	Title           string // of this page alone
	Pack            Link   // the pack that the page is about, if any
	Nav             []Link
	Styles, Scripts []string // URLs; scripts are modules
	// Version, when set, makes the page follow the files: it is fetched again
	// whenever the server's version differs.
	Version string
	Data    any
}

// Template is one kind of page inside the shell.
type Template struct{ root *template.Template }

// MustParse joins the shell to the named files, one of which defines "main".
// They may call join, plural, number and printable, and use the
// template "swatch", which shows a colour.
func MustParse(fsys fs.FS, names ...string) Template {
	shell := template.New("shell.html").Funcs(template.FuncMap{"join": strings.Join, "plural": plural, "number": number, "printable": diag.Printable})
	return Template{template.Must(template.Must(shell.ParseFS(files, "shell.html")).ParseFS(fsys, names...))}
}

// Render sends a whole page, or else an error.
func (t Template) Render(w http.ResponseWriter, status int, page Page) {
	var b bytes.Buffer
	if err := t.root.Execute(&b, page); err != nil {
		http.Error(w, "mazo could not draw this page: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = b.WriteTo(w) // fails only if the browser has gone
}

// number writes a count with thousands separators.
func number(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

func plural(n int, noun string) string {
	return number(n) + diag.Plural(n, noun)[len(strconv.Itoa(n)):]
}
