export.no-vendor-size: "{{quote .stack}} mide {{decimal .width}} × {{decimal .height}} mm, y entre los formatos previstos para {{.vendor}} no hay cartas de ese tamaño"
export.use-vendor-size: "cambia su tamaño a {{anyOf .sizes}}, o {{if studio}}no elijas ninguna imprenta{{else}}exporta sin --vendor{{end}}"
export.card-size: '{{.name}} ({{printf "%.1f" .width | decimal}} × {{printf "%.1f" .height | decimal}} mm)'

# Quiz apps.
export.to-gift: "{{if studio}}Un archivo GIFT, para un banco de preguntas.{{else}}--to gift escribe questions.gift, para un banco de preguntas de Moodle.{{end}}"
export.to-anki: "{{if studio}}Una tarjeta por pregunta, con su imagen. En Anki, importa anki.txt y copia las imágenes en su carpeta collection.media.{{else}}--to anki escribe anki.txt, con una tarjeta por pregunta, y sus imágenes en anki-media/.{{end}}"
export.to-kahoot: "{{if studio}}Las preguntas de opción múltiple, en hojas de cálculo para importar.{{else}}--to kahoot escribe las preguntas de opción múltiple en hojas de cálculo para Kahoot.{{end}}"
export.questions:
  one: "1 pregunta{{with .omitted}}, y {{number .}} sin incluir{{end}}"
  other: "{{number .count}} preguntas{{with .omitted}}, y {{number .}} sin incluir{{end}}"
export.no-questions: "el formato no admite ninguna de sus entradas"
export.left-out:
  one: "{{.tab}}: se omite la fila de {{allOf .cells}}, porque {{.reason}}"
  other: "{{.tab}}: se omiten {{number .count}} filas, porque {{.reason}}: {{allOf .cells}}"
export.no-answer: "un reto, un tema o un efecto no tiene respuesta que corregir"
export.too-long: "el texto tiene {{.length}} caracteres, y {{.app}} admite {{.most}}"
export.gift-reserved: "GIFT no admite {{quote .text}} en una respuesta que hay que escribir"
export.kahoot-not-choice: "Kahoot solo importa preguntas de opción múltiple"
export.kahoot-picture: "la hoja de cálculo de Kahoot no admite imágenes"
export.kahoot-options: "la hoja de cálculo de Kahoot admite {{.most}} opciones como máximo"
export.pictures-title: "Imágenes"
