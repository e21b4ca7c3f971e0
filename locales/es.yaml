# Spanish, model-translated. en.yaml explains the keys.
headers: es
quotes: {open: «, close: »}

numbers:
  decimal: ","
  thousands: "."
  group-from: 5
  year-units: año, a. C., d. C.
  percent-units: por ciento, por cien, porcentaje

truth: {"true": VERDADERO, "false": FALSO, "yes": sí, "no": "no"}

dates:
  months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  short-months: ene feb mar abr may jun jul ago sep oct nov dic
  weekdays: domingo lunes martes miércoles jueves viernes sábado
  short-weekdays: dom lun mar mié jue vie sáb
  am: a. m.
  pm: p. m.
  long: dddd, d "de" mmmm "de" yyyy
  joiners: de del las

clues:
  words: el los las del y una cual cuales quien quienes cuando donde cuanto cuantos cuantas fue tiene llama
  headers: >-
    pregunta preguntas enunciado cuestion respuesta respuestas solucion rta opcion opciones
    correcta correcto correctas buena clave rc incorrecta incorrecto incorrectas falsa falsas
    erronea mala distractores categoria
  marks: ¿

options:
  all: todas todos todo cualquiera
  both: ambas ambos
  some: algunas algunos alguna alguno varias varios mas
  count: una uno dos tres cuatro
  none: ninguna ninguno ningun nada
  these: estas estos esas esos ellas ellos mencionadas mencionados citadas citados
  above: anterior anteriores arriba previas previos precedentes
  below: siguiente siguientes abajo
  ordinal: >-
    primera primero primeras primeros segunda segundo tercera tercero cuarta cuarto quinta quinto
    ultima ultimo ultimas ultimos 1ª 2ª 3ª 4ª 5ª 1º 2º 3º 4º 5º
  option: opcion opciones respuesta respuestas alternativa alternativas afirmaciones
  article: el la lo los las
  and: y e o u ni tanto como
  only: solo solamente unicamente
  except: excepto menos salvo
  wrong: falsa falsas falso falsos incorrecta incorrectas incorrecto incorrectos
  same: igual
  other: >-
    de que es son hay pero correcta correctas correcto correctos cierta ciertas
    verdadera verdaderas valida validas

print:
  margin:
    sheet-number: hoja ${number} de ${total}
    front: anverso
    back: reverso
    front-and-back: anverso y reverso
  assembly:
    title: Cómo montar el juego
    contents-title: Qué hay en la caja
    use-thick-card: Usa la cartulina más gruesa que admita tu impresora.
    actual-size: Imprime a tamaño real (100 %), nunca con "ajustar a la página".
    long-edge-step: Imprime las cartas y las piezas a doble cara, girando por el borde largo. Imprime el tablero a una cara.
    short-edge-step: Imprime las cartas y las piezas a doble cara, girando por el borde corto. Imprime el tablero a una cara.
    fold-step: Imprime a una cara. Dobla por la mitad cada hoja marcada "anverso y reverso", con lo impreso hacia fuera, y pégala. Pega cada página marcada "reverso" detrás de la anterior.
    fronts-step: Imprime a una cara. Estos archivos no llevan reversos.
    cut-step: "Corta por el anverso: las cartas de marca a marca, y las piezas por sus líneas continuas. Marca cada línea discontinua antes de doblarla."
    cut-key: cortar
    fold-key: doblar
  map:
    title: plano de las hojas
    board-size: El tablero mide ${size} y ocupa ${sheets} hojas. Cada hoja lleva su nombre en el margen.
    one-side: Usa una sola cara del papel.
    cut-joins: Coloca las hojas como arriba. Corta cada una por las líneas continuas que pasan por sus rombos.
    lay-tiles: Desde A1, pega cada borde cortado sobre la línea discontinua de la hoja vecina, de modo que se junten las mitades de cada rombo. El dibujo continúa ${overlap} mm por debajo.
    trim-board: Si quieres, pega el conjunto sobre cartón. Recorta por el contorno.
  calibration:
    title: Calibración de la impresora
    ruler-step: Después pon una regla sobre esta. Si no coinciden, la impresora está escalando la página y las cartas saldrán de otro tamaño.
    edge-title: Cómo medir el borde imprimible
    read-edges: Hay barras grises en cada borde de esta página. Anota, en cada borde, el número más bajo cuya barra tenga entera su punta negra.
    give-margin: El mayor de los cuatro números es el margen de tu impresora, en milímetros. Si es 13, pon 13 como margen al imprimir
    other-lines: Las líneas largas sin número se leen desde la otra cara.
    margin-frame: El marco discontinuo es tu margen de ${margin} mm. Si salen sus cuatro lados, el margen es suficiente.
    vernier-title: Cómo alinear reversos y anversos
    hold-to-light: Pon la hoja contra una ventana, con esta cara hacia ti y este texto derecho.
    read-scales: En cada escala, busca la línea que continúa recta en una línea de la otra cara y anota su número.
    give-offset: Indica los dos números, con sus signos, al imprimir. X mueve los reversos a la derecha, e Y hacia abajo.
  shop:
    title: Especificaciones de una caja
    item-column: Elemento
    count-column: Cantidad
    size-column: Tamaño final
    sides-column: Caras
    file-column: Archivo
    file-page: ${file}, página ${page}
    file-pages: ${file}, páginas ${first} a ${last}
    boards-of-size: ${count} planchas de ${size}
    board-of-size: ${count} plancha de ${size}
    die-file: troquel en ${file}
    booklet: Reglamento
    booklet-binding: páginas sueltas en orden de lectura, para grapar a caballete
    files-title: Sobre los archivos
    pages: Cada página es una cara, con ${bleed} mm de sangre, TrimBox y BleedBox. Cada reverso sigue a su anverso, girado de izquierda a derecha. Las fuentes van incrustadas.
    colour: "El negro es solo K al 100 % (DeviceCMYK). Los demás colores y las imágenes son RGB o gris sin perfil: conviértanlos como sRGB. No hay sobreimpresión. Los archivos no son PDF/X."
    dies: Los archivos que acaban en ${suffix} llevan el troquel del archivo del mismo nombre, en la tinta plana ${spot}. Las líneas continuas son cortes y las discontinuas, hendidos. En las planchas, los cortes distan al menos ${gap} mm entre sí y del borde.
  inks:
    colour: "Los archivos son PDF/X-1a:2003, separados para el perfil ${profile}, que llevan incrustado. La cobertura total de tinta no pasa del ${limit} %. El texto negro es solo K, y sobreimprime siempre que no supere ese límite. Las líneas de troquel sobreimprimen. No hay transparencias."
    out-of-reach: "La máquina no alcanza estos colores de la marca, e imprime los más cercanos: ${colours}."
    board: "El tablero es para contracolar, y lleva ${bleed} mm de sangre para forrar el canto. Su troquel muestra los pliegues, si los hay."
    vendor-pages: "Las cartas tienen las medidas de ${vendor}, en vertical y con ${bleed} mm de sangre. Cada reverso va antes que su anverso. Las fuentes están incrustadas."
  packing:
    name: "Caja"
    players: "${fewest}–${most} jugadores"
    minutes: "${fewest}–${most} min"
    contents: "Contenido"
    card-count: "${count} cartas"
    card: "Carta"
    expansion: "Expansión"
    needs-base: "Requiere el juego base"
    booklet: "Reglamento"
    item: "${count} × ${name}"
    lid: "Tapa de la caja"
    base: "Fondo de la caja"
    tray: "forra una bandeja de ${size} por fuera, de cartón gris de ${board} mm, con ${turn} mm de vuelta"
    glue: "pegar"
    title: "Cómo montar los estuches"
    sized-for: "Los estuches están calculados para cartas de ${stock} mm de grosor, sin fundas. Para saber el de las tuyas, mide un montón de diez y divide entre diez; indícalo como grosor al imprimir."
    cut-step: "Corta por las líneas continuas. Marca cada línea discontinua y dóblala con lo impreso hacia fuera."
    glue-step: "Pega la tira blanca larga por dentro del lateral opuesto. Abajo, dobla las dos solapas pequeñas y después la blanca, y pega encima la última."
    close-step: "Mete las cartas, dobla las dos solapas de arriba y cierra la tapa con su lengüeta."

games:
  trivia:
    name: Preguntas y respuestas
    deck-questions: Preguntas
    kind-open: Pregunta abierta
    kind-choice: Pregunta con opciones
    answer-label: Respuesta

  classic:
    name: Preguntas clásicas
    deck-questions: Preguntas
    kind-open: Pregunta abierta
    kind-choice: Pregunta con opciones
    answers-label: Respuestas

  egb:
    stage-school: Colegio
    stage-kiosk: Quiosco
    stage-park: Parque
    stage-living-room: Salón
    stage-bedroom: Habitación
    deck-individual: Pregunta individual
    kind-remember: ¿Te acuerdas?
    kind-odd-one-out: ¿Cuál sobra?
    kind-complete: Completa
    deck-everyone: Todos juegan
    kind-rebound: En mí rebota
    kind-majority: Mayoría manda
    deck-challenges: Retos y efectos
    kind-challenge: Reto
    kind-effect: Efecto
    deck-exam: Examen
    deck-tv: Prueba TV
    answer-label: Respuesta
    examples-label: "Por ejemplo:"
    secret-label: "Secreto:"
    pass-label: Se aprueba con tres aciertos
    mode-solo: En solitario
    mode-group: En grupo
    mode-guess: Adivina
    mode-imitate: Imita
    effect-move: Avanza $amount casillas.
    effect-move-one: Avanza 1 casilla.
    effect-move-minus: Retrocede $amount casillas.
    effect-move-minus-one: Retrocede 1 casilla.
    effect-roll-again: Vuelve a tirar.
    effect-skip-turn: Pierdes un turno.
    board-start: Salida
    board-tokens: Fichas
    board-empty-rule: Si aciertas, vuelves a tirar.
    board-everyone-rule: Lee una carta para toda la mesa.
    board-challenge-rule: Haz lo que diga la carta.
    board-end: Fin de etapa
    board-end-rule: Párate aquí y juega por la ficha.
    board-school-test: "Examen: acierta ${rule-finals-school-need} de las ${rule-finals-school-of} preguntas"
    board-kiosk-test: Nombra ${rule-finals-kiosk-need} chucherías desaparecidas
    board-park-test: Voltea ${rule-finals-park-need} de los ${rule-finals-park-of} cromos en ${rule-finals-park-tries} intentos
    board-living-room-test: Mira una carta de TV y acierta su pregunta
    board-bedroom-test: Da a ${rule-finals-bedroom-need} soldaditos en ${rule-finals-bedroom-tries} tiros de canica
    piece-cover: Carta de doble reverso
    piece-cover-note: Ponla sobre el mazo de preguntas individuales para tapar la primera carta.
    piece-stage-token: Ficha de fin de etapa
    piece-stage-token-note: Apila una por jugador en el círculo discontinuo del final de su etapa.
    piece-flip-card: Cromo de picar
    piece-flip-card-note: Para el parque. Cúrvalos un poco, ponlos boca abajo y dales la vuelta de un golpe con la mano ahuecada.
    flip-rocket: Cohete
    flip-sailboat: Velero
    flip-butterfly: Mariposa
    flip-roller-skate: Patín
    flip-robot: Robot
    piece-candy: Chuchería
    piece-candy-note: Para el quiosco.
    candy-lollipop: Piruleta
    candy-toffee: Caramelo
    candy-candy-cane: Bastón
    candy-gummy-bear: Osito
    candy-chocolate: Chocolatina
    candy-liquorice: Regaliz
    candy-cola-bottle: Botellita
    candy-fried-egg: Huevo frito
    candy-cherries: Cerezas
    candy-watermelon: Sandía
    piece-folder: Carpeta de fichas
    piece-folder-note: Con los cinco círculos hacia ti, dobla hacia arriba la solapa estrecha y pega por detrás sus dos pestañas rayadas. Las fichas entran en ese bolsillo y la tapa se cierra sobre ellas.
    player-star: Estrella
    player-heart: Corazón
    player-bolt: Rayo
    player-moon: Luna
    player-flower: Flor
    player-fish: Pez
    piece-sticker: Pegatina
    piece-sticker-note: Pega cada una en una chapa o en una ficha si quieres un peón con más peso que el de papel.
    piece-pawn: Peón
    piece-pawn-note: Dobla las tres líneas hacia atrás para formar una tienda de campaña y pega la pestaña rayada por dentro de la base.
    piece-soldier: Soldadito
    piece-soldier-note: Para la habitación. Se doblan y se pegan como los peones. La canica la pones tú.
    soldier-salute: Capitán
    soldier-flag: Abanderado
    soldier-binoculars: Vigía
    soldier-drum: Tamborilero
    soldier-radio: Operador de radio
    piece-die: Dado
    piece-die-note: Dobla todas las líneas hacia atrás y pega las pestañas rayadas por dentro del cubo. Cierra el 3 y el 4 al final.
    piece-board: Tablero
    piece-board-note: Une sus hojas como indica el plano y, si puedes, pégalas sobre un cartón.

  erudito:
    deck-sequence: Secuencia
    deck-association: Asociación
    deck-in-common: En común
    deck-approximation: Aproximación
    deck-luck: Suerte
    answer-label: Respuesta
    order-label: Orden correcto
    pairs-label: Parejas correctas
    common-label: ¿Qué tienen en común?
    incomplete-label: "Incompleta:"
    effect-coin: Ganas una moneda.
    effect-move: Avanza $amount casillas.
    effect-move-one: Avanza 1 casilla.
    effect-move-minus: Retrocede $amount casillas.
    effect-move-minus-one: Retrocede 1 casilla.
    effect-money: Cobra $$$amount del banco.
    effect-money-minus: Paga $$$amount al banco.
    effect-collect: Cobra $$$amount de cada rival.
    effect-new-question: Cambia tu pregunta por otra.
    banknote-bank: Banco del Saber
    board-start: Salida
    board-pot: El pozo
    board-questions: Preguntas
    board-spaces: Casillas
    board-bet-rule: La cifra de cada casilla es su apuesta máxima.
    board-sequence-rule: Ordena cinco elementos.
    board-association-rule: Empareja dos columnas.
    board-in-common-rule: Di qué comparten cinco elementos.
    board-approximation-rule: Apuestan todos. Gana el más cercano.
    board-luck-rule: Toma una carta de suerte antes de la pregunta.
    board-shop: Erudito
    board-shop-rule: Al caer aquí puedes comprar una moneda por $${rule-coin-price}.
    board-start-rule: Cada vuelta da una moneda y $${rule-start-toll} de cada rival.
    board-passage: Pasadizo
    board-passage-rule: Si aciertas al inicio, puedes cruzar. Si fallas al final, retrocedes.
    board-goal: Gana el primer equipo con ${rule-coins-to-win} monedas
    piece-coin: Moneda
    piece-coin-note: Empiezan en la banca.
    piece-banknote: Billete
    piece-banknote-note: Da a cada equipo uno de $1000, uno de $500 y cinco de $100. La banca guarda el resto y da cambio.
    piece-pawn: Peón
    piece-pawn-note: Dobla las tres líneas hacia atrás para formar una tienda de campaña y pega la pestaña rayada por dentro de la base.
    team-quill: Pluma
    team-globe: Globo
    team-hourglass: Reloj de arena
    team-column: Columna
    piece-die: Dado
    piece-die-note: Dobla todas las líneas hacia atrás y pega las pestañas rayadas por dentro del cubo. Cierra el 3 y el 4 al final.
    piece-board: Tablero
    piece-board-note: Une sus hojas como indica el plano y, si puedes, pégalas sobre un cartón.

# What mazo writes in workbooks. Only the languages that tabs and headers can be in have this section.
words:
  # A new workbook.
  workbook-file: "preguntas.xlsx"
  workbook-always-needed: "Obligatoria en todas las filas."
  workbook-needed-for: "Obligatoria en: ${kinds}"
  workbook-not-listed: "Ese valor no está en la lista."
  guide-name: "Guía"
  guide-tabs: "Cada pestaña de color es un mazo de cartas. Escribe una entrada por fila, en cualquier orden; mazo las reparte en cartas."
  guide-headers: "Todas las filas necesitan las columnas con el encabezado en negrita. Señala un encabezado para ver para qué sirve."
  guide-build: "Guarda y vuelve a mazo: te dirá qué celdas hay que corregir o creará las cartas para imprimir."
  guide-examples: "Abajo hay un ejemplo de cada tipo de fila, puesto en vertical y con sus columnas obligatorias en negrita. Esta pestaña no se imprime."
  guide-column: "Columna"
  guide-sample: "Valor de muestra"
  guide-purpose: "Para qué sirve"
  guide-tab: "Pestaña ${tab}"
  guide-one-of: "A elegir: ${choices}."
  guide-fixed: "siempre «${value}»"
  guide-common: "En todas las pestañas"
  guide-common-help: "Las columnas grises son opcionales. Puedes borrarlas o añadir columnas propias."
  # The headers of the columns that an import adds.
  import-note: "aviso de importación"
  import-surplus: "opciones sobrantes"
  import-original: "original: ${header}"
  import-unnamed: "columna ${letter}"
