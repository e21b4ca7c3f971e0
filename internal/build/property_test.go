package build

import (
	"bytes"
	"encoding/csv"
	"flag"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func TestMain(m *testing.M) {
	// Seeded and quick by default; the command line can still say otherwise.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "15", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// shape is a kind of tab, with a way to make its nth row. Each row's words are its
// own, so no two rows are alike.
type shape struct {
	game, tab, header string
	row               func(n int) []string
}

var stages = []string{"school", "kiosk", "park", "living-room", "bedroom"}

var shapes = []shape{
	{"trivia", "questions", "question,category,answer,wrong 1,wrong 2", func(n int) []string {
		return append([]string{question(n), []string{"Art", "Sport", "Film"}[n%3]}, wordsOf(n, 3)...)
	}},
	{"egb", "individual", "question,stage,kind,answer,item 1,item 2,item 3,item 4", func(n int) []string {
		items := wordsOf(n, 4)
		return append([]string{question(n), stages[n%5], "odd-one-out", items[n%4]}, items...)
	}},
	{"egb", "exam", "question,subject,answer", func(n int) []string {
		return []string{question(n), []string{"Maths", "Latin"}[n%2], word(n, 0)}
	}},
	{"erudito", "sequence", "question,item 1,item 2,item 3,item 4,item 5", func(n int) []string {
		return append([]string{question(n)}, wordsOf(n, 5)...)
	}},
	{"erudito", "association", "question,left 1,left 2,left 3,left 4,left 5,right 1,right 2,right 3,right 4,right 5", func(n int) []string {
		return append([]string{question(n)}, wordsOf(n, 10)...)
	}},
}

func word(n, i int) string {
	var letters []byte
	for x := uint64(n*100+i+1) * 0x9e3779b97f4a7c15; len(letters) < 6; x >>= 8 {
		letters = append(letters, byte('a'+x%26))
	}
	return string(letters)
}

func wordsOf(n, count int) []string {
	var all []string
	for i := range count {
		all = append(all, word(n, i))
	}
	return all
}

func question(n int) string {
	return fmt.Sprintf("Which %s %s %s?", word(n, 20), word(n, 21), word(n, 22))
}

// specimen is a pack in memory.
type specimen struct {
	shape
	deal string
	rows [][]string
	lock []byte
}

func drawSpecimen(t *rapid.T) *specimen {
	s := &specimen{shape: rapid.SampledFrom(shapes).Draw(t, "shape")}
	s.deal = rapid.SampledFrom([]pack.Dealing{pack.InOrder, pack.Balanced, pack.ByColumn}).Draw(t, "deal").Name
	for _, n := range rapid.SliceOfNDistinct(rapid.IntRange(0, 9999), 2, 30, rapid.ID).Draw(t, "rows") {
		s.rows = append(s.rows, s.row(n))
	}
	return s
}

func (s *specimen) source() pack.Source {
	var text bytes.Buffer
	text.WriteString(s.header + "\n")
	if err := csv.NewWriter(&text).WriteAll(s.rows); err != nil {
		panic(err)
	}
	settings := "game: " + s.game
	if s.deal != "" {
		settings += "\ndeal: " + s.deal
	}
	files := fstest.MapFS{"pack.yaml": {Data: []byte(settings)}, s.tab + ".csv": {Data: text.Bytes()}}
	if s.lock != nil {
		files["pack.lock"] = &fstest.MapFile{Data: s.lock}
	}
	return pack.Source{FS: files, Name: "specimen"}
}

func (s *specimen) run(t rapid.TB, use Use) *Result {
	r := Run(s.source(), Options{NoPaper: use == ForBundle})
	if !r.Usable(use) {
		t.Fatalf("%#v", r.Findings)
	}
	return r
}

// settle locks the pack, then deletes a few rows and locks again, so that there are
// old gaps for new rows to fall into.
func (s *specimen) settle(t *rapid.T) *Result {
	s.lock = s.run(t, ForBundle).Deal.Lock().Bytes()
	s.rows = s.rows[rapid.IntRange(0, len(s.rows)/3).Draw(t, "deleted"):]
	s.lock = s.run(t, ForBundle).Deal.Lock().Bytes()
	return s.run(t, ForBundle)
}

// outputs returns the bundle, the lock and the cards' files.
func (s *specimen) outputs(t rapid.TB) map[string]string {
	r := s.run(t, ForPaper)
	run, faults, err := press.Print(r.Job(), press.Options{Only: scene.Cards})
	if err != nil || faults != nil {
		t.Fatal(err, faults)
	}
	all := map[string]string{}
	for _, f := range append(run.Files, r.BundleFile(), output.Bytes("pack.lock", r.Deal.Lock().Bytes())) {
		var content strings.Builder
		if err := f.Write(&content); err != nil {
			t.Fatal(err)
		}
		all[f.Name] = content.String()
	}
	return all
}

func sameOutputs(t rapid.TB, a, b map[string]string) {
	for name := range a {
		if a[name] != b[name] {
			t.Fatalf("%s differs", name)
		}
	}
}

func TestTheSameInputGivesTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpecimen(t)
		runtime.GOMAXPROCS(1)
		first := s.outputs(t)
		runtime.GOMAXPROCS(7)
		sameOutputs(t, first, s.outputs(t))
	})
}

func TestAfterLockingSortingRowsChangesNoByte(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpecimen(t)
		s.settle(t)
		before := s.outputs(t)
		s.rows = rapid.Permutation(s.rows).Draw(t, "order")
		sameOutputs(t, before, s.outputs(t))
	})
}

func cardsOf(r *Result) map[string]bundle.Card {
	cards := map[string]bundle.Card{}
	for _, deck := range r.Draft.Decks {
		for _, card := range deck.Cards {
			cards[card.ID] = card
		}
	}
	return cards
}

func changedCards(a, b *Result) []string {
	before, after := cardsOf(a), cardsOf(b)
	either := maps.Clone(before)
	maps.Copy(either, after)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(either)), func(id string) bool { return cmp.Equal(before[id], after[id]) })
}

func idOf(r *Result, question string) string {
	for _, card := range cardsOf(r) {
		for _, e := range card.Entries {
			if e.Question == question {
				return e.ID
			}
		}
	}
	return ""
}

func TestRewordingARowChangesOneCardAndKeepsItsID(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpecimen(t)
		before := s.settle(t)
		row := rapid.SampledFrom(s.rows).Draw(t, "row")
		id := idOf(before, row[0])
		row[0] = strings.Replace(row[0], "Which", "Name the old", 1)
		s.rows = rapid.Permutation(s.rows).Draw(t, "order")
		after := s.run(t, ForBundle)
		if changed := changedCards(before, after); len(changed) != 1 || idOf(after, row[0]) != id {
			t.Fatalf("changed %v; id %s became %s", changed, id, idOf(after, row[0]))
		}
	})
}

func TestReplacingARowChangesOneCardAndNeverPassesItsIDOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpecimen(t)
		before := s.settle(t)
		i := rapid.IntRange(0, len(s.rows)-1).Draw(t, "row")
		old, fresh := s.rows[i], s.row(20000)
		if s.tab == "individual" {
			fresh[1] = old[1]
		}
		s.rows = append(slices.Delete(s.rows, i, i+1), fresh)
		after := s.run(t, ForBundle)
		if changed := changedCards(before, after); len(changed) != 1 || idOf(after, fresh[0]) == idOf(before, old[0]) {
			t.Fatalf("changed %v; ids %s and %s", changed, idOf(before, old[0]), idOf(after, fresh[0]))
		}
	})
}

func TestEveryKeyIsRightAndNoneIsShownSolved(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawSpecimen(t)
		seen := 0
		for _, card := range cardsOf(s.run(t, ForBundle)) {
			for _, e := range card.Entries {
				seen++
				checkKey(t, e, s.rows[slices.IndexFunc(s.rows, func(row []string) bool { return row[0] == e.Question })], s.header)
			}
		}
		if seen != len(s.rows) {
			t.Fatalf("%d rows gave %d entries", len(s.rows), seen)
		}
	})
}

func checkKey(t *rapid.T, e bundle.Entry, row []string, header string) {
	// solve reads the printed key as a player would, and the indexes as a client would.
	solve := func(shown []string, indexes []int, want []string, prefix func(int) string) {
		for i, part := range strings.Split(e.Answer, ", ") {
			letter, ok := strings.CutPrefix(part, prefix(i))
			if !ok || shown[letter[0]-'A'] != want[i] || shown[indexes[i]] != want[i] {
				t.Fatalf("%+v does not give %v", e, want)
			}
		}
		if slices.Equal(shown, want) || strings.Count(e.Answer, ",") != 4 {
			t.Fatalf("%+v is shown solved, or its key is short", e)
		}
	}
	switch e.Form {
	case bundle.FormOrder:
		solve(e.Items, e.Order, row[1:], func(int) string { return "" })
	case bundle.FormMatch:
		if solve(e.Right, e.Pairs, row[6:], func(i int) string { return strconv.Itoa(i+1) + "-" }); !slices.Equal(e.Left, row[1:6]) {
			t.Fatalf("left is %v", e.Left)
		}
	default:
		want := row[slices.Index(strings.Split(header, ","), "answer")]
		if e.Answer != want || e.Form == bundle.FormChoice && e.Options[*e.Correct] != want {
			t.Fatalf("%+v does not give %q", e, want)
		}
	}
}

func TestTheRightOptionIsEquallyOftenInEachPlace(t *testing.T) {
	s := &specimen{shape: shapes[0]}
	for n := range 3000 {
		s.rows = append(s.rows, s.row(n))
	}
	var places [3]int
	for _, card := range cardsOf(s.run(t, ForBundle)) {
		places[*card.Entries[0].Correct]++
	}
	if slices.Min(places[:]) < 900 {
		t.Errorf("of 3000 right answers, the places have %v", places)
	}
}

func TestSubjectsAreMixedAcrossExamCards(t *testing.T) {
	s := &specimen{shape: shapes[2]}
	for n := range 40 {
		s.rows = append(s.rows, []string{question(n), stages[n/8], word(n, 0)})
	}
	for _, card := range cardsOf(s.run(t, ForBundle)) {
		subjects := map[string]bool{}
		for _, e := range card.Entries {
			subjects[e.Category] = true
		}
		if len(subjects) != 5 {
			t.Errorf("%s has %v", card.ID, subjects)
		}
	}
}
