# El reglamento. En un paquete, deja solo las secciones que cambies: consulta docs/booklet.md.
cover:
  subtitle: Reglamento
  tagline: Saber y sangre fría, de ${rule-min-players} a ${rule-max-players} jugadores o equipos
  colour: ink
  pictures:
    - {card: sequence, side: back}
    - {card: association, side: back}
    - {card: luck, side: back}
    - {card: in-common, side: back}
    - {card: approximation, side: back}

sections:
  aim:
    heading: Apuesta por lo que sabes
    blocks:
      - >-
        ¿Cuánto confías en ti? Aquí se apuesta antes de oír la pregunta, y un rival tiene que igualar la cifra. Los
        aciertos dan dinero, y el dinero compra monedas. Cada equipo puede tener una persona o muchas.
      - picture: {piece: coin}
        width: 20
        boxed: true
        colour: gilt
        title: El objetivo
        text: "**Gana el primer equipo que reúna ${rule-coins-to-win moneda|monedas},** en el momento en que consiga la última."
      - {title: Contenido de la caja, list: contents}
      - {text: Cada equipo necesita además papel y lápiz., small: true}

  set-up:
    heading: Preparación
    blocks:
      - {pictures: [{piece: board}], height: 86}
      - steps:
          - Coloca el **tablero** y forma de ${rule-min-players} a ${rule-max-players} equipos a su alrededor.
          - Cada equipo pone un **peón** en ${board-start} y recibe **$${rule-starting-money}**, con bastantes billetes pequeños.
          - Los demás billetes y todas las **monedas** forman el banco, que da cambio en cualquier momento.
          - Baraja cada **mazo** por separado y déjalo boca abajo, con sitio para sus descartes.
          - Empieza el equipo de quien propuso jugar. El turno pasa **hacia la izquierda**.
      - {pictures: [{piece: banknote}], height: 15}

  turn:
    heading: Tu turno
    colour: sequence
    blocks:
      - title: Avanza
        picture: {space: start}
        width: 20
        text: >-
          Tira ${rule-dice dado|dados} y avanza lo que sumen, en el sentido de la flecha de ${board-start}. En una
          casilla caben varios peones. Su color y su símbolo indican la **categoría** de tu pregunta.
      - title: Apuesta
        picture: {space: sequence}
        width: 20
        text:
          - >-
            Antes de robar la pregunta, **elige un rival y di cuánto apuestas**. El rival no puede negarse. Cada uno pone
            esa cantidad en el pozo, en el centro del tablero.
          - >-
            Se apuesta de $${rule-bet-step} en $${rule-bet-step}. El máximo es la cifra de tu casilla, y nunca más de lo
            que tenga cualquiera de los dos.
      - title: Responde
        picture: {card: sequence, side: back}
        width: 20
        text: >-
          Tu rival roba una carta de esa categoría y la lee sin mostrar la solución, que va al pie. Consulta con tu
          equipo, da una sola respuesta y descarta la carta.
      - boxed: true
        colour: gilt
        points:
          - "**Si aciertas,** te llevas el pozo y vuelves a tirar. Tras ${rule-turns-in-a-row pregunta seguida|preguntas seguidas}, el turno pasa de todos modos."
          - "**Si fallas,** tu rival se lleva el pozo y el turno pasa al equipo de tu izquierda."
      - title: ${deck-approximation} es distinta
        picture: {space: approximation}
        width: 20
        text: En estas casillas no eliges rival. Fijas una apuesta que todos puedan pagar, y todos la ponen y responden.

  questions:
    heading: Las preguntas
    colour: association
    blocks:
      - title: ${deck-sequence}
        picture: {card: sequence}
        width: 55
        text:
          - Quien lee dice con qué criterio hay que ordenar los elementos, y los lee con sus letras. Puedes tomar notas.
          - "**Ordénalos todos.** Basta uno fuera de su sitio para fallar."
      - title: ${deck-association}
        picture: {card: association}
        width: 55
        text:
          - Quien lee dice qué une las columnas, y lee ambas. Cada elemento tiene una sola pareja en la otra columna.
          - "**Forma todas las parejas.** Basta una equivocada para fallar."
      - title: ${deck-in-common}
        picture: {card: in-common}
        width: 55
        text:
          - Escucha los elementos y **di qué comparten todos**.
          - >-
            Si tu respuesta es cierta pero demasiado general, quien lee dice «incompleta» y tienes un intento más. La
            carta puede traer respuestas de ese tipo.
      - title: ${deck-approximation}
        picture: {card: approximation}
        width: 55
        text:
          - Todos los equipos ponen tu apuesta en el pozo. Un rival lee la pregunta con la solución tapada, porque también juega.
          - Cada equipo escribe un número en secreto y todos lo muestran a la vez. **El más cercano se lleva el pozo,** se pase o no.
          - Los que queden igual de cerca se lo reparten. Si ganas o empatas, sigues como tras un acierto. Si no, pasa el turno.

  spaces:
    heading: Casillas especiales
    colour: in-common
    blocks:
      - En todas las casillas se apuesta y se responde. Algunas dan algo más.
      - title: ${board-start}
        picture: {space: start}
        width: 20
        text:
          - Cada vez que completes una vuelta, toma en el acto **una moneda** del banco y **$${rule-start-toll} de cada rival**.
          - Si caes justo aquí, además eliges la categoría y puedes apostar hasta $${bet-start}.
      - title: "E: compra una moneda"
        picture: {space: shop}
        width: 20
        text: >-
          Al llegar puedes comprar **una moneda por $${rule-coin-price}**, antes de apostar o después de la pregunta,
          aciertes o no. La oferta termina cuando vuelves a tirar o pasa el turno.
      - title: "S: ${deck-luck}"
        picture: {space: luck}
        width: 20
        text: Roba una carta de **${deck-luck}** antes de apostar. Juégala ahora o guárdala para después.
      - title: ${board-passage}
        picture: {passage: 1}
        width: 56
        text:
          - El tablero tiene ${count-passages pasadizo|pasadizos}, con flechas que van de la entrada al final.
          - "**Si ganas la pregunta en la entrada,** puedes cruzar. Al otro lado no ocurre nada: sigue como tras cualquier acierto."
          - "**Si la pierdes en el final,** retrocedes hasta la entrada."

  luck:
    heading: Suerte y dinero
    colour: luck
    blocks:
      - title: Cartas de ${deck-luck}
        picture: {card: luck}
        width: 52
        text: Se juegan solo en tu turno, tantas como quieras, y se descartan.
        points:
          - "**Moneda o dinero:** en cualquier momento, salvo entre una apuesta y su respuesta."
          - "**Multa:** se paga nada más robarla."
          - >-
            **Movimiento:** antes de tirar o antes de apostar. Si ya has tirado, tu pregunta es la de la nueva casilla.
            Allí una E deja comprar, pero una S no da carta.
          - "**Otra pregunta:** una vez leída la carta y antes de que nadie responda. La apuesta se mantiene."
      - title: Cómo conseguir monedas
        picture: {piece: coin}
        width: 20
        text: Completa una vuelta, compra una en una casilla E o ten suerte con una carta.
      - title: Sin dinero
        picture: {piece: coin, side: back}
        width: 20
        text:
          - >-
            Un equipo sin dinero puede **vender una moneda al banco por $${rule-coin-resale}**. Está obligado a vender
            si debe pagar más de lo que tiene, o si entra sin dinero en una apuesta.
          - >-
            Un equipo que se queda sin dinero y sin monedas paga lo que pueda y **queda eliminado**. Si solo queda un equipo, gana.

  example:
    heading: Un turno de ejemplo
    colour: sequence
    blocks:
      - Juegan los Búhos, los Zorros y las Liebres. Les toca a los Búhos, que tienen a los Zorros a su izquierda.
      - title: Una apuesta valiente
        picture: {space: in-common}
        width: 20
        text: >-
          Los Búhos caen en ${deck-in-common}, en una casilla de $${bet-in-common}. Eligen a las Liebres y apuestan el
          máximo: cada equipo pone $${bet-in-common}. Leen las Liebres. La primera respuesta es demasiado general:
          «¡Incompleta!». Lo intentan de nuevo[[ con «${answer-in-common}»]] y se llevan todo el pozo.
      - title: Todos calculan
        picture: {space: approximation}
        width: 20
        text: >-
          Vuelven a tirar y llegan a ${deck-approximation}. Apuestan $${rule-bet-step}, y todos los equipos los
          ponen.[[ «${question-approximation}». La carta dice: ${answer-approximation}.]] El número de los Búhos es el
          más cercano, así que ganan el pozo y tiran otra vez.
      - title: Una moneda y un tropiezo
        picture: {space: shop}
        width: 20
        text: >-
          Ahora caen en una E y pagan al banco $${rule-coin-price} por una moneda. Apuestan $${rule-bet-step} contra las
          Liebres y fallan. Las Liebres se llevan el pozo, los Búhos conservan su moneda y los dados pasan a los Zorros.
      - title: En la ronda siguiente
        picture: {piece: coin}
        width: 20
        text: >-
          Los Búhos empiezan en esa E, pero ya no pueden comprar. Con su tirada pasan por ${board-start}: antes de
          apostar, cobran otra moneda y $${rule-start-toll} de cada uno de los otros equipos.

  family:
    heading: Para jugar en familia
    colour: in-common
    blocks:
      - >-
        En esta variante no hace falta acertarlo todo: basta con superar al rival. Apuesta como siempre. La carta se lee
        con la solución tapada, y **ambos equipos escriben su respuesta** y avisan al terminar.
      - points:
          - "**${deck-sequence} y ${deck-association}.** Gana el pozo quien acierte más elementos o más parejas."
          - "**${deck-in-common}.** Lo gana quien acierte. No hay segundo intento."
          - "**Si lo hacen igual de bien,** o igual de mal, lo gana el más rápido."
          - "**${deck-approximation}** no cambia."
      - Si ganas el pozo, sigues como tras un acierto. Si lo gana tu rival, pasa el turno.

  rulings:
    heading: Por si hay dudas
    colour: association
    run-on: true
    blocks:
      - points:
          - "**Se acaba un mazo.** Baraja sus descartes y forma otro. Las cartas guardadas no se devuelven."
          - >-
            **El pozo no se puede repartir exacto.** Se reparte de $${rule-bet-step} en $${rule-bet-step}. Lo que sobra
            queda en el tablero para quien gane la próxima ${deck-approximation}.
          - "**Un equipo tiene menos de $${rule-bet-step}.** La apuesta es todo lo que tenga."
          - "**Nuestro último dinero está en el pozo.** El equipo sigue en juego hasta que se resuelva la pregunta."
          - "**Una carta nos hace retroceder por ${board-start}.** No se cobra, ni tampoco al volver a cruzarla: cada vuelta paga una vez."
          - "**Ganamos en un pasadizo la última pregunta seguida.** Se puede cruzar, y después pasa el turno."
          - "**Un pasadizo nos deja en una E o una S.** Ni se compra ni se roba."
          - "**Perdemos en una E al final de un pasadizo.** Se puede comprar antes de retroceder."

  credits:
    heading: Créditos
    blocks:
      - {pictures: [{art: owl}], height: 40}
      - text: ["**${title}**[[ · versión ${version}]]", "${credits}", "${notice}"]
      - {title: Imágenes, list: picture-credits, small: true}

  summary:
    heading: De un vistazo
    blocks:
      - steps:
          - "**Tira** ${rule-dice dado|dados} y avanza."
          - "**Elige rival y apuesta,** hasta la cifra de tu casilla. Pagan ambos."
          - "**Responde.** Si aciertas, ganas el pozo y vuelves a tirar, hasta ${rule-turns-in-a-row pregunta seguida|preguntas seguidas}. Si fallas, lo gana tu rival y el turno pasa a la izquierda."
      - {picture: {space: sequence}, width: 11, text: "**${deck-sequence}.** Ordena todos los elementos."}
      - {picture: {space: association}, width: 11, text: "**${deck-association}.** Forma todas las parejas."}
      - {picture: {space: in-common}, width: 11, text: "**${deck-in-common}.** Di qué comparten. «Incompleta» da otro intento."}
      - {picture: {space: approximation}, width: 11, text: "**${deck-approximation}.** Todos pagan y escriben un número. Gana el más cercano."}
      - {picture: {space: start}, width: 11, text: "**${board-start}.** Cada vuelta da una moneda y $${rule-start-toll} de cada rival."}
      - {picture: {space: shop}, width: 11, text: "**E.** Puedes comprar una moneda por $${rule-coin-price}."}
      - {picture: {space: luck}, width: 11, text: "**S.** Roba una carta de ${deck-luck} antes de apostar."}
      - {picture: {passage: 1}, width: 11, text: "**${board-passage}.** Si ganas en la entrada, puedes cruzar. Si pierdes al final, retrocedes."}
      - {text: "**Gana quien reúna ${rule-coins-to-win moneda|monedas}.** ¿Sin dinero? Vende una por $${rule-coin-resale}.", boxed: true, colour: gilt}
