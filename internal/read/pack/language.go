package pack

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// loadLanguage returns the card language of a code such as "ca" or "es-MX", as this pack
// has it. The language is never nil, so that a pack with findings can still be read.
func (p *Pack) loadLanguage(code string, at diag.Place) (*locale.Language, []diag.Finding) {
	return wording.Load(p.Files(), code, at)
}

// setLanguage settles the language that the pack's cards are in.
func (l *loader) setLanguage(code string) {
	at := diag.Place{File: l.Home()}
	if l.Settings.namesLanguage {
		at = l.Settings.languageAt
	}
	language, findings := l.loadLanguage(code, at)
	l.Settings.Language, _ = locale.ParseCode(code)
	l.Language, l.findings = language, append(l.findings, findings...)
}
