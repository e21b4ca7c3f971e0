package edit

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// request is one request to the studio.
type request struct {
	*server
	w       http.ResponseWriter
	r       *http.Request
	catalog *diag.Catalog
	// form has the query and the posted fields. Those of a form with files come with receive.
	form url.Values
	// fallback is where a failure is told if there is no form to go back to.
	fallback string
}

// packRequest is a request about one pack.
type packRequest struct {
	*request
	pack  library.Pack
	shown preview.Pack
}

func (s *server) newRequest(w http.ResponseWriter, r *http.Request) *request {
	return &request{server: s, w: w, r: r, catalog: web.Catalog(r), fallback: "/"}
}

func (s *server) forPack(handle func(*packRequest) error) http.Handler {
	return s.site.ForPack(func(w http.ResponseWriter, r *http.Request, shown preview.Pack) {
		s.newRequest(w, r).answer(func(q *request) error {
			p, err := s.findPack(r.PathValue("pack"))
			if err != nil {
				return err
			}
			q.fallback = web.Overview.URL(p.Name)
			return handle(&packRequest{q, p, shown})
		})
	})
}

func (s *server) findPack(name string) (library.Pack, error) {
	if p, ok := s.Library.Pack(name); ok {
		return p, nil
	}
	return library.Pack{}, diag.Msg("preview.no-such-pack")
}

// answer runs a handler. If that fails, the page that the editor came from says why.
func (q *request) answer(handle func(*request) error) {
	err := q.r.ParseForm()
	if q.form = q.r.Form; err == nil {
		err = handle(q)
	}
	if err == nil {
		return
	}
	to := q.fallback
	if q.r.Method == http.MethodPost {
		to = q.back()
	}
	q.redirect(to, &web.Notice{Failed: true, Lines: explain(err)})
}

// back returns the address of the page that sent a form.
func (q *request) back() string {
	if from, err := url.Parse(q.r.Referer()); err == nil && from.Host == q.r.Host {
		return web.OwnAddress(from)
	}
	return q.fallback
}

// explain puts an error in lines for a notice.
func explain(err error) (lines []diag.Message) {
	if _, ok := errors.AsType[*project.ContentError](err); !ok {
		return diag.Causes(err)
	}
	found := errorsIn(err)
	for _, f := range found[:min(len(found), 3)] {
		f.File = f.File[strings.LastIndexByte(f.File, '/')+1:]
		lines = append(lines, diag.Msg("studio.finding", "place", f.Place, "message", f.Message, "hint", f.Hint))
	}
	return slices.Insert(lines, 0, diag.Msg("studio.mend-first", "count", len(found)))
}

// errorsIn returns the findings that make a *project.ContentError, and nil for any other error.
func errorsIn(err error) []diag.Finding {
	faulty, ok := errors.AsType[*project.ContentError](err)
	if !ok {
		return nil
	} else if faulty.Result != nil {
		return onlyErrors(faulty.Result.Findings)
	}
	return faulty.Findings
}

func onlyErrors(findings []diag.Finding) []diag.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f diag.Finding) bool { return f.Severity != diag.Error })
}

// redirect sends the browser to one of the studio's pages, with a notice unless that is nil.
func (q *request) redirect(to string, notice *web.Notice) {
	http.Redirect(q.w, q.r, q.notices.add(to, notice), http.StatusSeeOther)
}

// done sends the browser to a page that says what has been done.
func (q *request) done(to string, lines ...diag.Message) error {
	q.redirect(to, &web.Notice{Lines: lines})
	return nil
}

// changed is done after a change to the pack's files, which the page will already show.
func (q *packRequest) changed(section web.Section, lines ...diag.Message) error {
	q.site.Reread(q.r.Context(), q.pack.Name)
	return q.done(section.URL(q.pack.Name), lines...)
}

// address returns the URL of a path under the pack.
func (q *packRequest) address(path string) string { return web.Overview.URL(q.pack.Name) + path }

// withQuery adds to a path those of some parameters that have a value.
func withQuery(path string, query url.Values) string {
	kept := maps.Clone(query)
	maps.DeleteFunc(kept, func(name string, _ []string) bool { return query.Get(name) == "" })
	return strings.TrimSuffix(path+"?"+kept.Encode(), "?")
}

func parse(name string) *web.Template {
	return preview.NewTemplate(files, "pages/fields.html", "pages/"+name+".html")
}

func (q *request) render(t *web.Template, page web.Page) error {
	page.Styles = append(slices.Clone(page.Styles), "/static/edit/edit.css")
	page.Scripts = []string{"/static/edit/edit.js"}
	t.Render(q.w, q.r, http.StatusOK, page)
	return nil
}

// menu is a drop-down for the template "menu".
type menu struct {
	Name, Value string
	Label       diag.Message
	Choices     []choice
}

type choice struct {
	Value string
	Text  diag.Message
}

// named is a choice whose text needs no translation.
func named(value, text string) choice { return choice{value, diag.Verbatim(cmp.Or(text, value))} }
