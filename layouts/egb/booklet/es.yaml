# El reglamento. En un paquete, deja solo las secciones que cambies: consulta docs/booklet.md.
cover:
  subtitle: Cómo se juega
  tagline: De ${rule-min-players} a ${rule-max-players} jugadores con buena memoria
  colour: individual
  pictures:
    - {card: individual}
    - {card: everyone, side: back}
    - {card: individual, side: back}
    - {card: challenges, side: back}
    - {card: exam}

sections:
  aim:
    heading: De vuelta a la infancia
    colour: individual
    blocks:
      - >-
        Te espera un día de clase en ${count-stages etapa|etapas}: ${stage-school}, ${stage-kiosk}, ${stage-park},
        ${stage-living-room} y ${stage-bedroom}. Avanzas con preguntas y retos, y al final de cada etapa una prueba
        te da su ficha.
      - title: Gana quien reúna primero las ${count-stages} fichas
        pictures: [{piece: stage-token}]
        height: 15
        boxed: true
      - {title: Contenido de la caja, list: contents}
      - {text: Hacen falta una canica y algo para contar segundos. Una chapa con su pegatina sirve de peón., small: true}

  set-up:
    heading: Preparación
    colour: school
    blocks:
      - {pictures: [{piece: board}], height: 86}
      - steps:
          - Coloca el **tablero** al alcance de todos.
          - >-
            Baraja cada **mazo** por separado y déjalo boca abajo, con sitio para sus descartes. El de ${deck-tv} va con
            la imagen hacia arriba. Tapa el de ${deck-individual} con la carta de doble reverso y roba siempre de debajo de ella.
          - Al final de cada etapa, apila sus **fichas** en el círculo discontinuo, una por jugador.
          - Deja cerca las **chucherías, los cromos, los soldaditos** y la canica.
          - Cada jugador toma una **carpeta** para sus fichas y pone el **peón** del mismo dibujo en ${board-start}.
          - Todos tiran el **dado**. Empieza el número más alto; quienes empaten en él repiten. El turno pasa **hacia la derecha**.

  turn:
    heading: Tu turno
    colour: living-room
    blocks:
      - >-
        **Tira el dado y avanza tu peón** otras tantas casillas, siguiendo las flechas. En una casilla caben varios
        peones. Lo que ocurre depende de dónde caigas.
      - title: Casilla en blanco
        picture: {space: empty}
        text: >-
          El jugador de tu izquierda roba del mazo de **${deck-individual}** y te la lee. Cada vez que aciertas,
          vuelves a tirar. Si fallas, termina tu turno.
      - title: ${deck-everyone}
        picture: {space: everyone}
        text: Roba de ese mazo y lee en voz alta. Participa toda la mesa, y después termina tu turno.
      - title: ${deck-challenges}
        picture: {space: challenge}
        text: Roba de ese mazo y haz lo que diga. Después termina tu turno, salvo que la carta te deje volver a tirar.
      - title: ${board-end}
        picture: {space: end}
        text: Detente aquí aunque te sobren puntos, y pasa el dado. En tu próximo turno, en vez de tirar, harás la prueba de la etapa.
      - title: ¿Qué línea se lee?
        boxed: true
        picture: {card: individual}
        width: 30
        text:
          - >-
            Las cartas de estos mazos tienen una línea por etapa, con su color y su dibujo. Solo se juega la de **la etapa
            de quien tiene el turno**. Si la carta no la trae, roba otra.
          - Cada carta se descarta después de jugarla.

  individual:
    heading: ${deck-individual}
    colour: individual
    blocks:
      - >-
        Estas son solo para ti. Quien lee no te deja ver la carta y se calla la respuesta, que va **en negrita**.
        Si aciertas, vuelves a tirar.
      - title: ${kind-remember}
        text: Una pregunta directa sobre las cosas con las que crecimos.
        pictures: [{entry: individual, kind: remember}]
      - title: ${kind-odd-one-out}
        text: Oirás una lista corta. Di qué elemento no encaja con los demás.
        pictures: [{entry: individual, kind: odd-one-out}]
      - title: ${kind-complete}
        text: A una frase conocida le faltan palabras. Rellena el hueco.
        pictures: [{entry: individual, kind: complete}]

  everyone:
    heading: ${deck-everyone}
    colour: everyone
    blocks:
      - Participan todos, esté donde esté su peón. Pase lo que pase, después cambia el turno.
      - title: ${kind-rebound}
        steps:
          - Lee el tema, sin los ejemplos, y di algo que encaje en él.
          - Siguiendo hacia la derecha, cada jugador tiene **${rule-rebound-seconds segundo|segundos}** para decir algo nuevo.
          - Pierde el primero que agote el tiempo, repita o se equivoque. **Todos los demás avanzan ${rule-step casilla|casillas}.**
        pictures: [{entry: everyone, kind: rebound}]
        height: 27
      - title: ${kind-majority}
        steps:
          - Lee la pregunta. Todos extienden el puño.
          - "A tu señal, todos sacan el pulgar a la vez: arriba es sí y abajo es no. ¡Sin mentir!"
          - "**El bando más numeroso avanza ${rule-step casilla|casillas}**, sea el del sí o el del no. Si hay empate, nadie se mueve."
        pictures: [{entry: everyone, kind: majority}]
        height: 27

  challenges:
    heading: ${deck-challenges}
    colour: challenges
    blocks:
      - title: ${kind-challenge}
        text: >-
          Léelo e inténtalo. Si sale bien, **quienes lo han hecho avanzan ${rule-step casilla|casillas}**. Si no, nadie
          se mueve. En ambos casos termina tu turno. La carta dice de qué clase es:
        points:
          - "**${mode-solo}.** Lo haces tú, y solo avanzas tú."
          - "**${mode-imitate}.** Tú actúas, y los demás deciden si vale."
          - "**${mode-group}.** La carta dice quién te acompaña. Avanzan todos los que participan."
          - "**${mode-guess}.** No leas el secreto, y da las pistas. Avanzas tú, y también quien lo adivine."
        pictures: [{entry: challenges, kind: challenge}]
        height: 27
      - title: ${kind-effect}
        text: >-
          Buena o mala suerte: avanzas, retrocedes, vuelves a tirar o pierdes tu próximo turno. Solo sigues jugando si
          vuelves a tirar.
        pictures: [{entry: challenges, kind: effect}]
        height: 27
      - boxed: true
        text: >-
          **Cuando una carta mueve tu peón,** no robas nada por la casilla a la que llega. Ninguna carta te saca de tu
          etapa, ni hacia atrás ni más allá de su final.

  tests:
    heading: El final de una etapa
    colour: park
    blocks:
      - boxed: true
        text: "Si empiezas el turno en la última casilla de una etapa, no tires: haz su prueba."
        points:
          - "**Si la superas,** guarda la ficha en tu carpeta y tira en el acto para entrar en la etapa siguiente."
          - "**Si no,** termina tu turno. Lo intentarás otra vez en el próximo."
          - "**Tras ${rule-attempts fallo|fallos},** en tu turno siguiente te llevas la ficha gratis y tiras."
      - {title: "${stage-school}: el examen", pictures: [{art: scenery-school}], colour: school}
      - picture: {card: exam}
        width: 20
        text:
          - >-
            El jugador de tu izquierda roba del mazo de **${deck-exam}** y te hace, una tras otra,
            ${rule-finals-school-of pregunta|preguntas}.
          - Apruebas con **${rule-finals-school-need acierto|aciertos}** o más.
      - {title: "${stage-kiosk}: ¿qué falta?", pictures: [{art: scenery-kiosk}], colour: kiosk}
      - text: >-
          Extiende las ${count-candy} chucherías y míralas durante ${rule-finals-kiosk-seconds segundo|segundos}. Cierra
          los ojos mientras otro jugador esconde ${rule-finals-kiosk-of}. Al abrirlos, debes **nombrar
          ${rule-finals-kiosk-need} que falten**.
        pictures: [{piece: candy}]
      - {title: "${stage-park}: los cromos", pictures: [{art: scenery-park}], colour: park}
      - text: >-
          Curva un poco ${rule-finals-park-of cromo|cromos} y ponlos boca abajo. Golpéalos con la mano ahuecada: tienes
          ${rule-finals-park-tries intento|intentos} para **voltear ${rule-finals-park-need}**.
        pictures: [{piece: flip-card}]
        height: 17
      - {title: "${stage-living-room}: frente a la tele", pictures: [{art: scenery-living-room}], colour: living-room}
      - text: >-
          El jugador de tu izquierda te enseña la imagen de una carta de **${deck-tv}** y lee la pregunta de la otra
          cara. Debes **acertarla**.
        pictures: [{card: tv, side: back, turn: 90}, {card: tv, turn: 270}]
        height: 25
      - {title: "${stage-bedroom}: la última batalla", pictures: [{art: scenery-bedroom}], colour: bedroom}
      - text: >-
          Pon en fila ${rule-finals-bedroom-of soldadito|soldaditos} y lanza la canica desde un par de palmos. Tienes
          ${rule-finals-bedroom-tries tiro|tiros} para **darles a ${rule-finals-bedroom-need}**. Es la última ficha:
          **si te la llevas, aunque sea gratis, ganas.**

  example:
    heading: Una ronda de ejemplo
    colour: kiosk
    blocks:
      - Ana, Bruno y Carla están en la etapa ${stage-school}. Ana tiene a Bruno a su derecha y a Carla a su izquierda.
      - title: Ana acierta y repite
        picture: {space: empty}
        text: >-
          Ana cae en una casilla en blanco, así que Carla roba y le lee.[[ «${question-remember}». Ana responde:
          «${answer-remember}».]] Acierta y vuelve a tirar.
      - title: Juega toda la mesa
        picture: {space: everyone}
        text: >-
          Esta vez le sale «${kind-rebound}»[[, con el tema «${question-rebound}»]]. Responden Ana, Bruno, Carla y otra
          vez Ana, pero Bruno se queda en blanco. Ana y Carla avanzan ${rule-step casilla|casillas} y no roban nada.
          Termina el turno de Ana.
      - title: Bruno tiene que parar
        picture: {space: end}
        text: La tirada de Bruno lo llevaría más allá del final de la etapa. Se detiene en la última casilla y pasa el dado.
      - title: Carla sale a escena
        picture: {space: challenge}
        text: >-
          La carta de Carla pide una imitación. Ana y Bruno la dan por buena, así que avanza
          ${rule-step casilla|casillas} y le pasa el dado a Ana.
      - title: Bruno se examina
        picture: {piece: stage-token, variant: school}
        text: >-
          Cuando vuelve a tocarle, Bruno no tira. Ana, que está a su izquierda, le lee el examen, y él acierta
          ${rule-finals-school-need} de ${rule-finals-school-of}. Guarda la ficha y tira de inmediato para entrar en la
          etapa ${stage-kiosk}.

  rulings:
    heading: Por si hay dudas
    colour: bedroom
    blocks:
      - points:
          - "**Se acaba un mazo.** Baraja sus descartes y forma otro."
          - "**Una carta me lleva al final de mi etapa.** Te detienes allí, como siempre, y haces la prueba en tu próximo turno."
          - "**Gano un avance mientras espero al final de una etapa.** No te mueves. Solo la ficha te deja pasar."
          - "**Una carta me hace retroceder y acabo de entrar en la etapa.** Como mucho vuelves a su primera casilla."
          - "**¿Quién ha participado en un reto en grupo?** Lo dice la carta y, si no queda claro, lo decide la mesa."
          - >-
            **A un examen le faltan preguntas.** Sigues necesitando ${rule-finals-school-need acierto|aciertos}. Si no
            tiene tantas, roba otro.
          - "**¿Vale esa respuesta?** Lo deciden los demás jugadores."

  credits:
    heading: Créditos
    colour: exam
    run-on: true
    blocks:
      - text: ["**${title}**[[ · versión ${version}]]", "${credits}", "${notice}"]
      - {title: Imágenes, list: picture-credits, small: true}

  summary:
    heading: De un vistazo
    colour: individual
    blocks:
      - "**Tira, avanza y juega la línea de tu etapa.** El turno pasa a la derecha."
      - picture: {space: empty}
        width: 11
        text: "**${deck-individual}.** Lee el jugador de tu izquierda. Si aciertas, vuelves a tirar. Si fallas, termina tu turno."
      - picture: {space: everyone}
        width: 11
        text: "**${deck-everyone}.** ${kind-rebound}: avanzan ${rule-step} todos menos quien pierde. ${kind-majority}: avanza ${rule-step} el bando más numeroso."
      - picture: {space: challenge}
        width: 11
        text: "**${deck-challenges}.** Quienes superan un reto avanzan ${rule-step}. Un efecto se cumple tal cual."
      - picture: {space: end}
        width: 11
        text: "**${board-end}.** Detente, y haz la prueba en tu próximo turno. Si la superas, toma la ficha y tira. Tras ${rule-attempts fallo|fallos}, es gratis."
      - title: Las pruebas
      - picture: {piece: stage-token, variant: school}
        width: 9
        text: "**${stage-school}.** Acierta ${rule-finals-school-need} de ${rule-finals-school-of} preguntas del examen."
      - picture: {piece: stage-token, variant: kiosk}
        width: 9
        text: "**${stage-kiosk}.** Mira ${rule-finals-kiosk-seconds segundo|segundos} y nombra ${rule-finals-kiosk-need chuchería que falte|chucherías que falten}."
      - picture: {piece: stage-token, variant: park}
        width: 9
        text: "**${stage-park}.** Voltea ${rule-finals-park-need} de ${rule-finals-park-of} cromos en ${rule-finals-park-tries intento|intentos}."
      - picture: {piece: stage-token, variant: living-room}
        width: 9
        text: "**${stage-living-room}.** Acierta la pregunta sobre la imagen."
      - picture: {piece: stage-token, variant: bedroom}
        width: 9
        text: "**${stage-bedroom}.** Dales a ${rule-finals-bedroom-need} de ${rule-finals-bedroom-of} soldaditos en ${rule-finals-bedroom-tries tiro|tiros}."
      - {text: "**Gana quien reúna primero las ${count-stages} fichas.**", boxed: true}
