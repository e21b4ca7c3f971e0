package pack

import (
	"path"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// readCopy reads those tabs of an annotated copy whose original is gone. People
// correct the copy, since that is where the findings are, and rename it over the original.
func (l *loader) readCopy(name string, book *sheet.Book) error {
	tabs, originals := splitFindings(book)
	gone := slices.ContainsFunc(originals, func(original string) bool {
		return !slices.ContainsFunc(l.Books, func(read string) bool { return path.Base(read) == original })
	})
	// A copy with no findings names no original, and an original may have been
	// renamed. So a tab is read only if the pack also lacks most of its rows.
	var orphans, others []*sheet.Tab
	if gone || originals == nil {
		orphans, others = l.splitByPresence(tabs)
	}
	if orphans == nil {
		l.passOver(passedOver{name: name, why: diag.Msg("note.annotated-copy", "file", l.Path(name))})
		return nil
	}
	l.note("note.annotated-read", "file", l.Path(name))
	for _, tab := range others {
		l.note("note.annotated-tab", "tab", diag.Place{File: l.Path(name), Sheet: tab.Name})
	}
	return l.readBook(name, &sheet.Book{Tabs: orphans})
}

// splitFindings returns a copy's tabs without its lists of findings and cards, and the names
// of the spreadsheets that the last list is about.
func splitFindings(book *sheet.Book) (tabs []*sheet.Tab, originals []string) {
	for _, tab := range book.Tabs {
		isList := false
		for row, err := range tab.Rows {
			if row.Num == 1 && headsFindings(row) {
				isList, originals = true, nil
			} else if row.Num == 1 && headsCards(row) {
				isList = true
				break
			} else if !isList || err != nil {
				break
			} else if file := path.Base(row.At(fileColumn).Text); sheet.Readable(file) && !slices.Contains(originals, file) {
				originals = append(originals, file)
			}
		}
		if !isList {
			tabs = append(tabs, tab)
		}
	}
	return tabs, originals
}

// fileColumn is where a list of findings names their spreadsheets.
const fileColumn = 6

// headsFindings reports whether a row is the header of a list of findings, in any language.
func headsFindings(row sheet.Row) bool {
	return slices.ContainsFunc(diag.Catalogs(), func(c *diag.Catalog) bool {
		return row.At(0).Text == c.Say("annotate.severity") && row.At(fileColumn).Text == c.Say("annotate.file")
	})
}

func headsCards(row sheet.Row) bool {
	return len(row.Cells) == 3 && slices.ContainsFunc(diag.Catalogs(), func(c *diag.Catalog) bool {
		return row.At(0).Text == c.Say("annotate.card") && row.At(1).Text == c.Say("annotate.where")
	})
}

// splitByPresence parts the tabs whose rows are mostly missing from the pack from
// those whose rows it has. There are none of the first unless one has a deck's headers.
func (l *loader) splitByPresence(tabs []*sheet.Tab) (missing, present []*sheet.Tab) {
	if len(l.Books) == 0 {
		return tabs, nil
	}
	var identities []Identity
	for _, e := range l.Entries {
		identities = append(identities, e.Identity)
	}
	texts, needed := longestTexts(identities), false
	for _, tab := range tabs {
		with, all := countRowsWith(tab, texts)
		if rows := all - 1; with > 0 && with*2 >= rows { // one is the header
			present = append(present, tab)
		} else {
			missing, needed = append(missing, tab), needed || rows > 0 && l.hasHeader(tab)
		}
	}
	if !needed {
		return nil, present
	}
	return missing, present
}

func (l *loader) hasHeader(tab *sheet.Tab) bool {
	for row, err := range tab.Rows {
		if err != nil || row.Num > headerReach {
			break
		}
		for _, d := range l.Game.Decks {
			if _, printed := matchHeader(d, row); printed > 1 {
				return true
			}
		}
	}
	return false
}
