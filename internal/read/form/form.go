// Package form is the table of answer forms: for each, which columns it needs,
// how they become an entry, what identifies that entry and how it is shuffled.
package form

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
)

// Form is all that mazo knows of one way to ask and answer. A nil function leaves
// the entry as its question and answer columns made it.
type Form struct {
	ID bundle.Form
	// Needs lists the column families that a kind's schema must require.
	Needs []string
	// Lists names the families that the card shows as lists, each free of repeats.
	Lists []string
	// Answer says what the entry's Answer field holds.
	Answer Answer
	// Asks is set when the question alone leads to the answer, and so must not contain it.
	Asks bool
	// Gap is set when the question has a gap, written ___, for the answer to fill.
	Gap bool
	// Specimen has a one-letter text in each field that every entry must fill.
	Specimen bundle.Entry

	// Compose fills in the entry's lists, given the texts of each of Lists.
	Compose func(e *bundle.Entry, lists [][]string)
	// Identify returns what tells an entry from another with the same question,
	// whatever its shuffle. Listed says that its kind has item columns.
	Identify func(e *bundle.Entry, listed bool) (answer string, rest []string)
	// Shuffle rearranges the lists that would give the answer away as typed. Options
	// are shuffled only among those of their own rank.
	Shuffle func(e *bundle.Entry, r *Random, ranks []int)
}

// Answer is a sort of answer.
type Answer int

// The sorts of answer.
const (
	Typed    Answer = iota // the text of the answer column
	Option                 // one of the options, which the card marks
	Quantity               // a number with its unit
	Key                    // the letters that undo the shuffle, such as "B, A, C"
	Secret                 // nothing, or something to act out, which no question leads to
)

// Options is the name, in Lists, of a choice's items or else its answer and wrong answers.
const Options = "option"

// All is the table of forms. schema/game.json lists the same ids.
var All = []*Form{&open, &choice, &completion, &order, &match, &common, &quantity, &prompt, &effect}

// Of returns the form with an id. One from a later mazo's bundle is taken as open.
func Of(id bundle.Form) *Form {
	return All[max(slices.IndexFunc(All, func(f *Form) bool { return f.ID == id }), 0)]
}

var twoItems = []string{"x", "x"}
