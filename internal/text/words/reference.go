package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Reference is what an option says about the other options of its question.
type Reference struct {
	// Scope is Plain for an ordinary option, such as "Mars" or "All of Me".
	Scope Scope
	Side  Side
	// Highest is the highest place that Places names, or 0 for "the last one".
	Highest int
	// Denies is set for a Plain option such as "None" or "All are false". It may stand
	// anywhere, unless "All of the above" would then take it in.
	Denies bool
	// Letters is set when the places are given as A, B and so on.
	Letters bool
}

// Scope says which of the other options are meant.
type Scope int

// The scopes.
const (
	Plain  Scope = iota
	All          // "All of the above", "Any of these"
	Both         // "Both of the above"
	Some         // "Two of the above"
	None         // "None of the above"
	Places       // "Both 1 and 2", "The first two", "The one above"
)

// Side says where on the card the options that are meant must stand.
type Side int

// The sides.
const (
	Anywhere Side = iota // "these"
	Above
	Below
)

var (
	scopes = map[string]Scope{"all": All, "both": Both, "some": Some, "count": Some, "none": None}
	sides  = map[string]Side{"these": Anywhere, "above": Above, "below": Below}
	romans = []string{"i", "ii", "iii", "iv", "v"}
	// formulaOrInitials tells "a^2+b^2" and "B.Y.O.B." from "A+B" and "B y C".
	formulaOrInitials = regexp.MustCompile(`[=^*×<>]|\w\.\w`)
	// startsSummary is the wording that format 1 deals last whatever follows it, as in
	// "None of them knew". Printed cards depend on that.
	startsSummary = regexp.MustCompile(`(?i)^((all|none|both|neither|any) of (the above|these|them|those)|(todas|todos|ninguna|ninguno) (de )?(las|los) anteriores)\b`)
)

// Refers reads an option that is about the other options, in any case.
// Every one of its words must be of the kind that such options are made of.
func Refers(option string, language *locale.Language) Reference {
	roles := language.OptionRoles()
	if !mayRefer(option, roles) {
		return Reference{}
	}
	var r Reference
	var seen []string
	places := 0
	typed := splitOption(option, roles)
	for i, asTyped := range typed {
		word := strings.Map(Base, asTyped)
		role := roles[word]
		// The Portuguese a is a letter in "A e B", and an article in "A primeira".
		if role == "article" && len(word) == 1 && (i+1 == len(typed) || len(typed[i+1]) == 1 || roles[Fold(typed[i+1])] == "and") {
			role = ""
		}
		// The Catalan i is a conjunction, and I is a place.
		if place := placeOf(word); place > 0 && (role == "" || role == "and" && asTyped != word) {
			role, places, r.Highest = "place", places+1, max(r.Highest, place)
		}
		// The e of Spanish is a conjunction before it is a place.
		if len(word) == 1 && word[0] >= 'a' && word[0] <= 'f' && role == "" {
			role, places, r.Highest, r.Letters = "place", places+1, max(r.Highest, int(word[0]-'a')+1), true
		}
		if role == "" {
			return leadingSummary(option, seen)
		}
		if side, ok := sides[role]; ok {
			r.Side = max(r.Side, side)
		}
		if seen = append(seen, role); r.Scope == Plain {
			r.Scope = scopes[role]
		}
	}
	has := func(roles ...string) bool {
		return slices.ContainsFunc(seen, func(role string) bool { return slices.Contains(roles, role) })
	}
	if r.Scope == All && has("wrong") {
		r.Scope = None
	}
	switch {
	case places > 0 && formulaOrInitials.MatchString(option):
		return Reference{}
	case places > 0 && (has("option") || has("only", "both", "except") || places > 1 && (has("and") || r.Letters && strings.ContainsAny(option, "&+,"))),
		has("ordinal") && has("option", "and", "only", "both", "none", "all", "except"),
		has("ordinal") && (has("count") && seen[0] != "count" || places > 0 && seen[0] == "article"): // "One third" is a fraction
		r.Scope = Places
	case r.Scope == Plain && r.Side != Anywhere && has("article", "option", "same"):
		r.Scope = Places
	case r.Scope == Some && seen[0] == "article" && r.Side != Anywhere: // "The two above"
		r.Scope = Places
	case r.Side == Anywhere && !slices.Contains(seen, "these"), r.Scope == Plain:
		return Reference{Denies: r.Scope == None && !has("some")}
	}
	return r
}

var optionWord = regexp.MustCompile(`[\pL\p{Nd}]+'?`)

// splitOption returns an option's words. One that the language cuts short, as in
// "l'última", keeps its apostrophe.
func splitOption(option string, roles map[string]string) []string {
	all := optionWord.FindAllString(strings.ReplaceAll(option, "’", "'"), -1)
	for i, word := range all {
		if roles[strings.Map(Base, word)] == "" {
			all[i] = strings.TrimSuffix(word, "'")
		}
	}
	return all
}

// mayRefer rules out nearly every option by its first word, without allocating.
func mayRefer(option string, roles map[string]string) bool {
	word := make([]byte, 0, 32)
	for _, r := range option {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			word = utf8.AppendRune(word, Base(r))
		} else if len(word) > 0 {
			break
		}
	}
	// A short word may be a letter, a place, or one that is cut short, as in "l'última".
	isShort := len(word) <= len("iii")
	return isShort && (len(word) <= 1 || placeOf(string(word)) > 0 || strings.ContainsAny(option, "'’")) || roles[string(word)] != ""
}

func leadingSummary(option string, roles []string) Reference {
	if len(roles) < 3 || !strings.Contains(option, " of th") && !strings.Contains(option, " anteriores") || !startsSummary.MatchString(option) {
		return Reference{}
	}
	if roles[0] == "none" {
		return Reference{Scope: None}
	}
	return Reference{Scope: Some}
}

// placeOf reads 1 to 6 in figures, and I to V, and gives 0 for any other word.
func placeOf(word string) int {
	if len(word) == 1 && word[0] >= '1' && word[0] <= '6' {
		return int(word[0] - '0')
	}
	return slices.Index(romans, word) + 1
}

// IsOrdinal reports whether a word is like "second" or "última".
func IsOrdinal(word string, language *locale.Language) bool {
	return language.OptionRoles()[Fold(word)] == "ordinal"
}

// CoversSome reports whether the option at an index, such as "All of the above",
// has ordinary options on both sides, and so means only those on one.
func CoversSome(options []Reference, i int) bool {
	plain := func(r Reference) bool { return r.Scope == Plain }
	return options[i].Scope == All && options[i].Side != Anywhere && slices.ContainsFunc(options[:i], plain) && slices.ContainsFunc(options[i+1:], plain)
}
