# What the box holds besides its decks.
pieces:
  - id: cover
    name: {en: Cover card, es: Carta de doble reverso}
    part: cards
    note: {en: Lay it on the Individual pile to hide the top card., es: Ponla sobre el mazo Individual para tapar la primera carta.}
  - id: stage-token
    name: {en: End-of-stage token, es: Ficha de fin de etapa}
    variants:
      - {id: school, name: {en: School, es: Colegio}, count: 6}
      - {id: kiosk, name: {en: Kiosk, es: Quiosco}, count: 6}
      - {id: park, name: {en: Park, es: Parque}, count: 6}
      - {id: living-room, name: {en: Living room, es: Salón}, count: 6}
      - {id: bedroom, name: {en: Bedroom, es: Habitación}, count: 6}
  - id: flip-card
    name: {en: Flip card, es: Cromo de picar}
    count: 5
  - id: candy
    name: {en: Sweet, es: Chuchería}
    count: 10
  - id: folder
    name: {en: Marker folder, es: Carpeta de fichas}
    count: 6
  - id: sticker
    name: {en: Sticker, es: Pegatina}
    count: 6
  - id: pawn
    name: {en: Pawn, es: Peón}
    count: 6
  - id: soldier
    name: {en: Soldier, es: Soldadito}
    count: 5
  - id: die
    name: {en: Die, es: Dado}
  - id: board
    name: {en: Board, es: Tablero}
    part: board
