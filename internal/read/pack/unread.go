package pack

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// reportUnread warns of what an editor can see in an entry's row and would expect
// on its card, but that no column takes.
func (d *decoder) reportUnread(e *Entry, row sheet.Row) {
	var family *game.Column // the numbered column that the cells so far run on from
	struck := false
	for i, cell := range row.Cells {
		var c *game.Column
		if i < len(d.columns) {
			c = d.columns[i]
		}
		warn := func(code diag.Code, message, hint diag.Message) {
			d.findings = append(d.findings, diag.Of(code, d.place(row.Num, row.Line, i), message, hint))
		}
		if c != nil && c.Field == "picture" && e.Kind.Column(c.Field) != nil && !continuesMerge(row, i) {
			d.reportOmitted(cell, d.place(row.Num, row.Line, i))
		}
		headed := d.header.At(i).Text != ""
		switch {
		case cell.Empty() || continuesMerge(row, i):
		case cell.Picture != nil && (c == nil && !headed || c != nil && !c.Common && c.Field != "picture" && cell.Text != ""):
			warn(diag.UnusedValue, diag.Msg("pack.loose-picture"), diag.Msg("pack.move-picture"))
		case c != nil && cell.Struck && !c.Common && !struck:
			struck = true
			warn(diag.Markup, diag.Msg("pack.struck"), diag.Msg("pack.delete-struck"))
		case c != nil:
		case form.Of(e.Kind.Form).Answer == form.Key && isOwnKey(cell.Text):
			warn(diag.UnusedValue, diag.Msg("pack.own-key", "text", cell.Text), diag.Msg("pack.type-solved"))
		case len(cell.Text) == 1 && strings.Contains("BCDEFbcdef", cell.Text) && e.Text("wrong 1") != "" && e.Text("answer") != "" && keyHeader.MatchString(words.Fold(d.header.At(i).Text)):
			warn(diag.UnusedValue, diag.Msg("pack.own-letter", "text", cell.Text, "column", d.name(d.Deck.Column("answer"))), diag.Msg("pack.right-one-first"))
		case d.surplus[i]:
			warn(diag.UnusedValue, diag.Msg("pack.surplus-column", "header", d.header.At(i).Text), diag.Msg("pack.shorten-list"))
		case !headed && family != nil:
			warn(diag.UnusedValue, diag.Msg("pack.headless-column", "column", d.name(family)), diag.Msg("pack.head-column"))
		}
		if c != nil && c.Family != "" && c.N > 0 && !cell.Empty() {
			family = c
		} else if headed || cell.Empty() {
			family = nil
		}
	}
}

// reportOmitted warns of what the sheet shows with a cell's picture, and the card would not.
func (d *decoder) reportOmitted(cell sheet.Cell, at diag.Place) {
	if cell.Omitted&sheet.OtherPicture != 0 {
		d.findings = append(d.findings, diag.New(diag.UnusedValue, at, "pack.two-pictures").WithHint("pack.keep-one-picture"))
	}
	if cell.Omitted&sheet.Shape != 0 {
		d.findings = append(d.findings, diag.New(diag.UnusedValue, at, "pack.shape-on-picture").WithHint("pack.flatten-picture"))
	}
	if cell.Omitted&sheet.Effect != 0 {
		d.findings = append(d.findings, diag.New(diag.UnusedValue, at, "pack.picture-effect").WithHint("pack.flatten-picture"))
	}
}

// keyHeader matches, folded, the headers over the letter of the right option.
var keyHeader = regexp.MustCompile(`^(correcta?|solucion|solution|clave|key|letra|letter)$`)

var keyShape = regexp.MustCompile(`(?i)^([1-6a-f]{1,2}[ ,;:=>→/–-]+){3,}[1-6a-f]{1,2}\.?$`)

// isOwnKey reports whether a text is like "2-5-4-1-3" or "1-E, 2-D, …", and says that
// the items are typed in another order than the right one.
func isOwnKey(text string) bool {
	if !keyShape.MatchString(text) {
		return false
	}
	letters := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)
	return !slices.IsSorted([]byte(letters)) || !slices.IsSorted([]byte(digits(text)))
}

// findSurplus returns, by index, the headers such as "item 6" that number a family
// of columns past its last, and "question 2", which starts a second table beside the first.
func findSurplus(d *game.Deck, row sheet.Row, columns []*game.Column) map[int]bool {
	surplus := map[int]bool{}
	for i, cell := range row.Cells {
		if stem := strings.TrimRight(cell.Text, "0123456789"); columns[i] == nil && stem != cell.Text {
			if first := columnNamed(d, stem+"1"); first != nil && first.N == 1 && slices.Contains(columns, first) {
				surplus[i] = true
			} else if c := columnNamed(d, stem); c != nil && c.Field == "question" && slices.Contains(columns, c) {
				surplus[i] = true
			}
		}
	}
	return surplus
}
