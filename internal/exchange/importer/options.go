package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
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
// their headers number them. Where the numbers start again, as for a translation, it takes those after the question.
func (t *table) statedOptions(q *column) optionSet {
	options := t.with(option)
	if firsts := filter(options, func(c *column) bool { return c.ordinal == 1 && !c.mapped && !c.made }); len(firsts) > 1 && len(firsts)*2 <= len(options) && q != nil {
		i := max(0, slices.IndexFunc(firsts, func(c *column) bool { return c.index > q.index }))
		options = filter(options, func(c *column) bool {
			return c.index >= firsts[i].index && (i+1 == len(firsts) || c.index < firsts[i+1].index)
		})
	}
	if every(options, func(c *column) bool { return c.ordinal != noOrdinal }) {
		slices.SortStableFunc(options, func(a, b *column) int { return a.ordinal - b.ordinal })
	}
	if len(options) != 1 {
		return t.optionsIn(nil, options...)
	}
	c := options[0]
	picked := some(t.with(answer), func(key *column) bool { return key.places > 0.8 })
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
	// A filler stands only after the last option: between + and *, a hyphen is one of them.
	for i := len(choices) - 1; i > 0 && s.split == nil && (choices[i].text == "" || choices[i].text == s.columns[i].filler); i-- {
		choices[i].text = ""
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
	if s.labelled && !stripLabels(choices) {
		stripMostLabels(choices)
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

var (
	label = regexp.MustCompile(`(?s)^(?:[(\[]?([A-Ha-hА-Еа-е1-9]) ?[)\]]\s*|([A-Ha-hА-Еа-е1-9])(?:(?:\.-|[.:]|\s[-–:])\s+|\s*(?:-+>|=>|→)\s*)|([A-Ha-h])[.、:-])(\S.*)$`)
	// markings match an option with something that may say whether it is right. Their groups
	// are the text before that, the mark, and the text after it.
	markings = []*regexp.Regexp{
		regexp.MustCompile(`(?s)^()\*(\*)(.+)\*\*$`),                                          // **Cod**
		regexp.MustCompile(`(?s)^()(\+)\s*(\pL.*)`),                                           // +Cod, but not +5
		regexp.MustCompile(`(?s)^(\(?[A-Ha-h1-9][.)]\s*)?([*✓✔✅☑√])\x{FE0F}?\s*(.+?)\s*\*?$`), // b) *Cod
		regexp.MustCompile(`(?s)^(.*?\S)\s*([*✓✔✅☑√])\x{FE0F}?()$`),                           // Cod ✓
		regexp.MustCompile(`(?s)^()(\pL{2,}) ?:\s*(.+)`),                                      // Right: Cod
		regexp.MustCompile(`(?s)^(.*?\S)\s*[(\[]([\pL ✓✔*]+)[)\]]()$`),                        // Cod (true)
		regexp.MustCompile(`(?s)^(\(?[A-Ha-h1-9][.)]\s*)?[(\[]([\pL ✓✔*]+)[)\]]\s*(.+)`),      // b) [x] Cod
		regexp.MustCompile(`(?s)^(.*?\S)\s*(?:\s[-–]|<-+|←)\s*((?i:correct[ao]?))()$`),        // Cod - correct
	}
)

// unmark takes off a mark that says whether an option is right, and reports whether it is.
func unmark(text string) (plain string, marked bool) {
	if !strings.ContainsAny(text, ":([-–←*+✓✔✅☑√") {
		return text, false // most options stop here
	}
	for _, marking := range markings {
		switch m := marking.FindStringSubmatch(text); {
		case m == nil:
		case phraseMeans(m[2], wrongWord|falseWord):
			return m[1] + m[3], false
		case isTick(m[2]), phraseMeans(m[2], rightWord|trueWord), headerSense(words.Fold(m[2])) == answerWord:
			// "✓ Cod (correct)" has a second mark, and "*f(x)" has not.
			if rest, again := unmark(m[1] + m[3]); again && !strings.HasSuffix(m[3], "(x)") {
				return rest, true
			}
			return m[1] + m[3], true
		}
	}
	return text, false
}

// cutLabel splits "b) Mars" into 2 and "Mars". Without a label, the place is 0.
func cutLabel(text string) (place int, rest string) {
	m := label.FindStringSubmatch(text)
	if m == nil {
		return 0, text
	}
	return placeOf(m[1] + m[2] + m[3]), m[4]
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

// stripMostLabels takes the labels off options that are in order, but for one whose label is lost or
// mistyped. That one stays as it is, since "2 cows" may be all of an option.
func stripMostLabels(choices []choice) {
	inPlace := filter(indexesWhere(choices, anyChoice), func(i int) bool { n, _ := cutLabel(choices[i].text); return n == i+1 })
	if len(inPlace) >= max(2, countOptions(choices)-1) {
		for _, i := range inPlace {
			choices[i].text = unlabel(choices[i].text)
		}
	}
}
