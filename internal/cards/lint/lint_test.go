package lint

import (
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

// tab is a deck's file, to which a test adds the rows.
type tab struct{ game, file, header string }

var (
	quiz        = tab{"trivia", "questions.csv", "question,answer,wrong 1,wrong 2,category,id,ignore"}
	individual  = tab{"egb", "individual.csv", "stage,kind,question,answer,item 1,item 2,item 3,item 4"}
	sequence    = tab{"erudito", "sequence.csv", "question,item 1,item 2,item 3,item 4,item 5,value 1,value 2,value 3,value 4,value 5"}
	association = tab{"erudito", "association.csv", "question,left 1,left 2,left 3,left 4,left 5,right 1,right 2,right 3,right 4,right 5"}
)

func (b tab) load(t *testing.T, settings string, rows ...string) *pack.Pack {
	t.Helper()
	p, findings := packtest.Load("game: "+b.game+"\n"+settings, b.file, b.header+"\n"+strings.Join(rows, "\n"))
	if findings != nil {
		t.Fatalf("the pack does not read cleanly: %s", packtest.Brief(findings))
	}
	return p
}

func TestChecksOfEntries(t *testing.T) {
	for _, c := range []struct {
		name       string
		tab        tab
		rows, want string
	}{
		{"a repeat in other capitals", quiz, "Who wrote Emma?,Austen|who wrote  EMMA?,austen", "duplicate A3"},
		{"one id twice", quiz, "Who wrote Emma?,Austen,,,,a|Where is Oslo?,Norway,,,,a", "duplicate-id F3"},
		{"a rewording", quiz, "Who wrote the novel Emma?,Austen|The novel Emma: who wrote it?,Austen", "near-duplicate A3"},
		{"other numbers", quiz, "Who won the world cup of 1958?,Brazil|Who won the world cup of 1962?,Brazil", ""},
		{"another answer", quiz, "Who wrote Emma?,Austen|Who wrote Emma?,Eliot", "conflicting-answer B3"},
		{"a longer form of the answer", quiz, "Who wrote Emma?,Austen|Who wrote Emma?,Jane Austen", "near-duplicate A3"},
		{"a question about its own options", quiz, "Which of these floats?,Cork,Lead|Which of these floats?,Ice,Iron", ""},
		{"options that contradict", quiz, "Which of these floats?,Cork,Ice|Which of these floats?,Ice,Iron", "conflicting-answer B3"},
		{"the answer in the question", quiz, "Where is the Oslo opera house?,Oslo", "answer-in-question A2"},
		{"a question that lists its choices", quiz, "Is it in Oslo or Bern?,Oslo", ""},
		{"the answer as a wrong one too", quiz, "Who wrote Emma?,Austen,Eliot,AUSTEN", "repeated-option D2"},
		{"options named by letter", quiz, "Which floats?,Both A and B,Cork,Ice", "option-letter B2"},
		{"one letter", quiz, "Which floats?,B only,Cork,Ice", "option-letter B2"},
		{"letters that are said to be right", quiz, "Which floats?,(a) and (c) are correct,Cork,Ice", "option-letter B2"},
		{"bare letters", quiz, "¿Cuáles flotan?,A y B,Corcho,Hielo", "option-letter B2"},
		{"letters in a sentence", quiz, "¿Cuáles flotan?,Las respuestas a) y c) son correctas,Corcho,Hielo", "option-letter B2"},
		{"pairs of letters as options", quiz, "Which vitamins dissolve in fat?,A and C,K and E,B12", ""},
		{"labels typed on options", quiz, "Which floats?,b) Cork,a) Lead,c) Iron", "option-letter B2"},
		{"initials", quiz, "Who wrote it?,A. Smith,C. Dickens,J. Austen", ""},
		{"numbers typed on a sequence", sequence, "Oldest first,1. Ana,2. Bea,3. Cris,4. Dani,5. Eva", "option-letter B2"},
		{"a letter that a CSV file could not hold", quiz, "Who wrote it?,Dvo?ák,Chopin", "garbled-text B2"},
		{"an MS-DOS accent", quiz, "Where is it?,Espa¤a", "garbled-text B2"},
		{"two questions run together", quiz, "Who wrote it?When?,Austen", ""},
		{"letters as options", quiz, "Which vitamins dissolve in fat?,Both A and D,B,C", ""},
		{"options named by number", quiz, "Which floats?,Both 1 and 2,Cork,Ice", "option-position B2"},
		{"options named by place", quiz, "Which floats?,Cork,Ice,Las dos primeras", "option-position D2"},
		{"numbers as options", quiz, "Which divides 4?,Both 1 and 2,1,2", ""},
		{"pairs of numbers as options", quiz, "Which flank 17?,2 and 3,16 and 11,0 and 7", ""},
		{"places among numbers", quiz, "¿Cuáles son pares?,Las dos primeras,2,4", "option-position B2"},
		{"numbered statements", quiz, "1. Cork floats. 2. Ice floats. Which hold?,Both 1 and 2,Just the cork,Just the ice", ""},
		{"places in the question's own series", quiz, "Which films did he direct?,The first two,The last two,All of them", ""},
		{"ordinals as options", quiz, "Which amendment is on speech?,The First,The Ninth,The Fifth", ""},
		{"all of the above, with nothing above", quiz, "Which float?,All of the above", "option-position B2"},
		{"both of two", quiz, "Which floats?,Both of the above,Cork,Ice", ""},
		{"both of three", individual, "park,odd-one-out,,Hoop,Hoop,Top,Rope,Both of the above", "option-position H2"},
		{"all of the above, last", individual, "park,odd-one-out,,All of the above,Hoop,Top,Rope,All of the above", ""},
		{"all of the above, in the middle", individual, "park,odd-one-out,,All of the above,Hoop,Top,All of the above,Rope", "option-position G2"},
		{"a score turned into a date", quiz, "What was the score?,4-Mar", "excel-date B2"},
		{"UTF-8 read as Windows text", quiz, "Who painted it?,DalÃ\u00ad and MirÃ³", "garbled-text B2"},
		{"Portuguese capitals", quiz, "Which city is it?,SÃO PAULO", ""},
		{"an entity", quiz, "Who sang it?,Simon &amp; Garfunkel", "markup B2"},
		{"a tag in a question on HTML", quiz, "Which HTML tag breaks a line?,<br>", ""},
		{"a category in other capitals", quiz, "Who?,Nero,,,Rome|When?,AD 64,,,Rome|Where?,Ostia,,,ROME", "rare-category E4"},
		{"numbered categories", quiz, "Who?,Nero,,,Round 1|When?,AD 64,,,Round 2", ""},
		{"an answer that is no item", individual, "park,odd-one-out,,Kite,Hoop,Top,Rope,Ball", "answer-not-listed D2"},
		{"an item in other capitals", individual, "park,odd-one-out,,HOOP,Hoop,Top,Rope,Ball", ""},
		{"no gap", individual, "park,complete,Ready steady _,go", "missing-gap C2"},
		{"falling values", sequence, "Most first,a,b,c,d,e,9,7,5,3,1", ""},
		{"a value out of step", sequence, "Least first,a,b,c,d,e,1,3,2,4,5", "out-of-order I2"},
		{"a tie", sequence, "Least first,a,b,c,d,e,1,2,2,4,5", "out-of-order I2"},
		{"one word on both sides", association, "Match,a,b,c,d,e,e,f,g,h,i", ""},
		{"one word twice on a side", association, "Match,a,b,c,d,e,f,g,h,i,F", "repeated-option K2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := packtest.Brief(Entries(c.tab.load(t, "", strings.Split(c.rows, "|")...))); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestChecksOfCards(t *testing.T) {
	rows := []string{"school,remember,Who?,Nero", "park,remember,Where?,Rome", "kiosk,remember,When?,AD 64"}
	for settings, want := range map[string]string{
		"": `the "Individual" deck has 1 card, and the box has 68; card IND-001 has nothing for Living room or Bedroom`,

		"complete: false": "card IND-001 has nothing for Living room or Bedroom",
	} {
		p := individual.load(t, settings, rows...)
		var got []string
		for _, f := range diag.Sort(Cards(p, deal.Cards(p, nil, false))) {
			if f.File == individual.file {
				got = append(got, f.Message.String())
			}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("with %q: got %q, want %q", settings, got, want)
		}
	}
}

func TestPolicy(t *testing.T) {
	const giveaway, repeated = "Where is the Oslo opera house?,Oslo,,,,,", "Who wrote Emma?,Austen,austen,,,,"
	for _, c := range []struct {
		name, checks, row string
		strict            bool
		want              string
	}{
		{"as it comes", "", giveaway, false, "warning answer-in-question"},
		{"strict", "", giveaway, true, "error answer-in-question"},
		{"raised", "answer-in-question: error", giveaway, false, "error answer-in-question"},
		{"off, even when strict", "answer-in-question: off", giveaway, true, ""},
		{"ignored by its row", "", giveaway + "Answer-In-Question", false, ""},
		{"a lenient error lowered", "repeated-option: warning", repeated, false, "warning repeated-option"},
		{"a lowered error ignored", "repeated-option: warning", repeated + "repeated-option", false, ""},
		{"an error ignored", "", repeated + "repeated-option", false, "error repeated-option, error bad-value"},
		{"an error that guards outputs lowered", "overflow: warning", "Who?,Nero", false, "error bad-value"},
		{"no such code", "", "Who?,Nero,,,,,dupe", false, "error bad-value"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := quiz.load(t, "checks: {"+c.checks+"}", c.row)
			policy, findings := NewPolicy(p, c.strict, false)
			var got []string
			for _, f := range diag.Sort(policy.Apply(append(findings, Entries(p)...))) {
				got = append(got, string(f.Severity)+" "+string(f.Code))
			}
			if strings.Join(got, ", ") != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
