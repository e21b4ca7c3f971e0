package spanishtest

import "testing"

func TestEnglishIsToldFromSpanish(t *testing.T) {
	for text, english := range map[string]bool{
		"a.csv B2: error: «respuesta» está vacía (missing-value)": false,
		"mazo escribió cards.pdf en output/a; usa --skip-invalid": false,
		"¿Cuál es la capital?":                                    false,
		"a.csv B2: warning: «respuesta» está vacía":               true,
		"caja: 3 entradas en 2 cards, 1 draft left out":           true,
		"no se puede leer a.csv: permission denied":               true,
		"mazo: done.wrote [files a]":                              true,
		"COMMANDS:":                                               true,
	} {
		if found := EnglishIn(text, "capital"); (found != nil) != english {
			t.Errorf("%s gives %q", text, found)
		}
	}
}
