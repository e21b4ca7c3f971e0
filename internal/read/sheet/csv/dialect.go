package csv

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// dialect is how a text file lays out its values.
type dialect struct {
	sep   byte
	width int // how many fields most rows have
}

// declaredSeparator reads a first line such as "sep=;".
func declaredSeparator(text string) (sep, rest string, ok bool) {
	line, rest, _ := strings.Cut(text, "\n")
	line = strings.ReplaceAll(line, `"`, "")
	if len(line) < 5 || !strings.EqualFold(line[:4], "sep=") || line[4] >= 0x80 || strings.Trim(line[4:], line[4:5]+" ") != "" {
		return "", "", false
	}
	return line[4:5], rest, true
}

// withoutPadding takes off the semicolons that end each line of a file of commas
// once an Excel that expects semicolons has saved it.
func withoutPadding(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	if !strings.HasSuffix(first, ";;") {
		return text
	}
	var trimmed strings.Builder
	lines, padded := 0, 0
	for line := range strings.Lines(text) {
		content := strings.TrimRight(line, ";\n")
		if content != "" {
			lines++
		}
		if strings.HasPrefix(line[len(content):], ";;") && strings.Contains(content, ",") && !strings.Contains(content, ";") {
			padded++
		}
		trimmed.WriteString(content + "\n")
	}
	if padded*5 < lines*4 {
		return text
	}
	return trimmed.String()
}

// chooseDialect picks the separator that makes the most regular table of the first rows.
// The earlier candidate wins a tie, as commas are the likeliest to be mere text.
func chooseDialect(text, separators, ext string) dialect {
	best, top := dialect{sep: separators[0], width: 1}, 0
	if len(separators) > 1 && ext != ".tsv" {
		best.sep = ','
	}
	for _, sep := range []byte(separators) {
		if d, score := trySeparator(text, sep); score > top {
			best, top = d, score
		}
	}
	return best
}

// trySeparator scores how well a separator splits the first rows. It uses the loose
// splitter, because a wrong separator makes any file with quotes look invalid.
func trySeparator(text string, sep byte) (d dialect, score int) {
	const sample = 200
	s := splitter{dialect: dialect{sep: sep}, text: text[:min(len(text), 1<<18)]}
	d = dialect{sep: sep, width: 1}
	widths := map[int]int{}
	rows, firstIsSplit := 0, false
	for rows < sample && s.text != "" {
		before, loose := s.text, s.loose
		fields, err := s.next()
		if err != nil {
			line, rest, _ := strings.Cut(before, "\n")
			fields, s.text = strings.SplitN(line, string(sep), table.SheetColumns), rest
		}
		if len(fields) == 1 && strings.TrimSpace(fields[0]) == "" {
			continue
		}
		// In "Who am I;" the semicolon separates nothing.
		if rows++; len(fields) == 1 || len(fields) == 2 && fields[1] == "" {
			continue
		}
		score += 2
		if s.separators(before[:len(before)-len(s.text)]) > 0 {
			score += 2
			firstIsSplit = firstIsSplit || rows == 1
		}
		if s.loose > loose {
			score--
		}
		if widths[len(fields)]++; widths[len(fields)] > widths[d.width] {
			d.width = len(fields)
		}
	}
	score += widths[d.width]
	if firstIsSplit && score > 2*rows {
		score += rows // the header weighs more, since it has no lists or decimal commas to mislead
	}
	return d, score
}

// separators counts the separators in s, but not those that a space follows, which
// are punctuation: "a,b, c" has one.
func (d dialect) separators(s string) int {
	n := strings.Count(s, string(d.sep))
	if d.sep == '\t' {
		return n
	}
	return n - strings.Count(s, string(d.sep)+" ")
}
