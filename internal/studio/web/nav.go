package web

import (
	"cmp"
	"net/url"

	"github.com/mazo-cards/mazo/bundle"
)

// Section is one of the places in a pack's navigation bar.
type Section struct{ name, path string }

// The sections.
var (
	Overview  = Section{"Overview", ""}
	Cards     = Section{"Cards", "cards"}
	Pieces    = Section{"Pieces", "pieces"}
	Downloads = Section{"Downloads", "downloads"}
	Play      = Section{"Play", "play/"}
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
		if other != Pieces || content != nil && len(content.Game.Pieces) > 0 {
			page.Nav = append(page.Nav, Link{Name: other.name, URL: other.URL(pack), Current: other == s})
		}
	}
	return page
}
