package preview

import (
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var (
	homePage      = parse("home")
	overviewPage  = parse("overview")
	galleryPage   = parse("gallery")
	cardPage      = parse("card")
	piecesPage    = parse("pieces")
	downloadsPage = parse("downloads")
	missingPage   = parse("missing")

	styles = []string{"/static/preview/preview.css"}
)

func parse(name string) *web.Template {
	return NewTemplate(files, "pages/"+name+".html")
}

// packData is what every page of a pack is given.
type packData struct {
	SaveProblem *saveProblem
	Body        any
}

func (v *packRequest) page(section web.Section, body any) web.Page {
	page := section.Page(v.name, v.Draft)
	page.Styles, page.Version, page.Data = styles, v.version, packData{v.saveProblem(), body}
	return page
}

// missing is the page for something that is not there.
type missing struct {
	What diag.Message
	Back string
}

func notFound(w http.ResponseWriter, r *http.Request, what diag.Message) {
	missingPage.Render(w, r, http.StatusNotFound, web.Page{Title: diag.Msg("web.not-found"), Styles: styles, Data: missing{what, "/"}})
}

// notFound refreshes on a save like any page, since the next save may bring the thing back.
func (v *packRequest) notFound(section web.Section, what diag.Message) {
	page := v.page(section, nil)
	page.Title, page.Data = diag.Msg("web.not-found"), missing{what, section.URL(v.name)}
	missingPage.Render(v.w, v.r, http.StatusNotFound, page)
}

// link adds a query to a path, given as names and values. An empty value removes its name.
func link(path string, query url.Values, pairs ...string) string {
	q := url.Values{}
	maps.Copy(q, query)
	for i := 0; i < len(pairs); i += 2 {
		q.Set(pairs[i], pairs[i+1])
	}
	maps.DeleteFunc(q, func(name string, _ []string) bool { return q.Get(name) == "" })
	if len(q) == 0 {
		return path
	}
	return path + "?" + q.Encode()
}

// pager is the links between the pages of a long list.
type pager struct {
	Total          int // items
	Previous, Next string
	Pages          []web.Link // one without a URL stands for a gap
}

// paginate returns the items on the page that a request asks for, or on the
// nearest page that there is.
func paginate[T any](r *http.Request, items []T, size int) ([]T, pager) {
	query := r.URL.Query()
	pages := max(1, (len(items)+size-1)/size)
	at, _ := strconv.Atoi(query.Get("page")) // nonsense is the first page
	at = min(max(at, 1), pages)
	to := func(n int) string { return link(r.URL.EscapedPath(), query, "page", strconv.Itoa(n)) }
	p := pager{Total: len(items)}
	if at > 1 {
		p.Previous = to(at - 1)
	}
	if at < pages {
		p.Next = to(at + 1)
	}
	for n := 1; n <= pages && pages > 1; n++ {
		switch away := max(n-at, at-n); {
		case n == 1 || n == pages || away <= 2:
			p.Pages = append(p.Pages, web.Link{Name: strconv.Itoa(n), URL: to(n), Current: n == at})
		case away == 3:
			p.Pages = append(p.Pages, web.Link{})
		}
	}
	return items[(at-1)*size : min(at*size, len(items))], p
}
