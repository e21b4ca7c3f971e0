package workbook

import "github.com/mazo-cards/mazo/internal/text/words"

// say holds the workbook's own words. Those about a game come from its schemas.
var say = struct {
	guide, tab, oneOf, fixed, always, neededBy, notListed, common, commonHelp words.Text
	titles, steps                                                             []words.Text
}{
	guide:     words.Text{"en": "Guide", "es": "Guía"},
	tab:       words.Text{"en": "%s tab", "es": "Pestaña %s"},
	oneOf:     words.Text{"en": "One of: %s.", "es": "A elegir: %s."},
	fixed:     words.Text{"en": "always “%s”", "es": "siempre «%s»"},
	always:    words.Text{"en": "Every row needs this.", "es": "Obligatoria en todas las filas."},
	neededBy:  words.Text{"en": "Needed for: %s", "es": "Obligatoria en: %s"},
	notListed: words.Text{"en": "That is not one of the choices in the list.", "es": "Ese valor no está en la lista."},
	common:    words.Text{"en": "On every tab", "es": "En todas las pestañas"},
	commonHelp: words.Text{
		"en": "The grey columns are optional. You may delete them, or add columns of your own.",
		"es": "Las columnas grises son opcionales. Puedes borrarlas o añadir columnas propias.",
	},
	titles: []words.Text{{"en": "Column", "es": "Columna"}, {"en": "Sample value", "es": "Valor de muestra"}, {"en": "What it is for", "es": "Para qué sirve"}},
	steps: []words.Text{{
		"en": "Each coloured tab is a deck. Write one entry in each row, in any order; mazo deals them onto cards.",
		"es": "Cada pestaña de color es un mazo de cartas. Escribe una entrada por fila, en cualquier orden; mazo las reparte en cartas.",
	}, {
		"en": "Every row needs the columns whose headers are bold. Point at a header to see what it is for.",
		"es": "Todas las filas necesitan las columnas con el encabezado en negrita. Señala un encabezado para ver para qué sirve.",
	}, {
		"en": "Save, then run “mazo build” in this folder. It names any cell that needs fixing, or makes the cards to print.",
		"es": "Guarda y ejecuta «mazo build» en esta carpeta: te dirá qué celdas hay que corregir o creará las cartas para imprimir.",
	}, {
		"en": "Below is an example of each kind of row, turned on its side, with the columns that it needs in bold. This tab is never printed.",
		"es": "Abajo hay un ejemplo de cada tipo de fila, puesto en vertical y con sus columnas obligatorias en negrita. Esta pestaña no se imprime.",
	}},
}
