// Package locales embeds the languages that mazo knows.
package locales

import "embed"

// FS holds CODE.yaml, all that cards and sheets in that language need,
// messages/AREA.LANGUAGE.yaml, the wording of findings, and help/LANGUAGE/COMMAND.txt,
// a command's summary line and description. In headers/CODE.yaml are the words by which
// an import reads a sheet.
//
//go:embed *.yaml messages help headers
var FS embed.FS
