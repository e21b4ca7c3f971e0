package pack_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestANumericAnswerIsPrintedAsShownAndKnownByItsValue(t *testing.T) {
	for _, c := range []struct {
		value                            any
		code, english, spanish, identity string
	}{
		{2.5, `"$"#,##0.00`, "$2.50", "2,50 $", "2.5 $"},
		{2.5, "0.00", "2.50", "2,50", "2.5"},
		{"2.50", "@", "2.50", "2,50", "2.5"},
		{6.1699, `0.00" m2"`, "6.17 m2", "6,17 m2", "6.17 m2"},
		{-0.15, "0.00;[Red]0.00", "-0.15", "-0,15", "-0.15"},
		{-3, "0.0;(0.0)", "-3.0", "-3,0", "-3"},
		{-44, `0" AD";0" BC"`, "-44", "-44", "-44"},
		{0.125, "0.00%", "12.50%", "12,50 %", "12.5 %"},
		{1.0 / 3, "0%", "33%", "33 %", "33 %"},
		{1500000, `0.0,,"M"`, "1,500,000", "1.500.000", "1500000"},
	} {
		book := packtest.Workbook(t, "Approximation", []string{"question", "answer"}, c.code, "How much?", c.value)
		for language, want := range map[string]string{"en": c.english, "es": c.spanish} {
			p, findings := packtest.Load("game: erudito\nlanguage: "+language, "q.xlsx", string(book))
			e := p.Entries[0]
			if e.Content.Answer != want || e.Identity.Answer != c.identity || findings != nil {
				t.Errorf("%v as %s in %s is %q, known as %q, with %v; want %q, known as %q",
					c.value, c.code, language, e.Content.Answer, e.Identity.Answer, findings, want, c.identity)
			}
		}
	}
}

func TestABareSpreadsheetsValuesAreInTheLanguageOfItsHeaders(t *testing.T) {
	for want, headers := range map[string][]string{
		"1.5 3.14 [TRUE]":      {"id", "question", "answer", "wrong 1"},
		"1.5 3,14 [VERDADERO]": {"id", "pregunta", "respuesta", "incorrecta 1"},
	} {
		book := packtest.Workbook(t, "Quiz", headers, "General", 1.5, "Pi?", 3.14, true)
		p, _ := pack.Load(pack.Source{FS: fstest.MapFS{"q.xlsx": {Data: book}}, Bare: "q.xlsx"}, func(int) {})
		e := p.Entries[0]
		if got := fmt.Sprint(e.Content.ID, " ", e.Content.Answer, " ", pack.Texts(e.Family("wrong"))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
