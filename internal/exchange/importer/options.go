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
	cell   sheet.Cell // if it has one to itself
}

// optionSet is where a table keeps its options, and how it writes them. That is settled
// for whole columns, because one row's "A. Lincoln" or "5*" proves nothing.
type optionSet struct {
	columns          []*column
	split            splitter // nil with a column for each
	labelled, marked bool
	open             bool // most questions have only their answer, which needs no mark
}

// optionsIn works out how some columns write their options.
func (t *table) optionsIn(split splitter, columns ...*column) optionSet {
	s := optionSet{columns: columns, split: split}
	rows := filter(t.body, func(row sheet.Row) bool { return countOptions(s.read(row)) > 1 })
	s.marked = true
	s.marked = fraction(rows, func(row sheet.Row) bool {
		choices := s.read(row)
		n := len(indexesWhere(choices, func(c choice) bool { return c.marked }))
		return n > 0 && n < countOptions(choices)
	}) >= 0.5
	s.open = s.marked && split == nil && len(rows) > 1 && len(rows)*2 < len(t.body)
	s.labelled = fraction(rows, func(row sheet.Row) bool { return stripLabels(s.read(row)) }) > 0.5
	return s
}

// statedOptions returns the columns that are said to be options, in the order that
// their headers number them.
func (t *table) statedOptions() optionSet {
	options := t.with(option)
	if fraction(options, func(c *column) bool { return c.ordinal != noOrdinal }) == 1 {
		slices.SortStableFunc(options, func(a, b *column) int { return a.ordinal - b.ordinal })
	}
	if len(options) != 1 {
		return t.optionsIn(nil, options...)
	}
	c := options[0]
	picked := slices.ContainsFunc(t.with(answer), func(key *column) bool { return key.places > 0.8 })
	return t.optionsIn(findSplitter(c.texts, c.has(plural) || c.mapped || c.header == "" || picked), c)
}

// read returns a row's options.
func (s optionSet) read(row sheet.Row) []choice {
	choices := make([]choice, 0, len(s.columns))
	for _, c := range s.columns {
		cell := row.At(c.index)
		if s.split == nil {
			choices = append(choices, choice{text: cell.Text, header: c.header, cell: cell})
			continue
		}
		choices = append(choices, each(s.split(cell.Text), func(text string) choice { return choice{text: text} })...)
	}
	for i := range choices {
		c := &choices[i]
		if s.marked {
			c.text, c.marked = unmark(c.text)
		}
		c.typed = c.text
	}
	if s.open && countOptions(choices[1:]) == 0 {
		choices[0].marked = true
	}
	if s.labelled {
		stripLabels(choices)
	}
	return choices
}

// byPunctuation reports whether a row's list is cut at something that an option
// could also hold.
func (s optionSet) byPunctuation(row sheet.Row) bool {
	if s.split == nil || s.labelled {
		return false
	}
	text := s.columns[0].in(row)
	return !strings.ContainsAny(text, "\n|") && splitBracketed(text) == nil
}

// indexesWhere returns the indexes of the filled choices that pass a test.
func indexesWhere(choices []choice, test func(choice) bool) (indexes []int) {
	for i, c := range choices {
		if c.text != "" && test(c) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func anyChoice(choice) bool { return true }

func countOptions(choices []choice) int { return len(indexesWhere(choices, anyChoice)) }

const rightWords = `(?i:correct[aoe]?|right|correct answer|answer|richtig|corret[ao]|certa|bonne r[ée]ponse|respuesta correcta|x|✓|✔|\*)`

var (
	label      = regexp.MustCompile(`(?s)^(?:[(\[]?([A-Ha-hА-Еа-е1-9]) ?[)\]]\s*|([A-Ha-hА-Еа-е1-9])(?:(?:\.-|[.:]|\s[-–:])\s+|\s*(?:-+>|=>|→)\s*)|([A-Ha-h])[.、:])(\S.*)$`)
	markBefore = regexp.MustCompile(`^(\(?[A-Ha-h1-9][.)]\s*)?(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]])\s*`)
	// verdicts match a word that may say whether an option is right: "Right: Cod", "Cod (true)".
	verdictBefore = regexp.MustCompile(`^(\pL{2,}) ?:\s*`)
	verdictAfter  = regexp.MustCompile(`\s*[(\[](\pL{2,})[)\]]$`)
	markAfter     = regexp.MustCompile(`\s*(?:[*✓✔✅☑√]\x{FE0F}?|[(\[]` + rightWords + `[)\]]|(?:\s[-–]|<-+|←)\s*(?i:correct[ao]?))$`)
)

// unmark takes off a mark that says whether an option is right, and reports whether it is.
func unmark(text string) (plain string, marked bool) {
	for _, verdict := range []*regexp.Regexp{verdictBefore, verdictAfter} {
		if m := verdict.FindStringSubmatch(text); m != nil && m[0] != text && means(m[1], rightWord|wrongWord|truthWord) {
			return verdict.ReplaceAllString(text, ""), means(m[1], rightWord|trueWord)
		}
	}
	if len(text) > 4 && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return text[2 : len(text)-2], true
	}
	// "+5" is a number.
	if rest, ok := strings.CutPrefix(text, "+"); ok && strings.IndexFunc(strings.TrimSpace(rest), unicode.IsLetter) == 0 {
		return strings.TrimSpace(rest), true
	}
	plain = markAfter.ReplaceAllString(markBefore.ReplaceAllString(text, "$1"), "")
	if plain == "" {
		return text, false
	}
	return plain, plain != text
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

func hasLabel(text string) bool { return label.MatchString(text) }

func unlabel(text string) string {
	_, rest := cutLabel(text)
	return rest
}

func lettered(choices []choice) bool {
	for i, c := range choices {
		if !strings.HasPrefix(c.text, string(rune('A'+i))+" ") {
			return false
		}
	}
	return true
}

// stripLabels takes "a)", "b)" and so on off the options and puts each in its
// label's place. It does nothing unless every option has a label of its own.
func stripLabels(choices []choice) bool {
	// With no sign after them, letters are labels only if there are three or more in order.
	if filled := countOptions(choices); filled > 2 && lettered(choices[:filled]) {
		for i := range filled {
			choices[i].text = strings.TrimSpace(choices[i].text[1:])
		}
		return true
	}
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
