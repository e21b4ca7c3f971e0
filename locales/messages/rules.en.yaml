# What every rules engine says. A name is a player's or a team's, so no word may agree with its gender.
# Decks, stages and pieces are named as the cards print them, in the pack's language.
rules.as-written: "{{.text}}"

# Buttons.
rules.right: "Right"
rules.wrong: "Wrong"
rules.reveal: "Show the answer"

# The log.
rules.turn-began: "{{.name}} to play."
rules.rolled: "{{.name}} rolls {{.total}}."
rules.drew: "{{.name}} gets card {{.card}} ({{.deck}})."
rules.reshuffled: "The {{.deck}} deck has run out and is shuffled again."
rules.answered: "{{.name}} is right."
rules.missed: "{{.name}} is wrong."
rules.revealed: "Answer: {{.answer}}."
rules.won: "{{.name}} wins the game!"

# Why a match cannot start.
rules.players: "this game is for {{.least}} to {{.most}} players, not {{.players}}"
rules.too-many-names: "there are more names ({{.names}}) than seats ({{.players}})"
rules.no-variants: "this game has no variant called {{quote .variant}}, nor any other"
rules.unknown-variant: "this game has no variant called {{quote .variant}}, only {{join \", \" .variants}}"

# Why a move or a saved match is refused.
rules.illegal-move: "the rules do not allow that move now"
rules.other-bundle: "the match was saved with another bundle, or with another version of this one"
rules.newer-save: "the match was saved by a newer version of mazo"
rules.damaged-save: "the saved match is damaged"

# Why a bundle cannot be played.
rules.no-figures: "the game has no rule figures"
rules.unreadable-figures: "the rule figures cannot be read: {{.cause}}"
rules.figure-range: "the rule figure {{quote .figure}} is {{.value}}, and must be from {{.least}} to {{.most}}"
rules.no-board: "the game has no board"
rules.unknown-space: "space {{.space}} of the board has the type {{quote .type}}, for which there is no rule"
rules.empty-deck: "the {{.deck}} deck has no cards"
rules.deck-too-large: "the {{.deck}} deck has more than {{.most}} cards"
rules.unknown-effect: "card {{.card}} of the {{.deck}} deck has the effect {{quote .effect}}, for which there is no rule"
