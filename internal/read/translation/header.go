package translation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Column is a column that mazo knows. Any other is the translator's own.
type Column struct {
	Role  Role
	Field string // such as "wrong 2", or the name of a Fixed column
}

// Role says what a column holds.
type Role int

// The roles.
const (
	Fixed      Role = iota // something about the row as a whole
	Original               // a field as it stood when the workbook was last refreshed
	Translated             // a field in the other language
)

// The Fixed columns.
var (
	ID       = Column{Fixed, "id"}
	Card     = Column{Fixed, "card"}
	ToDo     = Column{Fixed, "to-do"}
	Replaced = Column{Fixed, "replaced"}
	Ignore   = Column{Fixed, "ignore"}
	Notes    = Column{Fixed, "notes"}
	Record   = Column{Fixed, "record"} // hidden; see Mark
)

var fixedHeaders = map[Column]diag.Message{
	ID:       diag.Verbatim("id"),
	Card:     diag.Msg("translation.card-header"),
	ToDo:     diag.Msg("translation.to-do-header"),
	Replaced: diag.Msg("translation.replaced-header"),
	Ignore:   diag.Msg("translation.ignore-header"),
	Notes:    diag.Msg("translation.notes-header"),
	Record:   diag.Verbatim("mazo"),
}

// originalMark is the same word in every language that headers may be in.
const originalMark = "original"

// Header returns a column's header in a workbook of translations into a language. The
// name is that of its field, which a Fixed column does without.
func (c Column) Header(name, language string, text *diag.Catalog) string {
	switch c.Role {
	case Original:
		return name + " (" + originalMark + ")"
	case Translated:
		return name + " (" + language + ")"
	case Fixed:
	}
	return text.Word(fixedHeaders[c])
}

// pairHeader matches "question (original)" and "question (ca)".
var pairHeader = regexp.MustCompile(`^(.+?)\s*\(\s*([^()]+?)\s*\)$`)

// columnNamed returns the column that a header names. An entry that has moved to another
// deck keeps its row, so the columns of every deck are known on every tab.
func columnNamed(header string, decks []*game.Deck, language string) (Column, bool) {
	if parts := pairHeader.FindStringSubmatch(header); parts != nil {
		role := Translated
		if strings.EqualFold(parts[2], originalMark) {
			role = Original
		} else if !strings.EqualFold(parts[2], language) {
			return Column{}, false
		}
		for _, deck := range decks {
			if c := deck.ColumnNamed(parts[1]); c != nil && !c.Common {
				return Column{role, c.Field}, true
			}
		}
		return Column{}, false
	}
	for c, name := range fixedHeaders {
		if Says(header, name) {
			return c, true
		}
	}
	return Column{}, false
}

// IsHeader reports whether a row is the header of a translator's tab, in any language.
func IsHeader(row sheet.Row) bool {
	has := func(test func(string) bool) bool {
		return slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return test(c.Text) })
	}
	return has(func(text string) bool { return strings.HasSuffix(text, "("+originalMark+")") }) &&
		has(func(text string) bool { return Says(text, fixedHeaders[ToDo]) || Says(text, fixedHeaders[Record]) })
}

// Says reports whether a text is a message in any of mazo's languages.
func Says(text string, m diag.Message) bool {
	folded := words.Fold(text)
	return len(text) < 40 && slices.ContainsFunc(diag.Catalogs(), func(c *diag.Catalog) bool { return words.Fold(c.Word(m)) == folded })
}

// headedBy returns the tab that a row is the header of, or nil if it is none.
func headedBy(at diag.Place, row sheet.Row, g *game.Game, language string) *Tab {
	if !slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return strings.HasSuffix(c.Text, ")") }) {
		return nil
	}
	t := &Tab{At: at, Deck: g.DeckNamed(at.Sheet), Header: row, Columns: map[Column]int{}, Width: len(row.Cells)}
	pairs := 0
	for i, cell := range row.Cells {
		if c, ok := columnNamed(cell.Text, t.decks(g), language); ok && t.Index(c) < 0 {
			if t.Columns[c] = i; c.Role != Fixed {
				pairs++
			}
		}
	}
	if pairs == 0 || len(t.Columns) < 2 {
		return nil
	}
	return t
}

// decks returns the game's decks, the tab's own first.
func (t *Tab) decks(g *game.Game) []*game.Deck {
	if t.Deck == nil {
		return g.Decks
	}
	return append([]*game.Deck{t.Deck}, g.Decks...)
}

// headerFaults reports a header by which rows would be matched or read wrongly.
func (t *Tab) headerFaults(g *game.Game, language string) (findings []diag.Finding) {
	header := Row{t, t.Header}
	if t.Index(ID) < 0 {
		findings = append(findings, diag.New(diag.MissingColumn, header.Place(ID), "translation.no-id-column").WithHint("translation.restore-ids"))
	}
	for i, cell := range t.Header.Cells {
		if c, ok := columnNamed(cell.Text, t.decks(g), language); ok && t.Index(c) != i && (c.Role == Translated || c == ID) {
			at := header.Place(c)
			at.Col = i + 1
			findings = append(findings, diag.New(diag.BadValue, at, "translation.doubled-column", "header", cell.Text, "other", header.Place(c).Cell()).
				WithHint("translation.rename-column"))
		} else if wanted := t.retypedHeader(i, g, language); !ok && wanted != "" {
			at := header.Place(ID)
			at.Col, at.Header = i+1, cell.Text
			findings = append(findings, diag.New(diag.MissingColumn, at, "translation.retyped-header", "header", wanted).WithHint("translation.head-again", "header", wanted))
		}
	}
	return findings
}

// retypedHeader returns the header that a column would have if it held the translations of
// the originals to its left, which have no other. It is "" if that is not so.
func (t *Tab) retypedHeader(i int, g *game.Game, language string) string {
	left := t.Header.At(i - 1).Text
	c, ok := columnNamed(left, t.decks(g), language)
	if !ok || c.Role != Original || t.Index(Column{Translated, c.Field}) >= 0 || pairHeader.MatchString(t.Header.At(i).Text) ||
		!slices.ContainsFunc(t.decks(g), func(d *game.Deck) bool { return d.Column(c.Field) != nil && Translatable(d.Column(c.Field)) }) {
		return ""
	}
	return Column{Role: Translated}.Header(pairHeader.FindStringSubmatch(left)[1], language, nil)
}

// Translatable reports whether a translator may give a column another value. The others
// are how the game plays, such as a stage or an amount, or are never printed.
func Translatable(c *game.Column) bool {
	return !c.Common && c.Choices == nil && c.Field != "amount" && c.Field != "copies"
}
