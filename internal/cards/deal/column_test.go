package deal

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

// byColumn makes a row of each cell, where "-" is an empty one. On the individual tab, rows
// take the stages in turn.
func byColumn(tab, cells string) *pack.Pack {
	text := "card,question,answer,kind,stage\n"
	for n, cell := range strings.Fields(cells) {
		text += fmt.Sprintf("%s,Who is q%d?,a%d,remember,%s\n", strings.TrimPrefix(cell, "-"), n, n, stages[n%5])
	}
	game := "egb"
	if tab == "questions" {
		game = "trivia"
	}
	p, _ := packtest.Load("game: "+game+"\ndeal: column", tab+".csv", text)
	return p
}

// placesOf is slotsOf with "!" after a conflict.
func placesOf(d *Deal) string {
	rows := strings.Fields(slotsOf(d))
	for _, c := range d.Conflicts {
		rows[c.Entry.Row-2] += "!"
	}
	return strings.Join(rows, " ")
}

func TestTheCardColumnDecides(t *testing.T) {
	// Each step edits the cells and deals with the lock of the step before.
	for _, c := range []struct {
		name, tab string
		steps     []string // cells and slots in turn
	}{
		{"numbers have gaps", "exam", []string{"9000 7 9000 007", "9000.1 7.1 9000.2 7.2"}},
		{"labels take unused numbers", "exam", []string{"B 1 a A b", "2.1 1.1 3.1 3.2 2.2"}},
		{"empty cells follow the card above", "exam", []string{"8 - - 5 - -", "8.1 8.2 8.3 5.1 5.2 5.3"}},
		{"an empty cell fills a started card", "individual", []string{"- 40 40", "40.1 40.2 40.3"}},
		{"a sixth row has no room", "exam", []string{"3 3 3 3 3 3", "3.1 3.2 3.3 3.4 3.5 -!"}},
		{"a stage has one slot", "individual", []string{"3 3 3 3 3 3", "3.1 3.2 3.3 3.4 3.5 -!"}},
		{"the row that had the slot keeps it", "questions", []string{"1 2", "1.1 2.1", "2 2", "1.1! 2.1"}},
		{"a row moves alone", "exam", []string{"1 1 1 2", "1.1 1.2 1.3 2.1", "1 2 1 2", "1.1 2.2 1.3 2.1"}},
		{"an unnamed row gives way", "questions", []string{"- - 3", "1.1 2.1 3.1", "- - 1", "3.1 2.1 1.1"}},
		{"but only if it must", "exam", []string{"1 - 2", "1.1 1.2 2.1", "1 - 1", "1.1 1.2 1.3"}},
		{"an emptied cell moves nothing", "exam", []string{"4 9", "4.1 9.1", "- -", "4.1 9.1"}},
		{"an unusable cell moves nothing", "exam", []string{"4 9", "4.1 9.1", "4 0 1.5", "4.1 9.1 -"}},
		{"a renumbered card keeps its order", "exam", []string{"2 1 1", "2.1 1.1 1.2", "1 1 1", "1.3 1.1 1.2", "6 6 6", "6.3 6.1 6.2"}},
		{"a label keeps its number", "exam", []string{"A B", "1.1 2.1", "B B", "2.2 2.1", "B B C", "2.2 2.1 1.1"}},
		{"rows change labels", "questions", []string{"A B", "1.1 2.1", "B A", "2.1 1.1"}},
		{"a renamed label moves nothing", "exam", []string{"A B B", "1.1 2.1 2.2", "Z Y Y", "1.1 2.1 2.2"}},
		{"a number wins over a label", "exam", []string{"A A B", "1.1 1.2 2.1", "A A B 1", "3.1 3.2 2.1 1.1"}},
		{"a new label leaves cards alone", "questions", []string{"- -", "1.1 2.1", "- - A", "1.1 2.1 3.1"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var d *Deal
			for i := 0; i < len(c.steps); i += 2 {
				p := byColumn(c.tab, c.steps[i])
				var lock *Lock
				if d != nil {
					lock = relocked(t, d, p)
				}
				if d = Cards(p, lock, false); placesOf(d) != c.steps[i+1] {
					t.Fatalf("%s gives %s, want %s", c.steps[i], placesOf(d), c.steps[i+1])
				}
			}
		})
	}
}

func TestWhateverTheCellsSayNoRowIsLostAndALockedDealStays(t *testing.T) {
	cells := strings.Fields("- - - - 1 2 3 50 A B C")
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		tab, rows := []string{"exam", "individual", "questions"}[seed%3], make([]string, 1+random.IntN(30))
		for i := range rows {
			rows[i] = cells[random.IntN(len(cells))]
		}
		before := Cards(byColumn(tab, strings.Join(rows, " ")), nil, false)
		rows[random.IntN(len(rows))] = cells[random.IntN(len(cells))]
		p := byColumn(tab, strings.Join(rows, " "))
		d := Cards(p, relocked(t, before, p), false)
		refused, slots, cards, values := map[int]bool{}, map[Slot]bool{}, map[string]int{}, map[int]string{}
		for _, c := range d.Conflicts {
			refused[c.Entry.Row] = true
		}
		for i, e := range byRow(d) {
			if e.ID != byRow(before)[i].ID || e.Slot.Deck == nil && !refused[e.Row] || e.Slot.Deck != nil && slots[e.Slot] {
				t.Fatalf("seed %d: row %d of %v has lost its id or its slot: %s", seed, i+1, rows, placesOf(d))
			}
			if slots[e.Slot] = true; rows[i] == "-" || refused[e.Row] {
				continue
			}
			if cards[rows[i]] == 0 && values[e.Slot.Card] == "" {
				cards[rows[i]], values[e.Slot.Card] = e.Slot.Card, rows[i]
			}
			if cards[rows[i]] != e.Slot.Card || e.Card.Number > 0 && e.Card.Number != e.Slot.Card {
				t.Fatalf("seed %d: %v gives %s", seed, rows, placesOf(d))
			}
		}
		if again := Cards(p, relocked(t, d, p), false); again.Changes != (Changes{}) {
			t.Fatalf("seed %d: %s became %s", seed, placesOf(d), placesOf(again))
		}
	}
}
