package quizapp_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"image/png"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/exchange/quizapp"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

type giftText struct{ Text string }

// giftQuestion is a question or a category, as gift-pegjs gives it.
type giftQuestion struct {
	Type, Title, ID      string
	Tags                 []string
	Stem, GlobalFeedback giftText
	Choices              json.RawMessage // a list, or one number
	MatchPairs           []struct {
		Subquestion giftText
		Subanswer   string
	}
}

// parseGIFT exports a pack, and has a parser that we did not write read it.
func parseGIFT(t *testing.T, r *build.Result) (questions []giftQuestion) {
	t.Helper()
	const script = `console.log(JSON.stringify(require(process.argv[1]).parse(require("fs").readFileSync(0, "utf8"))))`
	command := exec.Command(testtool.Need(t, "node"), "-e", script, testtool.NodeModule(t, "gift-pegjs"))
	command.Stdin = strings.NewReader(export(t, quizapp.GIFT, r)["questions.gift"])
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	must(t, json.Unmarshal(out, &questions))
	return questions
}

// shown returns the text that a browser shows for some HTML.
func shown(markup string) string {
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(strings.ReplaceAll(markup, "<br>", "\n"), ""))
}

// describe gives a question as its type, its text, its answers in the order of the alphabet, and its feedback.
func (q giftQuestion) describe(t *testing.T) string {
	var answers []string
	switch q.Type {
	case "Category":
		return q.Title
	case "Numerical":
		var answer struct{ Number float64 }
		must(t, json.Unmarshal(q.Choices, &answer))
		answers = []string{fmt.Sprint(answer.Number)}
	case "MC", "Short":
		var choices []struct {
			IsCorrect bool
			Text      giftText
		}
		must(t, json.Unmarshal(q.Choices, &choices))
		for _, c := range choices {
			answers = append(answers, map[bool]string{true: "right ", false: "wrong "}[c.IsCorrect]+shown(c.Text.Text))
		}
	}
	for _, pair := range q.MatchPairs {
		answers = append(answers, shown(pair.Subquestion.Text)+" with "+shown(pair.Subanswer))
	}
	slices.Sort(answers)
	return strings.TrimRight(strings.Join(slices.Concat([]string{q.Type, shown(q.Stem.Text)}, answers, []string{shown(q.GlobalFeedback.Text)}), " | "), " |")
}

func TestGIFTReadsAsItWasTyped(t *testing.T) {
	egb := load(t, "game: egb\ntitle: /Box\n", "Individual.csv", `stage,kind,question,answer,item 1,item 2,item 3,item 4,reason
school,complete,Thirty days hath ___.,September
park,odd-one-out,,Oak,Oak,Cod,Eel,Ray,The others: fish
`)
	for _, c := range []struct {
		pack *build.Result
		want []string
	}{
		{load(t, trivia, "q.csv", awkward), []string{
			"Quiz/AC//DC",
			`MC | #1: is {x} = ~y, or <b>a\n</b>? | right %50% off | wrong "R&D" \(x\) | wrong [html]a -> b`,
			"MC | What does [sound:a.mp3] say to {{c1::you}}? | right =1+1 | wrong // no | wrong _x0041_",
			"Quiz/Maths",
			"Short | Two lines,\nor one? | right [plain]2\\*3: #6",
			"Short | Who was the 16th president? | right A. Lincoln",
		}},
		{erudito(t), []string{
			"Box/Approximation", "Numerical | How cold? (degrees) | -1234.5",
			"Box/Association", "Matching | Pair them. | a < b with A & B | c with C | d with D | e with E | f->g with F",
			"Box/In common", "Essay | In common\n• Red\n• Tan\n• Blue\n• Grey\n• Teal | Colours",
			"Box/Sequence", "Matching | Order them. | five with 5 | four with 4 | one with 1 | three with 3 | two with 2",
		}},
		{egb, []string{
			"//Box /Individual Question/Park", "MC | Odd one out | right Oak | wrong Cod | wrong Eel | wrong Ray | The others: fish",
			"//Box /Individual Question/School", "Short | Thirty days hath _____. | right September",
		}},
	} {
		var got []string
		for _, q := range parseGIFT(t, c.pack) {
			got = append(got, q.describe(t))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestGIFTHasStylesPicturesAndTags(t *testing.T) {
	book := packtest.Styled(t, "Questions", "id|question|answer|picture|tags", "emma|Who wrote /Emma/?|Austen|a.png|old books, art")
	q := parseGIFT(t, load(t, trivia, "q.xlsx", string(book), "a.png", grey(t)))[1]
	if q.Title != "Q-001" || q.ID != "emma" || !slices.Equal(q.Tags, []string{"old books", "art"}) {
		t.Errorf("the question is %q, with the id %q and the tags %q", q.Title, q.ID, q.Tags)
	}
	data, found := strings.CutPrefix(q.Stem.Text, `Who wrote <i>Emma</i>?<br><img src="data:image/png;base64,`)
	data, _, _ = strings.Cut(data, `"`)
	if _, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(data))); !found || err != nil {
		t.Errorf("%v in %s", err, q.Stem.Text)
	}
}

func TestGIFTMakesNoFormulaOfDollarSigns(t *testing.T) {
	const question = "Which is dearer, $$ or $$$$$?"
	stem := parseGIFT(t, load(t, trivia, "q.csv", "question,answer\n\""+question+"\",The second\n"))[1].Stem.Text
	if strings.Contains(stem, "$$") || shown(stem) != question {
		t.Errorf("the question is %s", stem)
	}
}

func TestGIFTOfWholeGames(t *testing.T) {
	for _, game := range []string{"egb", "erudito"} {
		r := usable(t, pack.Source{FS: packtest.Spanish(game), Name: game})
		parsed := slices.DeleteFunc(parseGIFT(t, r), func(q giftQuestion) bool { return q.Type == "Category" || q.Type == "Description" })
		if want := quizapp.GIFT.Plan(r).Questions; len(parsed) != want {
			t.Errorf("%d of %s's %d questions are read", len(parsed), game, want)
		}
	}
}

func TestGIFTLeavesOutAPairThatMoodleCannotStore(t *testing.T) {
	r := load(t, "game: erudito\n", "Association.csv",
		"question,left 1,left 2,left 3,left 4,left 5,right 1,right 2,right 3,right 4,right 5\nPair them.,a,b,c,d,e,V,"+strings.Repeat("w", 256)+",X,Y,Z\n")
	if quiz := quizapp.GIFT.Plan(r); quiz.Files != nil || len(quiz.LeftOut) != 1 || quiz.LeftOut[0].At.Cell() != "H2" {
		t.Errorf("got %+v", quiz)
	}
}
