package preview

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/svg"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// This file has what the studio's own pages borrow from the preview.

// NewTemplate is web.NewTemplate with the templates of pages/parts.html and pages/options.html.
func NewTemplate(fsys fs.FS, names ...string) *web.Template {
	return web.NewTemplate(files, "pages/parts.html", "pages/options.html").With(fsys, names...)
}

// Pack is a pack as one request sees it.
type Pack struct {
	// Latest is its newest build, even if that is too broken for the pages to show.
	Latest *build.Result
	v      *packRequest
}

// ForPack returns the handler of a route with {pack} in it.
func (s *Site) ForPack(handle func(http.ResponseWriter, *http.Request, Pack)) http.Handler {
	return s.forPack(func(v *packRequest) { handle(v.w, v.r, Pack{v.latest, v}) })
}

// Page starts a page that follows the pack's files. Its template finds the body in
// .Data.Body, and gives .Data.SaveProblem to "save-problem".
func (p Pack) Page(section web.Section, body any) web.Page { return p.v.page(section, body) }

// PrintForm returns the pack's print options, filled in with some values.
func (p Pack) PrintForm(values url.Values) PrintForm { return p.v.printForm(values) }

// Page starts a page about no one pack, which follows them all.
func (s *Site) Page(title diag.Message) web.Page {
	version, _ := s.changes.latest()
	return web.Page{Title: title, Styles: styles, Version: version}
}

// FindingList is some findings for the template "finding-list".
type FindingList struct {
	Findings []finding
	More     int
}

// ListFindings shows the first few findings of a build that is not on the site, and so
// has no pages to link to. Files are named from inside dir.
func ListFindings(c *diag.Catalog, dir string, findings []diag.Finding) FindingList {
	const most = 10
	list := FindingList{More: max(0, len(findings)-most)}
	for i := range findings[:len(findings)-list.More] {
		f := finding{Finding: &findings[i], Dir: dir}
		f.Where, f.Spot = locate(c, dir, f.Place)
		list.Findings = append(list.Findings, f)
	}
	return list
}

// Picture is a card's face that a page holds whole.
type Picture struct {
	URL        template.URL
	Text       string
	Back, Wide bool
}

// FirstCards draws a few cards of a build that is not on the site: the first of each deck,
// and then those that follow. With backs, each front is followed by its back.
func FirstCards(r *build.Result, count int, backs bool) (pictures []Picture) {
	v := newView("", r)
	var first, later []*card
	for i, c := range v.cards {
		if i == 0 || c.deck != v.cards[i-1].deck {
			first = append(first, c)
		} else if len(later) < count {
			later = append(later, c)
		}
	}
	for _, c := range append(first, later...) {
		piece, drawn := v.draw(c)
		if !drawn || count == 0 {
			continue
		}
		count--
		pictures = append(pictures, pictureOf(piece, scene.Front, c))
		if backs && len(piece.Back) > 0 {
			pictures = append(pictures, pictureOf(piece, scene.Back, c))
		}
	}
	return pictures
}

func pictureOf(piece scene.Piece, side scene.Side, c *card) Picture {
	shown := web.Upright(piece, side)
	p := Picture{Text: c.id, Back: side == scene.Back, Wide: shown.W > shown.H}
	if len(c.rows) > 0 && !p.Back {
		p.Text += ": " + c.rows[0].Identity.Question
	}
	var b bytes.Buffer
	if svg.Face(&b, shown, scene.Front, svg.Options{}) == nil { // otherwise the page shows the text
		p.URL = template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(b.Bytes()))
	}
	return p
}
