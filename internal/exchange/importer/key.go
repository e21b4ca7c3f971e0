package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// reading is a way of giving the right answer.
type reading uint8

const (
	undecided      reading = iota
	byText                 // the answer itself, which is also one of the options
	separateAnswer         // the answer itself; any options are all wrong
	byLetter               // A is the first option
	byNumber               // 1 is the first option
	byIndex                // 0 is the first option
	byPattern              // a flag for each option, in one cell
	byFlags
	byMark
	byBold
)

// field names the --map field that asks for places to be read from A or from 1.
func (r reading) field() string {
	if r == byLetter {
		return "answer-letter"
	}
	return "answer-number"
}

// key is how a table gives the right answer, as in "answer key".
type key struct {
	reading reading
	column  *column   // nil for flags, marks and bold type
	flags   []*column // in the order of the options
}

// pick returns the indexes of the choices that a row gives as right. With none or
// several, the row is faulty.
func (k key) pick(row sheet.Row, choices []choice) []int {
	switch k.reading {
	case byFlags:
		return flagged(row, k.flags)
	case byMark:
		return indexesWhere(choices, func(c choice) bool { return c.marked })
	case byBold:
		return indexesWhere(choices, func(c choice) bool { return c.bold })
	case byPattern:
		return patternPicks(row.At(k.column.index).Text, choices)
	default: // the answer column names the option
	}
	text := row.At(k.column.index).Text
	p, isPosition := readPosition(text)
	if k.reading == byText || k.reading == separateAnswer || !isPosition {
		return matching(text, choices)
	}
	if p.letters != (k.reading == byLetter) {
		return nil
	}
	var picks []int
	for _, n := range p.numbers {
		if k.reading != byIndex {
			n--
		}
		if n < 0 || n >= len(choices) || choices[n].text == "" {
			return nil
		}
		picks = append(picks, n)
	}
	return picks
}

func flagged(row sheet.Row, flags []*column) []int {
	var picks []int
	for i, c := range flags {
		if right, _ := readFlag(row.At(c.index).Text); right {
			picks = append(picks, i)
		}
	}
	return picks
}

// patternPicks reads "0100" or "no, yes, no, no", which must have a flag for each
// option. Those past a row's last option may be left out.
func patternPicks(text string, choices []choice) []int {
	flags := listSeparator.Split(strings.Trim(text, "[]() "), -1)
	if strings.Trim(text, "01 ") == "" {
		flags = strings.Split(strings.ReplaceAll(text, " ", ""), "")
	}
	var picks []int
	for i, flag := range flags {
		right, ok := readFlag(flag)
		if !ok || numeric(flag) && flag != "0" && flag != "1" || right && i >= len(choices) {
			return nil
		} else if right {
			picks = append(picks, i)
		}
	}
	if len(flags) < 2 || countOptions(choices[min(len(flags), len(choices)):]) > 0 {
		return nil
	}
	return picks
}

// matching finds the option that an answer repeats, or the several that it lists.
func matching(text string, choices []choice) []int {
	// An option typed twice is one answer; validation reports the repeat.
	if picks := indexesWhere(choices, func(c choice) bool { return c.text == text || c.typed == text }); picks != nil {
		return picks[:1]
	}
	if list := splitBracketed(text); len(list) == 1 {
		text = list[0]
	}
	for _, same := range []func(choice) bool{
		func(c choice) bool { return strings.EqualFold(c.text, text) },
		func(c choice) bool {
			return normalise(c.text) == normalise(text) || normalise(c.typed) == normalise(text)
		},
	} {
		if picks := indexesWhere(choices, same); picks != nil {
			return picks
		}
	}
	// "B. Mercury" or "Option B (Mercury)", where the place and the text must agree.
	for i, c := range choices {
		if before, ok := strings.CutSuffix(normalise(strings.TrimSuffix(text, ")")), normalise(strings.TrimSuffix(c.text, ")"))); ok && c.text != "" {
			p, ok := readPosition(strings.TrimRight(before, "(-–:=."))
			if ok && slices.Equal(p.numbers, []int{i + 1}) && (p.letters || !numeric(text)) && placeThenPunctuation.MatchString(text) {
				return []int{i}
			}
		}
	}
	// "T" beside True and False.
	if truth, ok := readTruth(text); ok && indexesWhere(choices, func(c choice) bool { _, ok := readTruth(c.text); return !ok }) == nil {
		return indexesWhere(choices, func(c choice) bool { same, _ := readTruth(c.text); return same == truth })
	}
	// "A2", where that is an option's header.
	if picks := indexesWhere(choices, func(c choice) bool { return text != "" && strings.EqualFold(c.header, text) }); picks != nil && !isPosition(text) {
		return picks
	}
	parts := listSeparator.Split(text, -1)
	picks := indexesWhere(choices, func(c choice) bool { return slices.Contains(parts, c.text) })
	if len(picks) < 2 || len(picks) != len(parts) {
		return nil
	}
	return picks
}

// position is a cell such as "B", "2", "Option 2" or "1, 3".
type position struct {
	numbers []int // with A as 1
	letters bool
	worded  bool // it names the option as a header does
}

var (
	listSeparator = regexp.MustCompile(`\s*[,;|&/+\n]\s*|\s+(?:and|y|et|und)\s+`)
	onePosition   = regexp.MustCompile(`^(\pL{2,}?)?[ _-]?[(\["']?([A-Ha-h0-9])(?:[.,]0+)?[)\]"'.:]?$`)
	// placeThenPunctuation matches text that starts with a place and then punctuation.
	placeThenPunctuation = regexp.MustCompile(`^(\pL{2,} )?[(\[]?[A-Ha-h1-9]( ?[)\].:(=]| [-–])`)
	// answerPrefix is what may stand before a place, as in "The answer is B".
	answerPrefix  = regexp.MustCompile(`(?i)^(the )?(right |correct )?(answer|ans|option|respuesta|r[ée]ponse|antwort|resposta)( is | ?[:=] ?)`)
	severalPlaces = regexp.MustCompile(`^[A-Ha-h0-9]( [A-Ha-h0-9])+$`)
)

func readPosition(text string) (p position, ok bool) {
	const longest = 40
	if len(text) > longest {
		return p, false
	}
	text = strings.Trim(text, "[],; ")
	if strings.ContainsAny(text, " :=") {
		text = answerPrefix.ReplaceAllString(text, "")
	}
	parts := []string{text}
	switch {
	case onePosition.MatchString(text):
	case severalPlaces.MatchString(text):
		parts = strings.Fields(text)
	default:
		parts = listSeparator.Split(text, -1)
	}
	for i, part := range parts {
		m := onePosition.FindStringSubmatch(part)
		if m == nil || m[1] != "" && vocabulary()[words.Fold(m[1])]&(answerWord|optionWord) == 0 && words.Fold(m[1]) != "letra" {
			return p, false
		}
		n, letter, _ := ordinalOf(m[2])
		if i > 0 && letter != p.letters {
			return p, false
		}
		if p.letters, p.worded = letter, m[1] != ""; !slices.Contains(p.numbers, n) {
			p.numbers = append(p.numbers, n)
		}
	}
	return p, true
}

func isPosition(text string) bool {
	_, ok := readPosition(text)
	return ok
}

// describe says how the key gives the answer.
func (k key) describe() diag.Message {
	return map[reading]diag.Message{
		byText:         diag.Msg("imported.by-text"),
		separateAnswer: diag.Msg("imported.by-itself"),
		byLetter:       diag.Msg("imported.by-letter"),
		byNumber:       diag.Msg("imported.by-number"),
		byIndex:        diag.Msg("imported.by-index"),
		byFlags:        diag.Msg("imported.by-flags"),
		byPattern:      diag.Msg("imported.by-pattern"),
		byMark:         diag.Msg("imported.by-mark"),
		byBold:         diag.Msg("imported.by-bold"),
	}[k.reading]
}

// solve returns a row's right answer and its index among the choices, which is
// -1 if it is not one of them, or else what is wrong with the row.
func (t *table) solve(row sheet.Row, choices []choice) (text string, index int, fault diag.Message) {
	k, given := t.keys[0], ""
	if k.column != nil && row.At(k.column.index).Text == "" {
		k = t.keys[len(t.keys)-1] // a second key stands in where the first is blank
	}
	if k.column != nil {
		given = row.At(k.column.index).Text
		// A question without options among others that have them.
		open := countOptions(choices) == 0 && (k.reading == byText || !isPosition(given))
		if given != "" && (k.reading == separateAnswer || open) {
			return given, -1, diag.Message{}
		}
	}
	picks := k.pick(row, choices)
	names := func(picks []int) (texts []string) {
		for _, i := range picks {
			texts = append(texts, choices[i].text)
		}
		return texts
	}
	switch {
	case len(picks) == 0 && given != "":
		return "", -1, diag.Msg("imported.not-an-option", "answer", given)
	case len(picks) == 0:
		return "", -1, diag.Msg("imported.no-answer")
	case len(picks) > 1:
		return "", -1, diag.Msg("imported.several-answers", "answers", names(picks))
	case choices[picks[0]].text == "":
		return "", -1, diag.Msg("imported.empty-answer")
	}
	for _, other := range t.keys[1:] {
		if second := other.pick(row, choices); len(second) > 0 && !slices.Contains(second, picks[0]) {
			return "", -1, diag.Msg("imported.keys-differ", "first", names(picks), "second", names(second))
		}
	}
	return choices[picks[0]].text, picks[0], diag.Message{}
}
