# French, model-translated. en.yaml explains the keys.
headers: en
quotes: {open: "«\u00a0", close: "\u00a0»"}

numbers:
  decimal: ","
  thousands: " "
  group-from: 4
  year-units: année, av. J.-C., apr. J.-C., ap. J.-C.
  percent-units: pour cent

truth: {"true": VRAI, "false": FAUX, "yes": oui, "no": non}

dates:
  months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
  short-months: janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
  weekdays: dimanche lundi mardi mercredi jeudi vendredi samedi
  short-weekdays: dim. lun. mar. mer. jeu. ven. sam.
  am: AM
  pm: PM
  long: dddd d mmmm yyyy
  joiners: le er

clues:
  words: le les du des une est sont été quel quelle quels quelles qui quoi où combien comment dans pour avec au aux ce cette ces et sur
  headers: reponse reponses enonce intitule choix bonne mauvaise mauvaises fausse fausses difficulte

options:
  all: toutes tous tout toute chacune chacun
  some: certaines certains plusieurs plus
  count: une un deux trois quatre
  none: aucune aucun rien ni
  these: ces celles ceux elles eux citees cites mentionnees mentionnes proposees
  above: dessus precedente precedentes precedent precedents precede haut
  below: dessous suivante suivantes suivant suivants
  ordinal: >-
    premiere premier premieres premiers deuxieme seconde second troisieme quatrieme cinquieme
    derniere dernier dernieres derniers 1re 1er 2e 3e 4e
  option: option options reponse reponses proposition propositions choix affirmations
  article: le la les l'
  and: et ou
  only: seulement uniquement seule seul seules seuls
  except: sauf excepte
  wrong: fausse fausses faux incorrecte incorrectes incorrect
  same: meme
  other: de d' des du ce ci qui que est sont n' ne entre correcte correctes correct vraie vraies bonne bonnes juste justes exacte exactes

print:
  margin:
    sheet-number: feuille ${number} sur ${total}
    front: recto
    back: verso
    front-and-back: recto et verso
  assembly:
    title: Fabriquer le jeu
    contents-title: Contenu de la boîte
    use-thick-card: Utilisez le papier le plus épais que votre imprimante accepte.
    actual-size: Imprimez en taille réelle (100 %), jamais avec "ajuster à la page".
    long-edge-step: Imprimez les cartes et les pièces en recto verso, sur le bord long. Imprimez le plateau en recto seul.
    short-edge-step: Imprimez les cartes et les pièces en recto verso, sur le bord court. Imprimez le plateau en recto seul.
    fold-step: Imprimez en recto seul. Pliez en deux chaque feuille marquée "recto et verso", côté imprimé à l’extérieur, et collez-la. Collez chaque page marquée "verso" au dos de la précédente.
    fronts-step: Imprimez en recto seul. Ces fichiers ne contiennent pas de versos.
    cut-step: "Découpez côté recto : les cartes de repère en repère, les pièces le long des traits pleins. Marquez chaque ligne pointillée avant de la plier."
    cut-key: couper
    fold-key: plier
  map:
    title: plan des feuilles
    board-size: Le plateau mesure ${size} et occupe ${sheets} feuilles. Chaque feuille porte son nom dans la marge.
    one-side: N’utilisez qu’une face du papier.
    cut-joins: Disposez les feuilles comme ci-dessus. Coupez chacune le long des traits pleins qui traversent ses losanges.
    lay-tiles: À partir de A1, collez chaque bord coupé sur les pointillés de la feuille voisine, en réunissant les moitiés de chaque losange. Le dessin se prolonge de ${overlap} mm en dessous.
    trim-board: Si vous le souhaitez, collez l’ensemble sur du carton. Découpez le contour.
  calibration:
    title: Calibrage de l’imprimante
    ruler-step: Posez ensuite une règle sur celle-ci. Si elles diffèrent, l’imprimante redimensionne la page et les cartes n’auront pas la bonne taille.
    edge-title: Trouver le bord imprimable
    read-edges: Des barres grises pointent vers chaque bord. Sur chacun, notez le plus petit nombre dont la barre a son bout noir entier.
    give-margin: Le plus grand des quatre nombres est la marge de l’imprimante, en millimètres. Si c’est 13, indiquez 13 comme marge à l’impression
    other-lines: Les longs traits sans nombre se lisent depuis l’autre face.
    margin-frame: Le cadre en pointillé est votre marge de ${margin} mm. Si ses quatre côtés sont imprimés, elle suffit.
    vernier-title: Aligner les versos sur les rectos
    hold-to-light: Placez la feuille contre une fenêtre, cette face vers vous et ce texte à l’endroit.
    read-scales: Sur chaque échelle, repérez le trait qui prolonge exactement un trait de l’autre face et notez son nombre.
    give-offset: Indiquez les deux nombres, avec leurs signes, à l’impression. X décale les versos vers la droite, et Y vers le bas.
  shop:
    title: Fiche technique d’une boîte
    item-column: Élément
    count-column: Quantité
    size-column: Format fini
    sides-column: Faces
    file-column: Fichier
    file-page: ${file}, page ${page}
    file-pages: ${file}, pages ${first} à ${last}
    boards-of-size: ${count} planches de ${size}
    board-of-size: ${count} planche de ${size}
    die-file: découpe dans ${file}
    booklet: Livret de règles
    booklet-binding: pages simples dans l’ordre de lecture, à piquer à cheval
    files-title: À propos des fichiers
    pages: Chaque page est une face, avec ${bleed} mm de fond perdu, une TrimBox et une BleedBox. Chaque verso suit son recto, retourné de gauche à droite. Les polices sont incorporées.
    colour: "Le noir est en K 100 % seul (DeviceCMYK). Les autres couleurs et les images sont en RVB ou en gris sans profil : merci de les convertir comme du sRGB. Aucune surimpression. Les fichiers ne sont pas en PDF/X."
    dies: Les fichiers terminés par ${suffix} contiennent le tracé de découpe du fichier du même nom, dans le ton direct ${spot}. Les traits pleins sont des coupes, les pointillés des rainages. Sur les planches, les tracés sont à ${gap} mm au moins les uns des autres et du bord.
  inks:
    colour: "Les fichiers sont en PDF/X-1a:2003, séparés pour le profil ${profile}, qui y est incorporé. Le taux d’encrage ne dépasse pas ${limit} %. Le texte noir est en K seul, en surimpression tant que cette limite est respectée. Les tracés de découpe sont en surimpression. Il n’y a aucune transparence."
    out-of-reach: "La presse n’atteint pas ces couleurs de la marque et imprime les plus proches : ${colours}."
    board: "Le plateau est à contrecoller, avec ${bleed} mm de fond perdu pour le rembordage. Sa forme de découpe indique les plis éventuels."
    vendor-pages: "Les cartes sont aux formats de ${vendor}, à la verticale, avec ${bleed} mm de fond perdu. Chaque verso précède son recto. Les polices sont incorporées."
  packing:
    name: "Boîte"
    players: "${fewest}–${most} joueurs"
    minutes: "${fewest}–${most} min"
    contents: "Contenu"
    card-count: "${count} cartes"
    card: "Carte"
    expansion: "Extension"
    needs-base: "Jeu de base requis"
    booklet: "Livret de règles"
    item: "${count} × ${name}"
    lid: "Couvercle de la boîte"
    base: "Fond de la boîte"
    tray: "habille une cuvette de ${size} hors tout, en carton gris de ${board} mm, avec ${turn} mm de rembord"
    glue: "coller"
    title: "Montage des étuis"
    sized-for: "Les étuis sont calculés pour des cartes de ${stock} mm d’épaisseur, sans pochettes. Pour connaître celle des vôtres, mesurez une pile de dix et divisez par dix ; indiquez cette épaisseur à l’impression."
    cut-step: "Découpez sur les traits pleins. Marquez chaque trait pointillé et pliez-le, impression vers l’extérieur."
    glue-step: "Collez la longue bande blanche à l’intérieur du côté opposé. En bas, rabattez les deux petits rabats puis le blanc, et collez le dernier dessus."
    close-step: "Rangez les cartes, rabattez les deux rabats du haut et rentrez la languette."

games:
  trivia:
    name: Quiz
    deck-questions: Questions
    kind-open: Question ouverte
    kind-choice: Choix multiple
    answer-label: Réponse

  classic:
    name: Quiz classique
    deck-questions: Questions
    kind-open: Question ouverte
    kind-choice: Choix multiple
    answers-label: Réponses

  egb:
    stage-school: École
    stage-kiosk: Kiosque
    stage-park: Parc
    stage-living-room: Salon
    stage-bedroom: Chambre
    deck-individual: Question individuelle
    kind-remember: Tu te souviens ?
    kind-odd-one-out: Trouve l’intrus
    kind-complete: Complète
    deck-everyone: Tout le monde joue
    kind-rebound: Ricochet
    kind-majority: La majorité gagne
    deck-challenges: Défis et effets
    kind-challenge: Défi
    kind-effect: Effet
    deck-exam: Examen
    deck-tv: Défi télé
    answer-label: Réponse
    examples-label: "Par exemple :"
    secret-label: "Secret :"
    pass-label: Reçu avec trois bonnes réponses
    mode-solo: En solo
    mode-group: En groupe
    mode-guess: Devine
    mode-imitate: Imite
    effect-move: Avance de $amount cases.
    effect-move-one: Avance d’une case.
    effect-move-minus: Recule de $amount cases.
    effect-move-minus-one: Recule d’une case.
    effect-roll-again: Relance le dé.
    effect-skip-turn: Passe ton tour.
    board-start: Départ
    board-tokens: Jetons
    board-empty-rule: Bonne réponse ? Relance le dé.
    board-everyone-rule: Lis une carte à toute la table.
    board-challenge-rule: Fais ce que dit la carte.
    board-end: Fin d’étape
    board-end-rule: Arrête-toi et joue pour le jeton.
    board-school-test: "Examen : réussis ${rule-finals-school-need} des ${rule-finals-school-of} questions"
    board-kiosk-test: Cite ${rule-finals-kiosk-need} bonbons qui ont disparu
    board-park-test: Retourne ${rule-finals-park-need} des ${rule-finals-park-of} images en ${rule-finals-park-tries} essais
    board-living-room-test: Regarde une carte télé et réponds à sa question
    board-bedroom-test: Touche ${rule-finals-bedroom-need} soldats en ${rule-finals-bedroom-tries} tirs de bille
    piece-cover: Carte cache
    piece-cover-note: Posez-la sur la pile des questions individuelles pour cacher la première carte.
    piece-stage-token: Jeton de fin d’étape
    piece-stage-token-note: Empilez-en un par joueur sur le cercle en pointillé, à la fin de son étape.
    piece-flip-card: Image à retourner
    piece-flip-card-note: Pour le parc. Courbez-les un peu, posez-les face cachée et retournez-les d’une tape, la main en creux.
    flip-rocket: Fusée
    flip-sailboat: Voilier
    flip-butterfly: Papillon
    flip-roller-skate: Patin à roulettes
    flip-robot: Robot
    piece-candy: Bonbon
    piece-candy-note: Pour le kiosque.
    candy-lollipop: Sucette
    candy-toffee: Caramel
    candy-candy-cane: Sucre d’orge
    candy-gummy-bear: Ourson
    candy-chocolate: Chocolat
    candy-liquorice: Réglisse
    candy-cola-bottle: Bouteille cola
    candy-fried-egg: Œuf au plat
    candy-cherries: Cerises
    candy-watermelon: Pastèque
    piece-folder: Pochette à jetons
    piece-folder-note: Les cinq cercles face à vous, relevez le rabat étroit et collez ses deux languettes rayées au dos. Les jetons se glissent dans cette poche et la couverture se rabat par-dessus.
    player-star: Étoile
    player-heart: Cœur
    player-bolt: Éclair
    player-moon: Lune
    player-flower: Fleur
    player-fish: Poisson
    piece-sticker: Autocollant
    piece-sticker-note: Collez-les dans une capsule ou sur un jeton pour obtenir un pion plus lourd que celui en papier.
    piece-pawn: Pion
    piece-pawn-note: Pliez les trois lignes vers l’arrière pour former une tente et collez la languette rayée à l’intérieur de la base.
    piece-soldier: Petit soldat
    piece-soldier-note: Pour la chambre. Pliez-les et collez-les comme les pions. La bille n’est pas fournie.
    soldier-salute: Capitaine
    soldier-flag: Porte-drapeau
    soldier-binoculars: Guetteur
    soldier-drum: Tambour
    soldier-radio: Opérateur radio
    piece-die: Dé
    piece-die-note: Pliez toutes les lignes vers l’arrière et collez les languettes rayées à l’intérieur du cube. Fermez le 3 et le 4 en dernier.
    piece-board: Plateau
    piece-board-note: Assemblez ses feuilles selon le plan et, si possible, collez-les sur du carton.

  erudito:
    deck-sequence: Séquence
    deck-association: Association
    deck-in-common: Point commun
    deck-approximation: Estimation
    deck-luck: Surprise
    answer-label: Réponse
    order-label: Le bon ordre
    pairs-label: Les bonnes paires
    common-label: Quel est leur point commun ?
    incomplete-label: "Incomplète :"
    effect-coin: Gagnez une pièce.
    effect-move: Avancez de $amount cases.
    effect-move-one: Avancez d’une case.
    effect-move-minus: Reculez de $amount cases.
    effect-move-minus-one: Reculez d’une case.
    effect-money: Recevez $$$amount de la banque.
    effect-money-minus: Payez $$$amount à la banque.
    effect-collect: Recevez $$$amount de chaque adversaire.
    effect-new-question: Échangez votre question contre une autre.
    banknote-bank: Banque du Savoir
    board-start: Départ
    board-pot: Le pot
    board-questions: Questions
    board-spaces: Cases
    board-bet-rule: Le nombre d’une case est sa mise maximale.
    board-sequence-rule: Classez cinq éléments.
    board-association-rule: Reliez deux colonnes.
    board-in-common-rule: Trouvez le lien entre cinq éléments.
    board-approximation-rule: Tous misent. Le plus proche gagne.
    board-luck-rule: Tirez une carte Surprise avant la question.
    board-shop: Érudit
    board-shop-rule: En arrivant ici, vous pouvez acheter une pièce pour $${rule-coin-price}.
    board-start-rule: Chaque tour rapporte une pièce et $${rule-start-toll} de chaque adversaire.
    board-passage: Passage
    board-passage-rule: Bonne réponse à l’entrée, vous pouvez passer. Erreur à la sortie, vous reculez.
    board-goal: La première équipe à ${rule-coins-to-win} pièces gagne
    piece-coin: Pièce de monnaie
    piece-coin-note: Au départ, elles sont à la banque.
    piece-banknote: Billet
    piece-banknote-note: Donnez à chaque équipe un billet de $1000, un de $500 et cinq de $100. La banque garde le reste et fait la monnaie.
    piece-pawn: Pion
    piece-pawn-note: Pliez les trois lignes vers l’arrière pour former une tente et collez la languette rayée à l’intérieur de la base.
    team-quill: Plume
    team-globe: Globe
    team-hourglass: Sablier
    team-column: Colonne
    piece-die: Dé
    piece-die-note: Pliez toutes les lignes vers l’arrière et collez les languettes rayées à l’intérieur du cube. Fermez le 3 et le 4 en dernier.
    piece-board: Plateau
    piece-board-note: Assemblez ses feuilles selon le plan et, si possible, collez-les sur du carton.
