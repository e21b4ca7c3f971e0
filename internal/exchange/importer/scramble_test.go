package importer

import (
	"bytes"
	"encoding/csv"
	"errors"
	goflag "flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// Seeded by default; the command line can still say otherwise.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000"} {
		if err := goflag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

type quizRow struct {
	question string
	options  []string
	right    int
}

// optionPools are what one row's options are drawn from. Small numbers and
// letters are there because they can be mistaken for places.
var optionPools = [][]string{
	{"Mars", "Venus", "Io", "The Moon", "Alpha Centauri", "Ceres", "Titan"},
	{"Ebro", "Miño", "Río de la Plata", "Nile, Blue", "Po", "Júcar"},
	{"0", "1", "2", "3", "4", "5"},
	{"1914", "1945", "1969", "12", "3", "2"},
	{"A", "B", "C", "D", "E", "K"},
}

func drawQuiz(t *rapid.T) []quizRow {
	pools := rapid.SliceOfN(rapid.SampledFrom(optionPools), 1, 3).Draw(t, "pools")
	width := rapid.IntRange(2, 5).Draw(t, "options")
	form := rapid.SampledFrom([]string{"Which one is number %d?", "¿Cuál es, de todos, el %d?", `Name the "thing" called %d`}).Draw(t, "form")
	quiz := make([]quizRow, rapid.IntRange(4, 14).Draw(t, "rows"))
	for i := range quiz {
		pool := rapid.Permutation(rapid.SampledFrom(pools).Draw(t, "pool")).Draw(t, "order")
		quiz[i] = quizRow{fmt.Sprintf(form, 100+i), pool[:width], rapid.IntRange(0, width-1).Draw(t, "right")}
	}
	return quiz
}

// sheetColumn is a header with a way to fill the cells under it.
type sheetColumn struct {
	header string
	cell   func(i int, q quizRow) string
}

type wording struct{ question, option, key, wrong, flag, category string }

var wordings = []wording{
	{"Question", "Option ", "Correct answer", "Wrong answer ", "Correct ", "Category"},
	{"question_text", "choice_", "answer", "incorrect_", "points_", "topic"},
	{"PREGUNTA", "Opción ", "Respuesta correcta", "Incorrecta ", "Puntos ", "Tema"},
	{"Frage", "Antwort ", "Lösung", "Falsche Antwort ", "Richtig ", "Kategorie"},
	{"Kysymys", "Vaihtoehto ", "Oikea", "Väärä ", "Pisteet ", "Aihe"},
}

// drawColumns lays the options and the answer out in one of the known ways.
func drawColumns(t *rapid.T, w wording, width int) []sheetColumn {
	letters := rapid.Bool().Draw(t, "lettered headers")
	each := func(stem string, n int, cell func(q quizRow, j int) string) (columns []sheetColumn) {
		for j := range n {
			name := strconv.Itoa(j + 1)
			if letters {
				name = string(rune('A' + j))
			}
			columns = append(columns, sheetColumn{stem + name, func(_ int, q quizRow) string { return cell(q, j) }})
		}
		return columns
	}
	choose := func(when bool, a, b string) string { return map[bool]string{true: a, false: b}[when] }
	options := each(w.option, width, func(q quizRow, j int) string { return q.options[j] })
	other := func(q quizRow, j int) string { return slices.Delete(slices.Clone(q.options), q.right, q.right+1)[j] }
	key := func(_ int, q quizRow) string { return q.options[q.right] }
	switch rapid.SampledFrom([]string{"text", "letter", "from 1", "from 0", "wrong", "options are wrong", "flags", "mark", "list", "no key"}).Draw(t, "key") {
	case "letter":
		key = func(_ int, q quizRow) string { return string(rune('A' + q.right)) }
	case "from 1":
		key = func(_ int, q quizRow) string { return strconv.Itoa(q.right + 1) }
	case "from 0":
		key = func(_ int, q quizRow) string { return strconv.Itoa(q.right) }
	case "wrong":
		options = each(w.wrong, width-1, other)
	case "options are wrong":
		options = each(w.option, width-1, other)
	case "list":
		options = []sheetColumn{{w.option, func(_ int, q quizRow) string { return strings.Join(q.options, " | ") }}}
	case "flags":
		return append(options, each(w.flag, width, func(q quizRow, j int) string { return choose(j == q.right, "1", "0") })...)
	case "mark":
		return each(w.option, width, func(q quizRow, j int) string { return q.options[j] + choose(j == q.right, " (correct)", "") })
	case "no key":
		return options
	}
	return slices.Insert(options, len(options)*rapid.IntRange(0, 1).Draw(t, "key's side"), sheetColumn{w.key, key})
}

func drawSheet(t *rapid.T, quiz []quizRow) []byte {
	maybe := func(what string) bool { return rapid.IntRange(0, 2).Draw(t, what) == 2 }
	w := rapid.SampledFrom(wordings).Draw(t, "wording")
	columns := slices.Insert(drawColumns(t, w, len(quiz[0].options)), 0, sheetColumn{w.question, func(_ int, q quizRow) string { return q.question }})
	if maybe("category") {
		columns = slices.Insert(columns, 0, sheetColumn{w.category, func(i int, _ quizRow) string { return []string{"Space", "Rivers"}[i%2] }})
	}
	if maybe("numbered") {
		columns = slices.Insert(columns, 0, sheetColumn{"#", func(i int, _ quizRow) string { return strconv.Itoa(i + 1) }})
	}
	if maybe("time") {
		columns = append(columns, sheetColumn{"Time", func(int, quizRow) string { return "20" }})
	}
	var rows [][]string
	var header []string
	headed := !maybe("headerless")
	if headed && w.question != "Kysymys" && maybe("shuffled") {
		columns = rapid.Permutation(columns).Draw(t, "columns")
	}
	for _, c := range columns {
		header = append(header, c.header)
	}
	if maybe("title") {
		rows = append(rows, []string{"Friday quiz"}, nil)
	}
	for i, q := range quiz {
		if headed && (i == 0 || i == 3 && maybe("header again")) {
			rows = append(rows, header)
		}
		if i == 2 && maybe("section") {
			rows = append(rows, nil, []string{"Round two"})
		}
		var row []string
		for _, c := range columns {
			row = append(row, c.cell(i, q))
		}
		rows = append(rows, row)
	}
	if maybe("footer") {
		rows = append(rows, []string{"The end"})
	}
	var buf bytes.Buffer
	out := csv.NewWriter(&buf)
	out.Comma, out.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), maybe("CRLF")
	offset := make([]string, rapid.IntRange(0, 1).Draw(t, "offset"))
	for _, row := range rows {
		_ = out.Write(slices.Concat(offset, row))
	}
	out.Flush()
	return buf.Bytes()
}

func TestScrambledSheetsGiveTheSameEntriesOrADoubt(t *testing.T) {
	imported, tried := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		quiz := drawQuiz(t)
		data := drawSheet(t, quiz)
		tried++
		p, err := Read("quiz.csv", data, Options{Game: trivia})
		if doubt := new(Doubt); errors.As(err, &doubt) {
			return
		} else if err != nil {
			t.Fatalf("%v:\n%s", err, data)
		}
		imported++
		var got, want []string
		for _, row := range rowsOf(p) {
			wrongs := slices.DeleteFunc([]string{row["wrong 1"], row["wrong 2"], row["wrong 3"], row["wrong 4"], row["wrong 5"]}, func(s string) bool { return s == "" })
			got = append(got, fmt.Sprint(row["question"], row["answer"], slices.Sorted(slices.Values(wrongs))))
		}
		for _, q := range quiz {
			want = append(want, fmt.Sprint(q.question, q.options[q.right], slices.Sorted(slices.Values(slices.Delete(slices.Clone(q.options), q.right, q.right+1)))))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("\n%s\ngives\n%s", data, strings.Join(p.Report, "\n"))
		}
	})
	if t.Logf("imported %d of %d", imported, tried); imported*2 < tried {
		t.Errorf("only %d of %d sheets were imported", imported, tried)
	}
}
