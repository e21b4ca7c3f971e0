// Package lint holds the checks that a schema cannot express. One check is one
// function in one file; locales/messages/codes.en.yaml explains its code.
package lint

import (
	"runtime"
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// report takes each finding of a check.
type report func(diag.Finding)

// The checks that need no deal: of one entry at a time, and of the whole pack.
var (
	entryChecks = []func(*pack.Entry, report){
		repeatedOption, answerNotListed, missingGap, outOfOrder, answerInQuestion, excelDate, garbledText, markup, optionLetter, typedLabels, optionPosition,
	}
	packChecks = []func(*pack.Pack, report){duplicate, duplicateID, nearDuplicate, conflictingAnswer, inBaseBox, rareCategory}
)

// Lenient reports whether a code is an error that a pack may lower, because the
// outputs are whole without it. Any warning may be lowered.
func Lenient(code diag.Code) bool {
	return code == diag.Duplicate || code == diag.InBaseBox || code == diag.RepeatedOption || code == diag.OutOfOrder || code == diag.OptionPosition
}

// Entries runs the checks that need no deal, on every core.
func Entries(p *pack.Pack) []diag.Finding {
	var jobs []func(report)
	for _, check := range packChecks {
		jobs = append(jobs, func(r report) { check(p, r) })
	}
	for entries := range slices.Chunk(p.Entries, 2048) {
		jobs = append(jobs, func(r report) {
			for _, e := range entries {
				for _, check := range entryChecks {
					check(e, r)
				}
			}
		})
	}
	found := make([][]diag.Finding, len(jobs))
	var workers parallel.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, job := range jobs {
		workers.Go(func() error {
			job(func(f diag.Finding) { found[i] = append(found[i], f) })
			return nil
		})
	}
	_ = workers.Wait() // no job returns an error
	return slices.Concat(found...)
}

// Cards runs the checks on the dealt cards.
func Cards(p *pack.Pack, d *deal.Deal) []diag.Finding {
	var findings []diag.Finding
	r := func(f diag.Finding) { findings = append(findings, f) }
	incompleteCard(p, d, r)
	deckCount(p, d, r)
	return findings
}

// printed yields the entry's values that are free text on a card.
func printed(e *pack.Entry) func(func(pack.Value) bool) {
	return func(yield func(pack.Value) bool) {
		for _, v := range e.Values {
			if c := v.Column; !c.Common && c.Choices == nil && c.Field != "picture" && !yield(v) {
				return
			}
		}
	}
}
