# The report of mazo simulate.
sim.title: '{{printable .title}}: {{.games}}, {{.seats}}{{with .variant}}, {{.}} version{{end}}, skill {{printf "%g" .skill}}, seed {{.seed}}'
sim.games:
  one: "{{.count}} game"
  other: "{{.count}} games"
sim.players:
  one: "{{.count}} player"
  other: "{{.count}} players"
sim.teams:
  one: "{{.count}} team"
  other: "{{.count}} teams"
sim.all-finished: "Every game finished."
sim.capped:
  one: "{{.finished}} finished. {{.count}} did NOT finish within {{.moves}} moves (the first was game {{.first}}),\nand no figure here includes them. Look at the board and the rule figures."
  other: "{{.finished}} finished. {{.count}} did NOT finish within {{.moves}} moves (the first was game {{.first}}),\nand no figure here includes them. Look at the board and the rule figures."
sim.minutes: "Length in minutes: typically {{.median}}, and 8 games in 10 take {{.low}} to {{.high}}"
sim.turns: "Length in turns: typically {{.median}}, and 8 games in 10 take {{.low}} to {{.high}}"
sim.wins: "Wins by seat: an even share is {{.share}}"
sim.player: "Player {{.number}}"
sim.team: "Team {{.number}}"
sim.decks: "Decks"
sim.cards: "cards"
sim.drawn: "drawn a game"
sim.lasts: "games it lasts"
sim.repeats: "repeats in a game"
sim.repeat-chance: "The chance that a question comes up twice in one game is {{.chance}}."
sim.pack-lasts: 'The pack lasts about {{printf "%.1f" .games}} games before a deck has no new questions left.'
sim.pack-too-small: "The pack does not last one game before a deck has no new questions left."
sim.grow: "Grow this deck first: {{printable .deck}}{{with .stage}}, starting with {{printable .}}{{end}}."
sim.assumptions: "The minutes leave out setting up, and assume:"
sim.scope: "This measures pacing, not the quality of the questions: bots do not read them."

# What takes time at a table.
sim.time-roll: "a roll"
sim.time-bet: "a bet"
sim.time-sequence: "a Sequence"
sim.time-association: "an Association"
sim.time-in-common: "an In common"
sim.time-approximation: "an Approximation"
sim.time-luck: "a Luck card"
sim.time-lap: "collecting at Start"
sim.time-individual: "an individual question"
sim.time-everyone: "an Everyone card"
sim.time-rebound: "each answer in a Rebound"
sim.time-challenge: "a Challenges card"
sim.time-final: "a final challenge"
