package press

import (
	"fmt"
	"strings"
)

// phrase is a format for words that mazo prints around a pack's pieces.
type phrase struct{ en, es string }

// say writes a phrase in the pack's language, or else in English.
func (p *plan) say(ph phrase, args ...any) string {
	if language, _, _ := strings.Cut(p.Language, "-"); language == "es" {
		return fmt.Sprintf(ph.es, args...)
	}
	return fmt.Sprintf(ph.en, args...)
}

// The margin line.
var (
	sheetOf   = phrase{"sheet %d of %d", "hoja %d de %d"}
	frontSide = phrase{"front", "anverso"}
	backSide  = phrase{"back", "reverso"}
	bothSides = phrase{"front and back", "anverso y reverso"}
)

// The assembly page.
var (
	assemblyTitle   = phrase{"Making the game", "Cómo montar el juego"}
	contentsTitle   = phrase{"What is in the box", "Qué hay en la caja"}
	printOnCard     = phrase{"Use the thickest card that your printer takes.", "Usa la cartulina más gruesa que admita tu impresora."}
	printActualSize = phrase{
		"Print at actual size (100%%), never “fit to page”.",
		"Imprime a tamaño real (100 %%), nunca con «ajustar a la página».",
	}
	longEdgeStep = phrase{
		"Print the cards and pieces on both sides, flipping on the long edge. Print the board on one side.",
		"Imprime las cartas y las piezas a doble cara, girando por el borde largo. Imprime el tablero a una cara.",
	}
	shortEdgeStep = phrase{
		"Print the cards and pieces on both sides, flipping on the short edge. Print the board on one side.",
		"Imprime las cartas y las piezas a doble cara, girando por el borde corto. Imprime el tablero a una cara.",
	}
	foldStep = phrase{
		"Print on one side. Fold each sheet marked “front and back” along its middle, print outwards, and glue it shut. " +
			"Glue any page marked “back” behind the one before it.",
		"Imprime a una cara. Dobla por la mitad cada hoja marcada «anverso y reverso», con lo impreso hacia fuera, y pégala. " +
			"Pega cada página marcada «reverso» detrás de la anterior.",
	}
	frontsStep = phrase{"Print on one side. These files hold no backs.", "Imprime a una cara. Estos archivos no llevan reversos."}
	cutStep    = phrase{
		"Cut from the front: cards from mark to mark, and pieces along their solid lines. Score each dashed line before you fold it.",
		"Corta por el anverso: las cartas de marca a marca, y las piezas por sus líneas continuas. Marca cada línea discontinua antes de doblarla.",
	}
	cutKey  = phrase{"cut", "cortar"}
	foldKey = phrase{"fold", "doblar"}
)

// The map of a board's tiles.
var (
	mapTitle  = phrase{"map of the sheets", "plano de las hojas"}
	boardSize = phrase{
		"The board measures %s and takes %d sheets. Each sheet has its name in its margin.",
		"El tablero mide %s y ocupa %d hojas. Cada hoja lleva su nombre en el margen.",
	}
	oneSide  = phrase{"Use one side of the paper.", "Usa una sola cara del papel."}
	cutJoins = phrase{
		"Lay the sheets out as above. Cut each along the solid lines that run through its diamond marks.",
		"Coloca las hojas como arriba. Corta cada una por las líneas continuas que pasan por sus rombos.",
	}
	layTiles = phrase{
		"From A1 on, glue each cut edge onto its neighbour's dashed line, so that the halves of each diamond meet. " +
			"The picture runs on for %s mm underneath.",
		"Desde A1, pega cada borde cortado sobre la línea discontinua de la hoja vecina, de modo que se junten las mitades de cada rombo. " +
			"El dibujo continúa %s mm por debajo.",
	}
	trimBoard = phrase{
		"Glue the whole onto cardboard if you like, and cut around its outline.",
		"Si quieres, pega el conjunto sobre cartón. Recorta por el contorno.",
	}
)

// The calibration sheet.
var (
	calibrationTitle = phrase{"Printer calibration", "Calibración de la impresora"}
	rulerStep        = phrase{
		"Then lay a ruler along this one. If they differ, the printer is scaling the page, and cards will come out the wrong size.",
		"Después pon una regla sobre esta. Si no coinciden, la impresora está escalando la página y las cartas saldrán de otro tamaño.",
	}
	vernierTitle = phrase{"Lining up backs with fronts", "Cómo alinear reversos y anversos"}
	holdToLight  = phrase{
		"Hold the sheet against a window, with this side towards you and these words upright.",
		"Pon la hoja contra una ventana, con esta cara hacia ti y este texto derecho.",
	}
	readScales = phrase{
		"On each scale, find the line that runs straight on into a line from the other side, and note its number.",
		"En cada escala, busca la línea que continúa recta en una línea de la otra cara y anota su número.",
	}
	giveOffset = phrase{
		"Print with both numbers, signs included. If X is 1.5 and Y is -1, that is --back-offset 1.5,-1",
		"Imprime con los dos números y sus signos. Si X es 1.5 e Y es -1, usa --back-offset 1.5,-1",
	}
)

// The shop's specification.
var (
	specificationTitle = phrase{"Specification for one box", "Especificaciones de una caja"}
	itemColumn         = phrase{"Item", "Elemento"}
	countColumn        = phrase{"Quantity", "Cantidad"}
	sizeColumn         = phrase{"Finished size", "Tamaño final"}
	sidesColumn        = phrase{"Sides", "Caras"}
	fileColumn         = phrase{"File", "Archivo"}
	filePage           = phrase{"%s, page %d", "%s, página %d"}
	filePages          = phrase{"%s, pages %d to %d", "%s, páginas %d a %d"}
	boardsOfSize       = phrase{"%d boards of %s", "%d planchas de %s"}
	boardOfSize        = phrase{"%d board of %s", "%d plancha de %s"}
	dieFile            = phrase{"die in %s", "troquel en %s"}
	filesTitle         = phrase{"About the files", "Sobre los archivos"}
	shopPages          = phrase{
		"Each page is one face, with %s mm of bleed, a TrimBox and a BleedBox. A back follows its front, turned left to right. Fonts are embedded.",
		"Cada página es una cara, con %s mm de sangre, TrimBox y BleedBox. Cada reverso sigue a su anverso, girado de izquierda a derecha. " +
			"Las fuentes van incrustadas.",
	}
	shopColour = phrase{
		"Black is 100%% K alone (DeviceCMYK). Other colours and pictures are untagged RGB or grey: please convert them as sRGB. " +
			"Nothing is set to overprint. The files are not PDF/X.",
		"El negro es solo K al 100 %% (DeviceCMYK). Los demás colores y las imágenes son RGB o gris sin perfil: conviértanlos como sRGB. " +
			"No hay sobreimpresión. Los archivos no son PDF/X.",
	}
	shopDies = phrase{
		"Files that end in %s hold the die lines for the file of the same name, in the spot colour %s. Solid lines cut and dashed lines crease. " +
			"On punchboards, die lines are at least %s mm from each other and from the edge.",
		"Los archivos que acaban en %s llevan el troquel del archivo del mismo nombre, en la tinta plana %s. Las líneas continuas son cortes " +
			"y las discontinuas, hendidos. En las planchas, los cortes distan al menos %s mm entre sí y del borde.",
	}
)
