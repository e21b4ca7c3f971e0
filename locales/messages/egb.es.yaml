# What must happen now.
egb.prompt-opening: "{{.name}} tira para ver quién empieza."
egb.prompt-roll: "{{.name}} tira el dado."
egb.prompt-question: "{{.reader}} le lee la pregunta a {{.name}}."
egb.prompt-rebound:
  one: "{{.name}} tiene 1 segundo para añadir algo nuevo a la lista."
  other: "{{.name}} tiene {{.count}} segundos para añadir algo nuevo a la lista."
egb.prompt-vote: "A la de tres, pulgar arriba quien lo haya hecho. ¿Hacia dónde apunta el de {{.name}}?"
egb.prompt-effect: "{{.name}} lee la carta y hace lo que dice."
egb.prompt-solo: "{{.name}} afronta este reto sin ayuda."
egb.prompt-group: "{{.name}} afronta este reto en grupo. Si lo superan, avanzan todos los que participen."
egb.prompt-guess: "Solo {{.name}} puede ver el secreto, y da las pistas. Quien lo adivine también avanza."
egb.prompt-imitate: "{{.name}} hace la imitación y los demás deciden si vale."
egb.prompt-at-end: "{{.name}} está al final de la etapa «{{.stage}}»: intento {{.attempt}} de {{.attempts}}."
egb.prompt-free-marker:
  one: "Tras 1 intento, {{.name}} se lleva la ficha y sigue adelante."
  other: "Tras {{.count}} intentos, {{.name}} se lleva la ficha y sigue adelante."
egb.prompt-exam:
  one: "{{.reader}} le lee la pregunta {{.question}} de {{.questions}} a {{.name}}, que lleva 1 acierto y necesita {{.need}}."
  other: "{{.reader}} le lee la pregunta {{.question}} de {{.questions}} a {{.name}}, que lleva {{.count}} aciertos y necesita {{.need}}."
egb.prompt-tv: "{{.name}} mira la imagen mientras {{.reader}} lee la pregunta."
egb.prompt-look:
  one: "{{.name}} tiene 1 segundo para mirar las chucherías."
  other: "{{.name}} tiene {{.count}} segundos para mirar las chucherías."
egb.prompt-candy:
  one: "Falta 1 chuchería. {{.name}} tiene que nombrar {{.need}}."
  other: "Faltan {{.count}} chucherías. {{.name}} tiene que nombrar {{.need}}."
egb.prompt-flip:
  one: "{{.name}} tiene 1 intento para voltear {{.need}} de los {{.of}} cromos."
  other: "{{.name}} tiene {{.count}} intentos para voltear {{.need}} de los {{.of}} cromos."
egb.prompt-marble:
  one: "A dos palmos de distancia, {{.name}} tiene 1 tiro de canica para darle a {{.need}} de los {{.of}} soldaditos."
  other: "A dos palmos de distancia, {{.name}} tiene {{.count}} tiros de canica para darle a {{.need}} de los {{.of}} soldaditos."
egb.prompt-won: "{{.name}} tiene todas las fichas y gana la partida."

# Buttons.
egb.move-roll: "Tirar el dado"
egb.move-name: "Ha dicho algo nuevo"
egb.move-stuck: "No sabe, repite o tarda"
egb.move-thumb-up: "Pulgar arriba"
egb.move-thumb-down: "Pulgar abajo"
egb.move-join: "{{.name}} participa"
egb.move-guessed: "{{.name}} lo ha adivinado"
egb.move-pass: "Reto superado"
egb.move-group-pass: "{{allOf .names}} lo han superado"
egb.move-all-pass: "Lo han superado entre todos"
egb.move-fail: "Reto no superado"
egb.move-roll-again: "Volver a tirar"
egb.move-skip-turn: "Perder un turno"
egb.move-forward:
  one: "Avanzar 1 casilla"
  other: "Avanzar {{.count}} casillas"
egb.move-back:
  one: "Retroceder 1 casilla"
  other: "Retroceder {{.count}} casillas"
egb.move-attempt: "Intentar la prueba"
egb.move-ready: "Ojos cerrados"
egb.move-score-candy:
  one: "1 acierto"
  other: "{{.count}} aciertos"
egb.move-score-flip:
  one: "1 cromo"
  other: "{{.count}} cromos"
egb.move-score-marble:
  one: "1 soldadito"
  other: "{{.count}} soldaditos"
egb.move-take-free: "Llevarse la ficha"

# The log.
egb.roll-tied: "Empate a {{.roll}}: quienes han empatado vuelven a tirar."
egb.passed-over: "La carta {{.card}} no tiene nada para {{.name}}, así que se descarta."
egb.named: "{{.name}} añade algo a la lista."
egb.failed: "{{.name}} no lo consigue."
egb.passed: "{{.name}} supera el reto."
egb.thumbs: "Pulgares: {{.up}} arriba y {{.down}} abajo."
egb.thumbs-tied: "Hay empate de pulgares, así que nadie avanza."
egb.moved-forward:
  one: "{{.name}} avanza 1 casilla."
  other: "{{.name}} avanza {{.count}} casillas."
egb.moved-back:
  one: "{{.name}} retrocede 1 casilla."
  other: "{{.name}} retrocede {{.count}} casillas."
egb.stayed: "{{.name}} no puede salir de la etapa y se queda donde está."
egb.will-miss: "{{.name}} perderá un turno."
egb.missed-turn: "{{.name}} pierde este turno."
egb.stopped: "{{.name}} se detiene al final de la etapa «{{.stage}}»."
egb.attempted: "{{.name}} afronta la prueba final (intento {{.attempt}})."
egb.took-away: "Faltaba: {{.name}}."
egb.scored:
  one: "{{.name}} logra 1 acierto y necesitaba {{.need}}."
  other: "{{.name}} logra {{.count}} aciertos y necesitaba {{.need}}."
egb.marked: "{{.name}} se lleva la ficha de la etapa «{{.stage}}»."

# Why a bundle cannot be played.
egb.space-out-of-order: "la casilla {{.space}} del tablero no es de la etapa que viene a continuación"
egb.no-end-space: "el tablero no tiene casilla final para la etapa {{quote .stage}}"
egb.no-final: "las reglas no indican ninguna prueba final para la etapa {{quote .stage}}"
egb.unknown-final: "no hay ninguna prueba final que se llame {{quote .challenge}}"
egb.too-few-candies:
  one: "la caja tiene 1 pieza en el grupo «candy» y en la prueba hay que retirar {{.of}}"
  other: "la caja tiene {{.count}} piezas en el grupo «candy» y en la prueba hay que retirar {{.of}}"
egb.unknown-kind: "la carta {{.card}} del mazo «{{.deck}}» es del tipo {{quote .kind}}, para el que no hay ninguna regla"
egb.unknown-mode: "la carta {{.card}} del mazo «{{.deck}}» tiene el modo {{quote .mode}}, para el que no hay ninguna regla"
egb.no-full-card:
  one: "el mazo «{{.deck}}» no tiene ninguna carta con al menos 1 pregunta"
  other: "el mazo «{{.deck}}» no tiene ninguna carta con al menos {{.count}} preguntas"
egb.no-cards-for-stages:
  one: "el mazo «{{.deck}}» no tiene cartas para la etapa {{allOf (quoteEach .stages)}}"
  other: "el mazo «{{.deck}}» no tiene cartas para las etapas {{allOf (quoteEach .stages)}}"
