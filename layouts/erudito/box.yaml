# What the box holds besides its decks.
pieces:
  - id: coin
    name: {en: Coin, es: Moneda}
    count: 16
  - id: banknote
    name: {en: Banknote, es: Billete}
    variants:
      - {id: "100", name: $100, value: 100, count: 40}
      - {id: "500", name: $500, value: 500, count: 16}
      - {id: "1000", name: $1000, value: 1000, count: 12}
  - id: pawn
    name: {en: Pawn, es: Peón}
    count: 4
  - id: die
    name: {en: Die, es: Dado}
    count: 2
  - id: board
    name: {en: Board, es: Tablero}
    part: board
