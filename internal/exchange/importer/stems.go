package importer

import (
	"regexp"
	"strings"
)

var (
	// stemEnd is a question's last sign or line break, and the label after it.
	stemEnd = regexp.MustCompile(`(?:[?？:.…_]["”'»)]?\s+|\n\s*)(\(?(?:[Aa1](?:\)|[.:]\s)|[Aa]:))`)
	lastOr  = regexp.MustCompile(`,? (?:or|o|ou|oder)$`)
)

// cutStem splits "Which is red? a) Mars b) Venus" into the question and its
// labelled options. Any other text is all question.
func cutStem(text string) (stem string, options []string) {
	for _, at := range stemEnd.FindAllStringSubmatchIndex(text, -1) {
		// A later list wins, since the first may be statements to choose among.
		if parts := splitLabelled(text[at[2]:]); len(parts) > 1 {
			stem, options = strings.TrimSpace(text[:at[2]]), parts
		}
	}
	if options == nil {
		return text, nil
	}
	options[len(options)-2] = lastOr.ReplaceAllString(options[len(options)-2], "")
	return stem, options
}

func optionsAfterStem(text string) []string {
	_, options := cutStem(text)
	return options
}
