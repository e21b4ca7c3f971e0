package importer

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/read/sheet"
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
	if t.optionsInQuestions() {
		s.splitOption = optionsAfterStem
	} else if len(s.options) == 1 {
		s.splitOption = findSplitter(values(t.rows, s.options[0]), s.options[0].has(plural) || s.options[0].mapped || s.options[0].header == "")
	}
	if len(s.wrongs) == 1 && s.wrongs[0].ordinal == noOrdinal || len(s.wrongs) == 1 && s.wrongs[0].mapped {
		s.splitWrong = findSplitter(values(t.rows, s.wrongs[0]), s.wrongs[0].has(plural))
	}
	rows := filter(t.body(), func(row sheet.Row) bool { return countOptions(s.read(row)) > 1 })
	s.marked = true
	s.marked = fraction(rows, func(row sheet.Row) bool {
		choices := s.read(row)
		n := len(indexesWhere(choices, func(c choice) bool { return c.marked }))
		return n > 0 && n < countOptions(choices)
	}) >= 0.5
	s.labelled = fraction(rows, func(row sheet.Row) bool { return stripLabels(s.read(row)) }) > 0.5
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

// indexesWhere returns the indexes of the filled choices that pass a test.
func indexesWhere(choices []choice, test func(choice) bool) []int {
	var indexes []int
	for i, c := range choices {
		if c.text != "" && test(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func countOptions(choices []choice) int {
	return len(indexesWhere(choices, func(choice) bool { return true }))
}

const rightWords = `(?i:correct[aoe]?|right|correct answer|answer|richtig|corret[ao]|certa|bonne r[ée]ponse|respuesta correcta|x|✓|✔|\*)`

var (
	label      = regexp.MustCompile(`(?s)^(?:[(\[]?([A-Ha-h1-9])[)\]]\s*|([A-Ha-h1-9])(?:(?:\.-|[.:]|\s[-–:])\s+|\s*(?:-+>|=>|→)\s*)|([A-Ha-h])[.、])(\S.*)$`)
	markBefore = regexp.MustCompile(`^(\(?[A-Ha-h1-9][.)]\s*)?(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]])\s*`)
	markAfter  = regexp.MustCompile(`\s*(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]]|(?:\s[-–]|<-+|←)\s*(?i:correct[ao]?))$`)
)

// unmark takes off a mark that singles an option out as the right one.
func unmark(text string) (plain string, marked bool) {
	plain = text
	if len(text) > 4 && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return text[2 : len(text)-2], true
	}
	// "+5" is a number.
	if rest, ok := strings.CutPrefix(text, "+"); ok && strings.IndexFunc(strings.TrimSpace(rest), unicode.IsLetter) == 0 {
		return strings.TrimSpace(rest), true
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
	return split != nil && fraction(cells, func(cell string) bool {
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
