package browsertest

import (
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// Barriers returns the serious and critical faults of accessibility that axe-core finds in the page.
func (b *Tab) Barriers() []string {
	b.t.Helper()
	axe, err := os.ReadFile(filepath.Join(testtool.NodeModule(b.t, "axe-core"), "axe.min.js"))
	if err != nil {
		b.t.Fatal(err)
	}
	if !Eval[bool](b, `"axe" in window`) {
		run(b, "loading axe-core", chromedp.Evaluate[bool](string(axe)+"\n;true"))
	}
	// Preloading would fetch the stylesheets again, as data that the page's policy forbids.
	return Eval[[]string](b, `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations
		.filter(({impact}) => impact === "serious" || impact === "critical")
		.flatMap(({id, nodes}) => nodes.map(({target, failureSummary}) => id + " at " + target + ": " + failureSummary)))`)
}
