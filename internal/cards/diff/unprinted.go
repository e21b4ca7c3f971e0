package diff

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Version is one of the two things compared.
type Version struct {
	*bundle.Bundle
	// Deal has the rows behind the bundle's entries. It is nil for a bundle read from a
	// file, which holds only some of the columns that are never printed.
	Deal *deal.Deal
}

func (v Version) rows() map[string]*pack.Entry {
	rows := map[string]*pack.Entry{}
	if v.Deal != nil {
		for e := range v.Deal.Entries() {
			rows[e.ID] = e.Entry
		}
	}
	return rows
}

// unprinted compares what two rows say that no card does. Either may be nil.
func unprinted(was, now *pack.Entry) []Field {
	if was == nil || now == nil {
		return nil
	}
	values := func(e *pack.Entry) []value {
		return []value{
			{diag.Msg("diff.status"), e.Text("status")},
			{diag.Msg("diff.source"), e.Text("source")},
			{diag.Msg("diff.notes"), e.Text("notes")},
			{diag.Msg("diff.difficulty"), e.Text("difficulty")},
			{diag.Msg("diff.tags"), e.Text("tags")},
			{diag.Msg("diff.credit"), e.PictureCredit()},
		}
	}
	return differences(values(was), values(now))
}

// borrowPicture gives an entry the other version's picture, if its row names one that is
// not at hand. A bundle keeps no file names, so there is no telling whether they differ.
func (p *placed) borrowPicture(from placed, row *pack.Entry) bool {
	if row == nil || row.Text("picture") == "" || p.Picture != "" || from.Picture == "" {
		return false
	}
	p.Picture = from.Picture
	p.card.Entries[slices.IndexFunc(p.card.Entries, func(e bundle.Entry) bool { return e.ID == p.ID })].Picture = from.Picture
	return true
}
