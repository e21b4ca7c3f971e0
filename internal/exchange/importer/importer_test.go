package importer

import (
	"bytes"
	"encoding/csv"
	"errors"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var trivia = func() *game.Game {
	g, err := game.BuiltIn(game.Default)
	if err != nil {
		panic(err)
	}
	return g
}()

// rowsOf returns a plan's rows by field, and by header for the editor's columns.
func rowsOf(p *Plan) []map[string]string {
	var rows []map[string]string
	for _, tab := range p.tabs {
		var names []string
		for _, c := range tab.Deck.Columns {
			names = append(names, c.Field)
		}
		names = append(names, tab.Extra...)
		for _, cells := range tab.Rows {
			row := map[string]string{"deck": tab.Deck.ID}
			for i, c := range cells {
				row[names[i]] = c.Text
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// join writes some fields of each row, as "a/b c/d".
func join(p *Plan, fields ...string) string {
	var out []string
	for _, row := range rowsOf(p) {
		var texts []string
		for _, f := range fields {
			texts = append(texts, row[f])
		}
		out = append(out, strings.Join(texts, "/"))
	}
	return strings.Join(out, " ")
}

func check(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func mustRead(t *testing.T, name string, data []byte, o Options) *Plan {
	t.Helper()
	p, err := Read(name, data, o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

// book makes a workbook from pairs of a tab's name and its CSV. A cell that
// starts with ! is bold, one with ^ is in red type, and one with {RRGGBB} has that fill.
func book(tabs ...string) *excelize.File {
	f := excelize.NewFile()
	_ = f.SetSheetName("Sheet1", tabs[0])
	for tab := range slices.Chunk(tabs, 2) {
		_, _ = f.NewSheet(tab[0])
		r := csv.NewReader(strings.NewReader(tab[1]))
		r.FieldsPerRecord = -1
		rows, _ := r.ReadAll()
		for y, row := range rows {
			for x, text := range row {
				cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
				m := styled.FindStringSubmatch(text)
				style := &excelize.Style{Font: &excelize.Font{Bold: m[1] == "!", Color: map[string]string{"^": "FF0000"}[m[1]]}}
				if m[2] != "" {
					style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{m[2]}}
				}
				id, _ := f.NewStyle(style)
				_ = f.SetCellStr(tab[0], cell, m[3])
				_ = f.SetCellStyle(tab[0], cell, cell, id)
			}
		}
	}
	return f
}

var styled = regexp.MustCompile(`(?s)^([!^]?)(?:\{(\w{6})\})?(.*)`)

func saved(f *excelize.File) []byte {
	buf, _ := f.WriteToBuffer()
	return buf.Bytes()
}

func TestBoldOptions(t *testing.T) {
	const rows = "Sky?,Red,!Blue\nGrass?,!Green,Pink\nSnow?,!White,!Grey\nCoal?,Teal,!Black\n"
	for _, header := range []string{"!Question,!A,!B\n", ""} {
		check(t, join(mustRead(t, "a.xlsx", saved(book("Quiz", header+rows)), Options{}), "answer"), "Blue Green  Black")
	}
	var doubt *Doubt
	if _, err := Read("a.xlsx", saved(book("Quiz", "Question,A,B\nSky?,!Red,Blue\nSea?,!Blue,Red")), Options{}); !errors.As(err, &doubt) {
		t.Errorf("a column that is bold throughout was taken for the answers: %v", err)
	}
}

func TestTabs(t *testing.T) {
	const header = "Question,Option 1,Option 2,Option 3,Correct\n"
	data := saved(book(
		"Instructions", "Question,Write it here\nAnswer,Keep it short",
		"Sport", header+"Goal?,Net,Hoop,Cup,0\nPuck?,Golf,Polo,Hockey,2",
		"TV", header+"Bart?,Griffin,Simpson,Hill,1",
		"Scores", "Ann,3\nBob,4"))
	p := mustRead(t, "a.xlsx", data, Options{})
	check(t, join(p, "category", "answer"), "Sport/Net Sport/Hockey TV/Simpson")
	if report := strings.Join(p.Report, "\n"); !strings.Contains(report, `Skipped the tab "Instructions"`) || !strings.Contains(report, `Skipped the tab "Scores"`) {
		t.Errorf("the report is silent on a skipped tab:\n%s", report)
	}
	check(t, join(mustRead(t, "a.xlsx", data, Options{Sheet: "sport"}), "category", "answer"), "/Net /Hockey")
}

func TestTabsWithoutHeaders(t *testing.T) {
	data := saved(book(
		"Read this", "Welcome to the quiz\nHow do I add one?,Type it on a tab\nSave the file.",
		"Colours", "What is the sky?,Blue\nWhat is the sea?,Teal",
		"Clues", "It flows through Cairo,Nile\nIt flows through Rome,Tiber",
		"Lists", "Category,Difficulty,Correct\nArt,easy,A"))
	check(t, join(mustRead(t, "a.xlsx", data, Options{}), "category", "answer"), "Colours/Blue Colours/Teal Clues/Nile Clues/Tiber")
}

func TestWorkbookRowsOutOfLine(t *testing.T) {
	data := saved(book("Quiz", "Topic,Question,Answer,Wrong\nArt,Sky?,Blue,Red\nSea?,Teal,Red\nArt,Mud?,Tan,Red"))
	check(t, join(mustRead(t, "a.xlsx", data, Options{}), "answer"), "Blue  Tan")
	data = saved(book("Quiz", "Sky?,Blue\nSea?,Red,Teal\nMud?,Tan\nAsh?,Grey"))
	check(t, join(mustRead(t, "a.xlsx", data, Options{}), "answer"), "Blue  Tan Grey")
}

func TestDatesStayDates(t *testing.T) {
	f := book("Quiz", "Question,A,B,Key\nThree quarters?,,Half,A\nOld screens?,Wide,,B")
	for cell, c := range map[string]struct {
		value  float64
		format int
	}{"B2": {45355, 16}, "C3": {243.0 / 1440, 20}} {
		style, _ := f.NewStyle(&excelize.Style{NumFmt: c.format})
		_ = f.SetCellValue("Quiz", cell, c.value)
		_ = f.SetCellStyle("Quiz", cell, cell, style)
	}
	var written bytes.Buffer
	if err := mustRead(t, "a.xlsx", saved(f), Options{}).Files()[0].Write(&written); err != nil {
		t.Fatal(err)
	}
	b, err := sheet.Open("a.xlsx", written.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	var dates []string
	for row, err := range b.Tabs[0].Rows {
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range filter(row.Cells, func(c sheet.Cell) bool { return c.Kind == sheet.Date }) {
			dates = append(dates, c.Text)
		}
	}
	check(t, strings.Join(dates, " "), "2024-03-04 4:03")
}

func TestNothingIsLost(t *testing.T) {
	p := mustRead(t, "a.csv", []byte("Question #,Question,A,B,C,D,E,F,G,Key,Why\n1,Odd?,1x,2x,3x,4x,5x,6x,7x,G,Because\n2,Even?,1x,2x,,,,,,\"A,B\",\n"), Options{})
	check(t, join(p, "original Question #", "answer", "wrong 1", "further options", "Why", "import note"),
		`1/7x/1x/6x/Because/ 2//1x///several answers are given as right: "1x" and "2x"`)
}

func TestOneDeck(t *testing.T) {
	for _, c := range []struct{ deck, text, fields, want string }{
		{"exam", "Topic,Question,A,B,Correct\nArt,Hue?,Red,Hot,A\nArt,Tool?,Pan,Pen,B", "category,answer,further options", "Art/Red/Hot Art/Pen/Pan"},
		{"individual", "Stage,Question,A,B,C,D,Correct\npark,Odd?,Oak,Elm,Cod,Ash,C\nkiosk,Sweet ___,,,,,Tooth", "stage,kind,answer,item 3", "park/odd-one-out/Cod/Cod kiosk/complete/Tooth/"},
		{"sequence", "Prompt,1,2,3,4,5\nSmall to large,Ant,Rat,Cat,Dog,Cow", "question,item 1,item 5", "Small to large/Ant/Cow"},
		{"approximation", "How tall is it?,330\nHow old is it?,135", "answer", "330 135"},
	} {
		t.Run(c.deck, func(t *testing.T) {
			check(t, join(mustRead(t, "a.csv", []byte(c.text), Options{Deck: c.deck}), strings.Split(c.fields, ",")...), c.want)
		})
	}
}

func TestADeckWithNoKeyIsOfferedItsColumns(t *testing.T) {
	data, o := []byte("Small to large,Ant,Rat,Cat,Dog,Cow\nOld to new,Rome,York,Lima,Perth,Reno"), Options{Deck: "sequence"}
	_, err := Read("a.csv", data, o)
	d, ok := errors.AsType[*Doubt](err)
	if !ok || d.Offers == nil {
		t.Fatalf("there is no offer: %v", err)
	}
	check(t, join(mustRead(t, "a.csv", data, following(o, d.Offers[0])), "item 1", "item 5"), "Ant/Cow Rome/Reno")
}

func TestOwnWorkbooksImportWhole(t *testing.T) {
	for _, id := range []string{"trivia", "egb", "erudito"} {
		for _, language := range locale.HeaderCodes() {
			g, _ := game.BuiltIn(id)
			want := &Plan{tabs: workbook.Examples(g, language)}
			var data bytes.Buffer
			if err := workbook.Write(&data, g, language, want.tabs); err != nil {
				t.Fatal(err)
			}
			got := mustRead(t, "a.xlsx", data.Bytes(), Options{})
			check(t, got.Game.ID+" "+got.Language.Code, id+" "+language)
			fields := []string{"deck"}
			for _, deck := range g.Decks {
				for _, c := range deck.Columns {
					fields = append(fields, c.Field)
				}
			}
			check(t, join(got, fields...), join(want, fields...))
		}
	}
}

func TestPictures(t *testing.T) {
	picture := func(width int) []byte {
		var buf bytes.Buffer
		_ = png.Encode(&buf, image.NewGray(image.Rect(0, 0, width, 4)))
		return buf.Bytes()
	}
	f := book("Quiz", "Question,Answer,Image\nWho?,Ann,\nWho?,Bob,img\\bob.png\nWho?,Cy,cy.png\nWho?,Di,../di.png")
	if err := f.AddPictureFromBytes("Quiz", "C2", &excelize.Picture{Extension: ".png", File: picture(1)}); err != nil {
		t.Fatal(err)
	}
	p := mustRead(t, "a.xlsx", saved(f), Options{
		Beside: fstest.MapFS{"img/bob.png": {Data: picture(2)}, "cy.png": {Data: picture(3)}},
		Pack:   fstest.MapFS{"cy.png": {Data: picture(9)}, "a.xlsx": {}},
	})
	rows, files := rowsOf(p), p.Files()
	for i, row := range rows[:3] {
		var written bytes.Buffer
		if err := p.pictures.files[row["picture"]].Write(&written); err != nil || !bytes.Equal(written.Bytes(), picture(i+1)) || row["picture"] == "cy.png" {
			t.Errorf("%s has the picture %q", row["answer"], row["picture"])
		}
	}
	check(t, rows[1]["picture"]+" "+rows[3]["picture"]+" "+files[len(files)-1].Name, "img/bob.png ../di.png a-2.xlsx")
}

func TestHeaderCluesAreInTheVocabulary(t *testing.T) {
	for _, language := range locale.All() {
		for word := range strings.FieldsSeq(language.Clues.Headers) {
			if headerSense(word) == 0 {
				t.Errorf("the clues of %s have the header %q, which means nothing to the importer", language.Code, word)
			}
		}
	}
}

func TestLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"¿Dónde está Lima?,Perú\n¿Y Quito?,Ecuador":                                                   "es",
		"Pregunta,Respuesta\n2+2,4\n3+3,6":                                                            "es",
		"Pregunta,Respuesta\nWhat is the capital of Peru?,Lima":                                       "en",
		"Pergunta,Resposta\nQual é a capital do Peru?,Lima":                                           "pt",
		"Pregunta,Resposta\nQuina és la capital del Perú?,Lima\nQui va escriure el Tirant?,Martorell": "ca",
		"Question,Answer\nOn és el Teide?,Tenerife\nQuè és una tenora?,Un instrument":                 "ca",
		"Pregunta,Respuesta\nQue es una tenora,Un instrumento\nQuien va de verde,Peter Pan":           "es",
		"Question,Réponse\nQuelle est la capitale du Pérou ?,Lima\nQui a écrit Germinal ?,Zola":       "fr",
		"Frage,Antwort\nWas ist die Hauptstadt von Peru?,Lima\nWer schrieb Faust?,Goethe":             "de",
		"Domanda,Risposta\nQual è la capitale del Perù?,Lima\nChi ha scritto Pinocchio?,Collodi":      "it",
		"Question,Answer\nWho starred in Die Hard?,Bruce Willis\nWho wrote Les Misérables?,Hugo":      "en",
		"Vraag,Antwoord\nWat is de hoofdstad van Peru?,Lima\nWie schreef Max Havelaar?,Multatuli":     "en",
		"Pytanie,Odpowiedź\nKto wszedł na Everest?,Hillary\nCo wpada do Wisły?,San":                   "en",
		"Question,Answer\nLa capital de Perú es una ciudad del mar,Lima":                              "es",
	} {
		check(t, mustRead(t, "a.csv", []byte(text), Options{}).Language.Code, want)
	}
}

func TestBadOptions(t *testing.T) {
	for _, o := range []Options{
		{Map: []string{"answer"}}, {Map: []string{"colour=A"}}, {Map: []string{"answer=Z"}}, {Map: []string{"header=top"}},
		{Map: []string{"answer=B", "notes=B"}}, {Deck: "none"}, {Sheet: "One"},
		{Map: []string{"shape=round"}}, {Map: []string{"mark=loud"}}, {Map: []string{"answer-as=song"}}, {Map: []string{"question==Why?"}},
	} {
		var wrongUse diag.Message
		if _, err := Read("a.csv", []byte("Question,Answer\nWhy?,So"), o); !errors.As(err, &wrongUse) {
			t.Errorf("%+v gives %v", o, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range sheets {
		f.Add(c.text, "")
	}
	for _, c := range spanning {
		f.Add(c.text, "")
	}
	for _, c := range doubts {
		f.Add(c.text, c.flags)
	}
	f.Fuzz(func(t *testing.T, text, flags string) {
		var (
			doubt      *Doubt
			wrongUse   diag.Message
			unreadable *sheet.Error
		)
		p, err := Read("a.csv", []byte(text), Options{Game: trivia, Map: mapsOf(flags)})
		if err == nil && len(rowsOf(p)) != p.Rows || err != nil && !errors.As(err, &doubt) && !errors.As(err, &wrongUse) && !errors.As(err, &unreadable) {
			t.Fatalf("got %+v, %#v", p, err)
		}
	})
}

func mapsOf(flags string) []string { return strings.Fields(strings.ReplaceAll(flags, "--map", "")) }

func TestEveryWordHasASenseAndIsFolded(t *testing.T) {
	for word, senses := range vocabulary().senses {
		if senses == 0 || words.Fold(word) != word {
			t.Errorf("locales/headers has %q, which can never match", word)
		}
	}
}
