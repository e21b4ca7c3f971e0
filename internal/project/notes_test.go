package project

import (
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/print/press"
)

func TestTakeOutTellsCopiesFromWholeCards(t *testing.T) {
	removals := []press.Removal{{Name: "Q-002", Copies: 1}, {Name: "S-004", Copies: 1, Some: true}, {Name: "coin", Copies: 3}}
	if got, want := takeOut(removals).String(), "take out of the box: Q-002, 1 copy of S-004 and 3 copies of coin"; got != want {
		t.Errorf("got %q", got)
	}
	if got := takeOut(slices.Repeat(removals[:1], 203)).String(); !strings.HasSuffix(got, "Q-002, Q-002 and 3 more, which print.json lists as removed") {
		t.Errorf("got %q", got)
	}
}
