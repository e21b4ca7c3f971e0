package press

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/wording"
)

// actualSize is on several pages of instructions.
const actualSize = "print.assembly.actual-size"

// WordsFor returns the starts of the language's keys that a home print of a part needs.
func WordsFor(part scene.Part) []string {
	return map[scene.Part][]string{
		scene.Cards:  {"print.margin."},
		scene.Pieces: {"print.assembly."},
		scene.Board:  {"print.map.", actualSize},
	}[part]
}

// lackingWords finds what the language lacks for the pages that only an option prints.
func (p *plan) lackingWords() []diag.Finding {
	if p.opts.Calibration {
		return wording.Lacking(p.Language, "print.calibration.", actualSize)
	}
	var needed []string
	if p.opts.Shop {
		needed = append(needed, "print.shop.")
	}
	if p.opts.Profile != nil {
		needed = append(needed, "print.inks.")
	}
	if p.cartonGroup() != "" {
		needed = append(needed, "print.packing.", actualSize, "print.assembly.use-thick-card")
	}
	return wording.Lacking(p.Language, needed...)
}

// say returns the words under a key of the language's print section.
func (p *plan) say(key string, args ...any) string { return p.Language.Print(key, args...) }
