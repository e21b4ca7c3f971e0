package pack

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// countRowsAt is how many rows are read before the whole pack's are counted. Entries
// take over a kilobyte each, so a pack past the limit must be found out early; and
// ordinary packs should not be read twice.
const countRowsAt = 120_000

var errTooManyRows = diag.Msg("pack.too-many-rows")

// overLimit counts the pack's filled rows without keeping any. Files that cannot be
// read get their findings when their turn comes.
func (s Source) overLimit() bool {
	names, _, _ := s.spreadsheets()
	rows := 0
	for _, name := range names {
		if book, err := s.open(name); err == nil {
			if !book.Annotated {
				rows += countRows(book, sheet.MaxRows-rows)
			}
			_ = book.Close() // nothing was written
		}
	}
	return rows > sheet.MaxRows
}

// countRows stops counting once it is past most.
func countRows(book *sheet.Book, most int) (rows int) {
	for _, tab := range book.Tabs {
		for _, err := range tab.Rows {
			// The row at which a tab is refused for its length counts too.
			if rows++; err != nil || rows > most {
				return rows
			}
		}
	}
	return rows
}
