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
	in   servers
}

// servers says which of the two servers have a section.
type servers uint8

const (
	inBoth servers = iota
	inServe
	inStudio
)

// The sections.
var (
	Overview  = Section{diag.Msg("web.overview"), "", inBoth}
	Cards     = Section{diag.Msg("web.cards"), "cards", inBoth}
	Pieces    = Section{diag.Msg("web.pieces"), "pieces", inBoth}
	PackFiles = Section{diag.Msg("web.files"), "files", inStudio}
	Settings  = Section{diag.Msg("web.settings"), "settings", inStudio}
	Downloads = Section{diag.Msg("web.downloads"), "downloads", inServe}
	Print     = Section{diag.Msg("web.print"), "print", inStudio}
	Play      = Section{diag.Msg("web.play"), "play/", inBoth}
	Pacing    = Section{diag.Msg("web.pacing"), "pacing", inStudio}
)

// URL returns the section's address for the pack that is served under a name.
func (s Section) URL(pack string) string { return "/packs/" + url.PathEscape(pack) + "/" + s.path }

// Page starts one of the section's pages. The pack's content may be nil.
func (s Section) Page(pack string, content *bundle.Bundle) Page {
	page := Page{Title: s.name, Pack: Link{Name: pack, URL: Overview.URL(pack)}}
	if content != nil {
		page.Pack.Name = cmp.Or(content.Manifest.Title, pack)
	}
	for _, other := range []Section{Overview, Cards, Pieces, PackFiles, Settings, Downloads, Print, Play, Pacing} {
		lacking := other.path == Pieces.path && (content == nil || len(content.Game.Pieces) == 0) ||
			other.path == Pacing.path && (content == nil || len(content.Game.Rules) == 0)
		if !lacking {
			page.Nav = append(page.Nav, NavLink{Name: other.name, URL: other.URL(pack), Current: other.path == s.path, in: other.in})
		}
	}
	return page
}

// Shown reports whether the link belongs in the studio's bar, or else in serve's.
func (l NavLink) Shown(studio bool) bool { return l.in == inBoth || (l.in == inStudio) == studio }
