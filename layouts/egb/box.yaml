# How long most games of four take, as mazo simulate has it.
minutes: [45, 75]
# What the box holds besides its decks. pieces.yaml draws each group.
pieces:
  - id: cover
    name: {word: piece-cover}
    part: cards
    note: {word: piece-cover-note}
  - id: stage-token
    name: {word: piece-stage-token}
    note: {word: piece-stage-token-note}
    variants:
      - {id: school, name: {word: stage-school}, count: 6}
      - {id: kiosk, name: {word: stage-kiosk}, count: 6}
      - {id: park, name: {word: stage-park}, count: 6}
      - {id: living-room, name: {word: stage-living-room}, count: 6}
      - {id: bedroom, name: {word: stage-bedroom}, count: 6}
  - id: flip-card
    name: {word: piece-flip-card}
    note: {word: piece-flip-card-note}
    variants:
      - {id: rocket, name: {word: flip-rocket}}
      - {id: sailboat, name: {word: flip-sailboat}}
      - {id: butterfly, name: {word: flip-butterfly}}
      - {id: roller-skate, name: {word: flip-roller-skate}}
      - {id: robot, name: {word: flip-robot}}
  - id: candy
    name: {word: piece-candy}
    note: {word: piece-candy-note}
    variants:
      - {id: lollipop, name: {word: candy-lollipop}}
      - {id: toffee, name: {word: candy-toffee}}
      - {id: candy-cane, name: {word: candy-candy-cane}}
      - {id: gummy-bear, name: {word: candy-gummy-bear}}
      - {id: chocolate, name: {word: candy-chocolate}}
      - {id: liquorice, name: {word: candy-liquorice}}
      - {id: cola-bottle, name: {word: candy-cola-bottle}}
      - {id: fried-egg, name: {word: candy-fried-egg}}
      - {id: cherries, name: {word: candy-cherries}}
      - {id: watermelon, name: {word: candy-watermelon}}
  - id: folder
    name: {word: piece-folder}
    note: {word: piece-folder-note}
    variants:
      - {id: star, name: {word: player-star}}
      - {id: heart, name: {word: player-heart}}
      - {id: bolt, name: {word: player-bolt}}
      - {id: moon, name: {word: player-moon}}
      - {id: flower, name: {word: player-flower}}
      - {id: fish, name: {word: player-fish}}
  - id: sticker
    name: {word: piece-sticker}
    note: {word: piece-sticker-note}
    variants:
      - {id: star, name: {word: player-star}}
      - {id: heart, name: {word: player-heart}}
      - {id: bolt, name: {word: player-bolt}}
      - {id: moon, name: {word: player-moon}}
      - {id: flower, name: {word: player-flower}}
      - {id: fish, name: {word: player-fish}}
  - id: pawn
    name: {word: piece-pawn}
    note: {word: piece-pawn-note}
    variants:
      - {id: star, name: {word: player-star}}
      - {id: heart, name: {word: player-heart}}
      - {id: bolt, name: {word: player-bolt}}
      - {id: moon, name: {word: player-moon}}
      - {id: flower, name: {word: player-flower}}
      - {id: fish, name: {word: player-fish}}
  - id: soldier
    name: {word: piece-soldier}
    note: {word: piece-soldier-note}
    variants:
      - {id: salute, name: {word: soldier-salute}}
      - {id: flag, name: {word: soldier-flag}}
      - {id: binoculars, name: {word: soldier-binoculars}}
      - {id: drum, name: {word: soldier-drum}}
      - {id: radio, name: {word: soldier-radio}}
  - id: die
    name: {word: piece-die}
    note: {word: piece-die-note}
  - id: board
    name: {word: piece-board}
    part: board
    note: {word: piece-board-note}
