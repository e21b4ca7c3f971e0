# Spanish, as cards, sheets and workbooks use it. The keys are those of en.yaml.
numbers:
  decimal: ","
  thousands: "."
  group-from: 5

truth: {"true": VERDADERO, "false": FALSO}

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
  marks: ["¿"]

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

words:
  # Printing: the caption in the margin.
  print-sheet-number: hoja ${number} de ${total}
  print-front: anverso
  print-back: reverso
  print-front-and-back: anverso y reverso

  # Printing: the assembly page.
  print-assembly-title: Cómo montar el juego
  print-contents-title: Qué hay en la caja
  print-use-thick-card: Usa la cartulina más gruesa que admita tu impresora.
  print-actual-size: Imprime a tamaño real (100 %), nunca con «ajustar a la página».
  print-long-edge-step: Imprime las cartas y las piezas a doble cara, girando por el borde largo. Imprime el tablero a una cara.
  print-short-edge-step: Imprime las cartas y las piezas a doble cara, girando por el borde corto. Imprime el tablero a una cara.
  print-fold-step: Imprime a una cara. Dobla por la mitad cada hoja marcada «anverso y reverso», con lo impreso hacia fuera, y pégala. Pega cada página marcada «reverso» detrás de la anterior.
  print-fronts-step: Imprime a una cara. Estos archivos no llevan reversos.
  print-cut-step: "Corta por el anverso: las cartas de marca a marca, y las piezas por sus líneas continuas. Marca cada línea discontinua antes de doblarla."
  print-cut-key: cortar
  print-fold-key: doblar

  # Printing: the map of a board's tiles.
  print-map-title: plano de las hojas
  print-board-size: El tablero mide ${size} y ocupa ${sheets} hojas. Cada hoja lleva su nombre en el margen.
  print-one-side: Usa una sola cara del papel.
  print-cut-joins: Coloca las hojas como arriba. Corta cada una por las líneas continuas que pasan por sus rombos.
  print-lay-tiles: Desde A1, pega cada borde cortado sobre la línea discontinua de la hoja vecina, de modo que se junten las mitades de cada rombo. El dibujo continúa ${overlap} mm por debajo.
  print-trim-board: Si quieres, pega el conjunto sobre cartón. Recorta por el contorno.

  # Printing: the calibration sheet.
  print-calibration-title: Calibración de la impresora
  print-ruler-step: Después pon una regla sobre esta. Si no coinciden, la impresora está escalando la página y las cartas saldrán de otro tamaño.
  print-edge-title: Cómo medir el borde imprimible
  print-read-edges: Hay barras grises en cada borde de esta página. Anota, en cada borde, el número más bajo cuya barra tenga entera su punta negra.
  print-give-margin: El mayor de los cuatro números es el margen de tu impresora, en milímetros. Si es 13, imprime con --margin 13
  print-other-lines: Las líneas largas sin número se leen desde la otra cara.
  print-margin-frame: El marco discontinuo es tu margen de ${margin} mm. Si salen sus cuatro lados, el margen es suficiente.
  print-vernier-title: Cómo alinear reversos y anversos
  print-hold-to-light: Pon la hoja contra una ventana, con esta cara hacia ti y este texto derecho.
  print-read-scales: En cada escala, busca la línea que continúa recta en una línea de la otra cara y anota su número.
  print-give-offset: Imprime con los dos números y sus signos. Si X es 1.5 e Y es -1, usa --back-offset 1.5,-1

  # Printing: the shop's specification.
  print-specification-title: Especificaciones de una caja
  print-item-column: Elemento
  print-count-column: Cantidad
  print-size-column: Tamaño final
  print-sides-column: Caras
  print-file-column: Archivo
  print-file-page: "${file}, página ${page}"
  print-file-pages: "${file}, páginas ${first} a ${last}"
  print-boards-of-size: "${count} planchas de ${size}"
  print-board-of-size: "${count} plancha de ${size}"
  print-die-file: troquel en ${file}
  print-files-title: Sobre los archivos
  print-shop-pages: Cada página es una cara, con ${bleed} mm de sangre, TrimBox y BleedBox. Cada reverso sigue a su anverso, girado de izquierda a derecha. Las fuentes van incrustadas.
  print-shop-colour: "El negro es solo K al 100 % (DeviceCMYK). Los demás colores y las imágenes son RGB o gris sin perfil: conviértanlos como sRGB. No hay sobreimpresión. Los archivos no son PDF/X."
  print-shop-dies: Los archivos que acaban en ${suffix} llevan el troquel del archivo del mismo nombre, en la tinta plana ${spot}. Las líneas continuas son cortes y las discontinuas, hendidos. En las planchas, los cortes distan al menos ${gap} mm entre sí y del borde.
  # A new workbook.
  workbook-file: "preguntas.xlsx"
  workbook-always-needed: "Obligatoria en todas las filas."
  workbook-needed-for: "Obligatoria en: ${kinds}"
  workbook-not-listed: "Ese valor no está en la lista."
  guide-name: "Guía"
  guide-tabs: "Cada pestaña de color es un mazo de cartas. Escribe una entrada por fila, en cualquier orden; mazo las reparte en cartas."
  guide-headers: "Todas las filas necesitan las columnas con el encabezado en negrita. Señala un encabezado para ver para qué sirve."
  guide-build: "Guarda y ejecuta «mazo build» en esta carpeta: te dirá qué celdas hay que corregir o creará las cartas para imprimir."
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
