package deal

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func quiz(rows ...string) *pack.Pack {
	p, _ := packtest.Load("game: trivia", "questions.csv", "question,answer,category,id\n"+strings.Join(rows, "\n"))
	return p
}

func individual(rows ...string) *pack.Pack {
	p, _ := packtest.Load("game: egb", "individual.csv", "kind,stage,question,answer\nremember,"+strings.Join(rows, "\nremember,"))
	return p
}

// byRow returns a deal's entries in the order of their rows.
func byRow(d *Deal) []Entry {
	all := d.Unplaced
	for _, deck := range d.Decks {
		for _, card := range deck.Cards {
			all = append(all, card.Entries...)
		}
	}
	entries := make([]Entry, len(all))
	for _, e := range all {
		entries[e.Row-2] = e
	}
	return entries
}

// redealt locks one pack and deals another with that lock. For each row it gives
// the row that had its id before, or "new", and its card's number.
func redealt(t *testing.T, before, after *pack.Pack) (string, Changes) {
	t.Helper()
	first := Cards(before, nil, false)
	lock, findings := ParseLock("pack.lock", first.Lock().Bytes(), after.Game)
	if findings != nil {
		t.Fatal(packtest.Brief(findings))
	}
	rowOfID := map[string]string{}
	for i, e := range byRow(first) {
		rowOfID[e.ID] = fmt.Sprint(i + 1)
	}
	second := Cards(after, lock, false)
	var rows []string
	for _, e := range byRow(second) {
		was, ok := rowOfID[e.ID]
		if !ok {
			was = "new"
		}
		rows = append(rows, fmt.Sprintf("%s@%d", was, e.Slot.Card))
	}
	return strings.Join(rows, " "), second.Changes
}

func TestWhatTheLockRecognises(t *testing.T) {
	const emma, oslo, nero = "Who wrote the novel Emma?,Austen", "What is the capital of Norway?,Oslo", "Who ruled Rome in AD 64?,Nero"
	for _, c := range []struct {
		name    string
		rows    []string
		want    string
		changes Changes
	}{
		{"nothing changed", []string{emma, oslo, nero}, "1@1 2@2 3@3", Changes{}},
		{"rows sorted", []string{nero, emma, oslo}, "3@3 1@1 2@2", Changes{}},
		{"an answer corrected", []string{emma, "What is the capital of Norway?,Bergen", nero}, "1@1 2@2 3@3", Changes{Changed: 1}},
		{"a question reworded", []string{"Who is the author of the novel Emma?,Austen", oslo, nero}, "1@1 2@2 3@3", Changes{Changed: 1}},
		{"a letter corrected in each", []string{emma, "What is the capitol of Norway?,Olso", nero}, "1@1 2@2 3@3", Changes{Changed: 1}},
		{"another year, with a like answer", []string{emma, oslo, "Who ruled Rome in AD 97?,Nerva"}, "1@1 2@2 new@3", Changes{Added: 1, Removed: 1}},
		{"a question emptied for now", []string{emma, ",Oslo", nero}, "1@1 2@2 3@3", Changes{}},
		{"another question with the answer", []string{emma, "Where is the Nobel Peace Prize given?,Oslo", nero}, "1@1 new@2 3@3", Changes{Added: 1, Removed: 1}},
		{"a row added on top", []string{"How many legs has a bee?,Six", emma, oslo, nero}, "new@4 1@1 2@2 3@3", Changes{Added: 1}},
		{"a row deleted", []string{emma, nero}, "1@1 3@3", Changes{Removed: 1}},
		{"a row copied", []string{emma, oslo, nero, emma}, "1@1 2@2 3@3 new@4", Changes{Added: 1}},
		{"an id of the editor's own", []string{emma + ",,e1", oslo, nero}, "new@1 2@2 3@3", Changes{Changed: 1}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, changes := redealt(t, quiz(emma, oslo, nero), quiz(c.rows...)); got != c.want || changes != c.changes {
				t.Errorf("got %s and %+v, want %s and %+v", got, changes, c.want, c.changes)
			}
		})
	}
}

func TestAnEntryTakesItsStagesSlot(t *testing.T) {
	before := individual("park,Who?,Nero", "park,Where?,Rome", "school,When?,AD 64")
	for _, c := range []struct {
		name string
		rows []string
		want string
	}{
		{"a new row fills the first gap", []string{"park,Who?,Nero", "park,Where?,Rome", "school,When?,AD 64", "school,Why?,Fire"}, "1@1 2@2 3@1 new@2"},
		{"another stage moves the entry", []string{"school,Who?,Nero", "park,Where?,Rome", "school,When?,AD 64"}, "1@2 2@2 3@1"},
		{"a mistyped stage keeps the slot", []string{"park,Who?,Nero", "prak,Where?,Rome", "school,When?,AD 64"}, "1@1 2@2 3@1"},
		{"a new row with no stage has none", []string{"park,Who?,Nero", "attic,Why?,Fire"}, "1@1 new@0"},
	} {
		if got, _ := redealt(t, before, individual(c.rows...)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestACategoryKeepsItsColour(t *testing.T) {
	lock := Cards(quiz("Who?,Nero,Rome", "When?,1066,England", "Where?,Oslo,Norway"), nil, false).Lock()
	got := Cards(quiz("What?,Cork,Spain", "Where?,Oslo,NORWAY", "Who?,Nero,Rome"), lock, false).Colours
	if want := "[{1 rome} {2 spain} {3 norway}]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestADamagedLockIsReportedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"a\tQ-001\t1\n":                         "1 lock.no-format",
		"format 2\n":                            "1 lock.newer",
		"format 1\nhello\n":                     "2 lock.foreign-line",
		"format 1\na\tQ-001\t2\n":               "2 lock.no-such-slot",
		"format 1\na\tQ-001\t1\na\tQ-002\t1\n":  "3 lock.repeated-id",
		"format 1\na\tQ-001\t1\nb\tQ-001\t1\n":  "3 lock.slot-taken",
		"format 1\n<<<<<<< HEAD\na\tQ-001\t1\n": "2 lock.conflict",
	} {
		_, findings := ParseLock("pack.lock", []byte(text), quiz().Game)
		if len(findings) != 1 || fmt.Sprint(findings[0].Line, " ", findings[0].Message.ID) != want {
			t.Errorf("%q: got %v, want %s", text, findings, want)
		}
	}
}
