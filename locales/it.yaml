# Italian, model-translated. en.yaml explains the keys.
headers: en
quotes: {open: «, close: »}

numbers:
  decimal: ","
  thousands: "."
  group-from: 5
  tight-percent: true
  year-units: anno, a.C., d.C.
  percent-units: per cento

truth: {"true": VERO, "false": FALSO, "yes": sì, "no": "no"}

dates:
  months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
  short-months: gen feb mar apr mag giu lug ago set ott nov dic
  weekdays: domenica lunedì martedì mercoledì giovedì venerdì sabato
  short-weekdays: dom lun mar mer gio ven sab
  am: AM
  pm: PM
  long: dddd d mmmm yyyy
  joiners: il del alle ore

clues:
  words: il gli di della dello dei degli delle nel nella è sono chi che cosa qual quale quali quanti quante dove più chiama anno questi
  headers: domanda domande risposta risposte opzione opzioni corretta esatta giusta sbagliata sbagliate errata difficolta

options:
  all: tutte tutti tutto qualsiasi ognuna ciascuna
  both: entrambe entrambi ambedue
  some: alcune alcuni piu
  count: una uno due tre quattro
  none: nessuna nessuno nessun niente nulla
  these: queste questi esse essi citate citati elencate elencati indicate
  above: precedente precedenti sopra suddette suddetti sopracitate
  below: seguente seguenti sotto successive
  ordinal: prima primo prime primi seconda secondo terza terzo quarta quarto quinta quinto ultima ultimo ultime ultimi
  option: opzione opzioni risposta risposte alternativa alternative affermazioni
  article: il la lo le gli i l'
  and: e ed o ne sia che
  only: solo soltanto solamente
  except: tranne eccetto salvo
  wrong: falsa false falso falsi errata errate sbagliata sbagliate
  same: uguale
  other: di delle dei degli della quelle quelli quanto cui qui sono corretta corrette corretto vera vere giusta giuste esatta esatte

print:
  margin:
    sheet-number: foglio ${number} di ${total}
    front: fronte
    back: retro
    front-and-back: fronte e retro
  assembly:
    title: Come montare il gioco
    contents-title: Contenuto della scatola
    use-thick-card: Usa il cartoncino più spesso che la stampante accetta.
    actual-size: Stampa a dimensioni reali (100%), mai con "adatta alla pagina".
    long-edge-step: Stampa carte e pezzi in fronte-retro, sul lato lungo. Stampa il tabellone su un solo lato.
    short-edge-step: Stampa carte e pezzi in fronte-retro, sul lato corto. Stampa il tabellone su un solo lato.
    fold-step: Stampa su un solo lato. Piega a metà ogni foglio con la scritta "fronte e retro", con la stampa all’esterno, e incollalo. Incolla ogni pagina con la scritta "retro" dietro la precedente.
    fronts-step: Stampa su un solo lato. Questi file non contengono il retro.
    cut-step: "Taglia dal fronte: le carte da segno a segno, i pezzi lungo le linee continue. Incidi ogni linea tratteggiata prima di piegarla."
    cut-key: tagliare
    fold-key: piegare
  map:
    title: schema dei fogli
    board-size: Il tabellone misura ${size} e occupa ${sheets} fogli. Ogni foglio ha il suo nome sul margine.
    one-side: Usa un solo lato della carta.
    cut-joins: Disponi i fogli come sopra. Taglia ciascuno lungo le linee continue che attraversano i suoi rombi.
    lay-tiles: Partendo da A1, incolla ogni bordo tagliato sulla linea tratteggiata del foglio vicino, facendo combaciare le metà di ogni rombo. Il disegno prosegue sotto per ${overlap} mm.
    trim-board: Se vuoi, incolla il tutto su un cartone. Ritaglia lungo il contorno.
  calibration:
    title: Calibrazione della stampante
    ruler-step: Poi appoggia un righello su questo. Se non coincidono, la stampante ridimensiona la pagina e le carte avranno la misura sbagliata.
    edge-title: Trovare il bordo stampabile
    read-edges: Delle barre grigie puntano verso ogni bordo. Su ciascuno, annota il numero più basso la cui barra ha la punta nera intera.
    give-margin: Il più alto dei quattro numeri è il margine della stampante, in millimetri. Se è 13, indica 13 come margine quando stampi
    other-lines: Le linee lunghe senza numero si leggono dall’altro lato.
    margin-frame: La cornice tratteggiata è il tuo margine di ${margin} mm. Se tutti e quattro i lati sono stampati, è sufficiente.
    vernier-title: Allineare il retro al fronte
    hold-to-light: Appoggia il foglio a una finestra, con questo lato verso di te e il testo dritto.
    read-scales: Su ogni scala, cerca la linea che prosegue dritta in una linea dell’altro lato e annotane il numero.
    give-offset: Indica i due numeri, con i loro segni, quando stampi. X sposta i retri a destra e Y in basso.
  shop:
    title: Specifiche per una scatola
    item-column: Articolo
    count-column: Quantità
    size-column: Formato finito
    sides-column: Lati
    file-column: File
    file-page: ${file}, pagina ${page}
    file-pages: ${file}, pagine da ${first} a ${last}
    boards-of-size: ${count} plance di ${size}
    board-of-size: ${count} plancia di ${size}
    die-file: fustella in ${file}
    booklet: Regolamento
    booklet-binding: pagine singole in ordine di lettura, da rilegare a punto metallico
    files-title: Note sui file
    pages: Ogni pagina è una facciata, con ${bleed} mm di abbondanza, TrimBox e BleedBox. Ogni retro segue il suo fronte, girato da sinistra a destra. I font sono incorporati.
    colour: "Il nero è solo K al 100% (DeviceCMYK). Gli altri colori e le immagini sono RGB o grigi senza profilo: vanno convertiti come sRGB. Non c’è sovrastampa. I file non sono PDF/X."
    dies: I file che finiscono in ${suffix} contengono la fustella del file con lo stesso nome, nella tinta piatta ${spot}. Le linee continue sono tagli, quelle tratteggiate cordonature. Sulle plance, i tracciati distano almeno ${gap} mm tra loro e dal bordo.
  inks:
    colour: "I file sono PDF/X-1a:2003, separati per il profilo ${profile}, che è incorporato. La copertura totale d’inchiostro non supera il ${limit}%. Il testo nero è solo K, in sovrastampa finché resta entro questo limite. I tracciati di fustella sono in sovrastampa. Non ci sono trasparenze."
    out-of-reach: "La macchina non raggiunge questi colori del marchio e stampa i più vicini: ${colours}."
    board: "Il tabellone è da accoppiare e ha ${bleed} mm di abbondanza per il risvolto. La sua fustella mostra le eventuali pieghe."
    vendor-pages: "Le carte hanno i formati di ${vendor}, in verticale, con ${bleed} mm di abbondanza. Ogni retro precede il suo fronte. I font sono incorporati."
  packing:
    name: "Scatola"
    players: "${fewest}–${most} giocatori"
    minutes: "${fewest}–${most} min"
    contents: "Contenuto"
    card-count: "${count} carte"
    card: "Carta"
    expansion: "Espansione"
    needs-base: "Richiede il gioco base"
    booklet: "Regolamento"
    item: "${count} × ${name}"
    lid: "Coperchio della scatola"
    base: "Fondo della scatola"
    tray: "riveste un guscio di ${size} esterni, in cartone grigio da ${board} mm, con ${turn} mm di risvolto"
    glue: "incollare"
    title: "Come montare gli astucci"
    sized-for: "Gli astucci sono calcolati per carte spesse ${stock} mm, senza bustine. Per conoscere lo spessore delle tue, misura una pila di dieci e dividi per dieci; indicalo come spessore quando stampi."
    cut-step: "Taglia lungo le linee continue. Incidi ogni linea tratteggiata e piegala con la stampa verso l’esterno."
    glue-step: "Incolla la lunga striscia bianca dentro il lato opposto. In basso, piega le due alette piccole e poi quella bianca, e incollaci sopra l’ultima."
    close-step: "Inserisci le carte, piega le due alette in alto e infila la linguetta."

games:
  trivia:
    name: Quiz
    deck-questions: Domande
    kind-open: Domanda aperta
    kind-choice: Scelta multipla
    answer-label: Risposta

  classic:
    name: Quiz classico
    deck-questions: Domande
    kind-open: Domanda aperta
    kind-choice: Scelta multipla
    answers-label: Risposte

  egb:
    stage-school: Scuola
    stage-kiosk: Chiosco
    stage-park: Parco
    stage-living-room: Salotto
    stage-bedroom: Cameretta
    deck-individual: Domanda individuale
    kind-remember: Ti ricordi?
    kind-odd-one-out: Trova l’intruso
    kind-complete: Completa
    deck-everyone: Giocano tutti
    kind-rebound: Rimbalzo
    kind-majority: La maggioranza vince
    deck-challenges: Sfide ed effetti
    kind-challenge: Sfida
    kind-effect: Effetto
    deck-exam: Esame
    deck-tv: Prova TV
    answer-label: Risposta
    examples-label: "Per esempio:"
    secret-label: "Segreto:"
    pass-label: Promosso con tre risposte giuste
    mode-solo: Da solo
    mode-group: In gruppo
    mode-guess: Indovina
    mode-imitate: Imita
    effect-move: Avanza di $amount caselle.
    effect-move-one: Avanza di 1 casella.
    effect-move-minus: Torna indietro di $amount caselle.
    effect-move-minus-one: Torna indietro di 1 casella.
    effect-roll-again: Tira di nuovo.
    effect-skip-turn: Salta un turno.
    board-start: Via
    board-tokens: Gettoni
    board-empty-rule: Se indovini, tiri di nuovo.
    board-everyone-rule: Leggi una carta a tutto il tavolo.
    board-challenge-rule: Fai quello che dice la carta.
    board-end: Fine tappa
    board-end-rule: Fermati qui e gioca per il gettone.
    board-school-test: "Esame: indovina ${rule-finals-school-need} risposte su ${rule-finals-school-of}"
    board-kiosk-test: Nomina ${rule-finals-kiosk-need} dolciumi che sono spariti
    board-park-test: Gira ${rule-finals-park-need} figurine su ${rule-finals-park-of} in ${rule-finals-park-tries} tentativi
    board-living-room-test: Guarda una carta TV e rispondi alla domanda
    board-bedroom-test: Colpisci ${rule-finals-bedroom-need} soldatini con ${rule-finals-bedroom-tries} tiri di biglia
    piece-cover: Carta di copertura
    piece-cover-note: Mettila sul mazzo delle domande individuali per coprire la prima carta.
    piece-stage-token: Gettone di fine tappa
    piece-stage-token-note: Impilane uno per giocatore sul cerchio tratteggiato alla fine della sua tappa.
    piece-flip-card: Figurina da girare
    piece-flip-card-note: Per il parco. Curvale un po’, mettile a faccia in giù e girale con un colpo della mano a coppa.
    flip-rocket: Razzo
    flip-sailboat: Barca a vela
    flip-butterfly: Farfalla
    flip-roller-skate: Pattino
    flip-robot: Robot
    piece-candy: Dolciume
    piece-candy-note: Per il chiosco.
    candy-lollipop: Lecca-lecca
    candy-toffee: Caramella
    candy-candy-cane: Bastoncino
    candy-gummy-bear: Orsetto
    candy-chocolate: Cioccolato
    candy-liquorice: Liquirizia
    candy-cola-bottle: Bottiglietta
    candy-fried-egg: Uovo fritto
    candy-cherries: Ciliegie
    candy-watermelon: Anguria
    piece-folder: Cartellina dei gettoni
    piece-folder-note: Con i cinque cerchi verso di te, piega in su l’aletta stretta e incolla sul retro le sue due linguette a righe. I gettoni si infilano in questa tasca e la copertina si chiude sopra.
    player-star: Stella
    player-heart: Cuore
    player-bolt: Fulmine
    player-moon: Luna
    player-flower: Fiore
    player-fish: Pesce
    piece-sticker: Adesivo
    piece-sticker-note: Incollali in un tappo a corona o su un gettone, se vuoi una pedina più pesante di quella di carta.
    piece-pawn: Pedina
    piece-pawn-note: Piega all’indietro le tre linee per formare una tenda e incolla la linguetta a righe dentro la base.
    piece-soldier: Soldatino
    piece-soldier-note: Per la cameretta. Si piegano e si incollano come le pedine. La biglia la metti tu.
    soldier-salute: Capitano
    soldier-flag: Portabandiera
    soldier-binoculars: Vedetta
    soldier-drum: Tamburino
    soldier-radio: Marconista
    piece-die: Dado
    piece-die-note: Piega all’indietro tutte le linee e incolla le linguette a righe dentro il cubo. Chiudi per ultimi il 3 e il 4.
    piece-board: Tabellone
    piece-board-note: Unisci i fogli come indica lo schema e, se puoi, incollali su un cartone.

  erudito:
    deck-sequence: Sequenza
    deck-association: Associazione
    deck-in-common: In comune
    deck-approximation: Stima
    deck-luck: Sorte
    answer-label: Risposta
    order-label: Ordine giusto
    pairs-label: Coppie giuste
    common-label: Che cos’hanno in comune?
    incomplete-label: "Incompleta:"
    effect-coin: Vinci una moneta.
    effect-move: Avanza di $amount caselle.
    effect-move-one: Avanza di 1 casella.
    effect-move-minus: Torna indietro di $amount caselle.
    effect-move-minus-one: Torna indietro di 1 casella.
    effect-money: Ritira $$$amount dalla banca.
    effect-money-minus: Paga $$$amount alla banca.
    effect-collect: Incassa $$$amount da ogni avversario.
    effect-new-question: Cambia la tua domanda con un’altra.
    banknote-bank: Banca del Sapere
    board-start: Via
    board-pot: Il piatto
    board-questions: Domande
    board-spaces: Caselle
    board-bet-rule: La cifra sulla casella è la puntata massima.
    board-sequence-rule: Metti in ordine cinque elementi.
    board-association-rule: Abbina due colonne.
    board-in-common-rule: Di’ che cosa lega cinque elementi.
    board-approximation-rule: Puntano tutti. Vince il più vicino.
    board-luck-rule: Pesca una carta Sorte prima della domanda.
    board-shop: Erudito
    board-shop-rule: Se ti fermi qui, puoi comprare una moneta per $${rule-coin-price}.
    board-start-rule: Ogni giro vale una moneta e $${rule-start-toll} da ogni avversario.
    board-passage: Passaggio
    board-passage-rule: Se indovini all’ingresso, puoi passare. Se sbagli all’uscita, torni indietro.
    board-goal: Vince la prima squadra con ${rule-coins-to-win} monete
    piece-coin: Moneta
    piece-coin-note: All’inizio sono in banca.
    piece-banknote: Banconota
    piece-banknote-note: Danne a ogni squadra una da $1000, una da $500 e cinque da $100. La banca tiene le altre e dà il resto.
    piece-pawn: Pedina
    piece-pawn-note: Piega all’indietro le tre linee per formare una tenda e incolla la linguetta a righe dentro la base.
    team-quill: Penna
    team-globe: Mappamondo
    team-hourglass: Clessidra
    team-column: Colonna
    piece-die: Dado
    piece-die-note: Piega all’indietro tutte le linee e incolla le linguette a righe dentro il cubo. Chiudi per ultimi il 3 e il 4.
    piece-board: Tabellone
    piece-board-note: Unisci i fogli come indica lo schema e, se puoi, incollali su un cartone.
