# Where Portuguese in Brazil differs from pt.yaml, model-translated.
quotes: {open: “, close: ”}
numbers: {thousands: ".", group-from: 4}

print:
  map:
    trim-board: Se quiser, cole o conjunto sobre papelão. Recorte pelo contorno.
  shop:
    file-column: Arquivo
    die-file: faca em ${file}
    booklet-binding: páginas simples em ordem de leitura, para grampo canoa
    files-title: Sobre os arquivos
    dies: Os arquivos terminados em ${suffix} contêm a faca do arquivo de mesmo nome, na cor especial ${spot}. As linhas contínuas são cortes e as tracejadas, vincos. Nas placas, os cortes ficam a pelo menos ${gap} mm entre si e da borda.

games:
  trivia:
    kind-choice: Múltipla escolha

  classic:
    kind-choice: Múltipla escolha

  egb:
    stage-kiosk: Banca
    kind-remember: Você se lembra?
    deck-exam: Prova
    mode-solo: Sozinho
    effect-move-minus: Volte $amount casas.
    effect-move-minus-one: Volte 1 casa.
    board-school-test: "Prova: acerte ${rule-finals-school-need} das ${rule-finals-school-of} perguntas"
    board-park-test: Vire ${rule-finals-park-need} das ${rule-finals-park-of} figurinhas em ${rule-finals-park-tries} tentativas
    board-bedroom-test: Acerte ${rule-finals-bedroom-need} soldados em ${rule-finals-bedroom-tries} tiros de bola de gude
    piece-flip-card: Figurinha de bafo
    piece-flip-card-note: Para o parque. Curve-as um pouco, ponha-as de face para baixo e vire-as batendo com a mão em concha.
    flip-rocket: Foguete
    piece-candy-note: Para a banca.
    candy-lollipop: Pirulito
    candy-fried-egg: Ovo frito
    piece-sticker: Adesivo
    piece-soldier-note: Para o quarto. Dobre-os e cole-os como os peões. A bola de gude não está incluída.
    piece-board-note: Junte as folhas como indica o mapa e, se puder, cole-as sobre papelão.

  erudito:
    effect-move-minus: Volte $amount casas.
    effect-move-minus-one: Volte 1 casa.
    board-goal: Ganha a primeira equipe com ${rule-coins-to-win} moedas
    piece-banknote-note: Dê a cada equipe uma de $1000, uma de $500 e cinco de $100. O banco guarda o resto e dá o troco.
    piece-board-note: Junte as folhas como indica o mapa e, se puder, cole-as sobre papelão.
