package pack

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// CardCell is what a row's card column says. It is the zero value for an empty cell, and
// in a pack that is not dealt by that column.
type CardCell struct {
	Number   int    // to be printed on the card
	Label    string // any other name for a card, as words.Normal gives it
	Unusable bool   // the cell is neither, and has its finding
}

// maxCardNumber has as many digits as a card has room for.
const maxCardNumber = 99_999

var (
	// wholeNumber leaves out 1.000, which is a thousand in some languages.
	wholeNumber   = regexp.MustCompile(`^#? ?(\d+)([.,]00?)?$`)
	anyNumber     = regexp.MustCompile(`^[-+−]? ?[.,]?\d[\d., ]*([eE][-+]?\d+| ?%)?$`)
	printedNumber = regexp.MustCompile(`^([A-Za-z]{1,5})( ?[-–] ?| ?)(\d+)$`)
	// dateInFigures is how a CSV file holds a date, or a time, that the spreadsheet had made.
	dateInFigures = regexp.MustCompile(`^(\d{1,4}[-/]\d\d?[-/]\d{1,4}( .*)?|\d\d?:\d\d:\d\d.*)$`)
)

// readCard sets an entry's Card from the cell in its card column.
func (d *decoder) readCard(e *Entry) {
	v := e.Value(game.CardField)
	if v.Column == nil {
		e.Card.Unusable = slices.Contains(d.faulty, game.CardField) // an error value, such as #REF!
		return
	}
	v.Text = width.Fold.String(v.Text) // East Asian keyboards type digits of their own
	refuse := func(message, hint diag.Message) {
		e.Card.Unusable = true
		d.fault(game.CardField, diag.Of(diag.BadValue, e.Cell(v), message, hint))
	}
	if v.Stored == sheet.Date || dateInFigures.MatchString(v.Text) || words.IsAccidentalDate(v.Text) {
		refuse(diag.Msg("deal.card-is-date", "text", v.Text), diag.Msg("deal.retype-card"))
		return
	}
	if parts := printedNumber.FindStringSubmatch(v.Text); parts != nil && v.Stored == sheet.Text {
		switch code := strings.ToUpper(parts[1]); {
		case code == d.Deck.Code:
			v.Text = parts[3]
		case parts[2] == "-" && slices.ContainsFunc(d.decks, func(other *game.Deck) bool { return other.Code == code }):
			refuse(diag.Msg("deal.other-decks-card", "text", v.Text, "code", d.Deck.Code), diag.Msg("deal.number-or-move"))
			return
		}
	}
	switch n, numeric := d.cardNumber(v); {
	case strings.Trim(v.Text, "-–—?") == "": // these stand for an empty cell
	case !numeric:
		e.Card.Label = words.Normal(v.Text)
	case n >= 1 && n <= maxCardNumber && n == math.Trunc(n):
		e.Card.Number = int(n)
	default:
		refuse(diag.Msg("deal.no-card-number", "text", e.Text(game.CardField)), diag.Msg("deal.type-card", "most", strconv.Itoa(maxCardNumber)))
	}
}

// cardNumber reports whether a value is meant as a number, and returns 0 for one that cannot be read.
func (d *decoder) cardNumber(v Value) (n float64, numeric bool) {
	if v.Stored == sheet.Number {
		return v.Number, true
	}
	if parts := wholeNumber.FindStringSubmatch(v.Text); parts != nil {
		n, _ = strconv.ParseFloat(parts[1], 64) // too many digits give an infinity
		return n, true
	}
	if n, _, err := d.typedNumbers().ParseDecimals(v.Text); err == nil {
		return n, true
	}
	return 0, anyNumber.MatchString(v.Text)
}

// isCardHeader reports whether a header is that of the card column, with or without a remark.
func isCardHeader(header string) bool {
	return slices.Contains(game.CardColumn().Headers, words.Fold(headerRemark.ReplaceAllString(header, "")))
}

// findIgnoredCards returns the index of a card column that the pack does not read, or -1.
func (t *Table) findIgnoredCards() int {
	for i, cell := range t.header.Cells {
		if t.columns[i] == nil && t.Deck.Column(game.CardField) == nil && isCardHeader(cell.Text) {
			return i
		}
	}
	return -1
}

// noteCardColumn says when the card column and the way of dealing do not go together.
func (l *loader) noteCardColumn() {
	hasColumn := func(t *Table) bool { return t.index(game.CardField) >= 0 }
	switch at := l.ignoredCards; {
	case at.Col > 0 && l.Bare != "":
		l.note("deal.note-ignored-in-bare", "header", at.Header, "file", diag.Argument(at.File))
	case at.Col > 0:
		l.note("deal.note-ignored", "header", at.Header, "file", l.Home())
	case l.Dealing.ByColumn && l.Tables != nil && !slices.ContainsFunc(l.Tables, hasColumn):
		l.note("deal.note-no-column", "file", l.Home(), "column", game.CardColumn().Name.In(l.Tables[0].language))
	}
}
