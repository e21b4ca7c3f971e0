package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestWhichRowsBecomeEntries(t *testing.T) {
	for _, c := range []struct{ name, csv, entries, findings string }{
		{"headers in any order, case and language", "RESPUESTA,Question\nRome,Where?\n", "2 Where? Rome", ""},
		{"a remark after a header", "Question (max. 120),Answer *\nWhere?,Rome\n", "2 Where? Rome", ""},
		{"a column that numbers the questions", "Question #,Question,Answer\n1,Where?,Rome\n", "2 Where? Rome", ""},
		{"a title above the header", "Pub quiz,\n,\nquestion,answer\nWhere?,Rome\n", "4 Where? Rome", ""},
		{"the header repeated", "question,answer\nWhere?,Rome\nquestion,answer\nWho?,Nero\n", "2 Where? Rome; 4 Who? Nero", ""},
		{"a second table in another order", "question,answer\nWhere?,Rome\nanswer,question\nNero,Who?\n", "2 Where? Rome; 4 Who? Nero", ""},
		{"a draft", "question,answer,status\nWhere?,,borrador\nWho?,Nero,\n", "3 Who? Nero", ""},
		{"an id with no text yet", "id,question,answer\na1,,\na2,Who?,Nero\n", "3 Who? Nero", ""},
		{"an empty answer", "question,answer\nWhere?,\n", "2 Where? ", "missing-value B2"},
		{"a spreadsheet error", "question,answer\nWhere?,#¡REF!\n", "2 Where? ", "excel-error B2"},
		{"a row of totals", "question,answer\nTotal,12\n", "2 Total 12", "bad-value A2"},
		{"a row longer than the header", "question,answer\nWhere, then?,Rome\n", "2 Where then?", "bad-value C2"},
		{"an entry sorted above the header", "Where is it?,Rome\nquestion,answer\nWho?,Nero\n", "3 Who? Nero", "bad-value"},
		{"one column twice", "question,answer,respuesta\nWhere?,Rome,Roma\n", "", "bad-value C1"},
		{"a needed header misspelt", "question,anwser\nWhere?,Rome\n", "2 Where? ", "missing-column B1"},
		{"an optional header misspelt", "question,answer,catagory\nWhere?,Rome,Places\n", "2 Where? Rome", "misspelt-column C1"},
		{"another program's options", "question,A,B,C,answer\nWhere?,Rome,Oslo,Bern,A\n", "", "missing-column B1"},
		{"a remark that changes a header's meaning", "Pregunta,Respuesta (incorrecta),Respuesta (correcta)\n¿Dónde?,Oslo,Roma\n", "", "missing-column B1"},
		{"a second table beside the first", "question,answer,,question 2,answer 2\nWhere?,Rome,,Who?,Nero\n", "2 Where? Rome", "unused-value D2"},
		{"a comma that cuts a question", "pregunta,respuesta,notas\nEn 1492, ¿quién llegó?,Colón\n", "2 En 1492 ¿quién llegó?", "bad-value A2"},
		{"a column too narrow to show its number", "question,answer\nHow far?,########\n", "2 How far? ", "excel-error B2"},
		{"a few labels above the header", "Author,Jo\nDate,May\nquestion,answer\nWho?,Nero\n", "4 Who? Nero", ""},
		{"many clues above the header", strings.Repeat("Capital of Peru,Lima\n", 6) + "question,answer\nWho?,Nero\n", "8 Who? Nero", "bad-value"},
		{"wrong answers under another header", "pregunta,respuesta,Incorrecta A\n¿Dónde?,Roma,Oslo\n", "2 ¿Dónde? Roma", "misspelt-column C1"},
		{"a letter for the right option", "pregunta,respuesta,incorrecta 1,Correcta\n¿Dónde?,Oslo,Roma,B\n¿Quién?,Nerón,Ada,A\n", "2 ¿Dónde? Oslo; 3 ¿Quién? Nerón", "unused-value D2"},
		{"no header", "Where is it?,Rome\nWho was he?,Nero\n", "", "missing-column"},
		{"a picture that is not there", "question,answer,picture\nWhere?,Rome,map.png\n", "2 Where? Rome", "picture-missing C2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, findings := packtest.Load("game: trivia", "questions.csv", c.csv)
			var entries []string
			for _, e := range p.Entries {
				entries = append(entries, fmt.Sprint(e.Row, " ", e.Content.Question, " ", e.Content.Answer))
			}
			if got := strings.Join(entries, "; "); got != c.entries {
				t.Errorf("entries: got %q, want %q", got, c.entries)
			}
			if got := packtest.Brief(findings); got != c.findings {
				t.Errorf("findings: got %q, want %q", got, c.findings)
			}
		})
	}
}

func TestATypedNumberIsReadAndWrittenInThePacksLanguage(t *testing.T) {
	for _, c := range []struct{ language, typed, unit, answer, findings string }{
		{"language: en", "12.345", "km", "12.345 km", ""},
		{"language: es", "12.345", "km", "12.345 km", ""},
		{"language: es", "12,5", "km", "12,5 km", ""},
		{"language: en", "12345", "$", "$12,345", ""},
		{"language: es", "40%", "", "40 %", ""},
		{"", "6,17", "", "6.17", ""},
		{"", "12.345", "km", "", "ambiguous-number B2"},
		{"language: en", "12 km", "", "", "bad-value B2"},
	} {
		p, findings := packtest.Load("game: erudito\n"+c.language, "approximation.csv", fmt.Sprintf("question,answer,unit\nHow much?,%q,%s\n", c.typed, c.unit))
		if answer, got := p.Entries[0].Content.Answer, packtest.Brief(findings); answer != c.answer || got != c.findings {
			t.Errorf("%q with %q: got %q and %q, want %q and %q", c.typed, c.language, answer, got, c.answer, c.findings)
		}
	}
}

func TestAFilesNameSaysWhichDeckItIsFor(t *testing.T) {
	for file, want := range map[string]string{"tv.csv": "tv", "Examen.csv": "exam", "My box - TV.csv": "tv", "decks/box-Exam.csv": "exam", "exams 2.csv": ""} {
		p, findings := packtest.Load("game: egb", file, "category,question,answer\nHistory,Who was he?,Nero\n")
		got := ""
		if len(p.Tables) > 0 {
			got = p.Tables[0].Deck.ID
		}
		if got != want || want == "" && findings == nil {
			t.Errorf("%s: got the deck %q and %q, want %q", file, got, packtest.Brief(findings), want)
		}
	}
}

func TestWhichFilesAreRead(t *testing.T) {
	const csv = "question,answer\nWhere?,Rome\n"
	p, _ := packtest.Load("game: trivia", "b.csv", csv, "more/a.csv", csv,
		"~$b.csv", csv, ".hidden/c.csv", csv, "output/d.csv", csv, "other/pack.yaml", "", "other/e.csv", csv, "notes.md", csv)
	if diff := cmp.Diff([]string{"b.csv", "more/a.csv"}, p.Books); diff != "" {
		t.Error(diff)
	}
}

func TestIdentityIgnoresCaseSpacingAndWrongAnswers(t *testing.T) {
	p, _ := packtest.Load("game: trivia", "questions.csv",
		"question,answer,wrong 1,category\nWhere is it?,Rome,Oslo,Places\nwhere  IS it?,rome,Bern,Italy\nWhere is it?,Roma,Oslo,Places\n")
	if a, b, c := p.Entries[0].Identity.Key, p.Entries[1].Identity.Key, p.Entries[2].Identity.Key; a != b || a == c {
		t.Errorf("the keys are %x, %x and %x; only the first two should agree", a, b, c)
	}
}

func TestRowList(t *testing.T) {
	for want, rows := range map[string][]int{"row 4": {4}, "rows 4-5": {4, 5}, "rows 2, 5-7 and 12": {2, 5, 6, 7, 12}} {
		if got := fmt.Sprint(pack.RowList(rows)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAKeyOfTheEditorsOwnIsReportedUnlessItAgrees(t *testing.T) {
	for key, want := range map[string]string{"2-5-4-1-3": "unused-value G2", "1-E; 2-D; 3-A; 4-B; 5-C": "unused-value G2", "A B C D E": "", "1-2-3-4-5": "", "page 2-5": ""} {
		_, findings := packtest.Load("game: erudito", "sequence.csv", "question,item 1,item 2,item 3,item 4,item 5,Solution\nOrder,a,b,c,d,e,"+key)
		if got := packtest.Brief(findings); got != want {
			t.Errorf("%q: got %q, want %q", key, got, want)
		}
	}
}

func TestARowAboveTheHeaderIsNamedAndItsIDIsGuarded(t *testing.T) {
	p, _ := packtest.Load("game: trivia", "q.csv", "Capital of Peru,Lima\nquestion,answer\nWho?,Nero\n")
	at, found := p.PassedOverWith([]pack.Identity{pack.NewIdentity("Capital of Peru", "Lima", "")})
	if notes := fmt.Sprint(p.Notes); !found || at.Row != 1 || notes != "[q.csv: row 1: above the header, and skipped]" {
		t.Errorf("got %v, %v and the notes %s", at, found, notes)
	}
}

func TestAColumnOfAnotherDeckIsNamed(t *testing.T) {
	p, _ := packtest.Load("game: egb", "exam.csv", "category,question,answer,imagen,mine,wrong 1\nHistory,Who was he?,Nero,nero.png,x,Ada\n")
	if got, want := fmt.Sprint(p.Notes), `[exam.csv: this deck's cards have no place for "imagen" or "wrong 1", so nothing there is printed]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
