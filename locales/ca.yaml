# Catalan, model-translated. en.yaml explains the keys.
headers: es
quotes: {open: «, close: »}

numbers:
  decimal: ","
  thousands: "."
  group-from: 4
  year-units: any, aC, dC
  percent-units: per cent, percentatge

truth: {"true": CERT, "false": FALS, "yes": sí, "no": "no"}

dates:
  months: gener febrer març abril maig juny juliol agost setembre octubre novembre desembre
  short-months: gen. febr. març abr. maig juny jul. ag. set. oct. nov. des.
  weekdays: diumenge dilluns dimarts dimecres dijous divendres dissabte
  short-weekdays: dg. dl. dt. dc. dj. dv. ds.
  am: a. m.
  pm: p. m.
  long: dddd, d "de" mmmm "de" yyyy
  joiners: de del les
  contractions: de abr=d’abr, de ag=d’ag, de oct=d’oct

clues:
  words: els dels pel amb per va van és són què qui quin quina quins quines quan quant quants quantes aquest aquesta aquests diu té més
  headers: pregunta preguntes enunciat resposta respostes solucio opcio opcions correcta incorrecta incorrectes categoria dificultat
  marks: l·l

options:
  all: totes tots tot qualsevol
  both: ambdues ambdos
  some: algunes alguns alguna algun diverses diversos mes
  count: una un dues dos tres quatre
  none: cap res
  these: aquestes aquests elles ells esmentades esmentats citades citats
  above: anterior anteriors dalt previes previs precedents
  below: seguent seguents sota baix
  ordinal: >-
    primera primer primeres primers segona segon tercera tercer quarta quart cinquena cinque
    ultima ultim ultimes ultims darrera darrer darreres darrers 1a 2a 3a 4a 1r 2n 3r 4t
  option: opcio opcions resposta respostes alternativa alternatives afirmacions
  article: el la els les l'
  and: i o ni tant com
  only: nomes sols solament unicament
  except: excepte menys tret llevat
  wrong: falsa falses fals falsos incorrecta incorrectes incorrecte
  same: igual
  other: de d' dels que es son hi ha pero no correcta correctes correcte certa certes valida valides

print:
  margin:
    sheet-number: full ${number} de ${total}
    front: anvers
    back: revers
    front-and-back: anvers i revers
  assembly:
    title: Com muntar el joc
    contents-title: Què hi ha a la capsa
    use-thick-card: Fes servir la cartolina més gruixuda que admeti la impressora.
    actual-size: Imprimeix a mida real (100 %), mai amb "ajusta a la pàgina".
    long-edge-step: Imprimeix les cartes i les peces a doble cara, girant per la vora llarga. Imprimeix el tauler a una cara.
    short-edge-step: Imprimeix les cartes i les peces a doble cara, girant per la vora curta. Imprimeix el tauler a una cara.
    fold-step: Imprimeix a una cara. Plega per la meitat cada full marcat "anvers i revers", amb la part impresa cap enfora, i enganxa’l. Enganxa cada pàgina marcada "revers" darrere de l’anterior.
    fronts-step: Imprimeix a una cara. Aquests fitxers no tenen reversos.
    cut-step: "Talla per l’anvers: les cartes de marca a marca, i les peces per les línies contínues. Marca cada línia discontínua abans de plegar-la."
    cut-key: tallar
    fold-key: plegar
  map:
    title: plànol dels fulls
    board-size: El tauler fa ${size} i ocupa ${sheets} fulls. Cada full porta el nom al marge.
    one-side: Fes servir una sola cara del paper.
    cut-joins: Col·loca els fulls com es mostra a dalt. Talla’ls per les línies contínues que passen pels rombes.
    lay-tiles: A partir d’A1, enganxa cada vora tallada sobre la línia discontínua del full veí, de manera que s’ajuntin les meitats de cada rombe. El dibuix continua ${overlap} mm per sota.
    trim-board: Si vols, enganxa el conjunt sobre un cartró. Retalla’l pel contorn.
  calibration:
    title: Calibratge de la impressora
    ruler-step: Després posa un regle sobre aquest. Si no coincideixen, la impressora escala la pàgina i les cartes sortiran d’una altra mida.
    edge-title: Com mesurar la vora imprimible
    read-edges: Hi ha barres grises a cada vora de la pàgina. Anota, a cada vora, el número més baix amb la punta negra de la barra sencera.
    give-margin: El més alt dels quatre números és el marge de la impressora, en mil·límetres. Si és 13, posa 13 com a marge en imprimir
    other-lines: Les línies llargues sense número es llegeixen des de l’altra cara.
    margin-frame: El marc discontinu és el teu marge de ${margin} mm. Si en surten els quatre costats, el marge és suficient.
    vernier-title: Com alinear reversos i anversos
    hold-to-light: Posa el full contra una finestra, amb aquesta cara cap a tu i el text del dret.
    read-scales: A cada escala, busca la línia que continua recta en una línia de l’altra cara i anota’n el número.
    give-offset: Indica els dos números, amb els seus signes, en imprimir. X mou els reversos cap a la dreta, i Y cap avall.
  shop:
    title: Especificacions d’una capsa
    item-column: Element
    count-column: Quantitat
    size-column: Mida final
    sides-column: Cares
    file-column: Fitxer
    file-page: ${file}, pàgina ${page}
    file-pages: ${file}, pàgines ${first} a ${last}
    boards-of-size: ${count} planxes de ${size}
    board-of-size: ${count} planxa de ${size}
    die-file: encuny a ${file}
    booklet: Reglament
    booklet-binding: pàgines soltes en ordre de lectura, per grapar a cavall
    files-title: Sobre els fitxers
    pages: Cada pàgina és una cara, amb ${bleed} mm de sang, TrimBox i BleedBox. Cada revers segueix el seu anvers, girat d’esquerra a dreta. Les fonts van incrustades.
    colour: "El negre és només K al 100 % (DeviceCMYK). Els altres colors i les imatges són RGB o gris sense perfil: convertiu-los com a sRGB. No hi ha sobreimpressió. Els fitxers no són PDF/X."
    dies: Els fitxers que acaben en ${suffix} contenen l’encuny del fitxer del mateix nom, en la tinta plana ${spot}. Les línies contínues són talls i les discontínues, fesos. A les planxes, els talls disten almenys ${gap} mm entre si i de la vora.
  inks:
    colour: "Els fitxers són PDF/X-1a:2003, separats per al perfil ${profile}, que porten incrustat. La cobertura total de tinta no passa del ${limit} %. El text negre és només K, i sobreimprimeix sempre que no superi aquest límit. Les línies d’encuny sobreimprimeixen. No hi ha transparències."
    out-of-reach: "La màquina no arriba a aquests colors de la marca, i imprimeix els més propers: ${colours}."
    board: "El tauler és per contracolar, i porta ${bleed} mm de sang per folrar el cantell. El seu encuny mostra els plecs, si n’hi ha."
    vendor-pages: "Les cartes tenen les mides de ${vendor}, en vertical i amb ${bleed} mm de sang. Cada revers va abans del seu anvers. Les fonts estan incrustades."
  packing:
    name: "Capsa"
    players: "${fewest}–${most} jugadors"
    minutes: "${fewest}–${most} min"
    contents: "Contingut"
    card-count: "${count} cartes"
    card: "Carta"
    expansion: "Expansió"
    needs-base: "Cal el joc base"
    booklet: "Reglament"
    item: "${count} × ${name}"
    lid: "Tapa de la capsa"
    base: "Fons de la capsa"
    tray: "folra una safata de ${size} per fora, de cartró gris de ${board} mm, amb ${turn} mm de gira"
    glue: "enganxar"
    title: "Com muntar els estoigs"
    sized-for: "Els estoigs estan calculats per a cartes de ${stock} mm de gruix, sense fundes. Per saber el de les teves, mesura’n una pila de deu i divideix per deu; indica’l com a gruix en imprimir."
    cut-step: "Talla per les línies contínues. Marca cada línia discontínua i plega-la amb la impressió cap enfora."
    glue-step: "Enganxa la tira blanca llarga per dins del lateral oposat. A baix, plega les dues solapes petites i després la blanca, i enganxa-hi l’última a sobre."
    close-step: "Posa-hi les cartes, plega les dues solapes de dalt i tanca la tapa amb la llengüeta."

games:
  trivia:
    name: Preguntes i respostes
    deck-questions: Preguntes
    kind-open: Pregunta oberta
    kind-choice: Pregunta amb opcions
    answer-label: Resposta

  classic:
    name: Preguntes clàssiques
    deck-questions: Preguntes
    kind-open: Pregunta oberta
    kind-choice: Pregunta amb opcions
    answers-label: Respostes

  egb:
    stage-school: Escola
    stage-kiosk: Quiosc
    stage-park: Parc
    stage-living-room: Sala d’estar
    stage-bedroom: Habitació
    deck-individual: Pregunta individual
    kind-remember: Te’n recordes?
    kind-odd-one-out: Quin sobra?
    kind-complete: Completa
    deck-everyone: Tothom juga
    kind-rebound: Rebot
    kind-majority: La majoria mana
    deck-challenges: Reptes i efectes
    kind-challenge: Repte
    kind-effect: Efecte
    deck-exam: Examen
    deck-tv: Prova TV
    answer-label: Resposta
    examples-label: "Per exemple:"
    secret-label: "Secret:"
    pass-label: S’aprova amb tres encerts
    mode-solo: En solitari
    mode-group: En grup
    mode-guess: Endevina
    mode-imitate: Imita
    effect-move: Avança $amount caselles.
    effect-move-one: Avança 1 casella.
    effect-move-minus: Recula $amount caselles.
    effect-move-minus-one: Recula 1 casella.
    effect-roll-again: Torna a tirar.
    effect-skip-turn: Perds un torn.
    board-start: Sortida
    board-tokens: Fitxes
    board-empty-rule: Si l’encertes, tornes a tirar.
    board-everyone-rule: Llegeix una carta per a tothom.
    board-challenge-rule: Fes el que digui la carta.
    board-end: Final d’etapa
    board-end-rule: Atura’t aquí i juga per la fitxa.
    board-school-test: "Examen: encerta ${rule-finals-school-need} de les ${rule-finals-school-of} preguntes"
    board-kiosk-test: Digues ${rule-finals-kiosk-need} llaminadures que han desaparegut
    board-park-test: Gira ${rule-finals-park-need} dels ${rule-finals-park-of} cromos en ${rule-finals-park-tries} intents
    board-living-room-test: Mira una carta de TV i encerta’n la pregunta
    board-bedroom-test: Toca ${rule-finals-bedroom-need} soldadets en ${rule-finals-bedroom-tries} tirs de bala
    piece-cover: Carta de doble revers
    piece-cover-note: Posa-la sobre la pila de preguntes individuals per tapar la primera carta.
    piece-stage-token: Fitxa de final d’etapa
    piece-stage-token-note: Apila’n una per jugador al cercle discontinu del final de la seva etapa.
    piece-flip-card: Cromo de picar
    piece-flip-card-note: Per al parc. Corba’ls una mica, posa’ls de cap per avall i gira’ls d’un cop amb el palmell corbat.
    flip-rocket: Coet
    flip-sailboat: Veler
    flip-butterfly: Papallona
    flip-roller-skate: Patí
    flip-robot: Robot
    piece-candy: Llaminadura
    piece-candy-note: Per al quiosc.
    candy-lollipop: Piruleta
    candy-toffee: Caramel
    candy-candy-cane: Bastonet
    candy-gummy-bear: Osset
    candy-chocolate: Xocolatina
    candy-liquorice: Regalèssia
    candy-cola-bottle: Ampolleta
    candy-fried-egg: Ou ferrat
    candy-cherries: Cireres
    candy-watermelon: Síndria
    piece-folder: Carpeta de fitxes
    piece-folder-note: Amb els cinc cercles cap a tu, plega cap amunt la solapa estreta i enganxa’n per darrere les dues pestanyes ratllades. Les fitxes entren en aquesta butxaca i la tapa es tanca per sobre.
    player-star: Estrella
    player-heart: Cor
    player-bolt: Llamp
    player-moon: Lluna
    player-flower: Flor
    player-fish: Peix
    piece-sticker: Adhesiu
    piece-sticker-note: Enganxa’ls en una xapa o en una fitxa si vols un peó més pesant que el de paper.
    piece-pawn: Peó
    piece-pawn-note: Plega les tres línies cap enrere per fer una tenda de campanya i enganxa la pestanya ratllada per dins de la base.
    piece-soldier: Soldadet
    piece-soldier-note: Per a l’habitació. Es pleguen i s’enganxen com els peons. La bala l’hi poses tu.
    soldier-salute: Capità
    soldier-flag: Banderer
    soldier-binoculars: Guaita
    soldier-drum: Timbaler
    soldier-radio: Operador de ràdio
    piece-die: Dau
    piece-die-note: Plega totes les línies cap enrere i enganxa les pestanyes ratllades per dins del cub. Tanca el 3 i el 4 al final.
    piece-board: Tauler
    piece-board-note: Uneix-ne els fulls com indica el plànol i, si pots, enganxa’ls sobre un cartró.

  erudito:
    deck-sequence: Seqüència
    deck-association: Associació
    deck-in-common: En comú
    deck-approximation: Aproximació
    deck-luck: Sort
    answer-label: Resposta
    order-label: Ordre correcte
    pairs-label: Parelles correctes
    common-label: Què tenen en comú?
    incomplete-label: "Incompleta:"
    effect-coin: Guanyes una moneda.
    effect-move: Avança $amount caselles.
    effect-move-one: Avança 1 casella.
    effect-move-minus: Recula $amount caselles.
    effect-move-minus-one: Recula 1 casella.
    effect-money: Cobra $$$amount de la banca.
    effect-money-minus: Paga $$$amount a la banca.
    effect-collect: Cobra $$$amount de cada rival.
    effect-new-question: Canvia la pregunta per una altra.
    banknote-bank: Banc del Saber
    board-start: Inici
    board-pot: El pot
    board-questions: Preguntes
    board-spaces: Caselles
    board-bet-rule: La xifra de cada casella n’és l’aposta màxima.
    board-sequence-rule: Ordena cinc elements.
    board-association-rule: Aparella dues columnes.
    board-in-common-rule: Digues què uneix cinc elements.
    board-approximation-rule: Tothom aposta. Guanya el més proper.
    board-luck-rule: Agafa una carta de sort abans de la pregunta.
    board-shop: Erudit
    board-shop-rule: Si caus aquí, pots comprar una moneda per $${rule-coin-price}.
    board-start-rule: Cada volta dona una moneda i $${rule-start-toll} de cada rival.
    board-passage: Passadís
    board-passage-rule: Si encertes a l’entrada, pots creuar. Si falles a la sortida, tornes enrere.
    board-goal: Guanya el primer equip amb ${rule-coins-to-win} monedes
    piece-coin: Moneda
    piece-coin-note: Comencen a la banca.
    piece-banknote: Bitllet
    piece-banknote-note: Dona’n a cada equip un de $1000, un de $500 i cinc de $100. La banca guarda la resta i dona canvi.
    piece-pawn: Peó
    piece-pawn-note: Plega les tres línies cap enrere per fer una tenda de campanya i enganxa la pestanya ratllada per dins de la base.
    team-quill: Ploma
    team-globe: Globus
    team-hourglass: Rellotge de sorra
    team-column: Columna
    piece-die: Dau
    piece-die-note: Plega totes les línies cap enrere i enganxa les pestanyes ratllades per dins del cub. Tanca el 3 i el 4 al final.
    piece-board: Tauler
    piece-board-note: Uneix-ne els fulls com indica el plànol i, si pots, enganxa’ls sobre un cartró.
