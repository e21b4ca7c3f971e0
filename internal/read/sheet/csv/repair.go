package csv

import (
	"iter"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// splitLoose reads a file whose quotation marks break the rules.
func (d dialect) splitLoose(text string, firstLine int) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		for s := (splitter{dialect: d, text: text, line: firstLine}); s.text != ""; {
			line := s.line
			fields, err := s.next()
			if !yield(record{num: s.row, line: line, fields: fields}, err) || err != nil {
				return
			}
		}
	}
}

// splitter cuts text with "\n" line ends into rows of fields. The LazyQuotes of
// encoding/csv will not do: it lets one stray quote join all the rows below it.
type splitter struct {
	dialect
	text   string // what is left
	row    int    // rows read
	line   int    // the line that text starts on
	loose  int    // fields whose quotes broke the rules
	fields []string
}

// next returns the next row's fields, which are good until the next call.
func (s *splitter) next() ([]string, error) {
	s.row++
	s.fields = s.fields[:0]
	whole := s.text
	for {
		place := diag.Place{Row: s.row, Col: len(s.fields) + 1, Line: s.line}
		field, n, ok := s.field(whole)
		switch {
		case !ok:
			return nil, s.errUnclosed().WithPlace(place)
		case len(s.fields) == table.SheetColumns:
			place.Col = 0
			return nil, table.ErrTooManyColumns.WithPlace(place)
		}
		s.fields = append(s.fields, field)
		s.line += strings.Count(s.text[:n], "\n")
		if n == len(s.text) {
			s.text = ""
			return s.fields, nil
		}
		end := s.text[n]
		if s.text = s.text[n+1:]; end == '\n' {
			s.line++
			return s.fields, nil
		}
	}
}

func (s *splitter) errUnclosed() *table.Error {
	if strings.Count(s.text, `"`) == 1 && !s.looksLikeRow(nextLine(s.text)) {
		return table.Unreadable("sheet.ends-in-quotes").WithHint("sheet.ends-in-quotes-hint")
	}
	return table.Unreadable("sheet.unclosed-quote").WithHint("sheet.unclosed-quote-hint")
}

// field reads the field at the start of s.text, in the row that starts whole.
// It returns the value and the offset of the separator or line end after it.
func (s *splitter) field(whole string) (value string, n int, ok bool) {
	body, quoted := strings.CutPrefix(strings.TrimLeft(s.text, " "), `"`)
	if !quoted {
		n = s.unquotedLength(s.text)
		return s.text[:n], n, true
	}
	start := len(s.text) - len(body)
	if closing, end := s.closingQuote(body); end >= 0 {
		inside := body[:closing]
		if !s.joinsRows(inside, whole, len(whole)-len(body)+end) {
			return strings.ReplaceAll(inside, `""`, `"`), start + end, true
		}
		// This may be one cell or several rows. With tabs it is rows, since a cell
		// seldom holds a tab; otherwise there is no telling.
		if s.sep != '\t' {
			return "", 0, false
		}
	}
	s.loose++
	line, _, ended := strings.Cut(body, "\n")
	if closing, end := s.looseClosingQuote(line); end >= 0 {
		return strings.NewReplacer(`\"`, `"`, `""`, `"`).Replace(line[:closing]), start + end, true
	}
	// The quote is part of the text: certainly if its partner is in the same
	// field, and otherwise only if that leaves a whole row.
	n = s.unquotedLength(s.text)
	if strings.Count(s.text[:n], `"`) > 1 {
		return s.text[:n], n, true
	}
	fits := len(s.fields)+1+strings.Count(line, string(s.sep)) == s.width
	if s.sep == '\t' {
		ok = strings.Contains(line, "\t") || s.looksLikeRow(nextLine(body))
	} else {
		ok = fits && ended && s.looksLikeRow(nextLine(body)) || fits && strings.Contains(line, `"`)
	}
	return s.text[:n], n, ok
}

// unquotedLength returns the length of an unquoted field.
func (s *splitter) unquotedLength(text string) int {
	for i := range len(text) {
		if text[i] == s.sep || text[i] == '\n' {
			return i
		}
	}
	return len(text)
}

// fieldEnd returns the offset of the field's end if only spaces lie between
// text[i] and it, or else -1.
func (s *splitter) fieldEnd(text string, i int) int {
	for i < len(text) && text[i] == ' ' && s.sep != ' ' {
		i++
	}
	if i == len(text) || text[i] == s.sep || text[i] == '\n' {
		return i
	}
	return -1
}

// closingQuote finds the closing quote by the rules of RFC 4180. If they are broken,
// end is -1.
func (s *splitter) closingQuote(body string) (closing, end int) {
	for i := 0; ; i += 2 {
		n := strings.IndexByte(body[i:], '"')
		if n < 0 {
			return 0, -1
		}
		if i += n; !strings.HasPrefix(body[i:], `""`) {
			return i, s.fieldEnd(body, i+1)
		}
	}
}

// looseClosingQuote finds the closing quote of a one-line field whose writer left the
// quotes inside it single. If the field is not of that kind, end is -1.
func (s *splitter) looseClosingQuote(line string) (closing, end int) {
	first := strings.IndexByte(line, '"')
	// In `"Hamlet" is a play`, the second quote closes the first.
	paired := first > 0 && !strings.ContainsRune(` ([¿¡:-\`, rune(line[first-1]))
	end = -1
	for i, inner := 0, 0; i < len(line) && i <= 4*table.MaxCellText; i++ {
		if line[i] != '"' {
			continue
		}
		if e := s.fieldEnd(line, i+1); e >= 0 && (i == 0 || line[i-1] != '\\') {
			if paired && (inner%2 == 0 || s.separators(line[first:i]) > 0) {
				break
			}
			closing, end = i, e
			// In `"Who sang "Help", and when?"`, the comma is punctuation.
			if inner%2 == 0 || s.sep == '\t' || !strings.HasPrefix(line[e:], string(s.sep)+" ") || strings.HasPrefix(line[e+1:], ` "`) && s.separators(line) == 0 {
				break
			}
		}
		inner++
	}
	if end >= 0 && (s.sep == '\t' && strings.Contains(line[:closing], "\t") || s.opensField(line[:closing])) {
		return 0, -1
	}
	return closing, end
}

// opensField reports whether text runs over the start of another quoted field.
func (s *splitter) opensField(text string) bool { return strings.Contains(text, string(s.sep)+`"`) }

// joinsRows reports whether a well-formed quoted value is really several
// rows, between a stray quote and one that happens to end a later field. The
// value ends at whole[end].
func (s *splitter) joinsRows(value, whole string, end int) bool {
	breaks := strings.Count(value, "\n")
	if breaks == 0 || s.width < 2 || strings.Contains(value, `""`) {
		return false
	}
	inner := s.separators(value)
	if s.sep != '\t' {
		inner -= strings.Count(value, string(s.sep)+"\n") // a comma that ends a line of verse is punctuation
	}
	if inner == 0 || inner < breaks-strings.Count(value, "\n\n") {
		return false
	}
	if n := strings.IndexByte(whole[end:], '\n'); n >= 0 {
		whole = whole[:end+n]
	}
	for line := range strings.SplitSeq(whole, "\n") {
		if line != "" && (!s.looksLikeRow(line) || breaks == 1 && s.separators(line) >= s.width) {
			return false
		}
	}
	return true
}

func (s *splitter) looksLikeRow(line string) bool {
	return s.separators(line) >= max(1, (s.width*2+2)/3-1)
}

// nextLine returns the first line after the current one that is not empty.
func nextLine(text string) string {
	_, rest, _ := strings.Cut(text, "\n")
	line, _, _ := strings.Cut(strings.TrimLeft(rest, "\n"), "\n")
	return line
}
