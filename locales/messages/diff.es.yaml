diff.settings: "ajustes"
diff.removed: "entrada quitada de {{.card}}: {{.title}}"
diff.added: "entrada añadida a {{.card}}: {{.title}}"
diff.changed: "entrada cambiada en {{.card}}: {{.title}}"
diff.none: "(nada)"
diff.totals: "{{.added}}, {{.removed}}, {{.changed}}"
diff.total-added:
  one: "{{.count}} entrada añadida"
  other: "{{.count}} entradas añadidas"
diff.total-removed:
  one: "{{.count}} quitada"
  other: "{{.count}} quitadas"
diff.total-changed:
  one: "{{.count}} cambiada"
  other: "{{.count}} cambiadas"
diff.no-reprint: "no hace falta reimprimir ninguna carta"
diff.reprint:
  one: 'reimprime {{.count}} carta: {{join ", " .cards}}'
  other: 'reimprime {{.count}} cartas: {{join ", " .cards}}'
diff.take-out:
  one: 'retira {{.count}} carta: {{join ", " .cards}}'
  other: 'retira {{.count}} cartas: {{join ", " .cards}}'
diff.redealt: "nota: {{.path}} no tiene pack.lock, así que se repartió sobre las cartas de {{.onto}}; al generarlo sin pack.lock cambiarán más cartas"
diff.faulty: "nota: {{.path}} tiene errores, que puedes ver con mazo validate; de sus filas con errores se comparó lo que se pudo leer"

diff.game: "juego"
diff.title: "título"
diff.language: "idioma"
diff.version: "versión"
diff.credits: "créditos"
diff.stage: "etapa"
diff.category: "categoría"
diff.kind: "tipo"
diff.picture: "imagen"
diff.question: "pregunta"
diff.items: "elementos"
diff.pairs: "parejas"
diff.answer: "respuesta"
diff.wrong-answers: "respuestas incorrectas"
diff.reason: "motivo"
diff.incomplete: "incompletas"
diff.examples: "ejemplos"
diff.mode: "modo"
diff.effect: "efecto"
diff.amount: "cantidad"
diff.copies: "copias"
diff.printed-order: "orden impreso"
diff.id: "id"
diff.card: "carta"

diff.noted: "cambio que no se imprime, en {{.card}}: {{.title}}"
diff.total-noted:
  one: "{{.count}} entrada tiene cambios que no se imprimen"
  other: "{{.count}} entradas tienen cambios que no se imprimen"
diff.status: "estado"
diff.source: "fuente"
diff.notes: "notas"
diff.difficulty: "dificultad"
diff.tags: "etiquetas"
diff.italics: "cursiva"
diff.bold: "negrita"
diff.hyphens: "guiones opcionales"
diff.unseen:
  one: "nota: {{.count}} imagen no está junto a la hoja de cálculo, y se ha dado por igual; para comprobarlo, compara con el paquete"
  other: "nota: {{.count}} imágenes no están junto a la hoja de cálculo, y se han dado por iguales; para comprobarlo, compara con el paquete"
