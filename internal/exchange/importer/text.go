package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/text/words"
)

func filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// each returns what a function makes of every item.
func each[T, U any](items []T, convert func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, convert(item))
	}
	return all
}

func without[T comparable](items []T, gone ...T) []T {
	return filter(items, func(item T) bool { return !slices.Contains(gone, item) })
}

func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// atMost returns the first items.
func atMost[T any](items []T, n int) []T { return items[:min(len(items), n)] }

// fraction returns how many of the items pass a test, from 0 to 1.
func fraction[T any](items []T, test func(T) bool) float64 {
	return float64(count(items, test)) / float64(max(1, len(items)))
}

func some[T any](items []T, test func(T) bool) bool { return slices.ContainsFunc(items, test) }

// every reports whether there are items, and all pass a test.
func every[T any](items []T, test func(T) bool) bool {
	return len(items) > 0 && !some(items, func(item T) bool { return !test(item) })
}

// commonest returns the number that occurs most, or the largest of several.
func commonest[T any](items []T, number func(T) int) int {
	counts, best := map[int]int{}, 0
	for _, item := range items {
		n := number(item)
		if counts[n]++; counts[n] > counts[best] || counts[n] == counts[best] && n > best {
			best = n
		}
	}
	return best
}

func distinct(texts []string) int { return len(slices.Compact(slices.Sorted(slices.Values(texts)))) }

func meanLength(texts []string) float64 {
	return float64(utf8.RuneCountInString(strings.Join(texts, ""))) / float64(max(1, len(texts)))
}

// isQuestion reports whether text is plainly a question.
func isQuestion(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, ` "”'»)`))
	return strings.ContainsRune("?？؟", last) && len(text) > 1 && text[0] != '#' || strings.HasPrefix(text, "¿") || strings.Contains(text, "___")
}

// isPrompt reports whether text is a question, or starts as one or an instruction does.
func isPrompt(text string) bool {
	return isQuestion(text) || strings.Contains(text, " ") && means(firstWord(text), askingWord)
}

// isWorded reports whether text could be put to a player, as a question or as a statement.
func isWorded(text string) bool { return isQuestion(text) || isSentence(text) }

func isSentence(text string) bool { return strings.Count(text, " ") >= 2 && !isLink(text) }

func capitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

func isLink(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "www.")
}

func numeric(text string) bool {
	return strings.Trim(strings.TrimPrefix(text, "+"), "0123456789.,-%/ ") == "" && strings.ContainsAny(text, "0123456789")
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return words.Fold(word)
}

var (
	ticks   = words.Set("x * + ✓ ✔ ✔️ ✅ ☑ √")
	crosses = words.Set("- ✗ ✘ ❌ ☐")
	// fillerTexts are what people and databases put in a cell that has no option.
	fillerTexts = words.Set("N/A n/a NA NULL - -- – —")
	imageName   = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|webp|bmp|tiff?)$`)
	uuid        = regexp.MustCompile(`(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$`)
)

// readFlag reads a cell that says whether an option is right.
func readFlag(text string) (right, ok bool) {
	text = strings.ToLower(text)
	if points, err := strconv.ParseFloat(strings.TrimSuffix(strings.Replace(text, ",", ".", 1), "%"), 64); err == nil {
		return points > 0, numeric(text)
	}
	right, ok = readTruth(text)
	return right || ticks[text], ok || ticks[text] || crosses[text] || text == ""
}

// readTruth reads true or false, yes or no, or the initial of one.
func readTruth(text string) (truth, ok bool) {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return false, false
	}
	return means(text, yesWord), means(text, yesWord|noWord)
}

func isTick(text string) bool { return ticks[strings.ToLower(text)] }

func isTruth(text string) bool {
	_, ok := readTruth(text)
	return ok
}

func isFlag(text string) bool {
	_, ok := readFlag(text)
	return ok
}

// normalise reduces text so that differences of case, accents, spacing and a final stop
// do not count. Signs do: "-1" is not "1", nor "C++" "C".
func normalise(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return -1
		case r == '’' || r == '‘':
			return '\''
		}
		return words.Base(r)
	}, strings.TrimSuffix(text, "."))
}
