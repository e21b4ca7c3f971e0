// Package csv reads text with commas, semicolons, tabs or bars between its values.
// A valid file is read by encoding/csv, and only an invalid one is repaired.
package csv

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// Open reads a file's text. Its extension settles a tie between separators.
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
		return nil, table.Unreadable("sheet.merge-conflict").WithHint("sheet.merge-conflict-hint").WithPlace(diag.Place{Line: line})
	}
	separators, firstLine := "\t;,|", 1
	if sep, rest, ok := declaredSeparator(text); ok {
		// Excel hides this line, so it counts as a line but not as a row.
		separators, text, firstLine = sep, rest, 2
	} else {
		text = withoutPadding(text)
	}
	d := chooseDialect(text, separators, ext)
	split := d.splitLoose
	if d.valid(text) {
		split = d.splitValid
	}
	rows := table.Stream("", func(yield func(table.Row) bool) error {
		var counter table.Counter
		for r, err := range split(text, firstLine) {
			if err != nil {
				return err
			}
			row := table.Row{Num: r.num, Line: r.line, Cells: textCells(r.fields)}
			if err := counter.Add(&row); err != nil || len(row.Cells) > 0 && !yield(row) {
				return err
			}
		}
		return nil
	})
	return &table.Book{Tabs: []*table.Tab{{Rows: rows}}}, nil
}

// record is a row's fields, which are good until the next row is read.
type record struct {
	num, line int
	fields    []string
	breaks    int // the line breaks inside its fields
}

// valid reports whether text keeps to RFC 4180. Rows may differ in length, as titles
// and short rows do, unless the odd one runs over several lines: then a stray
// quotation mark may have joined rows.
func (d dialect) valid(text string) bool {
	if strings.Count(text, string(d.sep)) > table.MaxCells {
		return false // encoding/csv has no limit on a row's fields, and could run out of memory
	}
	firstWidth := 0
	for r, err := range d.splitValid(text, 1) {
		firstWidth = cmp.Or(firstWidth, len(r.fields))
		if err != nil || len(r.fields) > table.SheetColumns || r.breaks > 0 && len(r.fields) != d.width && len(r.fields) != firstWidth {
			return false
		}
	}
	return true
}

func (d dialect) splitValid(text string, firstLine int) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = rune(d.sep), -1, true
		for breaksAbove := 0; ; {
			fields, err := reader.Read()
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(record{}, err)
				}
				return
			}
			// The reader skips empty lines, and a spreadsheet shows them as rows.
			line, _ := reader.FieldPos(0)
			r := record{num: line - breaksAbove, line: line + firstLine - 1, fields: fields}
			for _, field := range fields {
				r.breaks += strings.Count(field, "\n")
			}
			if breaksAbove += r.breaks; !yield(r, nil) {
				return
			}
		}
	}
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
		cells[i].NoteHyphens(field)
	}
	return cells
}
