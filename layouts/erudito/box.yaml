# How long most games of four take, as mazo simulate has it.
minutes: [40, 75]
# What the box holds besides its decks. pieces.yaml draws each group.
pieces:
  - id: coin
    name: {word: piece-coin}
    count: 16
    note: {word: piece-coin-note}
  - id: banknote
    name: {word: piece-banknote}
    note: {word: piece-banknote-note}
    variants:
      - {id: "100", name: $100, value: 100, count: 40}
      - {id: "500", name: $500, value: 500, count: 16}
      - {id: "1000", name: $1000, value: 1000, count: 12}
  - id: pawn
    name: {word: piece-pawn}
    note: {word: piece-pawn-note}
    variants:
      - {id: quill, name: {word: team-quill}}
      - {id: globe, name: {word: team-globe}}
      - {id: hourglass, name: {word: team-hourglass}}
      - {id: column, name: {word: team-column}}
  - id: die
    name: {word: piece-die}
    count: 2
    note: {word: piece-die-note}
  - id: board
    name: {word: piece-board}
    part: board
    note: {word: piece-board-note}
