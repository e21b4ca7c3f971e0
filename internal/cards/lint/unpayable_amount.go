package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Amounts finds the sums of money on cards that the box's banknotes cannot pay. Change
// may be given, so notes of 200 and 500 can pay any multiple of 100.
func Amounts(p *pack.Pack, pieces []bundle.PieceGroup) (findings []diag.Finding) {
	step, total := 0, 0
	for _, group := range pieces {
		for _, note := range group.Variants {
			step, total = greatestCommonDivisor(step, note.Value), total+note.Count*note.Value
		}
	}
	if total == 0 { // the players keep their money some other way
		return nil
	}
	for _, e := range p.Entries {
		if e.Malformed || !slices.Contains(e.Kind.MoneyEffects, e.Content.Effect) {
			continue
		}
		switch amount := max(e.Content.Amount, -e.Content.Amount); {
		case amount > total:
			findings = append(findings, diag.New(diag.BadValue, e.At("amount"), "money.more-than-the-box", "amount", amount, "total", total).
				WithHint("money.lower-amount"))
		case amount%step != 0:
			findings = append(findings, diag.New(diag.BadValue, e.At("amount"), "money.no-such-notes", "amount", amount).
				WithHint("money.use-multiple", "step", step))
		}
	}
	return findings
}

func greatestCommonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
