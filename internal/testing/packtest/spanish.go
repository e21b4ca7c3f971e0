package packtest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing/fstest"
)

// Spanish returns the smallest pack in Spanish with which every rule of a built-in
// game comes into play.
func Spanish(game string) fstest.MapFS {
	files := fstest.MapFS{"pack.yaml": {Data: fmt.Appendf(nil, "game: %s\nlanguage: es\ntitle: Caja de prueba\n", game)}}
	for name, text := range spanishPacks[game]() {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

var spanishPacks = map[string]func() map[string]string{
	"egb": func() map[string]string {
		var picture bytes.Buffer
		_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1200, 800))) // a buffer takes every write
		return map[string]string{
			"individual.csv":   "etapa,tipo,pregunta,respuesta\n" + forEachStage("te acuerdas,¿Qué había en #?,Un reloj"),
			"todos juegan.csv": "etapa,tipo,pregunta,ejemplos\n" + forEachStage("rebota,Cosas de #,Una silla", "mayoría,¿Dormiste en #?,"),
			"retos.csv": "etapa,tipo,pregunta,modo,respuesta,efecto,cantidad\n" + forEachStage(
				"reto,Cuenta cómo es #.,solo,,,", "reto,Canten sobre #.,group,,,", "reto,Dibuja algo de #.,guess,Una puerta,,", "reto,Imita un ruido de #.,imitate,,,",
				"efecto,Corres por #.,,,move,2", "efecto,Tropiezas en #.,,,move,-1", "efecto,Hay fiesta en #.,,,roll-again,", "efecto,Te pierdes en #.,,,skip-turn,"),
			"examen.csv": "pregunta,respuesta\n¿Capital de Perú?,Lima\n¿Dos por dos?,Cuatro\n¿Río de Sevilla?,Guadalquivir\n¿Plural de luz?,Luces\n¿Satélite de la Tierra?,La Luna\n",
			"tv.csv":     "imagen,pregunta,respuesta\nnoche.png,¿De qué color es?,Negro\n",
			"noche.png":  picture.String(),
		}
	},
	"erudito": func() map[string]string {
		const five = "elemento 1,elemento 2,elemento 3,elemento 4,elemento 5"
		return map[string]string{
			"secuencia.csv": "pregunta," + five + "\nDe menor a mayor.,Hormiga,Ratón,Gato,Vaca,Ballena\n",
			"asociación.csv": "pregunta,izquierda 1,izquierda 2,izquierda 3,izquierda 4,izquierda 5,derecha 1,derecha 2,derecha 3,derecha 4,derecha 5\n" +
				"Une cada país con su capital.,Perú,Cuba,Ecuador,Uruguay,Venezuela,Lima,La Habana,Quito,Montevideo,Caracas\n",
			"en común.csv":     five + ",respuesta,incompleto\nLunes,Martes,Miércoles,Jueves,Viernes,Son días laborables,Son días\n",
			"aproximación.csv": "pregunta,respuesta,unidad\n¿Cuánto mide una maratón?,42195,m\n",
			"suerte.csv": "pregunta,efecto,cantidad\nUn tesoro.,coin,\nUn atajo.,move,3\nUn rodeo.,move,-2\nUna herencia.,money,200\n" +
				"Una multa.,money,-100\nTu cumpleaños.,collect,100\nTe lo piensas mejor.,new-question,\n",
		}
	},
	"trivia": func() map[string]string {
		return map[string]string{
			"preguntas.csv": "categoría,pregunta,respuesta,incorrecta 1\nGeografía,¿Cuál es la capital de Perú?,Lima,\n" +
				"Geografía,¿Qué río pasa por El Cairo?,El Nilo,El Congo\nMúsica,¿Quién compuso «El amor brujo»?,Falla,Albéniz\nCiencia,¿Qué gira en torno a la Tierra?,La Luna,\n",
		}
	},
}

// forEachStage writes the rows once for each stage of egb, whose name replaces "#".
func forEachStage(rows ...string) string {
	var b strings.Builder
	for _, row := range rows {
		for _, stage := range []string{"colegio", "quiosco", "parque", "salón", "habitación"} {
			fmt.Fprintf(&b, "%s,%s\n", stage, strings.ReplaceAll(row, "#", "tu "+stage))
		}
	}
	return b.String()
}
