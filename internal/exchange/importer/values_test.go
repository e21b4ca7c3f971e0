package importer

import (
	"bytes"
	"testing"

	"github.com/mazo-cards/mazo/internal/testing/packtest"
)

func TestAnImportedValuePrintsAsItsSourceWould(t *testing.T) {
	for _, c := range []struct {
		tab        string
		value      any
		code, want string
	}{
		{"Quiz", 3.14, "General", "3,14"},
		{"Quiz", 25404, "d mmmm yyyy", "20 julio 1969"},
		{"Quiz", true, "General", "VERDADERO"},
		{"Approximation", 2.5, `0.00" €"`, "2,50 €"},
		{"Approximation", -6.1699, "0.00;(0.00)", "-6,17"},
		{"Approximation", 0.125, "0.00%", "12,50 %"},
	} {
		source := packtest.Workbook(t, c.tab, []string{"Pregunta", "Respuesta"}, c.code, "¿Cuál es el valor?", c.value)
		plan := mustRead(t, "a.xlsx", source, Options{})
		var written bytes.Buffer
		if err := plan.Files()[0].Write(&written); err != nil {
			t.Fatal(err)
		}
		for _, book := range [][]byte{source, written.Bytes()} {
			p, _ := packtest.Load("game: "+plan.Game.ID+"\nlanguage: "+plan.Language.Code, "a.xlsx", string(book))
			check(t, p.Entries[0].Content.Answer, c.want)
		}
	}
}
