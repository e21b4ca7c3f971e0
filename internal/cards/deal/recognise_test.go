package deal

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

// statements returns true-or-false rows that differ in little, from few words.
func statements(n int) (rows []string) {
	things := strings.Fields("Mars Venus Peru Chile Oslo Rome oak ash cod eel tin gold lute harp rye oat owl fox jade onyx")
	for i := range n {
		a, b := things[i%len(things)], things[i/len(things)%len(things)]
		rows = append(rows, fmt.Sprintf("In %d %s was larger than %s,%v", 1900+i/400, a, b, i%3 == 0))
	}
	return rows
}

func edited(rows []string, edit func(i int, row string) string) *pack.Pack {
	var changed []string
	for i, row := range rows {
		changed = append(changed, edit(i, row))
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(changed), func(i, j int) { changed[i], changed[j] = changed[j], changed[i] })
	return quiz(changed...)
}

func TestAnEditToManyRowsKeepsTheirIDs(t *testing.T) {
	replace := func(pairs ...string) func(int, string) string {
		return func(_ int, row string) string { return strings.NewReplacer(pairs...).Replace(row) }
	}
	for name, edit := range map[string]func(int, string) string{
		"a prefix":                     func(_ int, row string) string { return "True or false: " + row },
		"numbers":                      func(i int, row string) string { return fmt.Sprint(i+1, ". ", row) },
		"a word added":                 replace("was", "was really"),
		"a word replaced":              replace("larger", "bigger"),
		"a common word added":          replace("In ", "In the year ", "than", "than Mars and"),
		"questions and answers":        replace("In ", "En ", "was larger than", "era mayor que", "true", "verdadero", "false", "falso"),
		"two edits, to different rows": func(i int, row string) string { return []string{"Yes or no: ", "Is it so? "}[i%2] + row },
	} {
		for _, n := range []int{100, 2000} {
			rows := statements(n)
			p := edited(rows, edit)
			lock, _ := ParseLock("pack.lock", Cards(quiz(rows...), nil, false).Lock().Bytes(), p.Game)
			d := Cards(p, lock, false)
			if d.Changes != (Changes{Changed: n}) {
				t.Errorf("%s, %d rows: %+v", name, n, d.Changes)
				continue
			}
			for i, card := range d.Decks[0].Cards {
				if e := card.Entries[0]; !strings.HasPrefix(edit(i, rows[i]), e.Content.Question+",") || e.ID != lock.Lines[i].ID {
					t.Errorf("%s, %d rows: card %s has %q", name, n, card.ID, e.Content.Question)
					break
				}
			}
		}
	}
}

func TestOtherRowsOfTheSamePatternGetOtherIDs(t *testing.T) {
	rows := func(countries string) (all []string) {
		for country := range strings.FieldsSeq(countries) {
			all = append(all, "Does "+country+" have a coastline on the open sea?,Yes")
		}
		return all
	}
	lock := Cards(quiz(rows("Peru Chile Norway Japan Kenya Ghana")...), nil, false).Lock()
	if got := Cards(quiz(rows("Spain Italy Brazil Canada Egypt Oman")...), lock, false).Changes; got != (Changes{Added: 6, Removed: 6}) {
		t.Errorf("got %+v", got)
	}
}

func TestACorrectedValueKeepsItsIDAndCard(t *testing.T) {
	load := func(rows ...string) *pack.Pack {
		p, _ := packtest.Load("game: egb", "individual.csv", "stage;kind;answer;item 1;item 2;item 3;item 4\npark;odd-one-out;"+strings.Join(rows, "\npark;odd-one-out;"))
		return p
	}
	before := load("3.14;3.14;2.72;1,618;0.15", "20 July 1969;20 July 1969;1 May 1970;2 June 1971;3 March 1972", "$2.5;$2.5;$3.75;$14;$18.25")
	after := load("3,14;3,14;2,72;1.618;-0,15", "20 julio 1969;20 julio 1969;1 mayo 1970;2 junio 1971;3 marzo 1972", "$2.50;$2.50;$3.75;$14.00;$18.25")
	if got, _ := redealt(t, before, after); got != "1@1 2@2 3@3" {
		t.Errorf("got %s", got)
	}
}

func TestAConflictIsReadFromBothSides(t *testing.T) {
	const conflict = `format 1
colour 1 books
<<<<<<< HEAD
colour 2 music
emma	Q-001	1	Who wrote Emma?	Austen
lute	Q-002	1	How many strings has a lute?	Fifteen
||||||| base
emma	Q-001	1	Who wrote Emma?	Austen
gone	Q-002	1	Who built the Sphinx?	Khafre
=======
colour 2 places
emma	Q-001	1	Which novelist created Miss Woodhouse?	Jane Austen
oslo	Q-002	1	What is the capital of Norway?	Oslo
lima	Q-003	1	What is the capital of Peru?	Lima
>>>>>>> theirs
`
	p := quiz("What is the capital of Norway?,Oslo,Places", "What is the capital of Peru?,Lima,Places",
		"Which novelist created Miss Woodhouse?,Jane Austen,Books", "How many strings has a lute?,Fifteen,Music")
	for _, text := range []string{conflict, strings.ReplaceAll(conflict, "\n", "\r\n")} {
		lock, findings := ParseLock("pack.lock", []byte(text), p.Game)
		if !lock.Merged || len(findings) != 1 || findings[0].Line != 3 {
			t.Fatalf("got %v", findings)
		}
		d := Cards(p, lock, false)
		var got []string
		for _, e := range byRow(d) {
			got = append(got, fmt.Sprint(e.ID, "@", e.Slot.Card))
		}
		if want := "[oslo@4 lima@3 emma@1 lute@2] [{1 books} {2 music} {3 places}] []"; fmt.Sprint(got, d.Colours, d.Removed) != want {
			t.Errorf("got %v %v %v, want %s", got, d.Colours, d.Removed, want)
		}
	}
}

func TestControlCharactersAreSpeltOutInTheLock(t *testing.T) {
	p := quiz("Who\x1b[2J?,Ne\u202ero,Ro\ame,a\x7f")
	written := string(Cards(p, nil, false).Lock().Bytes())
	want := "colour 1 ro<u+0007>me\na<U+007F>\tQ-001\t1\tWho<U+001B>[2J?\tNe<U+202E>ro\n"
	if !strings.HasSuffix(written, want) {
		t.Errorf("the lock is %q", written)
	}
	raw := "format 1\ncolour 1 ro\ame\na\x7f\tQ-001\t1\tWho\x1b[2J?\tNe\u202ero\n"
	for _, text := range []string{written, raw} {
		lock, _ := ParseLock("pack.lock", []byte(text), p.Game)
		if got := Cards(p, lock, false).Changes; got != (Changes{}) {
			t.Errorf("%q is stale: %+v", text, got)
		}
	}
}

func BenchmarkAnEditToEveryRow(b *testing.B) {
	for _, n := range []int{2000, 20_000} {
		rows := statements(n)
		lock := Cards(quiz(rows...), nil, false).Lock()
		for name, edit := range map[string]func(int, string) string{
			"one word":     func(_ int, row string) string { return "Really: " + row },
			"each its own": func(i int, row string) string { return fmt.Sprintf("Q%dx %s", i, row) },
		} {
			p := edited(rows, edit)
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					Cards(p, lock, false)
				}
			})
		}
	}
}

func TestRenumberedRowsKeepTheirCards(t *testing.T) {
	got, _ := redealt(t, quiz("Who?,Nero,,P1", "Where?,Rome,,P2"), quiz("When?,AD 64,,P1", "Who?,Nero,,P2", "Where?,Rome,,P3"))
	if want := "1@3 2@1 new@2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAStockQuestionMayBeReworded(t *testing.T) {
	got, _ := redealt(t, quiz("Which is spelt right?,Weird", "Which is spelt right?,Seize"), quiz("Pick one,Seize", "Pick one,Weird"))
	if want := "2@2 1@1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestADraftKeepsItsIDAndItsSlotWhileThatIsFree(t *testing.T) {
	lock := "format 1\nnero\tQ-001\t1\tWho ruled?\tNero\nrome\tQ-002\t1\tWhere was it?\tRome\n"
	for _, step := range []struct{ rows, want string }{
		{"Who ruled?,Nero,draft\nWhere was it?,Rome,draft", "nero Q-001, rome Q-002"},
		{"Who ruled?,Nero,draft\nWhere was it?,Rome,draft\nWhen?,AD 64,,fire", "fire Q-001, nero -, rome Q-002"},
		{"Where was it?,Rome\nWho ruled?,Nero\nWhen?,AD 64,,fire", "fire Q-001, rome Q-002, nero Q-003"},
	} {
		p, _ := packtest.Load("game: trivia", "q.csv", "question,answer,status,id\n"+step.rows)
		old, findings := ParseLock("pack.lock", []byte(lock), p.Game)
		lock = string(Cards(p, old, false).Lock().Bytes())
		var got []string
		for line := range strings.Lines(lock) {
			if fields := strings.Split(line, "\t"); len(fields) > 2 {
				got = append(got, fields[0]+" "+fields[1])
			}
		}
		if strings.Join(got, ", ") != step.want || findings != nil {
			t.Fatalf("got %q and %v, want %s", got, findings, step.want)
		}
	}
}

func TestARowWhosePictureIsReplacedKeepsItsID(t *testing.T) {
	const lock = "format 1\nnero\tQ-002\t1\tWho is it?\tNero\tmedia/0123456789ab\nada\tQ-001\t1\tWho is it?\tAda\tmedia/ba9876543210\n"
	p := quiz("Who is it?,Nero", "Who is it?,Ada")
	for _, e := range p.Entries {
		e.Identity = pack.NewIdentity(e.Identity.Question, e.Identity.Answer, fmt.Sprintf("media/%x", e.Identity.Key[:6]))
	}
	old, _ := ParseLock("pack.lock", []byte(lock), p.Game)
	if rows := byRow(Cards(p, old, false)); rows[0].ID != "nero" || rows[1].ID != "ada" {
		t.Errorf("the ids are %s and %s", rows[0].ID, rows[1].ID)
	}
}
