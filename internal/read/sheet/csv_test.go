package sheet

import (
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestEncodingsSeparatorsAndLineEnds(t *testing.T) {
	const rows = "pregunta;respuesta\n¿Qué río baña Logroño, según él?;El Ebro\n¿Cuánto es pi?;3,14\n"
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"Macintosh": charmap.Macintosh, "MS-DOS": charmap.CodePage850,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 without a mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		t.Run(name, func(t *testing.T) {
			for _, sep := range []string{";", "\t", "|"} {
				for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
					data, err := enc.NewEncoder().String(strings.NewReplacer(";", sep, "\n", end).Replace(rows))
					if err != nil {
						t.Fatal(err)
					}
					check(t, dump("a.csv", []byte(data)), "1|pregunta|respuesta\n2|¿Qué río baña Logroño, según él?|El Ebro\n3|¿Cuánto es pi?|3,14")
				}
			}
		})
	}
}

var texts = []struct{ name, text, want string }{
	{"declared separator", "sep=;\na,b;c\n", "1|a,b|c"},
	{"title with a comma", "Quiz, round 1\n\nq;a\nWhy?;So\n", "1|Quiz, round 1\n3|q|a\n4|Why?|So"},
	{"lists in a cell", "q,options\nA?,w;x;y;z\nB?,w;x;y;z\n", "1|q|options\n2|A?|w;x;y;z\n3|B?|w;x;y;z"},
	{"spaces after commas", `q, a` + "\n" + `"Who, then?", "Me, sir"`, "1|q|a\n2|Who, then?|Me, sir"},
	{"quoted line break", "q,a,b\nx,\"one, two\nthree, four\",y\n", "1|q|a|b\n2|x|one, two\nthree, four|y"},
	{"undoubled quotes", "q,a\n\"In \"Up\", who flies?\",Carl\n\"Who wrote \"Emma\"\",Austen\n", "1|q|a\n2|In \"Up\", who flies?|Carl\n3|Who wrote \"Emma\"|Austen"},
	{"undoubled at the start", "q,a\n\"\"Up\", or down?\",Up\n", "1|q|a\n2|\"Up\", or down?|Up"},
	{"backslashes", "q,a\n\"Who said \\\"no\\\", then?\",Bo\n", "1|q|a\n2|Who said \"no\", then?|Bo"},
	{"an inch mark", "q,a\n\"Is 12\" long, or short?\",\"Long\"\n", "1|q|a\n2|Is 12\" long, or short?|Long"},
	{"a title in quotes", "q,a,b\n\"Up\" stars who?,Carl,\"Doug, a dog\"\n", "1|q|a|b\n2|\"Up\" stars who?|Carl|Doug, a dog"},
	{"two titles", "q\ta\n\"Up\" or \"Cars\"\tUp\n", "1|q|a\n2|\"Up\" or \"Cars\"|Up"},
	{"stray quote", "q,a\n\"Why?,So\nHow?,Thus\n", "1|q|a\n2|\"Why?|So\n3|How?|Thus"},
	{"comma before a line break", "q,a\n\"Roses are red,\nviolets are?\",Blue\n", "1|q|a\n2|Roses are red,\nviolets are?|Blue"},
	{"valid, though its lines look like rows", "q,a\n\"More: 5,000\nor 60?\",5000\n", "1|q|a\n2|More: 5,000\nor 60?|5000"},
	{"valid below a title", "Quiz\nq,a\n\"More: 5,000\nor 60?\",5000\n", "1|Quiz\n2|q|a\n3|More: 5,000\nor 60?|5000"},
	{"stray quote with tabs", "q\ta\n\"Why?\tSo\nLength?\t12\"\n", "1|q|a\n2|\"Why?|So\n3|Length?|12\""},
	{"stray quote above a quoted cell", "q,a\n\"Why?,So\n\"How, then?\",Thus\n", "1|q|a\n2|\"Why?|So\n3|How, then?|Thus"},
	{"guarded value", "q,a\nAgent?,=\"007\"\n", "1|q|a\n2|Agent?|007"},
	{"one bad byte", "q,a\n¿Qué?,caf\xE9\n", "1|q|a\n2|¿Qué?|caf\uFFFD"},
	{"Markdown fence", "```csv\nq,a\n```\n", "2|q|a"},
}

func TestLooseText(t *testing.T) {
	for _, c := range texts {
		t.Run(c.name, func(t *testing.T) { check(t, dump("a.csv", []byte(c.text)), c.want) })
	}
}

func TestTextThatCannotBeReadWhole(t *testing.T) {
	for text, want := range map[string]string{
		"q,a\nWhy?,\"Because of th":                 "B2: the file ends inside a quoted cell",
		"q,a\nWhy?,\"One line\nand half of":         "B2: the file ends inside a quoted cell",
		"q,a\n\"Why, then?,So\nHow?,Thus\n":         "A2: a quotation mark opens this cell",
		"q,a\n\"Why?,So\nHow?,Thus\nLength?,12\"\n": "A2: a quotation mark opens this cell",
		"q,a\n<<<<<<< HEAD\nWhy?,So\n":              ":2: the file holds an unfinished merge",
		"\xFF\xFEq\x00,\x00a":                       "cut short",
		"q,a\n\xD1\xF2\xEE\xEB\xE8\xF6\xE0 \xD0\xEE\xF1\xF1\xE8\xE8?,\xCC\xEE\xF1\xEA\xE2\xE0": "an encoding that mazo cannot tell",
	} {
		checkError(t, dump("a.csv", []byte(text)), "unreadable", want)
	}
}

func TestAQuotedCellWhoseLinesLookLikeRows(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\n\"Is 2,500\nmore than 25?\",Yes\n":           "1|a|b\n2|Is 2,500\nmore than 25?|Yes",
		"a;b\r\n\"one;two\r\nthree;four\";\"x;\r\ny\"\r\n": "1|a|b\n2|one;two\nthree;four|x;\ny",
		"a,b\n\"\"\"Go\"\", she said,\n\"\"now\"\"\",c":    "1|a|b\n2|\"Go\", she said,\n\"now\"|c",
	} {
		check(t, dump("a.csv", []byte(text)), want)
	}
}

func TestLinesDifferFromRows(t *testing.T) {
	book, err := Open("a.csv", []byte("sep=,\nq,a\n\"x\ny\",z\n\nlast,row"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for row, err := range book.Tabs[0].Rows {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%d:%d", row.Num, row.Line))
	}
	check(t, strings.Join(got, " "), "1:2 2:3 4:6")
}

// TestMain fixes the seed before the command line is read, so -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func TestWellFormedTextIsReadAsWritten(t *testing.T) {
	word := rapid.SampledFrom([]string{"a", "río", `"`, `"b"`, ",", ", ", "; ", " ", "\n", "3", "?"})
	cell := rapid.Map(rapid.SliceOfN(word, 0, 6), func(words []string) string { return "x" + strings.Join(words, "") })
	rapid.Check(t, func(t *rapid.T) {
		rows := slices.Insert(rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 1, 5).Draw(t, "rows"), 0, []string{"q", "a", "b"})
		var buf bytes.Buffer
		w := csv.NewWriter(&buf)
		w.Comma, w.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
		_ = w.WriteAll(rows)
		var want []string
		for i, row := range rows {
			want = append(want, fmt.Sprintf("%d|%s|%s|%s", i+1, Clean(row[0]), Clean(row[1]), Clean(row[2])))
		}
		if got := dump("a.csv", buf.Bytes()); got != strings.Join(want, "\n") {
			t.Fatalf("%q gives\n%s", buf.String(), got)
		}
	})
}

func FuzzText(f *testing.F) {
	for _, c := range texts {
		f.Add([]byte(c.text))
	}
	f.Add([]byte("\xFF\xFEq\x00\t\x00a\x00"))
	f.Fuzz(func(t *testing.T, data []byte) { checkPromises(t, "a.csv", data) })
}
