package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// dump writes a book as one line to a row, with what is special about each cell
// after its text, and an error as the last line.
func dump(name string, data []byte) string {
	var out []string
	failed := func(err error) string {
		var e *Error
		if !errors.As(err, &e) {
			return "not an *Error: " + err.Error()
		}
		return strings.Join(append(out, fmt.Sprintf("%s %s: %s; %s", e.Code, e.At, e.Message, e.Hint)), "\n")
	}
	book, err := Open(name, data)
	if err != nil {
		return failed(err)
	}
	defer func() { _ = book.Close() }()
	for _, tab := range book.Tabs {
		if len(book.Tabs) > 1 {
			out = append(out, "["+tab.Name+"]"+when(tab.Hidden, " hidden"))
		}
		for row, err := range tab.Rows {
			if err != nil {
				return failed(err)
			}
			line := fmt.Sprint(row.Num) + when(row.Hidden, "h")
			for _, c := range row.Cells {
				line += "|" + c.Text + []string{"", "#", "%", "@", "?", "!", "="}[c.Kind] +
					when(c.Bold, "*") + when(c.Struck, "~") + when(c.PartlyUnderlined, "‗") + when(c.Merged, "^") + dumpPicture(c.Picture)
			}
			out = append(out, line)
		}
	}
	return strings.Join(out, "\n")
}

func when(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}

func check(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// checkError wants a dump to end in an error that holds each of some phrases.
func checkError(t *testing.T, got string, phrases ...string) {
	t.Helper()
	last := got[strings.LastIndexByte(got, '\n')+1:]
	for _, phrase := range phrases {
		if !strings.Contains(last, phrase) {
			t.Errorf("got %.300q, want it to say %q", last, phrase)
		}
	}
}

// checkPromises reads any input, and wants either an *Error or rows as Row and
// Cell describe them.
func checkPromises(t *testing.T, name string, data []byte) {
	var e *Error
	book, err := Open(name, data)
	if err != nil {
		if !errors.As(err, &e) || e.Hint.ID == "" {
			t.Fatalf("Open: %#v", err)
		}
		return
	}
	for _, tab := range book.Tabs {
		previous, cells := 0, 0
		for row, err := range tab.Rows {
			if err != nil && !errors.As(err, &e) {
				t.Fatalf("Rows: %#v", err)
			}
			if cells += len(row.Cells); err != nil || cells > 50_000 {
				break
			}
			if row.Num <= previous || len(row.Cells) == 0 || row.Cells[len(row.Cells)-1].Empty() {
				t.Fatalf("after row %d comes %+v", previous, row)
			}
			previous = row.Num
			for _, c := range row.Cells {
				if !utf8.ValidString(c.Text) || c.Text != strings.TrimSpace(c.Text) || strings.ContainsAny(c.Text, "\r\t") {
					t.Fatalf("row %d holds %q", row.Num, c.Text)
				}
			}
		}
	}
}

type parts map[string]string

func (p parts) with(more parts) parts {
	all := maps.Clone(p)
	maps.Copy(all, more)
	return all
}

func (p parts) zip() []byte {
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		w, _ := z.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = w.Write([]byte(p[name]))
	}
	_ = z.Close()
	return buf.Bytes()
}

func TestFilesThatAreSomethingElse(t *testing.T) {
	const ole = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	workbook := xlsxOf(`<row><c t="s"><v>0</v></c></row>`, "").zip()
	flipped := bytes.Replace(workbook, []byte("<v>0</v>"), []byte("<v>1</v>"), 1)
	for _, c := range []struct{ name, data, cause, way string }{
		{"a.xlsx", "", "is empty", "save it again"},
		{"a.csv", "\xEF\xBB\xBF\r\n", "is empty", "save it again"},
		{"a.xls", ole + "W\x00o\x00r\x00k\x00", "97-2003", "save it as .xlsx"},
		{"a.xlsx", ole + "E\x00n\x00c\x00r\x00y\x00p\x00t\x00i\x00o\x00n\x00I\x00n\x00f\x00o\x00", "encrypted", "remove the password"},
		{"a.ods", string(odsOf("", "").with(parts{"META-INF/manifest.xml": "<manifest:encryption-data/>"}).zip()), "encrypted", "remove the password"},
		{"a.xlsx", "question,answer\n", "plain text", "end in .csv"},
		{"a.csv", string(workbook), "Excel workbook", "end in .xlsx"},
		{"a.xlsx", string(odsOf("", "").zip()), "OpenDocument", "end in .ods"},
		{"a.xls", "<html><table>", "web page", "save it as .xlsx"},
		{"a.csv", "\n<!DOCTYPE html>", "web page", "download"},
		{"a.numbers", string(parts{"Index/Document.iwa": ""}.zip()), "Numbers", "Export"},
		{"a.xlsx", string(parts{"xl/workbook.bin": ""}.zip()), ".xlsb", "save it as .xlsx"},
		{"a.xlsx", string(parts{"word/document.xml": ""}.zip()), "text document", "copy the questions"},
		{"a.xlsx", string(parts{"quiz.csv": ""}.zip()), "zip archive", "unzip"},
		{"a.xlsx", "%PDF-1.7", "PDF", "use the spreadsheet"},
		{"a.xlsx", "version https://git-lfs.github.com/spec/v1", "LFS", "git lfs pull"},
		{"a.csv", `[{"question": "Why?"}]`, "JSON", "convert"},
		{"a.csv", "a,b\n" + strings.Repeat("\x00", 500), "damaged", "earlier copy"},
		{"a.xlsx", string(workbook[:len(workbook)-30]), "cut short", "download"},
		{"a.xlsx", string(flipped), "cannot be unzipped whole", "download"},
	} {
		t.Run(c.cause, func(t *testing.T) { checkError(t, dump(c.name, []byte(c.data)), "unreadable", c.cause, c.way) })
	}
}

func TestLimits(t *testing.T) {
	var bomb bytes.Buffer
	z := zip.NewWriter(&bomb)
	_, _ = z.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 513 << 20})
	_ = z.Close()
	long := strings.Repeat("é", table.MaxCellText)
	text := `<table:table-cell office:value-type="string"%s><text:p>%s</text:p></table:table-cell>`
	row := func(rowAttrs, cellAttrs, content string) []byte {
		return odsOf("", "<table:table-row"+rowAttrs+">"+fmt.Sprintf(text, cellAttrs, content)+"</table:table-row>").zip()
	}
	for _, c := range []struct {
		name  string
		data  []byte
		limit string
	}{
		{"a.xlsx", bomb.Bytes(), "512 MiB"},
		{"a.csv", []byte("a," + long + "x"), "B1: the cell is longer than the limit of 10,000"},
		{"a.csv", []byte(strings.Repeat("a,", table.SheetColumns+1)), "16,384"},
		{"a.xlsx", xlsxOf(`<row><c t="s"><v>0</v></c></row>`, "<si><t>"+strings.Repeat(long, 9)+"</t></si>").zip(), "A1: the cell is longer"},
		{"a.xlsx", xlsxOf(strings.Repeat("<x>", 70)+strings.Repeat("</x>", 70), "").zip(), "64 deep"},
		{"a.xlsx", xlsxOf(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 700), "").zip(), "10,000,000 cells"},
		{"a.xlsx", xlsxOf(strings.Repeat(" ", 16<<20+1<<16), "").zip(), "16 MiB"},
		{"a.ods", row("", "", `a<text:s text:c="999999999999"/>b`), "10,000 characters"},
		{"a.ods", row(` table:number-rows-repeated="1048576"`, "", "a"), "500,000"},
		{"a.ods", row("", ` table:number-columns-repeated="99999999"`, "a"), "16,384"},
	} {
		t.Run(c.limit, func(t *testing.T) { checkError(t, dump(c.name, c.data), "too-large", c.limit) })
	}
	check(t, dump("a.csv", []byte("a,"+long)), "1|a|"+long)
}

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		" e\u0301\u00A0x\t": "é x", "a\r\nb\rc": "a\nb\nc", "\uFEFFco\u00ADop\u200B": "coop", "a\xFFb": "a\uFFFDb", "a\x00\x00": "a", "👩‍💻": "👩‍💻",
	} {
		check(t, Clean(typed), want)
	}
}

func dumpPicture(p *picture.Embedded) string {
	if p == nil {
		return ""
	}
	return "<" + string(p.Data) + ">"
}
