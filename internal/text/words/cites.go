package words

import (
	"regexp"
	"strings"
)

var (
	citation = regexp.MustCompile(`(?i)^((?:both|neither|either|only|ambas|ambos|ni|s[oó]lo) )?(?:(?:options|answers|opciones) )?` +
		`\(?[a-f]\)?((?:(?:, ?| ?& ?|,? (?:and|or|nor|y|o|ni) )\(?[a-f]\)?)*)( only| both| are correct| son correctas)?\.?$`)
	// OptionLetter matches each letter in an option that Cites others.
	OptionLetter = regexp.MustCompile(`\(?\b([A-Fa-f])\b\)?`)
	ownLetters   = regexp.MustCompile(`\bB\b|\bb[).:]`)
)

// HasOwnLetters reports whether a question gives letters to things of its own.
func HasOwnLetters(question string) bool { return ownLetters.MatchString(question) }

// Cites reports whether an option names other options by their letters, which a
// question may instead give to things of its own. It is sure of "Both A and B",
// and not of "A and D", which may be vitamins.
func Cites(question, option string) (cites, sure bool) {
	const longest = 48
	if len(option) > longest || !strings.Contains(option, " ") {
		return false, false
	}
	m := citation.FindStringSubmatch(option)
	if m == nil || HasOwnLetters(question) {
		return false, false
	}
	sure = m[1]+m[3] != ""
	return sure || m[2] != "", sure
}
