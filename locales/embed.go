// Package locales embeds the languages that mazo knows.
package locales

import "embed"

// FS holds CODE.yaml, all that cards and sheets in that language need,
// messages/AREA.LANGUAGE.yaml, the wording of findings, and help/LANGUAGE/COMMAND.txt,
// a command's summary line and description.
//
//go:embed *.yaml messages help
var FS embed.FS
