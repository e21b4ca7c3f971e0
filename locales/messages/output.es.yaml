output.folder-is-pack: "{{.folder}} es un paquete, y mazo no mezcla sus resultados con el contenido; elige otra carpeta con -o, por ejemplo -o output"
output.folder-holds-content: "en la carpeta de resultados {{.folder}} está {{.file}}, y mazo no mezcla sus resultados con el contenido; elige otra carpeta con -o o mueve ese archivo"
output.folder-hides-content: "en la carpeta de resultados {{.folder}} está {{.file}}, que su paquete no lee porque ahí se guardaron resultados; mueve ese archivo, o elimina {{.folder}}/.mazo y elige otra carpeta con -o"
output.renamed: "tu archivo {{.from}} se conserva como {{.to}}, porque no lo creó mazo o se modificó después"
output.no-lock: "los números de las cartas aún no son fijos, y cualquier cambio puede alterarlos; antes de imprimir, ejecuta mazo lock {{.path}}"
output.no-lock-bare: "los números de las cartas aún no son fijos, y cualquier cambio puede alterarlos; antes de imprimir, convierte {{.path}} en un paquete con mazo import y ejecuta mazo lock en ese paquete"
output.take-out: "saca de la caja: {{allOf .names}}"
output.take-out-many: 'saca de la caja: {{join ", " .names}} y {{.more}} más; la lista completa está en print.json, bajo «removed»'
output.copies:
  one: "{{.count}} copia de {{.name}}"
  other: "{{.count}} copias de {{.name}}"
output.text-near-edge: "en {{allOf .files}} hay texto a menos de {{decimal .margin}} mm del borde del papel, adonde no llegan muchas impresoras domésticas; {{if studio}}si la tuya lo corta, pon un margen de {{decimal .margin}} en «Si tu impresora corta los bordes o desplaza los reversos» o mide el tuyo con la hoja de prueba{{else}}usa --margin {{.margin}} o mide el margen de tu impresora con --calibration{{end}}"
