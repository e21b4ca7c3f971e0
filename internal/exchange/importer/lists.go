package importer

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// splitter cuts a cell that holds a list.
type splitter func(string) []string

// findSplitter returns the way of writing a list that fits most of the cells, or
// nil. Commas and other signs count only where the column is said to hold lists.
func findSplitter(cells []string, saidToBeLists bool) splitter {
	cells = cells[:min(len(cells), 500)]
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
		if strings.Contains(cell, "||") && separator == "|" && !strings.Contains(strings.ReplaceAll(cell, "||", ""), "|") {
			cell = strings.ReplaceAll(cell, "||", "|")
		}
		parts := each(strings.Split(strings.TrimSuffix(cell, separator), separator), strings.TrimSpace)
		if separator == "\n" {
			return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		}
		return parts
	}
}

var verdictInList = regexp.MustCompile(`(?:^|\s*[,;|\n]\s*)(\pL+) ?:`)

// splitVerdicts cuts "Right:Cod,Wrong:Seal" before each Right and Wrong, so an option may hold a comma.
func splitVerdicts(cell string) []string {
	var parts []string
	start := 0
	for _, at := range verdictInList.FindAllStringSubmatchIndex(cell, -1) {
		if at[0] > 0 && means(cell[at[2]:at[3]], rightWord|wrongWord|truthWord) {
			parts, start = append(parts, cell[start:at[0]]), at[2]
		}
	}
	return append(parts, cell[start:])
}

var inlineLabel = regexp.MustCompile(`(?:^|[\s,;]+)(\(?([A-Ha-h1-9])(?:\)|[.:]\s|:))`)

// isTime matches the 2:30 whose 2 is no label.
var isTime = regexp.MustCompile(`^\d:\S`)

// splitLabelled cuts "a) Mars b) Venus" before each label in sequence.
func splitLabelled(cell string) []string {
	var parts []string
	start, next, sign := 0, 1, byte(0)
	for _, at := range inlineLabel.FindAllStringSubmatchIndex(cell, -1) {
		if n, _, _ := ordinalOf(cell[at[4]:at[5]]); n != next || next == 1 && at[0] > 0 || isTime.MatchString(cell[at[4]:]) {
			continue
		}
		// After "c) 100", the "d." of "d. C." is no label.
		if sign = cmp.Or(sign, cell[at[5]]); cell[at[5]] != sign {
			continue
		}
		if next++; at[0] > 0 {
			parts = append(parts, cell[start:at[0]])
		}
		start = at[2]
	}
	return append(parts, cell[start:])
}

var (
	listItem = regexp.MustCompile(`^\s*(?:["']([A-Ha-h1-9])["']\s*:\s*)?("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,"'{}\[\]]+)\s*,?`)
	// textsAndLabels is how data sets often pair a list of options with its letters.
	textsAndLabels = regexp.MustCompile(`(?s)^\{["']text["']: ?(?:array\()?(\[.*\])(?:,\s+dtype=object\))?, ["']label["']: ?(?:array\()?\[["'][A1]["'], ?["'][B2]["']`)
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
		}
		if m[1] != "" {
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
