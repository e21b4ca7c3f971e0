// Package locales embeds the languages that mazo knows.
package locales

import "embed"

// FS holds messages/AREA.LANGUAGE.yaml, the wording of findings.
//
//go:embed messages
var FS embed.FS
