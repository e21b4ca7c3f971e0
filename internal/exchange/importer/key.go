package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// keyStyle is a way of giving the right answer.
type keyStyle struct {
	name      string // as --map takes it
	described diag.Message
	weight    float64 // as evidence, when it picks one option in every row
	// marked is set where it is something about the option itself that makes it right.
	marked func(row sheet.Row, choices []choice) []int
}

var (
	byText         = &keyStyle{"text", diag.Msg("imported.by-text"), strong, nil}
	separateAnswer = &keyStyle{"text", diag.Msg("imported.by-itself"), 0, nil} // any options are all wrong
	byLetter       = &keyStyle{"letter", diag.Msg("imported.by-letter"), strong, nil}
	byNumber       = &keyStyle{"number", diag.Msg("imported.by-number"), strong, nil}
	byIndex        = &keyStyle{"index", diag.Msg("imported.by-index"), strong, nil}
	byPattern      = &keyStyle{"", diag.Msg("imported.by-pattern"), conclusive, nil} // a flag for each option, in one cell
	byFlags        = &keyStyle{"", diag.Msg("imported.by-flags"), conclusive, nil}   // a column of flags for each option

	bySign   = &keyStyle{"sign", diag.Msg("imported.by-mark"), conclusive, optionsThat(func(c choice) bool { return c.marked })}
	byBold   = &keyStyle{"bold", diag.Msg("imported.by-bold"), conclusive, optionsThat(func(c choice) bool { return c.cell.Bold })}
	byFill   = &keyStyle{"fill", diag.Msg("imported.by-fill"), strong, optionsColoured(sheet.Cell.Fill)}
	byColour = &keyStyle{"colour", diag.Msg("imported.by-colour"), strong, optionsColoured(brightInk)}
	byFirst  = &keyStyle{"first", diag.Msg("imported.by-first"), 0, firstOption}

	answerStyles = []*keyStyle{byText, byLetter, byNumber, byIndex}
	marks        = []*keyStyle{bySign, byBold, byFill, byColour, byFirst}
)

func (s *keyStyle) isMark() bool   { return s != nil && s.marked != nil }
func (s *keyStyle) isPlace() bool  { return s == byLetter || s.isNumber() }
func (s *keyStyle) isNumber() bool { return s == byNumber || s == byIndex }

// key is how a table gives the right answer, as in "answer key".
type key struct {
	style  *keyStyle
	column *column   // nil for flags and marks
	flags  []*column // in the order of the options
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
	switch {
	case k.style.isMark():
		return k.style.marked(row, choices)
	case k.style == byFlags:
		return flagged(row, k.flags)
	case k.style == byPattern:
		return patternPicks(text, choices)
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

// likenesses are the ways in which an answer may name the option at an index, the surest first.
var likenesses = []func(text string, i int, c choice) bool{
	func(text string, _ int, c choice) bool { return strings.EqualFold(c.text, text) },
	func(text string, _ int, c choice) bool {
		return normalise(c.text) == normalise(text) || normalise(c.typed) == normalise(text)
	},
	// "B. Mercury", perhaps with a reason after it. The place and the text must agree.
	func(text string, i int, c choice) bool {
		m := placeThenText.FindStringSubmatch(text)
		return m != nil && !numeric(text) && placeOf(m[1]) == i+1 && strings.HasPrefix(normalise(m[2]), normalise(c.text))
	},
	// "Mercury (it is nearest)"
	func(text string, _ int, c choice) bool {
		return strings.HasPrefix(text, c.text+" (") && strings.HasSuffix(text, ")")
	},
	// "A2", where that is an option's header.
	func(text string, _ int, c choice) bool { return strings.EqualFold(c.header, text) && !isPosition(text) },
}

// matching finds the option that an answer repeats, or the several that it lists.
func matching(text string, choices []choice) (picks []int) {
	// An option typed twice is one answer; validation reports the repeat.
	if picks = indexesWhere(choices, func(c choice) bool { return c.text == text || c.typed == text }); picks != nil || text == "" {
		return atMost(picks, 1)
	}
	if list := splitBracketed(text); len(list) == 1 {
		text = list[0]
	}
	filled := indexesWhere(choices, anyChoice)
	for _, alike := range likenesses {
		if picks = filter(filled, func(i int) bool { return alike(text, i, choices[i]) }); picks != nil {
			return picks
		}
	}
	// "T" beside True and False.
	if truth, ok := readTruth(text); ok && every(filled, func(i int) bool { return isTruth(choices[i].text) }) {
		return indexesWhere(choices, func(c choice) bool { same, _ := readTruth(c.text); return same == truth })
	}
	parts := listSeparator.Split(text, -1)
	if picks = indexesWhere(choices, func(c choice) bool { return slices.Contains(parts, c.text) }); len(picks) != len(parts) {
		return nil
	}
	return picks
}
