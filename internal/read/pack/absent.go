package pack

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// This file looks for rows that the lock remembers in places that give no entries.

// PassedOverWith returns a tab or a row that was not read and that holds rows which are gone
// from the pack, if there is one. One that holds as many rows that are still there
// is only an old copy, and does not count.
func (p *Pack) PassedOverWith(gone []Identity) (diag.Place, bool) {
	if len(gone) == 0 || len(p.overlooked)+len(p.titleRows) == 0 {
		return diag.Place{}, false
	}
	var kept []Identity
	for _, e := range p.Entries {
		kept = append(kept, e.Identity)
	}
	goneTexts, keptTexts := longestTexts(gone), longestTexts(kept)
	for _, title := range p.titleRows {
		if holdsAny(title.Row, goneTexts) {
			return title.at, true
		}
	}
	for _, name := range p.overlooked {
		book, err := p.open(name)
		if err != nil {
			continue // it could not have been read in its old place either
		}
		i := slices.IndexFunc(book.Tabs, func(tab *sheet.Tab) bool {
			goneRows, _ := countRowsWith(tab, goneTexts)
			keptRows, _ := countRowsWith(tab, keptTexts)
			return goneRows > keptRows
		})
		if _ = book.Close(); i >= 0 { // nothing was written
			return diag.Place{File: p.Path(name), Sheet: book.Tabs[i].Name}, true
		}
	}
	return diag.Place{}, false
}

// DraftTest returns a test of whether an identity is that of a row which is now a draft.
func (p *Pack) DraftTest() func(Identity) bool {
	texts := map[string]bool{}
	for _, row := range p.draftRows {
		for _, cell := range row.Cells {
			texts[words.Normal(cell.Text)] = cell.Text != ""
		}
	}
	return func(i Identity) bool { return texts[i.longestText()] }
}

// longestText returns the text by which an identity's row is found in a spreadsheet
// without decoding that: the longest of its question, answer and items.
func (i Identity) longestText() string {
	items := strings.FieldsFunc(i.Rest, func(r rune) bool { return r == '|' || r == '=' })
	items = slices.DeleteFunc(items, func(item string) bool { return strings.HasPrefix(strings.TrimSpace(item), "media/") })
	return words.Normal(slices.MaxFunc(append(items, i.Question, i.Answer), func(a, b string) int { return len(a) - len(b) }))
}

func longestTexts(identities []Identity) map[string]bool {
	texts := make(map[string]bool, len(identities))
	for _, i := range identities {
		texts[i.longestText()] = true
	}
	delete(texts, "")
	return texts
}

// countRowsWith returns how many of a tab's rows have one of the texts, and how many rows it has.
func countRowsWith(tab *sheet.Tab, texts map[string]bool) (with, all int) {
	for row, err := range tab.Rows {
		if err != nil {
			break // what came before is enough to judge by
		}
		if all++; holdsAny(row, texts) {
			with++
		}
	}
	return with, all
}

func holdsAny(row sheet.Row, texts map[string]bool) bool {
	return slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return texts[words.Normal(c.Text)] })
}
