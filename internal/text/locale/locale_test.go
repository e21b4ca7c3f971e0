package locale

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/locales"
)

func TestFind(t *testing.T) {
	for code, want := range map[string]string{"es": "es", "es-MX": "es-MX", "fr-CA": "fr-CA", "en": "en", "": "en", "tlh": "en"} {
		if got := Find(code).Code; got != want {
			t.Errorf("%q finds %q, want %q", code, got, want)
		}
	}
}

func TestParseCode(t *testing.T) {
	for typed, want := range map[string]string{"CA": "ca", "pt_br": "pt-BR", "es-419": "es-419", "ca-valencia": "ca-valencia", "Catalan": "", "../en": "", "": ""} {
		if got, ok := ParseCode(typed); ok != (want != "") || ok && got != want {
			t.Errorf("%q gives %q and %t, want %q", typed, got, ok, want)
		}
	}
}

func TestPrintFillsInValuesOnceAndKeepsTheirQuotationMarks(t *testing.T) {
	l := New("xx", Find(Default), Texts{"quotes.open": "„", "quotes.close": "“", "print.sheet": `${title}: "hoja" ${n} de ${of}, al 100 %`})
	if got, want := l.Print("sheet", "n", 2, "of", 9, "title", `"${n}"`), `"${n}": „hoja“ 2 de 9, al 100 %`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryLanguageHasTheSameWordsAndValues(t *testing.T) {
	placeholder := regexp.MustCompile(`\$\$|\$\{[\w-]+\}|\$\w+`)
	values := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	english := Find(Default)
	files, _ := fs.Glob(locales.FS, "*.yaml") // the pattern is well formed
	for _, file := range files {
		l := Find(strings.TrimSuffix(file, ".yaml"))
		sections := []string{"quotes.", "truth.", "print.", "games."}
		if IsHeaderLanguage(l.Code) {
			sections = append(sections, "words.")
		}
		for _, section := range sections {
			for _, key := range slices.Concat(english.Keys(section), l.Keys(section)) {
				if !l.Has(key) || !english.Has(key) {
					t.Errorf("only one of %s and English has %s", l.Code, key)
				} else if got, want := values(l.Text(key)), values(english.Text(key)); !slices.Equal(got, want) {
					t.Errorf("%s: %s takes %v, want %v", l.Code, key, got, want)
				}
			}
		}
		count := func(key string) int { return len(strings.Fields(l.texts["dates."+key])) }
		if count("months") != 12 || count("short-months") != 12 || count("weekdays") != 7 || count("short-weekdays") != 7 {
			t.Errorf("%s cannot write dates with %+v", l.Code, l.Dates)
		}
		if n := l.Numbers; n.Decimal == n.Thousands {
			t.Errorf("%s cannot write numbers with %+v", l.Code, n)
		}
	}
}
