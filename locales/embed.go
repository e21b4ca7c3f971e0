// Package locales embeds the languages that mazo knows.
package locales

import "embed"

// FS holds LANGUAGE.yaml, the words and number style of a pack in that language,
// and messages/AREA.LANGUAGE.yaml, the wording of findings.
//
//go:embed *.yaml messages
var FS embed.FS
