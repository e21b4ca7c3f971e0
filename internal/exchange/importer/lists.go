package importer

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// splitter cuts a cell that holds a list.
type splitter func(string) []string

// findSplitter returns the way of writing a list that fits most of the cells, or
// nil. Commas and other signs count only where the column is said to hold lists.
func findSplitter(cells []string, saidToBeLists bool) splitter {
	cells = atMost(cells, 500)
	if fraction(cells, func(cell string) bool { return splitBracketed(cell) != nil }) > 0.8 {
		return func(cell string) []string {
			if parts := splitBracketed(cell); parts != nil {
				return parts
			}
			return []string{cell}
		}
	}
	ways := []splitter{splitVerdicts, splitAt("\n"), splitAt("|"), splitAt(";"), splitLabelled}
	// Brackets that could not be read would end up in the options.
	if saidToBeLists && fraction(cells, bracketed) < 0.5 {
		ways = append(ways, each([]string{" / ", ", ", ",", "/", "::", "$", "#", "~", "^", "@"}, splitAt)...)
		// One hyphen makes a span or a name, and two make a date.
		if fraction(cells, func(cell string) bool { n := strings.Count(cell, "-"); return n > 2 || n == 2 && !numeric(cell) }) > 0.8 {
			ways = append(ways, splitAt(" - "), splitAt("-"))
		}
	}
	for _, split := range ways {
		if fraction(cells, func(cell string) bool { parts := split(cell); return len(parts) > 1 && parts[0] != "" }) > 0.6 {
			return split
		}
	}
	return nil
}

func splitAt(separator string) splitter {
	return func(cell string) []string {
		if separator == "|" && strings.Count(cell, "|") == 2*strings.Count(cell, "||") {
			cell = strings.ReplaceAll(cell, "||", "|") // with no single bar, a double one leaves no place empty
		}
		parts := each(strings.Split(strings.TrimSuffix(cell, separator), separator), strings.TrimSpace)
		if separator == "\n" {
			return without(parts, "")
		}
		return parts
	}
}

var (
	verdictInList = regexp.MustCompile(`(?:^|\s*[,;|\n]\s*)(\pL+) ?:`)
	inlineLabel   = regexp.MustCompile(`(?:^|[\s,;]+)(\(?([A-Ha-h1-9])(?:\)|[.:]\s|:))`)
	lineLabel     = regexp.MustCompile(`\s*\n\s*(\(?([A-Ha-h1-9])(?:\)|[.:]\s|:))`)
	clockTime     = regexp.MustCompile(`^\d:\S`) // the 2 of 2:30 is no label
)

// cutBefore cuts a cell at the matches of a pattern that start an option. The pattern has a
// separator and then a group, with which the option starts.
func cutBefore(cell string, pattern *regexp.Regexp, starts func(at []int) bool) (parts []string) {
	start := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(cell, -1) {
		if starts(at) && at[0] > 0 {
			parts, start = append(parts, cell[start:at[0]]), at[2]
		}
	}
	return append(parts, cell[start:])
}

// splitVerdicts cuts "Right:Cod,Wrong:Seal" before each Right and Wrong, so an option may hold a comma.
func splitVerdicts(cell string) []string {
	return cutBefore(cell, verdictInList, func(at []int) bool { return means(cell[at[2]:at[3]], rightWord|wrongWord|truthWord) })
}

// splitLabelled cuts "a) Mars b) Venus" before each label in sequence, or in any order if each starts a line.
// All are written as the first is, so that after "c) 100" neither "d. C." nor "(4)" is a label.
func splitLabelled(cell string) []string {
	first := inlineLabel.FindStringSubmatchIndex(cell)
	if first == nil || first[0] > 0 {
		return []string{cell}
	}
	alike := func(at []int) bool {
		return cell[at[5]] == cell[first[5]] && numeric(cell[at[4]:at[5]]) == numeric(cell[first[4]:first[5]]) && !clockTime.MatchString(cell[at[4]:])
	}
	found := 0
	inline := cutBefore(cell, inlineLabel, func(at []int) bool {
		next := placeOf(cell[at[4]:at[5]]) == found+1 && alike(at) && (found > 0 || at[0] == 0)
		if next {
			found++
		}
		return next
	})
	lines := cutBefore(cell, lineLabel, alike)
	if len(lines) >= len(inline) && stripLabels(each(lines, func(text string) choice { return choice{text: text} })) {
		return lines
	}
	return inline
}

var (
	listItem = regexp.MustCompile(`^\s*(?:["']([A-Ha-h1-9])["']\s*:\s*)?("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,"'{}\[\]]+)\s*,?`)
	// textsAndLabels is how data sets often pair a list of options with its letters.
	textsAndLabels = regexp.MustCompile(`(?s)^\{["']text["']: ?(?:array\()?(\[.*\])(?:,\s+dtype=object\))?, ["']label["']: ?(?:array\()?\[["'][A1]["'], ?["'][B2]["']`)
	noValue        = words.Set("None null nan")
	escape         = regexp.MustCompile(`\\(u[0-9a-fA-F]{4})(\\u[0-9a-fA-F]{4})*|\\.`)
)

func bracketed(cell string) bool {
	n := len(cell) - 1
	return n > 1 && (cell[0] == '[' && cell[n] == ']' || cell[0] == '{' && cell[n] == '}')
}

// splitBracketed reads a list as JSON or Python writes it, or an object keyed by
// letter. It returns nil for anything else.
func splitBracketed(cell string) []string {
	if !bracketed(cell) {
		return nil
	}
	if m := textsAndLabels.FindStringSubmatch(cell); m != nil {
		cell = m[1]
	}
	var parts []string
	for rest := strings.TrimSpace(cell[1 : len(cell)-1]); rest != ""; {
		m := listItem.FindStringSubmatch(rest)
		if m == nil || m[1] == "" && strings.HasPrefix(m[2], ":") {
			return nil
		}
		text := strings.TrimSpace(m[2])
		if strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'") {
			text = sheet.Clean(escape.ReplaceAllStringFunc(text[1:len(text)-1], unescape))
		} else if noValue[text] && strings.ContainsAny(cell[1:3], `"'`) { // among quoted texts
			text = ""
		}
		if m[1] != "" && text != "" {
			text = m[1] + ") " + text
		}
		parts, rest = append(parts, text), strings.TrimSpace(rest[len(m[0]):])
	}
	return parts
}

func unescape(sequence string) string {
	var text string
	if json.Unmarshal([]byte(`"`+sequence+`"`), &text) != nil {
		return strings.TrimPrefix(sequence, `\`)
	}
	return text
}

var (
	// stemEnd is a question's last sign or line break, and the label after it.
	stemEnd  = regexp.MustCompile(`(?:[?？:.…_]["”'»)]?\s+|\n\s*)(\(?(?:[Aa1](?:\)|[.:]\s)|[Aa]:))`)
	lastWord = regexp.MustCompile(`,? (\pL+)$`)
)

// cutStem splits "Which is red? a) Mars b) Venus" into the question and its
// labelled options. Any other text is all question.
func cutStem(text string) (stem string, options []string) {
	for _, at := range stemEnd.FindAllStringSubmatchIndex(text, -1) {
		// A list after the first wins, since that may be statements to choose among. One inside it does not.
		if parts := splitLabelled(text[at[2]:]); len(parts) > 1 && (options == nil || len(text)-at[2] < len(options[len(options)-1])) {
			stem, options = strings.TrimSpace(text[:at[2]]), parts
		}
	}
	if options == nil {
		return text, nil
	}
	if m := lastWord.FindStringSubmatch(options[len(options)-2]); m != nil && means(m[1], orWord) && !capitalised(m[1]) {
		options[len(options)-2] = strings.TrimSuffix(options[len(options)-2], m[0])
	}
	return stem, options
}

func optionsAfterStem(text string) []string {
	_, options := cutStem(text)
	return options
}
