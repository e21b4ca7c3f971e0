# What every rules engine says. A name is a player's or a team's, so no word may agree with its gender.
# Decks, stages and pieces are named as the cards print them, in the pack's language.
rules.as-written: "{{.text}}"

# Buttons.
rules.right: "Acierto"
rules.wrong: "Fallo"
rules.reveal: "Mostrar la respuesta"

# The log.
rules.turn-began: "Turno de {{.name}}."
rules.rolled: "{{.name}} saca un {{.total}}."
rules.drew: "{{.name}} roba la carta {{.card}} ({{.deck}})."
rules.reshuffled: "El mazo «{{.deck}}» se ha agotado y se vuelve a barajar."
rules.answered: "{{.name}} acierta."
rules.missed: "{{.name}} falla."
rules.revealed: "Respuesta: {{.answer}}."
rules.won: "¡{{.name}} gana la partida!"

# Why a match cannot start.
rules.players: "este juego admite de {{.least}} a {{.most}} jugadores, no {{.players}}"
rules.too-many-names: "hay más nombres ({{.names}}) que puestos ({{.players}})"
rules.no-variants: "este juego no tiene la variante {{quote .variant}} ni ninguna otra"
rules.unknown-variant: "este juego no tiene la variante {{quote .variant}}, solo {{allOf .variants}}"

# Why a move or a saved match is refused.
rules.illegal-move: "las reglas no permiten esa jugada ahora"
rules.other-bundle: "la partida se guardó con otro paquete de juego o con otra versión de este"
rules.newer-save: "la partida se guardó con una versión más reciente de mazo"
rules.damaged-save: "la partida guardada está dañada"

# Why a bundle cannot be played.
rules.no-figures: "al juego le faltan los valores de sus reglas"
rules.unreadable-figures: "no se pueden leer los valores de las reglas: {{.cause}}"
rules.figure-range: "el valor {{quote .figure}} de las reglas es {{.value}} y debe estar entre {{.least}} y {{.most}}"
rules.no-board: "el juego no tiene tablero"
rules.unknown-space: "la casilla {{.space}} del tablero es del tipo {{quote .type}}, para el que no hay ninguna regla"
rules.empty-deck: "el mazo «{{.deck}}» no tiene cartas"
rules.deck-too-large: "el mazo «{{.deck}}» tiene más de {{.most}} cartas"
rules.unknown-effect: "la carta {{.card}} del mazo «{{.deck}}» tiene el efecto {{quote .effect}}, para el que no hay ninguna regla"
