yaml.syntax-hint: 'escribe cada ajuste como «nombre: valor», haz las sangrías con espacios y pon entre comillas (") los valores que contengan «:» o «#»'
yaml.needs: "{{.subject}} necesita {{quote .name}}"
yaml.add: "añade «{{.name}}:» y su valor"
yaml.correct: "corrige el valor"
yaml.give-value: 'dale un valor; si empieza por «#», ponlo entre comillas (")'
yaml.unknown-name: "aquí no se admite el nombre {{quote .name}}"
yaml.remove: "quítalo"
yaml.known-names: "aquí se admiten estos nombres: {{.names}}"
yaml.the-file: "el archivo"
# The list may be "el archivo" or another item, and "de el" contracts to "del".
yaml.item: 'el elemento {{.number}} {{if startsWith .list "el "}}del {{slice .list 3}}{{else}}de {{.list}}{{end}}'
yaml.too-long: "el archivo supera el límite de 256 KiB para un YAML"
yaml.invalid: "esto no es YAML válido"
yaml.invalid-because: "esto no es YAML válido: {{printable .reason}}"
yaml.too-deep: "los valores, unos dentro de otros, superan el límite de 64 niveles"
yaml.second-document: "aquí empieza un segundo documento"
yaml.remove-separator: "quita la línea ---"
yaml.simplify: "simplifica el archivo"
yaml.too-many-values: "con sus alias desplegados, el archivo supera el límite de 100 000 valores"
yaml.unknown-alias: "*{{printable .name}} no remite a nada definido más arriba"
yaml.unsupported: "mazo no lee las etiquetas ni las claves complejas de YAML"
