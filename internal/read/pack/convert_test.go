package pack_test

import (
	"archive/zip"
	"bytes"
	"errors"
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
		{-44, `0" AD";0" BC"`, "44 BC", "44 BC", "-44"},
		{0.125, "0.00%", "12.50%", "12,50 %", "12.5 %"},
		{1.0 / 3, "0%", "33%", "33 %", "33 %"},
		{1500000, `0.0,,"M"`, "1.5M", "1,5M", "1500000"},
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

func TestANumericAnswerKeepsItsFormatsScaleAndWords(t *testing.T) {
	for _, c := range []struct {
		value            float64
		code, unit, want string
	}{
		{47500000, "0.0,,", "millones", "47,5 millones"}, {47.5, `0.0" millones"`, "de personas", "47,5 millones de personas"},
		{21, `"Siglo "0`, "", "Siglo 21"}, {1200, `"aprox. "0" km"`, "km", "aprox. 1200 km"}, {3, `0"º"`, "", "3º"},
		{-44, `0" d. C.";0" a. C."`, "", "44 a. C."}, {0.71, `0%" del total"`, "", "71% del total"}, {5, `0" km"`, "kilómetros", "5 kilómetros"},
	} {
		book := packtest.Workbook(t, "Approximation", []string{"question", "answer", "unit"}, c.code, "How much?", c.value, c.unit)
		p, findings := packtest.Load("game: erudito\nlanguage: es", "q.xlsx", string(book))
		if got := p.Entries[0].Content.Answer; got != c.want || findings != nil {
			t.Errorf("%v as %s is %q with %v, want %q", c.value, c.code, got, findings, c.want)
		}
	}
}

func TestWarningsOfWhatACardWouldShowDifferently(t *testing.T) {
	for _, c := range []struct{ language, attrs, text, want string }{
		{"es", `value-type="float" value="3.715"`, "3.715", "decimal-mark B2"},
		{"en", `value-type="float" value="3.715"`, "3,715", "decimal-mark B2"},
		{"es", `value-type="float" value="3.715"`, "3,715", ""},
		{"en", `value-type="float" value="3.715"`, "3.715", ""},
		{"es", `value-type="float" value="3715"`, "3,715", ""},
		{"es", `value-type="float" value="3.14"`, "3.14", ""},
		{"es", `value-type="float" value="3.715" style-name="decimals"`, "3.715", ""},
		{"en", "", `The <span style-name="under">dog</span>`, "markup B2"},
		{"en", `style-name="signs"`, "N", "garbled-text B2"},
		{"en", `style-name="signs"`, "ü", ""},
	} {
		var book bytes.Buffer
		archive := zip.NewWriter(&book)
		for name, content := range map[string]string{
			"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
			"content.xml": `<all><automatic-styles><number-style name="N1"><number decimal-places="3"/></number-style>` +
				`<style name="decimals" data-style-name="N1"/><style name="under"><text-properties text-underline-style="solid"/></style>` +
				`<style name="signs"><text-properties font-name="Wingdings"/></style></automatic-styles><table name="Quiz">` +
				"<table-row><table-cell><p>question</p></table-cell><table-cell><p>answer</p></table-cell></table-row>" +
				"<table-row><table-cell><p>What?</p></table-cell><table-cell " + c.attrs + "><p>" + c.text + "</p></table-cell></table-row></table></all>",
		} {
			part, err := archive.Create(name)
			if _, writeErr := fmt.Fprint(part, content); errors.Join(err, writeErr) != nil {
				t.Fatal(err, writeErr)
			}
		}
		if err := archive.Close(); err != nil {
			t.Fatal(err)
		}
		if _, findings := packtest.Load("game: trivia\nlanguage: "+c.language, "q.ods", book.String()); packtest.Brief(findings) != c.want {
			t.Errorf("%+v gives %v", c, findings)
		}
	}
}
