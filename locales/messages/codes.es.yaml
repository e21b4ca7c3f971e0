codes.unreadable: "Un archivo no se puede leer entero."
codes.unreadable-doc: |-
  El archivo está dañado, incompleto, vacío o protegido con contraseña, tiene el antiguo formato .xls o no es lo que
  indica su nombre. El aviso dice la causa. mazo nunca trabaja con un archivo leído a medias{{if not studio}}, ni con --skip-invalid{{end}}.

  Ábrelo en Excel o LibreOffice y guárdalo como .xlsx, sin contraseña.

codes.too-large: "Algo supera uno de los límites del programa."
codes.too-large-doc: |-
  Los límites son 100 MB por archivo, 512 MiB por libro una vez descomprimido, 500 000 filas con datos por paquete,
  10 000 caracteres por celda y 120 megapíxeles por imagen. Un archivo YAML puede ocupar 256 KiB y tener
  100 000 valores, con 64 niveles de profundidad.

  Divide el paquete o reduce el tamaño del archivo.

codes.missing-column: "A la pestaña le falta una columna que sus filas necesitan."
codes.missing-column-doc: |-
  Una columna solo es obligatoria si alguna fila la necesita. Los encabezados valen en español o en inglés, sin que
  importen las mayúsculas, los acentos ni los espacios; pueden ir en cualquier orden y tener filas de título encima.
  Este aviso sale también cuando la hoja está organizada para otro programa: por ejemplo, sin fila de encabezados, o
  con opciones y una letra como respuesta.

  Añade o corrige el encabezado{{if not studio}}, o deja que mazo import interprete la hoja{{end}}.

codes.missing-value: "Una celda obligatoria está vacía."
codes.missing-value-doc: |-
  Las celdas que necesita una fila dependen de su tipo. El aviso indica cuál está vacía.

  Complétala. Para apartar una fila sin terminar, escribe «borrador» en su columna «estado».

codes.bad-value: "Una columna o un ajuste tiene un valor que no admite."
codes.bad-value-doc: |-
  El valor no está entre los que admite la columna, no es un número o queda fuera de los límites; lo mismo puede pasar
  con un ajuste de pack.yaml. Este aviso sale también cuando no se sabe a qué encabezado corresponde cada valor: dos
  columnas con el mismo nombre, una fila de un CSV con más valores que encabezados, o entradas por encima de la fila de
  encabezados.

  La sugerencia indica qué se admite.

codes.duplicate: "Una fila repite otra anterior."
codes.duplicate-doc: |-
  La fila coincide con otra anterior del paquete en la pregunta, la respuesta, los elementos y la imagen, salvo por
  mayúsculas y espacios. No cuentan las respuestas incorrectas, la categoría, la etapa ni la pestaña: los jugadores
  oirían igualmente dos veces la misma pregunta.

  Elimina una de las dos. Con {{if studio}}«Omitir las filas con errores»{{else}}--skip-invalid{{end}} se conserva la primera, a menos que tenga algún otro error.

codes.in-base-box: "Una expansión repite una pregunta de su caja base."
codes.in-base-box-doc: |-
  El aviso indica la carta de la caja base. La pregunta cuenta como repetida aunque la respuesta esté escrita de otra
  forma. Si solo se parece, es un near-duplicate; los efectos, como «vuelve a tirar», sí se pueden repetir.

  Cambia la fila o elimínala. Si el paquete repite cartas a propósito, puedes rebajar este error en «checks», en pack.yaml.

codes.duplicate-id: "Dos filas tienen el mismo id."
codes.duplicate-id-doc: |-
  Las aplicaciones de juego distinguen las entradas por su id, así que un id no puede repetirse en un paquete, ni
  siquiera en pestañas distintas. Suele pasar al copiar una fila.

  Cambia uno de los dos o bórralo: mazo pone un id a todas las filas que no lo tienen.

codes.card-conflict: "Una fila no puede ir en la carta que indica."
codes.card-conflict-doc: |-
  Con «deal: column» en pack.yaml, las filas con el mismo valor en la columna «carta» van en la misma carta. Esta fila ya
  no cabe en la suya, o bien otra ocupa allí su etapa o su categoría; el aviso indica las dos celdas. En una expansión
  tampoco se pueden usar los números hasta el último de la caja base.

  Ponle otra carta a una de las filas, o vacía su celda para que la elija mazo. Mientras tanto la fila conserva su id, y
  {{if studio}}«Omitir las filas con errores»{{else}}--skip-invalid{{end}} imprime el resto sin ella.

codes.repeated-option: "Una fila tiene dos opciones o dos elementos iguales."
codes.repeated-option-doc: |-
  La carta mostraría dos veces el mismo texto, salvo por mayúsculas y espacios. Si uno de los dos es la respuesta, se
  podría acertar y fallar a la vez. En una asociación, cada lista se comprueba por separado.

  Cambia o vacía una de las dos celdas.

codes.answer-not-listed: "La respuesta no está entre los elementos de la fila."
codes.answer-not-listed-doc: |-
  La carta muestra los elementos con la respuesta en negrita, así que la respuesta debe ser uno de ellos. Pueden
  cambiar las mayúsculas y los espacios, pero no las letras ni los acentos.

  Copia la celda del elemento en la de la respuesta.

codes.option-position: "Una opción depende del orden de las demás."
codes.option-position-doc: |-
  Las opciones se barajan, así que «La 1 y la 2», «Las dos primeras» o «La anterior» señalarían otras distintas de las
  que querías, y la solución de la carta podría ser falsa. No se avisa de «Todas las anteriores» ni de «Ninguna de las
  anteriores»: mazo las deja al final, en ese orden. Tampoco se avisa de los números si la pregunta tiene sus propias
  afirmaciones numeradas o si las demás opciones también son números o posiciones.

  Escribe el texto de las opciones, como en «Marte y Venus». Si te refieres a algo de la propia pregunta, dilo:
  «Las dos primeras películas».

codes.missing-gap: "Una frase para completar no tiene espacio para la respuesta."
codes.missing-gap-doc: |-
  Quien lee la carta necesita ver dónde va la respuesta. Marca el lugar con tres guiones bajos o más: «A quien
  madruga, Dios le ___».

codes.out-of-order: "Los valores de una secuencia contradicen su orden."
codes.out-of-order-doc: |-
  Los elementos se escriben en el orden correcto, y de ese orden sale la solución de la carta. Si llevan valores, estos
  deben ir siempre de menor a mayor o siempre de mayor a menor. Con dos valores iguales, la pregunta tendría dos
  respuestas correctas.

  Cambia de sitio el elemento o corrige su valor.

codes.excel-error: "Una celda contiene un error de Excel o una fórmula sin resultado guardado."
codes.excel-error-doc: |-
  Un texto que empieza por =, + o - se toma por una fórmula, y a menudo acaba en #¿NOMBRE?. mazo no calcula: lee el
  resultado que la hoja de cálculo guardó con cada fórmula, y en los archivos generados automáticamente puede faltar.

  Elige «Texto» en «Formato de celdas» y vuelve a escribirlo, o abre el archivo en Excel o LibreOffice y guárdalo.

codes.ambiguous-number: "Un número escrito como texto se puede leer de dos maneras."
codes.ambiguous-number-doc: |-
  1.234 es poco más de uno con punto decimal, como en inglés, y más de mil con punto de millar. Lo decide el idioma de
  pack.yaml; en una hoja de cálculo suelta, o en un paquete que no indica su idioma, queda la duda. Nunca la hay con
  las celdas guardadas como número, ni con 6,17 o 1.234.567.

  Indica el idioma en pack.yaml con «language», o escribe el número como 1234 o 1.2340.

codes.picture-missing: "Una imagen no se encuentra o no se puede usar."
codes.picture-missing-doc: |-
  En la columna «imagen» va una ruta desde la carpeta del paquete, como imagenes/mapa.png, o una imagen colocada en la
  celda. El archivo debe estar dentro del paquete y ser un PNG, JPEG, GIF, WebP, BMP o TIFF completo. En Linux, donde
  se hacen casi todas las comprobaciones automáticas, importan las mayúsculas del nombre.

  Corrige la ruta o vuelve a guardar la imagen como PNG o JPEG.

codes.overflow: "Un texto no cabe en su lugar de la carta."
codes.overflow-doc: |-
  Al validar, cada texto se compone con las mismas fuentes tipográficas y los mismos recuadros que al imprimir. La
  letra se reduce hasta que cabe, sin bajar de 7 puntos, y el texto nunca se corta. Este error impide imprimir, pero
  no crear el paquete de juego.

  Quita los caracteres que indica el aviso o dale al texto un recuadro más grande en los diseños del paquete.

codes.missing-glyph: "Un carácter no está en ninguna fuente tipográfica."
codes.missing-glyph-doc: |-
  Se imprimiría como un cuadrado vacío. Las fuentes incluidas tienen los alfabetos latino, griego y cirílico y muchos
  símbolos, pero no chino, japonés, coreano ni emojis. Este error impide imprimir, pero no crear el paquete de juego.

  Cambia el carácter por otro, o copia al paquete una fuente TrueType que lo tenga y añádela a «fonts» en pack.yaml.
  Los emojis no se pueden imprimir con ninguna fuente.

codes.unsupported-script: "El texto usa una escritura que mazo no sabe componer."
codes.unsupported-script-doc: |-
  El árabe, el hebreo, las escrituras de la India y algunas otras enlazan sus letras o van de derecha a izquierda. mazo
  las imprimiría mal, así que las rechaza. Este error impide imprimir, pero no crear el paquete de juego.

  Escribe esas palabras en otro alfabeto o ponlas en una imagen.

codes.bad-lock: "{{if studio}}El registro de los números de carta{{else}}pack.lock, el registro del reparto,{{end}} no es de fiar."
codes.bad-lock-doc: |-
  Contiene las marcas de un conflicto entre dos versiones, da el mismo hueco o el mismo id a dos entradas, o lo creó
  una versión más reciente de mazo.

  Después de una fusión, arregla las hojas de cálculo {{if studio}}y pulsa «Fijar los números de carta» en Archivos,{{else}}y ejecuta mazo lock,{{end}} que lee las dos versiones: cada fila conserva
  su id y, salvo que ambas hayan ocupado el mismo hueco, su carta. Si el daño es otro, recupera un pack.lock anterior o
  {{if studio}}pulsa «Repartir de nuevo» en Archivos{{else}}ejecuta mazo lock --redeal{{end}}, que conserva los id que pueda leer y reparte de nuevo todas las cartas.

codes.bad-game: "Hay un error en la definición de un juego."
codes.bad-game-doc: |-
  Uno de los archivos de la carpeta schema del paquete está mal: game.yaml, rules.yaml o el JSON Schema de una fila.

  Corrígelo, o elimínalo para volver al archivo del mismo nombre que trae mazo.

codes.bad-layout: "Hay un error en un diseño, un dibujo, un tablero o una fuente tipográfica."
codes.bad-layout-doc: |-
  El aviso indica el archivo y la línea. Sale también cuando un diseño pone texto a menos de 3 mm de un corte y cuando
  una pieza no cabe en el papel. No se genera nada hasta que se corrija.

  Corrige el archivo, o elimínalo para volver al del mismo nombre que trae mazo.

codes.bad-language: "Hay un error en un archivo de idioma, o al idioma de las cartas le falta una palabra."
codes.bad-language-doc: |-
  Las palabras que mazo añade a las cartas, las piezas y las hojas salen del archivo del idioma del paquete. Nunca se
  imprime una palabra en inglés en lugar de la que falta. El mensaje indica su nombre y cómo se dice en inglés.

  Añade la palabra al archivo de locales/ del paquete, o a la frase que señala el mensaje.

codes.near-duplicate: "Una pregunta parecida tiene la misma respuesta."
codes.near-duplicate-doc: |-
  Dos filas tienen la misma respuesta, y sus preguntas comparten al menos tres cuartas partes de las palabras
  importantes. No se avisa de las preguntas parecidas con otra respuesta, ni de las que tratan de imágenes distintas o
  llevan números distintos. Si la respuesta dice poco, como «Verdadero», deben coincidir todas las palabras importantes.

  Quédate con la mejor o escribe near-duplicate en la columna «ignorar» de cualquiera de las dos filas.

codes.conflicting-answer: "La misma pregunta aparece con otra respuesta."
codes.conflicting-answer-doc: |-
  Dos filas coinciden en la pregunta, los elementos y la imagen, pero no en la respuesta, así que una puede estar mal.
  Si las respuestas son la misma escrita de dos formas, o una es parte de la otra, el aviso es near-duplicate. Cuando la
  pregunta remite a sus opciones («¿Cuál de estos…?»), solo se avisa si la respuesta de una fila figura como incorrecta
  en la otra.

  Corrige o elimina una de las filas, o cambia las preguntas para que se distingan.

codes.answer-in-question: "La pregunta revela su respuesta."
codes.answer-in-question-doc: |-
  La respuesta entera aparece en la pregunta, palabra por palabra. No se avisa si la pregunta enumera las opciones
  («¿Fue Zipi o Zape?»), si sus palabras apuntan igualmente a una respuesta incorrecta, si es una frase para completar
  o si la respuesta es tan simple como «Verdadero» o «2».

  Redacta la pregunta de otra forma o, si tiene trampa, escribe answer-in-question en la columna «ignorar» de la fila.

codes.excel-date: "Puede que Excel haya convertido un valor en fecha."
codes.excel-date-doc: |-
  Excel toma 3/4, 9-0 y 4:3 por fechas y horas, y olvida lo que se escribió. mazo avisa cuando una celda está guardada
  como fecha u hora, salvo que muestre el nombre del mes y el año completo, y cuando un texto tiene el aspecto que
  Excel da a esas conversiones (4-mar, sep-00).

  Elige «Texto» en «Formato de celdas» y vuelve a escribir el valor. Haz lo mismo si de verdad querías una fecha.

codes.decimal-mark: "Puede que el punto o la coma de un número fuera un separador de miles."
codes.decimal-mark-doc: |-
  Si escribes 3.715 en una hoja de cálculo configurada en inglés, lo toma por algo menos de cuatro, y una carta en
  español diría 3,715. Se avisa cuando un número de un archivo .ods está escrito con tres decimales, no tiene un
  formato que los pida y se muestra con el signo que el idioma del paquete usa para los miles.

  Si querías decir 3715, escríbelo así. Si no, en «Formato de celdas» elige «Número» con tres posiciones decimales, o
  elige «Texto» y vuelve a escribirlo.

codes.garbled-text: "Los acentos se han dañado por el camino."
codes.garbled-text-doc: |-
  Cuando un texto se guarda como UTF-8 y se abre como texto de Windows, é se convierte en Ã©, y ’, en â€™. Un � señala
  un carácter que se perdió del todo. Lo mismo indica un ? dentro de una palabra de un CSV, como en Dvo?ák, si la
  codificación del archivo no tiene esa letra. Todo ello se imprimiría tal cual. También se avisa de los símbolos de
  Wingdings que mazo no conoce.

  Vuelve a escribir las palabras, o abre el archivo original con «Datos > Desde el texto/CSV» y elige UTF-8.

codes.markup: "Una celda tiene código de página web, o un formato que no saldrá en la carta."
codes.markup-doc: |-
  El texto copiado de internet puede traer códigos como &quot; o etiquetas como <br>. mazo imprime lo que dice
  la celda, así que saldrían en la carta. No se avisa de una etiqueta suelta en una pregunta sobre HTML.
  El texto tachado se imprimiría sin la raya, igual que las palabras subrayadas. La negrita y la cursiva sí se
  imprimen, salvo que el texto solo quepa sin ellas o que la fuente de la carta no las tenga.

  Cambia cada código por el carácter que representa{{if not studio}}; mazo import arregla los del tipo &quot;{{end}}. Borra el texto tachado.
  Pon en cursiva o entre comillas las palabras subrayadas.

codes.option-letter: "Una opción cita otras por su letra."
codes.option-letter-doc: |-
  Las opciones reciben su letra al barajarse, así que «A y B» señalaría las dos que quedaran primero, fueran cuales
  fueran. No se avisa si la pregunta tiene sus propias A y B o si las demás opciones también son letras. Este aviso
  sale además cuando todas las opciones o todos los elementos llevan ya su letra o su número, como en «b) Venus».

  Escribe el texto de las opciones, como en «Marte y Venus». {{if studio}}Al importar una hoja, mazo lo hace{{else}}mazo import lo hace{{end}} por ti.

codes.misspelt-column: "Un encabezado parece mal escrito."
codes.misspelt-column-doc: |-
  Las columnas que mazo no conoce son tuyas, y no las lee. Esta se diferencia en una o dos letras de una columna que
  le falta a la pestaña, así que quizá sus valores sean para las cartas. Si alguna fila necesita esa columna, el aviso
  es missing-column.

  Corrige el encabezado o cámbialo por otro que no se parezca tanto a los que usa mazo.

codes.unknown-sheet: "Una pestaña parece contener preguntas, pero no se lee."
codes.unknown-sheet-doc: |-
  El nombre de una pestaña, o el de un archivo CSV, indica a qué mazo corresponde. En un juego de un solo mazo, se leen
  todas las pestañas que tengan sus encabezados. No se avisa de las pestañas de notas.

  Cambia el nombre de la pestaña o ponle encabezados.

codes.unused-value: "Una celda tiene contenido, pero su carta no lo usa."
codes.unused-value-doc: |-
  En una misma pestaña hay filas de varios tipos, y cada tipo usa solo algunas columnas. Lo que se escribe en las demás
  no se imprime ni entra en el paquete de juego, y puede ser señal de que el tipo está mal. Lo mismo pasa con una imagen
  fuera de la columna «imagen» y con una lista que sigue más allá de su última columna, como «elemento 6».

  Vacía la celda, pasa su contenido a «notas» o cambia el tipo.

  Tampoco salen en la carta la segunda imagen de una celda, las formas, flechas y cuadros de texto puestos sobre una
  imagen, ni efectos como el brillo o la escala de grises. Guarda lo que se ve en la hoja como un solo archivo de imagen
  e insértalo en su lugar.

codes.rare-category: "Una categoría parece una errata de otra más numerosa."
codes.rare-category-doc: |-
  Una categoría se escribe casi igual que otra que tiene al menos el cuádruple de filas, como un «Deporte» entre
  cuarenta «Deportes», o solo se distingue de otra más frecuente por las mayúsculas o los acentos. Sus cartas tendrían
  un reverso distinto. No se avisa de una categoría pequeña cuyo nombre no se parece a otro.

  Escríbela como en la mayoría de las filas.

codes.picture-resolution: "Una imagen no llega a 300 puntos por pulgada al tamaño de impresión."
codes.picture-resolution-doc: |-
  Se imprime, pero puede verse borrosa o pixelada. El aviso indica cuántos píxeles necesita.

  Usa un original más grande; ampliar un archivo pequeño no sirve de nada.

codes.low-contrast: "Un color de la marca hace que el texto se lea mal."
codes.low-contrast-doc: |-
  El contraste va de 1, cuando el texto es del mismo color que su fondo, a 21, para el negro sobre blanco. Por debajo
  de 3, la letra pequeña se lee mal en papel. El aviso da la cifra y {{if studio}}el color que hay que cambiar en Ajustes{{else}}los dos colores{{end}}.

  Aclara u oscurece el color de la marca, o cambia su tinta.

codes.unused-brand: "Un ajuste de la marca no llega a todo lo que debería."
codes.unused-brand-doc: |-
  La caja se imprime, pero a una parte le falta la marca. Puede que un color nombre una categoría que no tiene ninguna
  fila, que la fuente no tenga negrita o que los diseños propios del paquete no tengan sitio para el logotipo o el texto legal.

  Sigue la sugerencia o quita el ajuste.

codes.incomplete-card: "Una carta tiene huecos vacíos."
codes.incomplete-card-doc: |-
  A una carta de varias entradas le falta alguna, porque la pestaña tiene menos filas de una etapa o categoría que de otra
  o porque sus filas no alcanzan para llenar la última carta. La carta se imprime de todos modos, con esos huecos en blanco. Con
  «complete: true» en pack.yaml, esto es un error.

  Añade filas: irán primero a los huecos vacíos. Si has eliminado muchas, {{if studio}}«Repartir de nuevo» en Archivos{{else}}mazo lock --redeal{{end}} reagrupa las que quedan.

codes.deck-count: "Un mazo está vacío o no tiene el número de cartas que lleva la caja."
codes.deck-count-doc: |-
  Si la caja de un juego lleva un número fijo de cartas en un mazo, se avisa de cualquier otro número; en los demás
  juegos, solo de los mazos vacíos. Si falta una pestaña, su mazo está vacío. Los resultados se generan de todos modos,
  salvo que pack.yaml diga «complete: true».

  Añade o elimina filas. Si el paquete es más pequeño que la caja a propósito, escribe «complete: false», y solo se
  avisará de los mazos vacíos o demasiado grandes.

codes.stale-lock: "pack.lock no está al día con las hojas de cálculo."
codes.stale-lock-doc: |-
  Se han añadido, eliminado o modificado filas desde que se guardó pack.lock, el registro del reparto. mazo les asigna
  un id y una carta sobre la marcha, pero no son definitivos hasta que quedan registrados. {{if studio}}Al imprimir quedan registrados.{{else}}Con --locked, esto es un
  error, y también lo es que falte pack.{{end}}lock.

  {{if studio}}Para registrarlos ahora, pulsa «Fijar los números de carta» en Archivos.{{else}}Ejecuta mazo lock y guarda pack.lock junto con las hojas de cálculo (también en Git, si lo usas).{{end}}

codes.missing-translation: "Una entrada está sin traducir, o traducida a medias."
codes.missing-translation-doc: |-
  {{if studio}}Para imprimir una traducción,{{else}}Con --translation,{{end}} todos los textos de todas las cartas deben estar en el otro idioma. La fila se añadió después de
  actualizar el libro por última vez, o tiene alguna celda en blanco. {{if studio}}Para el original{{else}}Sin --translation{{end}}, es solo una nota.

  {{if studio}}Pulsa «Actualizar» junto a la traducción, en Archivos{{else}}Ejecuta mazo translate{{end}} y rellena las filas marcadas en la columna «pendiente». Mientras tanto, con {{if studio}}«Omitir las filas con errores»{{else}}--skip-invalid{{end}} se
  generan las demás cartas, cada una con su número.

codes.stale-translation: "Un original ha cambiado desde que se tradujo."
codes.stale-translation-doc: |-
  El aviso muestra el texto que se tradujo y el texto actual. La traducción antigua se sigue imprimiendo.

  {{if studio}}Pulsa «Actualizar» junto a la traducción, en Archivos{{else}}Ejecuta mazo translate{{end}}, que pone el nuevo original en el libro. Después revisa la traducción o, si sigue valiendo,
  borra la celda «pendiente» de esa fila.

codes.unused-translation: "Una traducción no tiene original, y no se imprime."
codes.unused-translation-doc: |-
  Ninguna entrada tiene el id de la fila, o la celda del original está en blanco. Una entrada cambia de id cuando se
  reescriben a la vez su pregunta y su respuesta. mazo nunca borra una traducción.

  Copia en la fila nueva de la entrada lo que siga valiendo, y elimina lo demás.
