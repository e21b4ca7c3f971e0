package layout

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// CheckWords returns a finding for each of the layouts' words that the language lacks,
// which the design shows in English so that it can be previewed. It also finds the pack's
// own words that no font can print, since margins and instructions are in no layout.
func (d *Design) CheckWords() []diag.Finding {
	findings := slices.Clone(d.source.phrases.Findings)
	language, builtIn := d.in.Language, locale.Find(d.in.Language.Code)
	for _, key := range slices.Concat(language.Keys("print."), language.Keys(wording.Key(d.in.Bundle.Game.ID, ""))) {
		text := language.Text(key)
		if text == builtIn.Text(key) {
			continue
		}
		for _, f := range d.fonts.CheckLine(text) {
			message, hint := describeFault(f, diag.Msg("layout.the-text", "text", text), diag.Message{})
			findings = append(findings, diag.Of(f.Code, diag.Place{File: language.File}, message, hint))
		}
	}
	return diag.Sort(findings)
}
