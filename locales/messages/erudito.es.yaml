# Money is written as the banknotes print it, $100, in every language.

# What must happen now.
erudito.prompt-roll: "{{.name}} tira los dados: turno {{.turn}} de un máximo de {{.turns}}."
erudito.prompt-category: "{{.name}} está en la Salida y elige la categoría."
erudito.prompt-rival: "{{.deck}}: {{.name}} elige rival."
erudito.prompt-bet: "{{.deck}}: {{.name}} fija la apuesta contra {{.rival}}."
erudito.prompt-bet-all: "{{.deck}}: {{.name}} fija la apuesta que pagan todos los equipos."
erudito.prompt-question: "{{.reader}} le lee la carta a {{.name}}."
erudito.prompt-complete: "{{.name}} tiene otra oportunidad para concretar."
erudito.prompt-estimate: "Cada equipo anota un número. ¿Cuál ha anotado {{.name}}?"
erudito.prompt-score: "Los dos equipos escriben su respuesta y avisan al terminar. ¿Cómo le ha ido a {{.name}}?"
erudito.prompt-faster: "Los equipos han empatado. ¿Cuál terminó antes?"
erudito.prompt-buy: "{{.name}} todavía puede comprar aquí una moneda."
erudito.prompt-passage:
  one: "{{.name}} puede avanzar 1 casilla por el pasadizo."
  other: "{{.name}} puede avanzar {{.count}} casillas por el pasadizo."
erudito.prompt-won:
  one: "{{.name}} tiene 1 moneda y gana la partida."
  other: "{{.name}} tiene {{.count}} monedas y gana la partida."
erudito.prompt-last-team: "{{.name}} es el único equipo que queda y gana la partida."

# Buttons.
erudito.move-roll: "Tirar los dados"
erudito.move-challenge: "Desafiar a {{.name}}"
erudito.move-bet: "Apostar ${{.amount}}"
erudito.move-incomplete: "Incompleta"
erudito.move-estimate: "Escribir el número"
erudito.move-score:
  one: "1 acierto"
  other: "{{.count}} aciertos"
erudito.move-faster: "{{.name}} terminó antes"
erudito.move-play: "Jugar {{.card}}: {{.effect}}"
erudito.move-buy: "Comprar una moneda por ${{.amount}}"
erudito.move-sell: "Vender una moneda por ${{.amount}}"
erudito.move-passage: "Ir por el pasadizo"
erudito.move-continue: "Continuar"

# What a luck card does. Each stands by itself after a colon.
erudito.effect-coin: "llevarse una moneda"
erudito.effect-question: "cambiar de pregunta"
erudito.effect-forward:
  one: "avanzar 1 casilla"
  other: "avanzar {{.count}} casillas"
erudito.effect-back:
  one: "retroceder 1 casilla"
  other: "retroceder {{.count}} casillas"
erudito.effect-take: "cobrar ${{.amount}} del banco"
erudito.effect-pay-bank: "pagar ${{.amount}} al banco"
erudito.effect-collect: "cobrar ${{.amount}} de cada rival"
erudito.effect-pay-rivals: "pagar ${{.amount}} a cada rival"

# The log.
erudito.lapped: "{{.name}} llega a la Salida y se lleva una moneda."
erudito.staked: "{{.name}} apuesta ${{.amount}} contra {{.rival}}."
erudito.staked-all: "{{.name}} apuesta ${{.amount}} contra todos los equipos."
erudito.too-vague: "{{.name}} da una respuesta incompleta."
erudito.scored:
  one: "{{.name}} tiene 1 acierto."
  other: "{{.name}} tiene {{.count}} aciertos."
erudito.quicker: "{{.name}} terminó antes."
erudito.estimated: "{{.name}} dice {{.guess}}."
erudito.took-pot: "{{.name}} se lleva ${{.amount}} del pozo."
erudito.left-over:
  one: "Queda $1 en el tablero para la próxima aproximación."
  other: "Quedan ${{.count}} en el tablero para la próxima aproximación."
erudito.received: "{{.name}} cobra ${{.amount}} del banco."
erudito.paid: "{{.name}} le paga ${{.amount}} a {{.rival}}."
erudito.paid-bank: "{{.name}} paga ${{.amount}} al banco."
erudito.bought: "{{.name}} compra una moneda por ${{.amount}}."
erudito.sold: "{{.name}} vende una moneda por ${{.amount}}."
erudito.played: "{{.name}} juega una carta de suerte: {{.effect}}."
erudito.no-luck: "{{.name}} se queda sin carta de suerte, porque todas están en manos de los equipos."
erudito.passage-forward:
  one: "{{.name}} avanza 1 casilla por el pasadizo."
  other: "{{.name}} avanza {{.count}} casillas por el pasadizo."
erudito.passage-back:
  one: "{{.name}} retrocede 1 casilla por el pasadizo."
  other: "{{.name}} retrocede {{.count}} casillas por el pasadizo."
erudito.went-out: "{{.name}} no tiene dinero ni monedas y queda fuera de la partida."

# Why a bundle cannot be played.
erudito.not-a-loop: "el tablero debe ser un circuito cerrado que empiece en la casilla de salida"
erudito.bet-range: "la casilla {{.space}} del tablero necesita una apuesta máxima de entre 1 y {{.most}}"
erudito.unknown-category: "la casilla {{.space}} del tablero es de la categoría {{quote .category}}, para la que no hay ninguna regla"
erudito.bad-passage: "el pasadizo de la casilla {{.from}} a la {{.to}} debe ir hacia delante y no tocar la casilla de salida"
erudito.wrong-form: "la carta {{.card}} del mazo «{{.deck}}» debe tener una sola entrada, con la forma de respuesta {{quote .form}}"
erudito.no-number: "la carta {{.card}} del mazo «{{.deck}}» no tiene un número como respuesta"
erudito.amount-too-large: "la carta {{.card}} del mazo «{{.deck}}» tiene una cantidad que supera el límite de {{.most}}"
