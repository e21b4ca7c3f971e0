# The rules booklet.
booklet.no-section: el reglamento no tiene ninguna sección llamada {{quote .name}}
booklet.no-reference: no hay ninguna cifra, cantidad ni nombre que el reglamento pueda citar como {{quote .name}}
booklet.no-colour: "{{quote .name}} no es un mazo, una etapa, una categoría ni un color"
booklet.no-kind: este mazo no tiene ningún tipo llamado {{quote .name}}
booklet.no-variant: este grupo de piezas no tiene ninguna variante llamada {{quote .name}}
booklet.no-space: el tablero no tiene ningún tipo de casilla ni categoría que se llame {{quote .name}}
booklet.no-passage: no existe el pasadizo {{.number}}, porque el tablero tiene {{.has}}
booklet.count-passages: cuenta los pasadizos de board.yaml desde 1
booklet.no-subject: esta imagen no dice qué hay que mostrar
booklet.name-subject: "ponle una de estas claves: card, entry, piece, space, passage o art"
booklet.unpaired: a la marca {{quote .mark}} de este texto le falta su pareja
booklet.pair-marks: "escribe **negrita**, [[palabras opcionales]] y ${nombre}"
booklet.use-one-of: "usa uno de estos: {{printable .choices}}"
booklet.see-manual: en docs/booklet.md están los nombres que puede usar un reglamento
booklet.note-language: "el reglamento está en {{quote .used}} porque no hay ninguno en {{quote .wanted}}; para traducirlo, escribe {{.file}}{{if not studio}} a partir de la copia que crea mazo init --with-layouts{{end}}"
booklet.note-misfit: "no hay reglamento porque el incorporado cita {{quote .name}}, que no existe en la versión del juego de este paquete; para tenerlo, reescribe en {{.file}} las secciones que lo citan"
booklet.note-unprintable: "en el reglamento, {{.problem}}; {{.hint}}"
booklet.pages:
  one: "{{.count}} página de reglamento"
  other: "{{.count}} páginas de reglamento"
