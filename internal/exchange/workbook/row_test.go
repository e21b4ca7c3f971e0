package workbook

import (
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/game"
)

func TestARowIsFilledByField(t *testing.T) {
	tab := Tab{Deck: &game.Deck{Columns: []*game.Column{{Field: "question"}, {Field: "answer"}, {Field: "wrong 1"}}}}
	row := tab.AddRow()
	row.SetOwn("Author", "Ann")
	row.SetOwn("Notes", "")
	row.SetIfEmpty("question", "Sky?")
	row.SetIfEmpty("question", "Sea?")
	row.SetIfEmpty("stage", "park")
	row.Put("answer", Cell{Text: "Blue"})
	row.Put("answer", Cell{})
	left := row.Fill("wrong", []string{"Red", "Tan"})
	var texts []string
	for _, c := range tab.Rows[0] {
		texts = append(texts, c.Text)
	}
	if !slices.Equal(texts, []string{"Sky?", "", "Red", "Ann"}) || !slices.Equal(tab.Extra, []string{"Author"}) || !slices.Equal(left, []string{"Tan"}) {
		t.Errorf("got %q under %q, with %q left over", texts, tab.Extra, left)
	}
}
