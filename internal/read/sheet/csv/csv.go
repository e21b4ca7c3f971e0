// Package csv reads text with commas, semicolons, tabs or bars between its values.
package csv

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// dialect is how a text file lays out its values.
type dialect struct {
	sep   byte
	width int // how many fields most rows have
}

func Open(text, ext string) (*table.Book, error) {
	// Windows tools that write "\r\n" in text mode double the carriage return.
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	text = strings.TrimSuffix(text, "\x1A") // the end-of-file mark of DOS
	if body, ok := strings.CutSuffix(strings.TrimRight(text, "\n "), "\n```"); ok && strings.HasPrefix(text, "```") {
		text = body[strings.IndexByte(text, '\n'):] // pasted with its Markdown fence
	}
	if strings.HasPrefix(text, "<<<<<<< ") || strings.Contains(text, "\n<<<<<<< ") {
		line := 1 + strings.Count(text[:strings.Index(text, "<<<<<<< ")], "\n")
		return nil, table.Unreadable("finish the merge: keep the rows that you want and delete the lines of <<<<<<<, ======= and >>>>>>>",
			"the file holds an unfinished merge conflict").PlacedAt(diag.Place{Line: line})
	}
	separators, firstLine := "\t;,|", 1
	if sep, rest, ok := declaredSeparator(text); ok {
		// Excel hides this line, so it counts as a line but not as a row.
		separators, text, firstLine = sep, rest, 2
	}
	if firstLine == 1 {
		text = withoutPadding(text)
	}
	d := sniff(text, separators, ext)
	rows := func(yield func(table.Row, error) bool) {
		var limits table.Limits
		s := splitter{dialect: d, text: text, line: firstLine}
		for s.text != "" {
			row := table.Row{Num: s.row + 1, Line: s.line}
			fields, err := s.next()
			if err == nil {
				row.Cells = textCells(fields)
				err = limits.Check(&row)
			}
			if err != nil {
				yield(table.Row{}, err)
				return
			}
			if len(row.Cells) > 0 && !yield(row, nil) {
				return
			}
		}
	}
	return &table.Book{Tabs: []*table.Tab{{Rows: rows}}}, nil
}

func textCells(fields []string) []table.Cell {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	cells := make([]table.Cell, len(fields))
	for i, field := range fields {
		// ="007" is how exporters stop Excel from changing a value.
		if len(field) > 3 && strings.HasPrefix(field, `="`) && strings.IndexByte(field[2:], '"') == len(field)-3 {
			field = field[2 : len(field)-1]
		}
		cells[i].Text = table.Clean(field)
	}
	return cells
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

// sniff picks the separator that makes the most regular table of the first rows.
// The earlier candidate wins a tie, as commas are the likeliest to be mere text.
func sniff(text, separators, ext string) dialect {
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
		// A sign that only ends the line separates nothing.
		if rows++; len(fields) == 1 || len(fields) == 2 && fields[1] == "" {
			continue
		}
		score += 2
		if s.tight(before[:len(before)-len(s.text)]) > 0 {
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
		score += rows // a header has no lists or decimals to be mistaken for columns
	}
	return d, score
}

// tight counts the separators in s that are not punctuation, which a space
// would follow.
func (d dialect) tight(s string) int {
	n := strings.Count(s, string(d.sep))
	if d.sep == '\t' {
		return n
	}
	return n - strings.Count(s, string(d.sep)+" ")
}
