package web

import (
	"cmp"
	"net/url"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Section is one of the places in a pack's navigation bar.
type Section struct {
	name diag.Message
	path string
}

// The sections.
var (
	Overview  = Section{diag.Msg("web.overview"), ""}
	Cards     = Section{diag.Msg("web.cards"), "cards"}
	Pieces    = Section{diag.Msg("web.pieces"), "pieces"}
	Downloads = Section{diag.Msg("web.downloads"), "downloads"}
	Play      = Section{diag.Msg("web.play"), "play/"}
)

// URL returns the section's address for the pack that is served under a name.
func (s Section) URL(pack string) string { return "/packs/" + url.PathEscape(pack) + "/" + s.path }

// Page starts one of the section's pages. The pack's content may be nil.
func (s Section) Page(pack string, content *bundle.Bundle) Page {
	page := Page{Title: s.name, Pack: Link{Name: pack, URL: Overview.URL(pack)}}
	if content != nil {
		page.Pack.Name = cmp.Or(content.Manifest.Title, pack)
	}
	for _, other := range []Section{Overview, Cards, Pieces, Downloads, Play} {
		if other.path != Pieces.path || content != nil && len(content.Game.Pieces) > 0 {
			page.Nav = append(page.Nav, NavLink{Name: other.name, URL: other.URL(pack), Current: other.path == s.path})
		}
	}
	return page
}
