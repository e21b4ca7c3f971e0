# What the box holds besides its decks. pieces.yaml draws each group.
pieces:
  - id: coin
    name: {en: Coin, es: Moneda}
    count: 16
    note:
      en: They start in the bank.
      es: Empiezan en la banca.
  - id: banknote
    name: {en: Banknote, es: Billete}
    note:
      en: Give each team one $1000, one $500 and five $100. The bank keeps the rest and gives change.
      es: Da a cada equipo uno de $1000, uno de $500 y cinco de $100. La banca guarda el resto y da cambio.
    variants:
      - {id: "100", name: $100, value: 100, count: 40}
      - {id: "500", name: $500, value: 500, count: 16}
      - {id: "1000", name: $1000, value: 1000, count: 12}
  - id: pawn
    name: {en: Pawn, es: Peón}
    note:
      en: Fold all three lines away from you to make a tent, and glue the striped tab inside the base.
      es: Dobla las tres líneas hacia atrás para formar una tienda de campaña y pega la pestaña rayada por dentro de la base.
    variants:
      - {id: quill, name: {en: Quill, es: Pluma}}
      - {id: globe, name: {en: Globe, es: Globo}}
      - {id: hourglass, name: {en: Hourglass, es: Reloj de arena}}
      - {id: column, name: {en: Column, es: Columna}}
  - id: die
    name: {en: Die, es: Dado}
    count: 2
    note:
      en: Fold every line away from you and glue the striped tabs inside the cube. Close the 3 and the 4 last.
      es: Dobla todas las líneas hacia atrás y pega las pestañas rayadas por dentro del cubo. Cierra el 3 y el 4 al final.
  - id: board
    name: {en: Board, es: Tablero}
    part: board
    note:
      en: Join its sheets as their map shows, and mount them on cardboard if you can.
      es: Une sus hojas como indica el plano y, si puedes, pégalas sobre un cartón.
