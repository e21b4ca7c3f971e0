package locale

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for code, want := range map[string]string{"es": "es", "es-MX": "es", "en": "en", "": "en", "tlh": "en"} {
		if got := Find(code).Code; got != want {
			t.Errorf("%q finds %q, want %q", code, got, want)
		}
	}
}

func TestSayFillsInValuesOnce(t *testing.T) {
	l := Language{Words: map[string]string{"sheet": "${title}: hoja ${n} de ${of}, al 100 %"}}
	if got, want := l.Say("sheet", "n", 2, "of", 9, "title", "${n}"), "${n}: hoja 2 de 9, al 100 %"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryLanguageHasTheSameWordsAndValues(t *testing.T) {
	placeholder := regexp.MustCompile(`\$\{\w+\}`)
	values := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	model := Find(Default)
	for _, l := range All() {
		if got, want := slices.Sorted(maps.Keys(l.Words)), slices.Sorted(maps.Keys(model.Words)); !slices.Equal(got, want) {
			t.Errorf("%s has the words %v, want %v", l.Code, got, want)
		}
		for key, text := range l.Words {
			if got, want := values(text), values(model.Words[key]); !slices.Equal(got, want) {
				t.Errorf("%s: %s takes %v, want %v", l.Code, key, got, want)
			}
		}
		count := func(list string) int { return len(strings.Fields(list)) }
		if d := l.Dates; count(d.Months) != 12 || count(d.ShortMonths) != 12 || count(d.Weekdays) != 7 || count(d.ShortWeekdays) != 7 {
			t.Errorf("%s cannot write dates with %+v", l.Code, d)
		}
		if l.Truth.True == "" || l.Truth.False == "" {
			t.Errorf("%s cannot write truth values with %+v", l.Code, l.Truth)
		}
		if n := l.Numbers; n.Decimal == "" || n.Decimal == n.Thousands || n.GroupFrom < 4 {
			t.Errorf("%s cannot write numbers with %+v", l.Code, n)
		}
	}
}
