package deal

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

var stages = []string{"school", "kiosk", "park", "living-room", "bedroom"}

// sheetOf is a tab whose cards hold five entries, with a way to write its nth row from
// a number that picks its kind or subject. A difficulty is added last.
type sheetOf struct {
	game, file, header string
	row                func(n, pick int) string
}

var (
	exams = sheetOf{"egb", "exam.csv", "question,answer,subject,difficulty", func(n, pick int) string {
		return fmt.Sprintf("Who is q%d?,a%d,subject %d", n, n, pick%7)
	}}
	challenges = sheetOf{"egb", "challenges.csv", "question,stage,kind,mode,effect,difficulty", func(n, pick int) string {
		return fmt.Sprintf("Do q%d.,%s,%s", n, stages[n%5], []string{"challenge,solo,", "effect,,roll-again"}[pick%2])
	}}
	classics = sheetOf{"classic", "questions.csv", "question,answer,category,wrong 1,difficulty", func(n, pick int) string {
		return fmt.Sprintf("Who is q%d?,a%d,%s,%s", n, n, stages[n%5], []string{"", "", "Nobody"}[pick%3])
	}}
)

func (s sheetOf) load(t testing.TB, rows []string) *pack.Pack {
	t.Helper()
	p, findings := packtest.Load("game: "+s.game+"\ndeal: balanced", s.file, s.header+"\n"+strings.Join(rows, "\n"))
	if findings != nil {
		t.Fatal(packtest.Brief(findings))
	}
	return p
}

// rows returns rows whose difficulties are 1 to 3 in equal shares. Now and then those go
// with the stage or with the kind, which leaves a deal least room.
func (s sheetOf) rows(random *rand.Rand, count int) (rows []string) {
	order, tied := random.Perm(count), random.IntN(3)
	if tied == 0 {
		slices.SortStableFunc(order, func(a, b int) int { return a%5 - b%5 })
	}
	for i, n := range order {
		difficulty := 1 + i*3/count
		pick := random.IntN(42)
		if tied == 1 {
			pick = difficulty
		}
		rows = append(rows, fmt.Sprintf("%s,%d", s.row(n, pick), difficulty))
	}
	return rows
}

func filledDeck(d *Deal) Deck {
	return d.Decks[slices.IndexFunc(d.Decks, func(deck Deck) bool { return deck.Cards != nil })]
}

// questions lists what is on each card, whatever the slots.
func questions(d *Deal) (cards []string) {
	for _, card := range filledDeck(d).Cards {
		var texts []string
		for _, e := range card.Entries {
			texts = append(texts, e.Content.Question)
		}
		slices.Sort(texts)
		cards = append(cards, card.ID+" "+strings.Join(texts, " "))
	}
	return cards
}

func TestABalancedDealHasEveryEntryOnceAndCardsWithinTwoHoweverRowsAreSorted(t *testing.T) {
	for seed := range uint64(45) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := []sheetOf{exams, challenges, classics}[seed%3]
		rows := s.rows(random, 3*(4+random.IntN(60)))
		d := Cards(s.load(t, rows), nil, false)
		seen, slots := map[int]bool{}, map[Slot]bool{}
		var totals []int
		for _, card := range filledDeck(d).Cards {
			total := 0
			for _, e := range card.Entries {
				n, _ := strconv.Atoi(e.Text("difficulty"))
				total, seen[e.Row], slots[e.Slot] = total+n, true, true
			}
			if len(card.Entries) == 5 {
				totals = append(totals, total)
			}
		}
		if len(seen) != len(rows) || len(slots) != len(rows) || len(totals) != len(rows)/5 {
			t.Fatalf("seed %d: of %d rows, %d are in %d slots, with %d full cards", seed, len(rows), len(seen), len(slots), len(totals))
		}
		if slices.Max(totals)-slices.Min(totals) > 2 {
			t.Errorf("seed %d: the totals are %v", seed, totals)
		}
		random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		if !slices.Equal(questions(d), questions(Cards(s.load(t, rows), nil, false))) {
			t.Errorf("seed %d: sorting the rows gives other cards", seed)
		}
	}
}

func TestKindsAndSubjectsAreSpread(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := []sheetOf{exams, challenges}[seed%2]
		var rows []string
		for n := range 140 {
			rows = append(rows, fmt.Sprintf("%s,%d", s.row(n, n/10), 1+random.IntN(3)))
		}
		for _, card := range filledDeck(Cards(s.load(t, rows), nil, false)).Cards {
			counts := map[string]int{}
			for _, e := range card.Entries {
				counts[e.Content.Kind+e.Content.Category]++
			}
			if effects := counts["effect"]; s.file == exams.file && len(counts) < 5 || s.file == challenges.file && effects != 2 && effects != 3 {
				t.Errorf("seed %d: %s has %v", seed, card.ID, counts)
			}
		}
	}
}

func TestEntriesThatGiveEachOtherAwayAreKeptApart(t *testing.T) {
	// Each pair has two cards to choose from, and all ten rows must be placed just so.
	for seed := range 20 {
		rows := []string{
			"Which river flows through Cairo?,The Nile,,", "Into which sea does the Nile flow?,The Mediterranean,,",
			"What is the capital of Peru?,Lima,,", "Where did Pizarro die?,LIMA (Peru's capital),,",
			"Who wrote Emma?,Jane Austen,,", "Where did Jane Austen die?,Winchester,,",
			"What is seven times eight?,56,,", "What is half of 112?,56,,",
			"Who painted Guernica?,Picasso,,", "Who made Dove of Peace?,Pablo Picasso,,",
		}
		for i := range rows {
			rows[i] = fmt.Sprint("No. ", seed, ": ", rows[i])
		}
		entries := byRow(Cards(exams.load(t, rows), nil, false))
		for i := 0; i < len(rows); i += 2 {
			if entries[i].Slot.Card == entries[i+1].Slot.Card {
				t.Errorf("%q is with %q", rows[i], rows[i+1])
			}
		}
	}
}

func TestDifficultyMayBeOnAnyScaleOrInWords(t *testing.T) {
	for scale, want := range map[string]float64{
		"easy Medium HARD": 10, "Fácil media dificil": 10, "1 medio hard": 10, "100 300 500": 1500,
		`0.5 "1,5" 2.5`: 7.5, "-1 0 1": 0, "easy 5.5 10": 27.5, "1 medium 5": 15, "1 tricky 3": 10,
	} {
		var rows []string
		for n := range 30 {
			rows = append(rows, exams.row(n, 0)+","+strings.Fields(scale)[n/10])
		}
		if b := filledDeck(Cards(exams.load(t, rows), nil, false)).Balance(); !slices.Equal(b.Totals, slices.Repeat([]float64{want}, 6)) {
			t.Errorf("%s: the totals are %v", scale, b.Totals)
		}
	}
}

func TestLockedEntriesStayUntilARedeal(t *testing.T) {
	var rows []string
	for n := range 33 {
		rows = append(rows, fmt.Sprintf("%s,%d", challenges.row(n, n/15), 1+n/11))
	}
	inOrder := challenges.load(t, rows[:18])
	inOrder.Dealing = pack.InOrder
	first := Cards(inOrder, nil, false)
	if b := filledDeck(first).Balance(); !b.Uneven {
		t.Errorf("in order, the balance is %+v", b)
	}
	p := challenges.load(t, rows)
	if d := Cards(p, relocked(t, first, p), false); d.Changes != (Changes{Added: 15}) || len(filledDeck(d).Cards) != 7 {
		t.Errorf("adding rows gave %+v and %v", d.Changes, questions(d))
	}
	if b := filledDeck(Cards(p, relocked(t, first, p), true)).Balance(); b.Uneven || b.Lopsided != nil {
		t.Errorf("after a redeal, the balance is %+v", b)
	}
}

func TestBalanceNamesTheCardsThatFallShort(t *testing.T) {
	var rows []string
	for n := range 20 {
		rows = append(rows, fmt.Sprintf("Who is q%d?,a%d,,1", n, n))
	}
	rows[0], rows[1] = "Is ice cold?,True,,1", "Is fire hot?,True,,1"
	rows[6], rows[7] = "Who succeeded Nero?,Galba,,1", "Who succeeded Claudius?,Nero,,1"
	p := exams.load(t, rows)
	p.Dealing = pack.InOrder
	for _, e := range p.Entries[15:] {
		e.Content.Kind = "other"
	}
	if got := fmt.Sprint(filledDeck(Cards(p, nil, false)).Balance()); got != "{[] false [EX-004] [EX-002]}" {
		t.Error(got)
	}
}

func TestABareClassicSheetIsBalancedAndOtherGamesAreNot(t *testing.T) {
	text := exams.header + "\n"
	for n := range 30 {
		text += fmt.Sprintf("%s,%d\n", exams.row(n, 0), 1+n/10)
	}
	for game, uneven := range map[string]bool{"classic": false, "egb": true} {
		files := fstest.MapFS{exams.file: {Data: []byte(text)}}
		p, _ := pack.Load(pack.Source{FS: files, Bare: exams.file, Game: game}, func(int) {})
		if b := filledDeck(Cards(p, nil, false)).Balance(); b.Totals == nil || b.Uneven != uneven {
			t.Errorf("%s: the balance is %+v", game, b)
		}
	}
}

// BenchmarkBalance shows that time grows in step with the rows, even if no swap can help.
func BenchmarkBalance(b *testing.B) {
	oneAnswer := exams
	oneAnswer.row = func(n, pick int) string { return fmt.Sprintf("Who is q%d?,Paris,subject %d", n, pick%7) }
	for name, s := range map[string]sheetOf{"free": exams, "one per stage": challenges, "one answer": oneAnswer} {
		for _, count := range []int{10_000, 100_000} {
			p := s.load(b, s.rows(rand.New(rand.NewPCG(1, 0)), count))
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					Cards(p, nil, false)
				}
			})
		}
	}
}
