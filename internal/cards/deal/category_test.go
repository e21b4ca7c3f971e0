package deal

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestMain(m *testing.M) {
	// Flags are parsed in m.Run, so the command line can still say otherwise.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// classic makes a pack from rows such as "art1": the category art, and a question that
// the digit tells from all others.
func classic(rows ...string) *pack.Pack {
	var sheet strings.Builder
	for _, row := range rows {
		category := strings.TrimRight(row, "0123456789")
		n := row[len(category):]
		fmt.Fprintf(&sheet, "%s,Question %s?,%s,id%s\n", category, n, n, n)
	}
	p, _ := packtest.Load("game: classic", "questions.csv", "category,question,answer,id\n"+sheet.String())
	return p
}

// slotsOf writes each row's card and slot, as "2.1", or "-" for a row with none.
func slotsOf(d *Deal) string {
	var slots []string
	for _, e := range byRow(d) {
		if e.Slot.Deck == nil {
			slots = append(slots, "-")
		} else {
			slots = append(slots, fmt.Sprintf("%d.%d", e.Slot.Card, e.Slot.Index+1))
		}
	}
	return strings.Join(slots, " ")
}

func relocked(t rapid.TB, d *Deal, p *pack.Pack) *Lock {
	t.Helper()
	lock, findings := ParseLock("pack.lock", d.Lock().Bytes(), p.Game)
	if findings != nil {
		t.Fatal(packtest.Brief(findings))
	}
	return lock
}

func TestEachOwnCategoryHasASlot(t *testing.T) {
	const six = "a1 b2 c3 d4 e5 f6"
	for _, c := range []struct{ name, before, after, want string }{
		{"in order of appearance", "", "b1 b2 a3 B4", "1.1 2.1 1.2 3.1"},
		{"no categories", "", "1 2 3 4 5 6 7", "1.1 1.2 1.3 1.4 1.5 1.6 2.1"},
		{"one category", "", "a1 A2 a3", "1.1 1.2 1.3"},
		{"a row with none", "", "a1 2 b3", "1.1 - 1.2"},
		{"the smallest of seven goes without", "", "x0 " + six + " a7 b8 c9 d10 e11 f12", "- 1.1 1.2 1.3 1.4 1.5 1.6 2.1 2.2 2.3 2.4 2.5 2.6"},
		{"a seventh displaces none that is locked", six, "x7 x8 " + six, "- - 1.1 1.2 1.3 1.4 1.5 1.6"},
		{"a mistyped seventh keeps its slot", six + " a7", "x1 b2 c3 d4 e5 f6 a7", "1.1 1.2 1.3 1.4 1.5 1.6 2.1"},
		{"one added", "a1 b2", "c3 a1 b2", "1.3 1.1 1.2"},
		{"one emptied", "a1 b2 c3", "c3 b2", "1.3 1.2"},
		{"two renamed and sorted", "a1 a2 b3 c4", "c4 y3 z2 z1", "1.3 1.2 2.1 1.1"},
		{"categories typed in later", "1 2 3 4", "a1 a2 b3 b4", "1.1 2.1 1.2 2.2"},
	} {
		before, after := classic(strings.Fields(c.before)...), classic(strings.Fields(c.after)...)
		before.Dealing, after.Dealing = pack.InOrder, pack.InOrder
		lock := relocked(t, Cards(before, nil, false), after)
		if got := slotsOf(Cards(after, lock, false)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAnExpansionKeepsTheSlotsOfItsBaseBox(t *testing.T) {
	p := classic("new1", "b2")
	p.Base.Categories = []bundle.Label{{ID: "A", Colour: p.Game.Palette[0]}, {ID: "B", Colour: p.Game.Palette[1]}}
	if got, want := slotsOf(Cards(p, nil, false)), "1.3 1.2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestChangingOneCategoryMovesNoOtherEntry(t *testing.T) {
	slotsByID := func(d *Deal) map[string][2]int {
		slots := map[string][2]int{}
		for e := range d.Entries() {
			slots[e.ID] = [2]int{e.Slot.Card, e.Slot.Index}
		}
		return slots
	}
	rapid.Check(t, func(t *rapid.T) {
		rows := []string{"a100", "b101"}
		for i, category := range rapid.SliceOfN(rapid.SampledFrom(strings.Fields("a A b c d e")), 0, 20).Draw(t, "categories") {
			rows = append(rows, fmt.Sprint(category, i))
		}
		first := Cards(classic(rapid.Permutation(rows).Draw(t, "order")...), nil, false)
		emptied := rapid.SampledFrom([]string{"c", "d", "none"}).Draw(t, "emptied")
		rows = slices.DeleteFunc(append(rows, "f200", "a201"), func(row string) bool { return strings.HasPrefix(row, emptied) })
		after := classic(rapid.Permutation(rows).Draw(t, "new order")...)

		before, now := slotsByID(first), slotsByID(Cards(after, relocked(t, first, after), false))
		for id, slot := range now {
			if was, known := before[id]; known && was != slot || slot[0] == 0 {
				t.Fatalf("%s went from %v to %v", id, was, slot)
			}
		}
		distinct := map[[2]int]bool{}
		for slot := range maps.Values(now) {
			distinct[slot] = true
		}
		if len(distinct) != len(rows) {
			t.Fatalf("%d rows are in %d slots", len(rows), len(distinct))
		}
	})
}
