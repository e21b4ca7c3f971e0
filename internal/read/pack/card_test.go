package pack_test

import (
	"fmt"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

// cardOf describes the first row's card, or else its finding.
func cardOf(file, content string) string {
	p, findings := packtest.Load("game: egb\ndeal: column", file, content)
	card := p.Entries[0].Card
	switch {
	case len(findings) == 1 && card == pack.CardCell{Unusable: true}:
		return findings[0].Cell() + " " + findings[0].Message.ID
	case findings != nil:
		return packtest.Brief(findings)
	case card.Label != "":
		return "label " + card.Label
	}
	return fmt.Sprint(card.Number)
}

func TestWhatACardCellMayBeTyped(t *testing.T) {
	const noNumber, date = "A2 deal.no-card-number", "A2 deal.card-is-date"
	for typed, want := range map[string]string{
		"101": "101", "101.0": "101", "101,00": "101", "007": "7", "#12": "12", "EX-012": "12", "ex 12": "12", "99999": "99999",
		"１２": "12", "-": "0", "?": "0",
		"A": "label a", "Ronda  1": "label ronda 1", "B-2": "label b-2", "1-2": "label 1-2", "12b": "label 12b", "NaN": "label nan",
		"0": noNumber, "EX-000": noNumber, "-3": noNumber, "1.5": noNumber, "1.000": noNumber, "100000": noNumber, "1E+20": noNumber, "50%": noNumber,
		"99999999999999999999999": noNumber, "2-Jan": date, "01/02/2026": date, "2026-01-02": date,
		"IND-012": "A2 deal.other-decks-card", "#REF!": "A2 pack.excel-error",
	} {
		if got := cardOf("exam.csv", "card,question,answer\n\""+typed+"\",Who?,Nero"); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestWhatACardCellMayStore(t *testing.T) {
	for _, c := range []struct {
		header, format string
		value          float64
		want           string
	}{
		{"Carta", "0.00", 101, "101"},
		{"Nº de carta", "#,##0", 1200, "1200"},
		{"Card #", `"EX-"000`, 12, "12"},
		{"card", "0", 1.5, "A2 deal.no-card-number"},
		{"card", "d-mmm", 46024, "A2 deal.card-is-date"},
		{"card", "d mmmm yyyy", 46024, "A2 deal.card-is-date"},
	} {
		book := packtest.Workbook(t, "Exam", []string{c.header, "question", "answer"}, c.format, c.value, "Who?", "Nero")
		if got := cardOf("questions.xlsx", string(book)); got != c.want {
			t.Errorf("%v as %s: got %s, want %s", c.value, c.format, got, c.want)
		}
	}
}

func TestTheCardColumnIsTheEditorsOwnUntilAskedFor(t *testing.T) {
	for _, c := range []struct{ settings, sheet, want string }{
		{"", "card,question,answer\n2-Jan,Who?,Nero", "deal.note-ignored"},
		{"deal: balanced", "card,card,question,answer\n0,0,Who?,Nero", "deal.note-ignored"},
		{"deal: balanced", "card,question,answer\n,Who?,Nero", ""},
		{"deal: column", "question,answer\nWho?,Nero", "deal.note-no-column"},
		{"deal: balanced", "question,answer,difficulty\nWho?,Nero,tricky", "deal.note-unrated"},
		{"", "question,answer,difficulty\nWho?,Nero,tricky", ""},
	} {
		p, findings := packtest.Load("game: egb\n"+c.settings, "exam.csv", c.sheet)
		got := packtest.Brief(findings)
		for _, note := range p.Notes {
			got += note.ID
		}
		if got != c.want || p.Entries[0].Card != (pack.CardCell{}) {
			t.Errorf("%q with %q: got %q and %+v, want %q", c.sheet, c.settings, got, p.Entries[0].Card, c.want)
		}
	}
}
