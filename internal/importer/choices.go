package importer

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/sheet"
)

// choice is one option of one row.
type choice struct {
	text   string // "" for an empty cell, which still takes up a position
	typed  string // with its label
	header string // of its column, if it has one to itself
	marked bool
	bold   bool
}

// choiceStyle is how a table writes its options. It is settled for whole
// columns, because one row's "A. Lincoln" or "5*" proves nothing.
type choiceStyle struct {
	options, wrongs         []*column
	splitOption, splitWrong splitter // nil with a column for each
	labelled, marked        bool
}

func (t *table) findChoiceStyle() {
	s := choiceStyle{options: t.optionColumns(), wrongs: t.with(wrong)}
	if len(s.options) == 1 {
		s.splitOption = findSplitter(values(t.rows, s.options[0]), s.options[0].has(plural) || s.options[0].mapped || s.options[0].header == "")
	}
	if len(s.wrongs) == 1 && s.wrongs[0].ordinal == noOrdinal || len(s.wrongs) == 1 && s.wrongs[0].mapped {
		s.splitWrong = findSplitter(values(t.rows, s.wrongs[0]), s.wrongs[0].has(plural))
	}
	rows := filter(t.body(), func(row sheet.Row) bool { return offered(s.read(row)) > 1 })
	s.marked = true
	s.marked = share(rows, func(row sheet.Row) bool {
		choices := s.read(row)
		n := len(where(choices, func(c choice) bool { return c.marked }))
		return n > 0 && n < offered(choices)
	}) >= 0.5
	s.labelled = share(rows, func(row sheet.Row) bool { return stripLabels(s.read(row)) }) > 0.5
	t.choices = s
}

// read returns a row's options.
func (s choiceStyle) read(row sheet.Row) []choice {
	var choices []choice
	for _, c := range s.options {
		cell := row.At(c.index)
		if s.splitOption == nil {
			choices = append(choices, choice{text: cell.Text, header: c.header, bold: cell.Bold})
			continue
		}
		for _, text := range s.splitOption(cell.Text) {
			choices = append(choices, choice{text: text})
		}
	}
	for i := range choices {
		c := &choices[i]
		if s.marked {
			c.text, c.marked = unmark(c.text)
		}
		c.typed = c.text
	}
	if s.labelled {
		stripLabels(choices)
	}
	return choices
}

func (s choiceStyle) readWrongs(row sheet.Row) []string {
	var texts []string
	for _, c := range s.wrongs {
		if text := row.At(c.index).Text; s.splitWrong != nil {
			texts = append(texts, s.splitWrong(text)...)
		} else {
			texts = append(texts, text)
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// where returns the indexes of the filled choices that pass a test.
func where(choices []choice, test func(choice) bool) []int {
	var indexes []int
	for i, c := range choices {
		if c.text != "" && test(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func offered(choices []choice) int { return len(where(choices, func(choice) bool { return true })) }

const rightWords = `(?i:correct[aoe]?|right|correct answer|answer|richtig|corret[ao]|certa|bonne r[ée]ponse|respuesta correcta|x|✓|✔|\*)`

var (
	label      = regexp.MustCompile(`(?s)^(?:[(\[]?([A-Ha-h1-9])[)\]]\s*|([A-Ha-h1-9])(?:\.-|[.:]|\s[-–])\s+|([A-Ha-h])[.、])(\S.*)$`)
	markBefore = regexp.MustCompile(`^(\(?[A-Ha-h1-9][.)]\s*)?(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]])\s*`)
	markAfter  = regexp.MustCompile(`\s*(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]]|(?:\s[-–]|<-+|←)\s*(?i:correct[ao]?))$`)
)

// unmark takes off a mark that singles an option out as the right one.
func unmark(text string) (plain string, marked bool) {
	plain = text
	if len(text) > 4 && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return text[2 : len(text)-2], true
	}
	plain = markAfter.ReplaceAllString(markBefore.ReplaceAllString(plain, "$1"), "")
	if plain == "" {
		return text, false
	}
	return plain, plain != text
}

// markedLists reports whether cells are lists with one item marked.
func markedLists(cells []string) bool {
	split := findSplitter(cells, true)
	return split != nil && share(cells, func(cell string) bool {
		return len(filter(split(cell), func(item string) bool { _, marked := unmark(item); return marked })) == 1
	}) > 0.6
}

// cutLabel splits "b) Mars" into 2 and "Mars". Without a label, the place is 0.
func cutLabel(text string) (place int, rest string) {
	m := label.FindStringSubmatch(text)
	if m == nil {
		return 0, text
	}
	place, _, _ = ordinalOf(m[1] + m[2] + m[3])
	return place, m[4]
}

func unlabel(text string) string {
	_, rest := cutLabel(text)
	return rest
}

// stripLabels takes "a)", "b)" and so on off the options and puts each in its
// label's place. It does nothing unless every option has a label of its own.
func stripLabels(choices []choice) bool {
	placed := make([]choice, len(choices))
	for _, c := range choices {
		if c.text == "" {
			continue
		}
		n, rest := cutLabel(c.text)
		if n == 0 || n > len(placed) || placed[n-1].text != "" {
			return false
		}
		c.text = rest
		placed[n-1] = c
	}
	copy(choices, placed)
	return true
}

// splitter cuts a cell that holds a list.
type splitter func(string) []string

// findSplitter returns the way of writing a list that fits most of the cells, or
// nil. Commas and slashes count only where the column is said to hold lists.
func findSplitter(cells []string, saidToBeLists bool) splitter {
	cells = cells[:min(len(cells), 500)]
	if share(cells, func(cell string) bool { return splitBracketed(cell) != nil }) > 0.8 {
		return func(cell string) []string {
			if parts := splitBracketed(cell); parts != nil {
				return parts
			}
			return []string{cell}
		}
	}
	ways := []splitter{splitAt("\n"), splitAt("|"), splitAt(";"), splitLabelled}
	// Brackets that could not be read would end up in the options.
	if saidToBeLists && share(cells, bracketed) < 0.5 {
		ways = append(ways, splitAt(" / "), splitAt(", "), splitAt(","), splitAt("/"))
	}
	for _, split := range ways {
		if share(cells, func(cell string) bool { return len(split(cell)) > 1 }) > 0.6 {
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
		parts := strings.Split(strings.TrimSuffix(cell, separator), separator)
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		if separator == "\n" {
			return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		}
		return parts
	}
}

var inlineLabel = regexp.MustCompile(`(?:^|[\s,;]+)(\(?([A-Ha-h1-9])(?:\)|[.:]\s))`)

// splitLabelled cuts "a) Mars b) Venus" before each label in sequence.
func splitLabelled(cell string) []string {
	var parts []string
	start, next := 0, 1
	for _, at := range inlineLabel.FindAllStringSubmatchIndex(cell, -1) {
		if n, _, _ := ordinalOf(cell[at[4]:at[5]]); n != next || next == 1 && at[0] > 0 {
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

// byPunctuation reports whether a row's list is cut at something that an option
// could also hold.
func (s choiceStyle) byPunctuation(row sheet.Row) bool {
	text := row.At(s.options[0].index).Text
	return !s.labelled && !strings.ContainsAny(text, "\n|") && splitBracketed(text) == nil
}
