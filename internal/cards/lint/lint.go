// Package lint holds the checks that a schema cannot express. One check is one
// value in one file; locales/messages/codes.en.yaml explains its code.
package lint

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// check looks for the findings of one code, with whichever function suits it.
type check struct {
	code diag.Code
	// lenient marks an error that a pack may lower, because the outputs are whole
	// without it. Any warning may be lowered.
	lenient bool

	entry func(*pack.Entry, report)
	pack  func(*pack.Pack, report)
	deal  func(*pack.Pack, *deal.Deal, report)
}

type report func(diag.Finding)

var checks = []*check{
	duplicate, duplicateID, repeatedOption, answerNotListed, missingGap, outOfOrder,
	nearDuplicate, conflictingAnswer, answerInQuestion, excelDate, garbledText, markup, optionLetter, rareCategory,
	incompleteCard, deckCount,
}

// Lenient reports whether a code is an error that a pack may lower.
func Lenient(code diag.Code) bool {
	return slices.ContainsFunc(checks, func(c *check) bool { return c.code == code && c.lenient })
}

// Entries runs the checks that need no deal, on every core.
func Entries(p *pack.Pack) []diag.Finding {
	var jobs []func(report)
	for _, c := range checks {
		if c.pack != nil {
			jobs = append(jobs, func(r report) { c.pack(p, r) })
		}
	}
	for entries := range slices.Chunk(p.Entries, 2048) {
		jobs = append(jobs, func(r report) {
			for _, c := range checks {
				for i := 0; c.entry != nil && i < len(entries); i++ {
					c.entry(entries[i], r)
				}
			}
		})
	}
	found := make([][]diag.Finding, len(jobs))
	var workers errgroup.Group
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
	for _, c := range checks {
		if c.deal != nil {
			c.deal(p, d, func(f diag.Finding) { findings = append(findings, f) })
		}
	}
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
