package lint

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func missingGap(e *pack.Entry, r report) {
	question := e.Content.Question
	if !form.Of(e.Content.Form).Gap || question == "" || strings.Contains(question, "___") {
		return
	}
	f := diag.New(diag.MissingGap, e.At("question"), "lint.missing-gap").
		WithHint("lint.type-gap")
	for _, gap := range []string{"__", "_", "…", "..."} {
		if strings.Contains(question, gap) {
			f = f.WithHint("lint.replace-gap", "gap", gap)
			break
		}
	}
	r(f)
}
