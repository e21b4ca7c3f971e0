done.wrote: "mazo escribió {{allOf .files}} en {{.folder}}{{with .summary}}: {{.}}{{end}}"
done.wrote-unprintable: "mazo escribió {{allOf .files}} en {{.folder}}, pero nada para imprimir{{with .advice}}; {{.}}{{end}}"
done.wrote-nothing: "no se escribió nada para {{.pack}}{{with .advice}}; {{.}}{{end}}"
done.wrote-nothing-because: "no se escribió nada para {{.pack}}: {{.reason}}"
done.mend-or-skip: "corrige los errores, o deja fuera esas filas con --skip-invalid"
done.no-such-deck: "no tiene ese mazo"
done.nothing-changed: "no ha cambiado nada, así que no hay nada que imprimir"
done.no-booklet: "este juego no tiene reglamento"
done.nothing-to-print: "no hay nada que imprimir"
done.printed: "{{allOf .items}}{{with .sheets}} en {{.}}{{end}}{{with .unchanged}}; {{.}} sin cambios{{end}}"
done.cards:
  one: "{{.count}} carta"
  other: "{{.count}} cartas"
done.pieces:
  one: "{{.count}} pieza"
  other: "{{.count}} piezas"
done.pictures:
  one: "{{.count}} imagen"
  other: "{{.count}} imágenes"
done.sheets:
  one: "{{.count}} hoja {{.paper}}"
  other: "{{.count}} hojas {{.paper}}"
done.removed-earlier: "se borró lo que se había generado antes y esta vez no: {{allOf .files}}"
done.some-files: "algunos archivos de {{.folder}}"
done.left-earlier: "esto quedó de una vez anterior y quizá no esté al día: {{allOf .files}}"

done.wrote-file: "mazo escribió {{.path}}"
done.kept-copy: "{{.path}} tenía cambios, así que se conserva como {{.kept}}"
done.lock-refused: "no se escribió {{.path}}: {{.cause}}"
done.lock-written: "mazo escribió {{.path}}: {{.changes}}"
done.lock-current: "{{.path}} está al día"
done.serving: "Abre esa dirección en un navegador. Para terminar, presiona Ctrl+C."

done.fill-in-next: "siguiente paso: rellena {{.workbook}} y luego ejecuta: mazo build {{.folder}}"
done.edit-next: "siguiente paso: edita {{.workbook}} y luego ejecuta: mazo build {{.folder}}"
done.has-layouts: "{{.folder}} ya tiene todos los diseños y esquemas de su juego"
done.added-layouts:
  one: "se añadió {{.count}} archivo a {{allOf .folders}} en {{.folder}}"
  other: "se añadieron {{.count}} archivos a {{allOf .folders}} en {{.folder}}"
done.edit-layouts-next: "siguiente paso: edita layouts/{{.game}}/cards.yaml; si borras un archivo, se vuelve a usar el que trae mazo"
done.edit-words-next: "siguiente paso: edita {{.file}}, que se usa cuando pack.yaml dice «language: {{.code}}»; si borras una línea, se vuelve a usar la que trae mazo"
done.translate-words-next: "siguiente paso: rellena {{.file}}, que se usa cuando pack.yaml dice «language: {{.code}}»; cada línea lleva el texto en inglés después del signo #"
done.sample-not-translated: "las filas de ejemplo no están en {{quote .code}}, así que cámbialas por las tuyas"

done.imported:
  one: "mazo escribió {{.count}} fila en {{.path}}{{with .pictures}}, con {{.}}{{end}}{{with .pack}}, en {{.}}{{end}}"
  other: "mazo escribió {{.count}} filas en {{.path}}{{with .pictures}}, con {{.}}{{end}}{{with .pack}}, en {{.}}{{end}}"
done.would-import:
  one: "mazo escribiría {{.count}} fila en {{.path}}{{with .pictures}}, con {{.}}{{end}}{{with .pack}}, en {{.}}{{end}}"
  other: "mazo escribiría {{.count}} filas en {{.path}}{{with .pictures}}, con {{.}}{{end}}{{with .pack}}, en {{.}}{{end}}"
done.new-pack: "un paquete nuevo (game: {{.game}}, language: {{.language}})"
done.move-source: "saca {{.file}} de la carpeta del paquete, porque si no también se leerá"
done.fix-next:
  one: "siguiente paso: corrige la fila que tiene un aviso y luego ejecuta: mazo build {{.folder}}"
  other: "siguiente paso: corrige las {{.count}} filas que tienen un aviso y luego ejecuta: mazo build {{.folder}}"
done.build-next: "siguiente paso: mazo build {{.folder}}"
done.doubt: "{{.place}}: {{.doubt}}"
done.doubt-sample: 'por ejemplo: {{join ", " .cells}}'
done.doubt-end: "no se escribió nada"
