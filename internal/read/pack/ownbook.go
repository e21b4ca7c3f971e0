package pack

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// ownBook is a workbook that mazo wrote for someone else, and that has come back. It has
// a deck's headers, but holds no deck.
type ownBook struct {
	note       func(file string) diag.Message // in a pack
	bare, hint diag.Message                   // on its own
}

var (
	translatorsBook = &ownBook{
		note: func(file string) diag.Message { return diag.Msg("translation.note-unlisted", "file", file) },
		bare: diag.Msg("translation.not-a-deck"), hint: diag.Msg("translation.put-in-pack"),
	}
	proofBook = &ownBook{
		note: func(file string) diag.Message { return diag.Msg("proof.note-not-read", "file", file) },
		bare: diag.Msg("proof.not-a-deck"), hint: diag.Msg("proof.correct-original"),
	}
)

// Error lets the kind of a workbook end its reading.
func (*ownBook) Error() string { return "the workbook holds no deck" }

// ownBookHeadedBy knows such a workbook by a header, which survives any program that
// saves it. It returns nil for any other row.
func ownBookHeadedBy(row sheet.Row) *ownBook {
	has := func(header diag.Message) bool {
		return slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return translation.Says(c.Text, header) })
	}
	switch {
	case !slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Text == "id" }):
	case translation.IsHeader(row):
		return translatorsBook
	case has(diag.Msg("proof.verdict")) && has(diag.Msg("proof.cell")) && has(diag.Msg("proof.deck")):
		return proofBook
	}
	return nil
}

// HeadsNoDeck reports whether a row is the header of a translator's workbook or of a proof.
// If so, it says that, and what to do with the file.
func HeadsNoDeck(row sheet.Row) (why, hint diag.Message, ok bool) {
	if kind := ownBookHeadedBy(row); kind != nil {
		return kind.bare, kind.hint, true
	}
	return why, hint, false
}

// setAside leaves a file unread, and says why.
func (l *loader) setAside(name string, kind *ownBook) {
	l.Books = slices.DeleteFunc(l.Books, func(read string) bool { return read == name })
	l.unreadTabs = slices.DeleteFunc(l.unreadTabs, func(t unreadTab) bool { return t.file == name })
	if l.Bare != "" {
		l.abandon(diag.Of(diag.Unreadable, diag.Place{File: l.Path(name)}, kind.bare, kind.hint))
	} else {
		l.passOver(passedOver{name, kind.note(l.Path(name)), true})
	}
}
