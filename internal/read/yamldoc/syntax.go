package yamldoc

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// syntaxGists tell the parser's commonest complaints by a part of their text.
var syntaxGists = []struct {
	part string
	gist diag.Message
}{
	{"could not find end character", diag.Msg("system.yaml-open-quote")},
	{"end token", diag.Msg("system.yaml-open-bracket")},
	{"must be specified", diag.Msg("system.yaml-open-bracket")},
	{"character corresponding to", diag.Msg("system.yaml-open-bracket")},
	{"tab character", diag.Msg("system.yaml-tab")},
	{"'\t'", diag.Msg("system.yaml-tab")},
	{"already defined", diag.Msg("system.yaml-twice")},
	{"not allowed in this context", diag.Msg("system.yaml-colon")},
	{"non-map value", diag.Msg("system.yaml-colon")},
	{"unexpected key name", diag.Msg("system.yaml-colon")},
}

// syntaxFault turns the parser's complaint into a message.
func syntaxFault(complaint string) diag.Message {
	for _, known := range syntaxGists {
		if strings.Contains(complaint, known.part) {
			return diag.Untranslated(complaint, known.gist)
		}
	}
	return diag.Untranslated(complaint, diag.Msg("system.yaml-other"))
}
