// Package locale holds the languages that cards may be in. Each is one file of
// locales/, so no code needs to know which languages there are.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/text/number"
)

// Texts is what a language file says, by keys such as "numbers.decimal" and
// "games.egb.stage-park".
type Texts map[string]string

// Language is how one language writes what mazo adds to an editor's text.
type Language struct {
	Code    string // such as "ca" or "es-MX"
	Headers string // the code, among HeaderCodes, for tabs and headers
	Numbers number.Style
	Truth   Truth
	Dates   Dates
	Clues   Clues

	// English has the words that the language is expected to have too. It is never nil.
	English *Language
	// File is where a word that it lacks should be added, as findings name the file.
	File string

	texts       Texts
	optionRoles func() map[string]string
}

// Truth is what a spreadsheet's truth values are called, and the answers yes and no.
type Truth struct{ True, False, Yes, No string }

// Dates are the words in a spreadsheet's dates. The lists have spaces between.
type Dates struct {
	Months, ShortMonths     string
	Weekdays, ShortWeekdays string // from Sunday
	AM, PM                  string
	Long                    string // a format code
	Joiners                 string // such as the "de" of 20 de julio
	Contractions            string // such as "de abril=d’abril", with commas between
}

// Contract rewrites a date with the language's contractions.
func (d Dates) Contract(date string) string {
	for pair := range strings.SplitSeq(d.Contractions, ",") {
		if long, short, ok := strings.Cut(strings.TrimSpace(pair), "="); ok && long != "" {
			date = strings.ReplaceAll(date, long, short)
		}
	}
	return date
}

// Clues tell an import that a sheet is in a language. They are common in it, and
// rare in its neighbours. The lists have spaces between.
type Clues struct {
	Words   string // of sentences
	Headers string // of headers
	Marks   string // such as ¿
}

// New makes a language of its files, from the most general to the most particular.
// English is nil if the files are the English ones.
func New(code string, english *Language, files ...Texts) *Language {
	t := Texts{}
	for _, file := range files {
		maps.Copy(t, file)
	}
	l := &Language{Code: code, Headers: cmp.Or(t["headers"], Default), texts: t}
	l.English, l.optionRoles = cmp.Or(english, l), sync.OnceValue(l.readOptionRoles)
	groupFrom, _ := strconv.Atoi(t["numbers.group-from"]) // 0 if it is left out
	l.Numbers = number.Style{
		Decimal: l.orEnglish("numbers.decimal"), GroupFrom: max(groupFrom, 4),
		Thousands:     strings.ReplaceAll(l.orEnglish("numbers.thousands"), " ", "\u00a0"), // no line breaks inside a number
		CurrencyFirst: t["numbers.currency-first"] == "true", TightPercent: t["numbers.tight-percent"] == "true",
		YearUnits: t["numbers.year-units"], PercentUnits: t["numbers.percent-units"],
	}
	l.Truth = Truth{True: l.orEnglish("truth.true"), False: l.orEnglish("truth.false"), Yes: t["truth.yes"], No: t["truth.no"]}
	l.Dates = Dates{
		Months: l.orEnglish("dates.months"), ShortMonths: l.orEnglish("dates.short-months"),
		Weekdays: l.orEnglish("dates.weekdays"), ShortWeekdays: l.orEnglish("dates.short-weekdays"),
		AM: l.orEnglish("dates.am"), PM: l.orEnglish("dates.pm"), Long: l.orEnglish("dates.long"),
		Joiners: t["dates.joiners"], Contractions: t["dates.contractions"],
	}
	l.Clues = Clues{Words: t["clues.words"], Headers: t["clues.headers"], Marks: t["clues.marks"]}
	return l
}

// orEnglish lets a pack be read and previewed while a finding asks for the missing word.
func (l *Language) orEnglish(key string) string { return cmp.Or(l.texts[key], l.English.texts[key]) }

// Has reports whether the language's files have a key.
func (l *Language) Has(key string) bool { return l.texts[key] != "" }

// Keys lists, sorted, the language's keys that start with a prefix.
func (l *Language) Keys(prefix string) []string {
	var keys []string
	for key := range l.texts {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

var quotation = regexp.MustCompile(`"[^"]*"`)

// Text returns the words under a key, with the language's own quotation marks.
func (l *Language) Text(key string) string {
	text := l.orEnglish(key)
	if !strings.Contains(text, `"`) || strings.HasPrefix(key, "dates.") { // a date's format keeps its straight marks
		return text
	}
	return quotation.ReplaceAllStringFunc(text, func(quoted string) string {
		return l.orEnglish("quotes.open") + strings.Trim(quoted, `"`) + l.orEnglish("quotes.close")
	})
}

// Print returns the words under a key of the print section, such as "margin.front", with
// each ${name} in them filled in from args, which are names and values in turn.
func (l *Language) Print(key string, args ...any) string { return fill(l.Text("print."+key), args) }

// Say is like Print for the words of workbooks, which are in the language of the headers.
func (l *Language) Say(key string, args ...any) string {
	return fill(Find(l.Headers).texts["words."+key], args)
}

func fill(text string, args []any) string {
	return os.Expand(text, func(name string) string {
		for i := 0; i+1 < len(args); i += 2 {
			if args[i] == name {
				return fmt.Sprint(args[i+1])
			}
		}
		return "${" + name + "}"
	})
}

// OptionRoles gives each word of options such as "All of the above" its role in them.
func (l *Language) OptionRoles() map[string]string { return l.optionRoles() }

func (l *Language) readOptionRoles() map[string]string {
	sources := []*Language{l}
	// Format 1 knows English and Spanish options in packs of either language, and printed
	// shuffles depend on that. Other languages stay apart: "die" is German, and a noun too.
	if IsHeaderLanguage(l.Code) {
		sources = append(HeaderLanguages(), l)
	}
	roles := map[string]string{}
	for _, source := range sources {
		for _, key := range source.Keys("options.") {
			for word := range strings.FieldsSeq(source.texts[key]) {
				roles[word] = strings.TrimPrefix(key, "options.")
			}
		}
	}
	return roles
}
