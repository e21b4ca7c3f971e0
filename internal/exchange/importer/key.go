package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// keyStyle is a way of giving the right answer.
type keyStyle uint8

const (
	undecided      keyStyle = iota
	byText                  // the answer itself, which is also one of the options
	separateAnswer          // the answer itself; any options are all wrong
	byLetter                // A is the first option
	byNumber                // 1 is the first option
	byIndex                 // 0 is the first option
	byPattern               // a flag for each option, in one cell
	byFlags                 // a column of flags for each option
	byMark                  // something about the option itself
)

func (s keyStyle) isPlace() bool  { return s == byLetter || s.isNumber() }
func (s keyStyle) isNumber() bool { return s == byNumber || s == byIndex }

// key is how a table gives the right answer, as in "answer key".
type key struct {
	style  keyStyle
	column *column   // nil for flags and marks
	flags  []*column // in the order of the options
	mark   *mark
}

// describe says how the key gives the answer.
func (k key) describe() diag.Message {
	if k.mark != nil {
		return k.mark.described
	}
	return map[keyStyle]diag.Message{
		byText:         diag.Msg("imported.by-text"),
		separateAnswer: diag.Msg("imported.by-itself"),
		byLetter:       diag.Msg("imported.by-letter"),
		byNumber:       diag.Msg("imported.by-number"),
		byIndex:        diag.Msg("imported.by-index"),
		byFlags:        diag.Msg("imported.by-flags"),
		byPattern:      diag.Msg("imported.by-pattern"),
	}[k.style]
}

// given returns the text of a row's answer column, if the key has one.
func (k key) given(row sheet.Row) string {
	if k.column == nil {
		return ""
	}
	return k.column.in(row)
}

// pick returns the indexes of the choices that a row gives as right. With none or
// several, the row is faulty.
func (k key) pick(row sheet.Row, choices []choice) []int {
	text := k.given(row)
	switch k.style {
	case byFlags:
		return flagged(row, k.flags)
	case byMark:
		return k.mark.pick(row, choices)
	case byPattern:
		return patternPicks(text, choices)
	default: // the answer column names the option
	}
	p, isPosition := readPosition(text)
	if !k.style.isPlace() || !isPosition {
		return matching(text, choices)
	}
	// Among Latin letters, the Cyrillic В is a mistyped B, and not the third letter.
	if p.letters != (k.style == byLetter) || p.letters && p.cyrillic != k.column.cyrillic {
		return nil
	}
	var picks []int
	for _, n := range p.numbers {
		if k.style != byIndex {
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
	ticked := filter(flags, func(c *column) bool { right, _ := readFlag(c.in(row)); return right })
	return each(ticked, func(c *column) int { return slices.Index(flags, c) })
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
	if truth, ok := readTruth(text); ok && indexesWhere(choices, func(c choice) bool { return !isTruth(c.text) }) == nil {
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
