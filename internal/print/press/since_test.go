package press_test

import (
	"bytes"
	"slices"
	"strconv"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/press"
)

// recorded plans a run and reads its record, without writing its PDFs.
func recorded(t *testing.T, j press.Job, opts press.Options) (press.Run, *press.Record) {
	t.Helper()
	run := plan(t, j, opts)
	var data bytes.Buffer
	if err := run.Files[len(run.Files)-1].Write(&data); err != nil {
		t.Fatal(err)
	}
	record, err := press.ParseRecord(data.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return run, record
}

func TestSinceNamesWhatToTakeOut(t *testing.T) {
	shorter := quiz
	shorter.Len--
	faulty := job(shorter, wide, token)
	faulty.Skipped = map[string]bool{"quiz-10": true}
	_, record := recorded(t, job(quiz, wide, token), press.Options{})
	for _, step := range []struct {
		name    string
		job     press.Job
		only    scene.Part
		printed int
		want    []press.Removal
	}{
		{"an edited card is replaced", edited(2, scene.Front, quiz, wide, token), "", 1, nil},
		{"a faulty row's card stays", faulty, "", 1, nil},
		{"cards are not asked for", job(shorter, token), scene.Pieces, 0, nil},
		{"a card and a deck are gone", job(shorter, token), "", 0, []press.Removal{{"quiz-10", 1, false}, {"wide-0", 1, false}, {"wide-1", 1, false}}},
		{"they are named once", job(shorter, token), "", 0, nil},
		{"a card that returns is printed", job(quiz, token), "", 1, nil},
	} {
		var run press.Run
		run, record = recorded(t, step.job, press.Options{Since: record, Only: step.only})
		if run.Cards != step.printed || !slices.Equal(run.Removals, step.want) || len(record.Removed) != len(step.want) {
			t.Errorf("%s: printed %d and removed %v", step.name, run.Cards, run.Removals)
		}
	}
}

func TestSinceCountsTheCopiesToTakeOut(t *testing.T) {
	coins := func(n int) press.Job {
		j := job(token)
		j.Stacks[0].Len, j.Stacks[0].Piece = n, func(i int) scene.Piece {
			piece := token.Stack().Piece(0)
			piece.ID = "gold." + strconv.Itoa(i+1)
			return piece
		}
		return j
	}
	_, six := recorded(t, coins(6), press.Options{})
	if got := plan(t, coins(4), press.Options{Since: six}).Removals; !slices.Equal(got, []press.Removal{{"token gold", 2, true}}) {
		t.Errorf("going from six to four removes %v", got)
	}
}

func TestBacksAreNotPrintedByARunOfFronts(t *testing.T) {
	var record *press.Record
	for i, step := range []struct {
		sides         press.Sides
		cards, pieces int
	}{
		{press.Fronts, 11, 3},
		{press.Fronts, 0, 0},
		{press.LongEdge, 11, 0}, // the stickers have no backs
		{press.Fronts, 0, 0},
		{press.Fold, 0, 0},
	} {
		var run press.Run
		run, record = recorded(t, job(quiz, sticker), press.Options{Sides: step.sides, Since: record})
		if run.Cards != step.cards || run.Pieces != step.pieces || run.Removals != nil {
			t.Errorf("run %d printed %d cards and %d pieces, and removed %v", i+1, run.Cards, run.Pieces, run.Removals)
		}
	}
}
