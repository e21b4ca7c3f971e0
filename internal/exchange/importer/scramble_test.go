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
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300"} {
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
	if maybe("decoy") {
		columns = append(columns, drawDecoy(t, w))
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
	return drawCSV(t, rows)
}

// drawDecoy returns a column that could be taken for the answers.
func drawDecoy(t *rapid.T, w wording) sheetColumn {
	decoy := rapid.SampledFrom([]sheetColumn{
		{"Level", func(i int, _ quizRow) string { return strconv.Itoa(i*5%3 + 1) }},
		{"Points", func(i int, _ quizRow) string { return strconv.Itoa(100 * (i%3 + 1)) }},
		{"id", func(i int, _ quizRow) string { return strconv.Itoa(i + 1) }},
		{"Difficulty", func(i int, _ quizRow) string { return []string{"easy", "hard"}[i%2] }},
		{"Explanation", func(i int, q quizRow) string {
			return fmt.Sprint("Most people say ", q.options[0], ", as page ", i+7, " of the book explains at length")
		}},
		{"Checked", func(i int, _ quizRow) string { return []string{"x", "x", ""}[i%3] }},
	}).Draw(t, "decoy")
	if w.question == "Kysymys" {
		decoy.header = "Muu"
	}
	return decoy
}

// drawSpanningSheet lays each question out over several rows, or several in one row.
func drawSpanningSheet(t *rapid.T, quiz []quizRow) (data []byte, open bool) {
	shape := rapid.SampledFrom([]string{"tick", "sign", "closing line", "long", "fields", "answer below", "cards"}).Draw(t, "shape")
	numbered, gaps, labelled := rapid.Bool().Draw(t, "numbered"), rapid.Bool().Draw(t, "gaps"), rapid.Bool().Draw(t, "labelled")
	when := func(yes bool, text string) string { return map[bool]string{true: text}[yes] }
	rows := [][]string{{when(rapid.Bool().Draw(t, "title"), "Friday quiz")}}
	if shape == "long" {
		rows = append(rows, []string{"Question", "Option", "Correct", "Level"})
	}
	for i, q := range quiz {
		number, answer := when(numbered, strconv.Itoa(i+1)), q.options[q.right]
		switch shape {
		case "cards":
			if i%2 == 0 {
				rows = append(rows, []string{when(numbered, strconv.Itoa(i/2+1))})
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], q.question, answer)
			continue
		case "answer below":
			rows = append(rows, []string{number, q.question}, []string{"", when(labelled, "Answer: ") + answer})
		case "fields":
			rows = append(rows, []string{"Question " + number, q.question}, []string{"Level", "2"}, []string{"Right answer", answer})
		case "tick", "sign", "closing line":
			rows = append(rows, []string{number, q.question})
		}
		for j, option := range q.options {
			label := when(labelled, string(rune('a'+j))+") ")
			if row := map[string][]string{
				"tick": {"", label + option, when(j == q.right, "x")}, "sign": {label, option + when(j == q.right, " *")}, "closing line": {"", label + option},
				"long": {when(j == 0 || numbered, q.question), option, strconv.FormatBool(j == q.right), when(j == 0, "2")}, "fields": {"Option " + strconv.Itoa(j+1), option},
			}[shape]; row != nil {
				rows = append(rows, row)
			}
		}
		if shape == "closing line" {
			rows = append(rows, []string{"", "Answer: " + string(rune('a'+q.right))})
		}
		if gaps {
			rows = append(rows, nil)
		}
	}
	return drawCSV(t, rows), shape == "cards" || shape == "answer below"
}

func drawCSV(t *rapid.T, rows [][]string) []byte {
	var buf bytes.Buffer
	out := csv.NewWriter(&buf)
	out.Comma, out.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "CRLF")
	offset := make([]string, rapid.IntRange(0, 1).Draw(t, "offset"))
	for _, row := range rows {
		_ = out.Write(slices.Concat(offset, row))
	}
	out.Flush()
	return buf.Bytes()
}

func TestScrambledSheetsGiveTheSameEntriesOrADoubt(t *testing.T) {
	sameEntriesOrADoubt(t, func(t *rapid.T, quiz []quizRow) ([]byte, bool) { return drawSheet(t, quiz), false })
}

func TestScrambledShapesGiveTheSameEntriesOrADoubt(t *testing.T) {
	sameEntriesOrADoubt(t, drawSpanningSheet)
}

// Each of these once gave cards of nonsense.
func TestNoQuestionIsTakenForAnAnswer(t *testing.T) {
	for text, want := range map[string]string{
		"1\t¿Cuál es, de todos, el 1?\tA\t¿Cuál es, de todos, el 2?\tA\n2\t¿Cuál es, de todos, el 3?\tA\t¿Cuál es, de todos, el 4?\tD\n3\t¿Cuál es, de todos, el 5?\tD": "A A A D D",
		"1;Name the river called 1;Río de la Plata;Name the river called 2;Río de la Plata\n2;Name the river called 3;Ebro;Name the river called 4;Río de la Plata\n" +
			"3;Name the river called 5;Río de la Plata;Name the river called 6;Po\n4;Name the river called 7;Río de la Plata": "Río de la Plata Río de la Plata Ebro Río de la Plata Río de la Plata Po Río de la Plata",
		"1,Where is it?,Po,Which is it?,Po\n2,Where was it?,Ebro,Which was it?,Ebro\n3,And now?,Po": "Po Po Ebro Ebro Po",
		"Question,Option,Correct\nFirst?,A,true\nFirst?,B,false\nFirst?,C,false\nSecond?,0,true\nSecond?,1,false\nSecond?,2,false\n" +
			"Third?,4,false\nThird?,2,false\nThird?,3,true\nLast?,2,false\nLast?,5,true\nLast?,1,false": "A 0 3 5",
	} {
		p, err := Read("a.csv", []byte(text), Options{Game: trivia})
		if _, stopped := errors.AsType[*Doubt](err); !stopped {
			check(t, join(p, "answer"), want)
		}
	}
}

// sameEntriesOrADoubt takes a way to lay a quiz out, which says if it leaves the wrong answers out.
func sameEntriesOrADoubt(t *testing.T, layOut func(*rapid.T, []quizRow) (data []byte, open bool)) {
	imported, tried := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		quiz := drawQuiz(t)
		data, open := layOut(t, quiz)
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
			if open {
				q.options, q.right = q.options[q.right:q.right+1], 0
			}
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

// Any cells at all give a pack, a doubt whose offers work, or a message on the flags.
func TestAnyGridHasAnOutcome(t *testing.T) {
	cell := rapid.SampledFrom([]string{
		"", "", "", "Question", "Question 1", "Answer", "Option 1", "Option 2", "Correct", "True", "False", "Stage", "Item 1", "Q", "A", "B", "a) Red", "b) *Blue",
		"Answer: b", "Sky?", "What is the sea?", "It flows through Cairo", "Red", "Red|Blue", "x", "0", "1", "2", "#html:true", "#deck column:1", "a.png",
	})
	rapid.Check(t, func(t *rapid.T) {
		block := rapid.SliceOfN(rapid.SliceOfN(cell, 1, 6), 1, 5).Draw(t, "rows")
		rows := slices.Concat(rapid.SliceOfN(rapid.SliceOfN(cell, 1, 6), 0, 2).Draw(t, "head"), slices.Repeat(block, rapid.IntRange(1, 3).Draw(t, "times")))
		o := Options{
			Deck: rapid.SampledFrom([]string{"", "", "", "individual", "in-common", "everyone"}).Draw(t, "deck"),
			Map:  mapsOf(rapid.SampledFrom([]string{"", "", "", "question=A,C", "answer-number=B", "option=B-C", "mark=first", "shape=" + rapid.SampledFrom(shapeNames()).Draw(t, "shape")}).Draw(t, "map")),
		}
		data := drawCSV(t, rows)
		_, err := Read("a.csv", data, o)
		if d, ok := errors.AsType[*Doubt](err); ok {
			for _, offer := range d.Offers {
				if _, err := Read("a.csv", data, following(o, offer)); err != nil {
					t.Fatalf("%s gives %v:\n%s", offer.Flags(), err, data)
				}
			}
		}
	})
}
