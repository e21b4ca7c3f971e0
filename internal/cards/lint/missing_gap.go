package lint

import (
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var missingGap = &Check{
	Code:    diag.MissingGap,
	Summary: "A sentence to complete has no gap.",
	Doc: `The reader needs to see where the answer goes. Mark the place with three or more underscores: A watched
pot never ___.`,
	entry: func(e *pack.Entry, r report) {
		question := e.Content.Question
		if e.Content.Form != bundle.FormCompletion || question == "" || strings.Contains(question, "___") {
			return
		}
		f := diag.New(diag.MissingGap, e.At("question"), "there is no ___ for the answer to fill").
			WithHint("type three underscores where the answer goes")
		for _, gap := range []string{"__", "_", "…", "..."} {
			if strings.Contains(question, gap) {
				f = f.WithHint("replace %q with three underscores", gap)
				break
			}
		}
		r(f)
	},
}
