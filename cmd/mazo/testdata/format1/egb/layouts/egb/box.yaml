# What the box holds besides its decks. pieces.yaml draws each group.
pieces:
  - id: cover
    name: {en: Cover card, es: Carta de doble reverso}
    part: cards
    note:
      en: Lay it on the Individual pile to hide the top card.
      es: Ponla sobre el mazo de preguntas individuales para tapar la primera carta.
  - id: stage-token
    name: {en: End-of-stage token, es: Ficha de fin de etapa}
    note:
      en: Stack one for each player on the dashed circle at the end of its stage.
      es: Apila una por jugador en el círculo discontinuo del final de su etapa.
    variants:
      - {id: school, name: {en: School, es: Colegio}, count: 6}
      - {id: kiosk, name: {en: Kiosk, es: Quiosco}, count: 6}
      - {id: park, name: {en: Park, es: Parque}, count: 6}
      - {id: living-room, name: {en: Living room, es: Salón}, count: 6}
      - {id: bedroom, name: {en: Bedroom, es: Habitación}, count: 6}
  - id: flip-card
    name: {en: Flip card, es: Cromo de picar}
    note:
      en: For the park. Curve them a little, lay them picture down and slap them over with a cupped hand.
      es: Para el parque. Cúrvalos un poco, ponlos boca abajo y dales la vuelta de un golpe con la mano ahuecada.
    variants:
      - {id: rocket, name: {en: Rocket, es: Cohete}}
      - {id: sailboat, name: {en: Sailing boat, es: Velero}}
      - {id: butterfly, name: {en: Butterfly, es: Mariposa}}
      - {id: roller-skate, name: {en: Roller skate, es: Patín}}
      - {id: robot, name: Robot}
  - id: candy
    name: {en: Sweet, es: Chuchería}
    note:
      en: For the kiosk.
      es: Para el quiosco.
    variants:
      - {id: lollipop, name: {en: Lollipop, es: Piruleta}}
      - {id: toffee, name: {en: Toffee, es: Caramelo}}
      - {id: candy-cane, name: {en: Candy cane, es: Bastón}}
      - {id: gummy-bear, name: {en: Gummy bear, es: Osito}}
      - {id: chocolate, name: {en: Chocolate, es: Chocolatina}}
      - {id: liquorice, name: {en: Liquorice, es: Regaliz}}
      - {id: cola-bottle, name: {en: Cola bottle, es: Botellita}}
      - {id: fried-egg, name: {en: Fried egg, es: Huevo frito}}
      - {id: cherries, name: {en: Cherries, es: Cerezas}}
      - {id: watermelon, name: {en: Watermelon, es: Sandía}}
  - id: folder
    name: {en: Marker folder, es: Carpeta de fichas}
    note:
      en: With the five circles facing you, fold the narrow flap up and glue its two striped tabs round the back. Tokens slide into this pocket, and the cover folds down over them.
      es: Con los cinco círculos hacia ti, dobla hacia arriba la solapa estrecha y pega por detrás sus dos pestañas rayadas. Las fichas entran en ese bolsillo y la tapa se cierra sobre ellas.
    variants:
      - {id: star, name: {en: Star, es: Estrella}}
      - {id: heart, name: {en: Heart, es: Corazón}}
      - {id: bolt, name: {en: Lightning, es: Rayo}}
      - {id: moon, name: {en: Moon, es: Luna}}
      - {id: flower, name: {en: Flower, es: Flor}}
      - {id: fish, name: {en: Fish, es: Pez}}
  - id: sticker
    name: {en: Sticker, es: Pegatina}
    note:
      en: Glue each into a bottle cap or onto a counter, for a heavier pawn than the paper one.
      es: Pega cada una en una chapa o en una ficha si quieres un peón con más peso que el de papel.
    variants:
      - {id: star, name: {en: Star, es: Estrella}}
      - {id: heart, name: {en: Heart, es: Corazón}}
      - {id: bolt, name: {en: Lightning, es: Rayo}}
      - {id: moon, name: {en: Moon, es: Luna}}
      - {id: flower, name: {en: Flower, es: Flor}}
      - {id: fish, name: {en: Fish, es: Pez}}
  - id: pawn
    name: {en: Pawn, es: Peón}
    note:
      en: Fold all three lines away from you to make a tent, and glue the striped tab inside the base.
      es: Dobla las tres líneas hacia atrás para formar una tienda de campaña y pega la pestaña rayada por dentro de la base.
    variants:
      - {id: star, name: {en: Star, es: Estrella}}
      - {id: heart, name: {en: Heart, es: Corazón}}
      - {id: bolt, name: {en: Lightning, es: Rayo}}
      - {id: moon, name: {en: Moon, es: Luna}}
      - {id: flower, name: {en: Flower, es: Flor}}
      - {id: fish, name: {en: Fish, es: Pez}}
  - id: soldier
    name: {en: Soldier, es: Soldadito}
    note:
      en: For the bedroom. Fold and glue them like the pawns, and bring a marble of your own.
      es: Para la habitación. Se doblan y se pegan como los peones. La canica la pones tú.
    variants:
      - {id: salute, name: {en: Captain, es: Capitán}}
      - {id: flag, name: {en: Flag bearer, es: Abanderado}}
      - {id: binoculars, name: {en: Lookout, es: Vigía}}
      - {id: drum, name: {en: Drummer, es: Tamborilero}}
      - {id: radio, name: {en: Radio operator, es: Operador de radio}}
  - id: die
    name: {en: Die, es: Dado}
    note:
      en: Fold every line away from you and glue the striped tabs inside the cube. Close the 3 and the 4 last.
      es: Dobla todas las líneas hacia atrás y pega las pestañas rayadas por dentro del cubo. Cierra el 3 y el 4 al final.
  - id: board
    name: {en: Board, es: Tablero}
    part: board
    note:
      en: Join its sheets as their map shows, and mount them on cardboard if you can.
      es: Une sus hojas como indica el plano y, si puedes, pégalas sobre un cartón.
