package importer

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// spanning are sheets whose questions are not one to a row. Each want has the question,
// the answer and the first wrong answer of every entry.
var spanning = []struct{ name, text, want string }{
	{"a closing line", "1. Sky?\na) Red\nb) Blue\nAnswer: b\n2. Sea?\na) Teal\nb) Red\nRight answer: a) Teal", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"a closing line in two cells", "1,Sky?\nA,Red\nB,Blue\nCorrect answer,B\n2,Sea?\nA,Teal\nB,Red\nCorrect answer,A", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"a closing line and a reason", "Sky?\nRed\nBlue\nAnswer: Blue\nExplanation: Light\nSea?\nTeal\nRed\nAnswer: Teal\nExplanation: Depth", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"a player's ticks beside the answers", "Question,Mine,Answer\nSky?,,\nRed,x,\nBlue,,x\nSea?,,\nTeal,x,x\nRed,,\nMud?,,\nRed,,\nTan,x,x", "Sky?/Blue/Red Sea?/Teal/Red Mud?/Tan/Red"},
	{"a bare closing line", "Sky?\nRed\nBlue\nB\nSea?\nTeal\nRed\nA", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"a letter for each sort of row", "P,Sky?,\nR,Red,F\nR,Blue,V\nP,Sea?,\nR,Teal,V\nR,Red,F\nP,Mud?,\nR,Red,F\nR,Tan,V", "Sky?/Blue/Red Sea?/Teal/Red Mud?/Tan/Red"},
	{"Q, and A with a flag", "Q,Sky?,\nA,Red,0\nA,Blue,1\nQ,Sea?,\nA,Teal,1\nA,Red,0", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"ticks", ",Questions,Answer\n1,Sky?,\n,Red,\n,Blue,X\n2,Sea?,\n,Teal,X\n,Red,\n3,Mud?,\n,Tan,X\n,Red,X", "Sky?/Blue/Red Sea?/Teal/Red Mud?//Tan"},
	{"a key beside the question", "Question,Key\nSky?,B\na) Red\nb) Blue\nSea?,A\na) Teal\nb) Red", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"the question once", "Question,Option,Correct\nSky?,Red,no\n,Blue,yes\nSea?,Teal,yes\n,Red,no", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"the question on each row", "Question,Answer,Is right\nSky?,Red,0\nSky?,Blue,1\nSea?,Teal,1\nSea?,Red,0", "Sky?/Blue/Red Sea?/Teal/Red"},
	{"two short questions in a row", "Question,Option,Correct\nSky?,Red,no\n,Blue,yes\n,Tan,no\n,Ash,no\nCows can fly,True,no\n,False,yes\nOwls can fly,True,yes\n,False,no\n" +
		"Sea?,Teal,yes\n,Red,no\n,Tan,no\n,Ash,no", "Sky?/Blue/Red Cows can fly/False/True Owls can fly/True/False Sea?/Teal/Red"},
	{"options across the next row", "Which is the sky?\nRed,*Blue,Tan\nWhich is the sea?\n*Teal,Red,Tan", "Which is the sky?/Blue/Red Which is the sea?/Teal/Red"},
	{"a lost label", "The sky is\na) Red\nb) *Blue\nc) Tan\nThe sea is\na) *Teal\nRed\nc) Tan\nAll mud is\na) Red\nb) Ash\nc) *Tan", "The sky is/Blue/Red The sea is/Teal/Red All mud is/Tan/Red"},
	{"the answer below", "Quiz\nSky?\nBlue\nSea?\nTeal\nMud?\nAsh?\nGrey", "Sky?/Blue/ Sea?/Teal/ Mud?// Ash?/Grey/"},
	{"Q: and A:", "Q: It flows through Cairo\nA: Nile\nQ: It flows through Rome\nA: Tiber", "It flows through Cairo/Nile/ It flows through Rome/Tiber/"},
	{"Q and A in a column", "Q,What is the sky?\nA,Blue\nQ,What is the sea?\nA,Teal", "What is the sky?/Blue/ What is the sea?/Teal/"},
	{"a row for each field", "Type,open\nQuestion,Who?\nKey,Ann\nType,closed\nQuestion,Sky?\nAnswer,Blue\nOptions,Red\n,Blue", "Who?/Ann/ Sky?/Blue/Red"},
	{"sideways", "Question,What is the sky?,What is the sea?\nAnswer,Blue,Teal", "What is the sky?/Blue/ What is the sea?/Teal/"},
	{"all the questions, then all the answers", "Q1,Q2,Answer 1,Answer 2\nSky?,Sea?,Blue,Teal\nMud?,Ash?,Tan,Grey", "Sky?/Blue/ Sea?/Teal/ Mud?/Tan/ Ash?/Grey/"},
	{"Anki", "#separator:tab\n#html:true\n#deck column:1\nArt\tThe <b>sky</b>?\tBlue<br>\nArt\tSnow is {{c1::white::hue}}\t", "The sky?/Blue/ Snow is ___/white/"},
	{"Anki, with options", "#separator:tab\n#html:true\nIs &lt;b&gt; bold?<br>A. No<br>B. Yes\tB. Yes\nWho?\tA. Lincoln", "Is <b> bold?/Yes/No Who?/A. Lincoln/"},
}

func TestQuestionsThatAreNotOneToARow(t *testing.T) {
	for _, c := range spanning {
		t.Run(c.name, func(t *testing.T) {
			check(t, join(mustRead(t, "a.csv", []byte(c.text), Options{Game: trivia}), "question", "answer", "wrong 1"), c.want)
		})
	}
}

// The way to cut a tab is chosen on its first rows, and the rest may be unlike them.
func TestQuestionsWithNothingBelowFarDownATab(t *testing.T) {
	text := strings.Repeat("1. Which is the sky?\nRed\n*Blue\nTan\n", rowsToCutBy/4) +
		strings.Repeat("2. Which is the sea?\n", rowsToCutBy/3) + "3. Last round\nName a kind of mud\n"
	if _, err := Read("a.csv", []byte(text), Options{}); !errors.As(err, new(*Doubt)) {
		t.Errorf("most questions have no answer, and import gives %v", err)
	}
}

func TestColourAsTheMark(t *testing.T) {
	const header = "Question,A,B,C\n"
	colours := strings.NewReplacer("+", "{C6EFCE}", "-", "{FFC7CE}", "=", "{DDDDDD}", "~", "{FFFF00}")
	for text, want := range map[string]string{
		header + "Sky?,Red,~Blue,Tan\nSea?,~Teal,Red,Tan\nMud?,Red,Ash,Tan\nAsh?,~Red,~Grey,Tan\nIce?,Red,Tan,~White": "Blue Teal   White",
		header + "Sky?,Red,^Blue,Tan\nSea?,^Teal,Red,Tan":                                                             "Blue Teal",
		header + "=Sky?,=Red,~Blue,=Tan\nSea?,~Teal,Red,Tan":                                                          "Blue Teal",
		"Question,A,B\nSky?,-Red,+Blue\nSea?,+Teal,-Red":                                                              "Blue Teal",
		"Sky?,Red,+Blue,Tan\nSea?,+Teal,Red,Tan":                                                                      "Blue Teal",
		"Sky?\nRed\n+Blue\nSea?\n+Teal\nRed":                                                                          "Blue Teal",
		"Sky?\nRed\n!Blue\nSea?\n!Teal\nRed":                                                                          "Blue Teal",
		header + "=Sky?,=Red,=Blue,=Tan\nSea?,Teal,Red,Tan\n=Mud?,=Red,=Ash,=Tan":                                     "", // rows in bands
		header + "Sky?,Red,=Blue,Tan\nSea?,Teal,=Red,Tan":                                                             "", // a column
		"Sky?\n=Red\nBlue\n=Sea?\nTeal\n=Red\nMud?\n=Ash\nTan\n=Ice?\nWhite\n=Red":                                    "", // bands over the options
		"Question,A,B,Key\nSky?,+Red,Blue,B\nSea?,Teal,+Red,A\nMud?,+Red,Tan,B":                                       "Blue Teal Tan",
	} {
		p, err := Read("a.xlsx", saved(book("Quiz", colours.Replace(text))), Options{})
		if _, doubt := errors.AsType[*Doubt](err); doubt != (want == "") {
			t.Errorf("%q gives %v\n%s", text, err, reportOf(p))
		} else if !doubt {
			check(t, join(p, "answer"), want)
		}
	}
}

func TestARowForEachCard(t *testing.T) {
	const rows = "Sky?,Blue,Sea?,Teal\nMud?,Tan,Ash?,Grey"
	for _, c := range []struct{ text, flags, want string }{
		{"Air,Answer,Water,Answer\n" + rows, "", "classic 1/Air//Blue 1/Water//Teal 2/Air//Tan 2/Water//Grey"},
		{"Air,,Water,\nQuestion,Answer,Question,Answer\n" + rows, "", "classic 1/Air//Blue 1/Water//Teal 2/Air//Tan 2/Water//Grey"},
		{"Air,Answer,Water,Answer\nFog,Grey,Ice?,White\n" + rows, "", "classic 1/Air//Grey 1/Water//White 2/Air//Blue 2/Water//Teal 3/Air//Tan 3/Water//Grey"},
		{"Question 1,Answer 1,Question 2,Answer 2\n" + rows, "", "classic 1///Blue 1///Teal 2///Tan 2///Grey"},
		{"Card,Park question,Park answer,Kiosk question,Kiosk answer\n7,Sky?,Blue,Sea?,Teal\n9,Mud?,Tan,,", "", "egb 7//Park/Blue 7//Kiosk/Teal 9//Park/Tan"},
		{"Peru,x,Chile,Lima,Arica\nCuba,y,Mali,Havana,Gao", "header=none question=A,C answer=D,E category==Towns", "classic 1/Towns//Lima 1/Towns//Arica 2/Towns//Havana 2/Towns//Gao"},
	} {
		p := mustRead(t, "a.csv", []byte(c.text), Options{Map: mapsOf(c.flags)})
		if check(t, p.Game.ID+" "+join(p, "card", "category", "stage", "answer"), c.want); !p.GroupsRows() {
			t.Errorf("%q does not keep its cards", c.text)
		}
	}
	offeredAnswers(t, "a.csv", []byte("Question,Answer,Pregunta,Respuesta\nWhat is the sky?,Blue,¿Cuál es el cielo?,Azul"), Options{})
}

func TestAGridAndItsAnswers(t *testing.T) {
	const grid = "Points,Air,Water\n100,It is above us,It is salty\n200,It hides the road,It is frozen"
	data := saved(book("Board", grid, "Answers", "Points,Air,Water\n100,Sky,Sea\n200,Fog,"))
	for _, o := range []Options{{}, {Sheet: "Board"}} {
		check(t, join(mustRead(t, "a.xlsx", data, o), "category", "difficulty", "answer"), "Air/100/Sky Air/200/Fog Water/100/Sea Water/200/")
	}
	offeredAnswers(t, "a.xlsx", saved(book("Round 1", grid, "Round 2", strings.ReplaceAll(grid, "It", "This"))), Options{})
}

func TestAnswersInAnotherTabByID(t *testing.T) {
	const questions, keys = "ID,Question,A,B\nq1,Sky?,Red,Blue\nq2,Sea?,Teal,Red\nq3,Mud?,Tan,Red", "ID,Correct\nq2,A\nq1,B"
	check(t, join(mustRead(t, "a.xlsx", saved(book("One", questions, "Two", keys)), Options{}), "answer"), "Blue Teal ")
	for _, tabs := range [][]string{{"Two", keys + "\nq4,A"}, {"Two", keys + "\nq1,A"}, {"Two", keys, "Three", questions}} {
		if p, err := Read("a.xlsx", saved(book(append([]string{"One", questions}, tabs...)...)), Options{}); err == nil {
			t.Errorf("%q was taken for the answers:\n%s", tabs, reportOf(p))
		}
	}
}

func TestNumbersInAnotherTabGetOffers(t *testing.T) {
	data := saved(book("One", "ID,Question,A,B,C\nq1,Sky?,Red,Blue,Tan\nq2,Sea?,Teal,Red,Ash", "Two", "ID,Correct\nq1,2\nq2,1"))
	_, err := Read("a.xlsx", data, Options{})
	check(t, fmt.Sprint(err), `cannot tell whether the numbers in column B ("Correct") of the tab "Two" count the options from 1 or from 0`)
	check(t, strings.Join(offeredAnswers(t, "a.xlsx", data, Options{}), ", "), "Blue Teal, Tan Red")
}

func TestAKeyBesideMarkedOptionsIsNoOption(t *testing.T) {
	data := saved(book("Quiz", "Sky?,Red,^Blue,Tan,b\nSea?,^Teal,Red,Tan,a\nMud?,Red,Ash,^Tan,c"))
	check(t, join(mustRead(t, "a.xlsx", data, Options{}), "answer", "wrong 2", "wrong 3"), "Blue/Tan/ Teal/Tan/ Tan/Ash/")
}

func TestATabNamedQuestionsIsNotSkipped(t *testing.T) {
	data := saved(book("Questions", "1,Capital of Peru,Lima\n2,Capital of Cuba,Havana", "Final", "Question,Answer\nSky?,Blue"))
	check(t, join(mustRead(t, "a.xlsx", data, Options{}), "answer"), "Lima Havana Blue")
}

func TestFewerOfVeryWideRowsAreJudged(t *testing.T) {
	for width, want := range map[int]int{8: 999, 200: 50} {
		row := sheet.Row{Cells: slices.Repeat([]sheet.Cell{{Text: "Owl"}}, width)}
		if got := len(sample(slices.Repeat([]sheet.Row{row}, 999))); got != want {
			t.Errorf("%d rows of %d columns are judged, want %d", got, width, want)
		}
	}
}

func TestSheetsWithNoAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"Question,Level,Number\nSky?,1,1\nSea?,1,2\nMud?,2,3":               "no column holds them",
		"Kysymys,Taso\nSky?,1\nSea?,1\nMud?,2\nAsh?,2\nIce?,1":              "holds levels",
		"Question,Category,Why these points\nWho am I?,Fun,It is easy":      "no column holds them",
		"Question,Answer\nP1,x\nP2,x":                                       "only ticks",
		"Question,Text\nP1,Do you like owls?\nP2,Do you like cats?":         "no column holds them",
		"AIR,SEA\nWhat is fog?,What is a tide?\nWhat is hail?,What is ice?": "every cell is a question",
		"Owl,Bird,Night,Hoot\nCod,Fish,Sea,Chips\nOak,Tree,Acorn,Wood":      "do not look like questions",
	} {
		_, err := Read("a.csv", []byte(text), Options{})
		if d, ok := errors.AsType[*Doubt](err); !ok || !d.NoAnswers || d.Offers != nil || !strings.Contains(d.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestOffersNameTheirTab(t *testing.T) {
	data := saved(book("Open", "Question,Answer\nWho?,Ann\nWhy?,So", "Choice", "Question,A,B,C,Key\nSky?,Red,Blue,Tan,2\nSea?,Teal,Red,Tan,1"))
	check(t, strings.Join(offeredAnswers(t, "a.xlsx", data, Options{}), ", "), "Blue Teal, Tan Red")
	// An offer adds to the flags that were given.
	check(t, strings.Join(offeredAnswers(t, "a.xlsx", data, Options{Sheet: "Choice", Map: []string{"answer=E"}}), ", "), "Blue Teal, Tan Red")
}

func TestAReadingHasItsEvidence(t *testing.T) {
	r := mustRead(t, "a.csv", []byte("Sky?,Red,Blue,B\nSea?,Teal,Red,A"), Options{}).Readings[0]
	check(t, fmt.Sprint(r.Evidence, r.Samples),
		"[The texts in column A are questions Going by the letter of the right option gives an answer in 2 of 2 rows] [{1 Sky? Blue [Red]} {2 Sea? Teal [Red]}]")
}

func TestItalicsDifficultyAndSourcesCarryOver(t *testing.T) {
	f := book("Quiz", "Frage,Antwort A,Antwort B,Lösung,Schwierigkeit,Quelle\n,a) Zola,,B,3,Lexikon\nSky?,,b) Red,A")
	italic := &excelize.Font{Italic: true}
	_ = f.SetCellRichText("Quiz", "A2", []excelize.RichTextRun{{Text: "Is "}, {Text: "Emma", Font: italic}, {Text: " older?"}})
	_ = f.SetCellRichText("Quiz", "C2", []excelize.RichTextRun{{Text: "b) Than "}, {Text: "Nana", Font: italic}})
	_ = f.SetCellRichText("Quiz", "B3", []excelize.RichTextRun{{Text: "a) Blue", Font: italic}}) // only a mark
	p := mustRead(t, "a.xlsx", saved(f), Options{})
	check(t, join(p, "answer", "difficulty", "source"), "Than Nana/3/Lexikon Blue//")
	check(t, writtenStyles(t, p), "italic Emma, italic Nana")
}

func TestBoldAndSoftHyphensCarryOver(t *testing.T) {
	f := book("Questions", "question,answer,wrong 1\n,Ne\u00adpal,Peru\n")
	_ = f.SetCellRichText("Questions", "A2", []excelize.RichTextRun{{Text: "Which is "}, {Text: "land\u00adlocked", Font: &excelize.Font{Bold: true}}, {Text: "?"}})
	check(t, writtenStyles(t, mustRead(t, "a.xlsx", saved(f), Options{})), "bold landlocked, hyphen Which is land, hyphen Ne")
	f = book("Quiz", "Question,A,B,Key\nSky?,,b) Red,A")
	_ = f.SetCellRichText("Quiz", "B2", []excelize.RichTextRun{{Text: "a) "}, {Text: "Blue", Font: &excelize.Font{Bold: true}}}) // only a mark
	check(t, writtenStyles(t, mustRead(t, "a.xlsx", saved(f), Options{})), "")
}

// writtenStyles lists the styled parts of the entries in a plan's workbook, and the text before each soft hyphen.
func writtenStyles(t *testing.T, p *Plan) string {
	t.Helper()
	var written bytes.Buffer
	if err := p.Files()[0].Write(&written); err != nil {
		t.Fatal(err)
	}
	b, err := sheet.Open("a.xlsx", written.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	tab, err := readTab(b.Tabs[0])
	if err != nil {
		t.Fatal(err)
	}
	var styles []string
	for _, row := range tab.rows[1:] {
		for _, c := range row.Cells {
			for _, span := range c.Italics() {
				styles = append(styles, "italic "+c.Text[span.From:span.To])
			}
			for _, span := range c.Bolds() {
				styles = append(styles, "bold "+c.Text[span.From:span.To])
			}
			for _, offset := range c.Hyphens() {
				styles = append(styles, "hyphen "+c.Text[:offset])
			}
		}
	}
	return strings.Join(styles, ", ")
}
