package form

import (
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/number"
)

// These forms have no lists, and so nothing to shuffle.

var open = Form{
	ID:       bundle.FormOpen,
	Asks:     true,
	Needs:    []string{"question", "answer"},
	Specimen: bundle.Entry{Question: "x", Answer: "x"},
}

var completion = Form{
	ID:       bundle.FormCompletion,
	Gap:      true,
	Needs:    []string{"question", "answer"},
	Specimen: bundle.Entry{Question: "x", Answer: "x"},
}

var quantity = Form{
	ID:       bundle.FormNumber,
	Asks:     true,
	Needs:    []string{"question", "answer"},
	Answer:   Quantity,
	Specimen: bundle.Entry{Question: "x", Answer: "x"},
	// The plain number keeps an entry's identity when the pack's language changes.
	Identify: func(e *bundle.Entry, _ bool) (string, []string) {
		if e.Value == nil {
			return e.Answer, nil
		}
		return strings.TrimSpace(number.Plain(*e.Value) + " " + e.Unit), nil
	},
}

var prompt = Form{
	ID:       bundle.FormPrompt,
	Needs:    []string{"question"},
	Answer:   Secret,
	Specimen: bundle.Entry{Question: "x"},
}

var effect = Form{
	ID:       bundle.FormEffect,
	Needs:    []string{"effect"},
	Answer:   Secret,
	Specimen: bundle.Entry{Question: "x"},
	Identify: func(e *bundle.Entry, _ bool) (string, []string) {
		if e.Amount == 0 {
			return e.Effect, nil
		}
		return e.Effect + " " + strconv.Itoa(e.Amount), nil
	},
}
