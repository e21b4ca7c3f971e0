# Portuguese as in Portugal, model-translated. pt-BR.yaml has what differs in Brazil, and en.yaml explains the keys.
headers: es
quotes: {open: «, close: »}

numbers:
  decimal: ","
  thousands: " "
  group-from: 5
  tight-percent: true
  year-units: ano, a.C., d.C.
  percent-units: por cento, percentagem, porcentagem

truth: {"true": VERDADEIRO, "false": FALSO, "yes": sim, "no": não}

dates:
  months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
  short-months: jan fev mar abr mai jun jul ago set out nov dez
  weekdays: domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado
  short-weekdays: dom seg ter qua qui sex sáb
  am: AM
  pm: PM
  long: dddd, d "de" mmmm "de" yyyy
  joiners: de às

clues:
  words: os da do das em na um uma é são foi qual quais quem onde quantos quantas não com tem chama mais maior pelo pela
  headers: pergunta perguntas questao resposta respostas solucao opcao opcoes correta certa gabarito incorreta errada erradas dificuldade categoria
  marks: ção ções

options:
  all: todas todos tudo qualquer
  both: ambas ambos
  some: algumas alguns alguma algum varias varios mais
  count: uma um duas dois tres quatro
  none: nenhuma nenhum nada
  these: estas estes essas esses destas destes dessas desses delas deles mencionadas citadas
  above: anterior anteriores acima precedentes
  below: seguinte seguintes abaixo
  ordinal: >-
    primeira primeiro primeiras primeiros segunda segundo terceira terceiro quarta quarto quinta quinto
    ultima ultimo ultimas ultimos 1ª 2ª 3ª 4ª 5ª 1º 2º 3º 4º 5º
  option: opcao opcoes resposta respostas alternativa alternativas afirmacoes hipoteses
  article: o a os as
  and: e ou nem tanto como
  only: so apenas somente
  except: exceto menos salvo
  wrong: falsa falsas falso falsos incorreta incorretas errada erradas
  same: igual
  other: de da do das dos que sao esta estao correta corretas correto corretos certa certas verdadeira verdadeiras

print:
  margin:
    sheet-number: folha ${number} de ${total}
    front: frente
    back: verso
    front-and-back: frente e verso
  assembly:
    title: Como montar o jogo
    contents-title: O que há na caixa
    use-thick-card: Use a cartolina mais grossa que a impressora aceitar.
    actual-size: Imprima em tamanho real (100%), nunca com "ajustar à página".
    long-edge-step: Imprima as cartas e as peças em frente e verso, virando pela margem longa. Imprima o tabuleiro só de um lado.
    short-edge-step: Imprima as cartas e as peças em frente e verso, virando pela margem curta. Imprima o tabuleiro só de um lado.
    fold-step: Imprima só de um lado. Dobre ao meio cada folha marcada "frente e verso", com a impressão para fora, e cole-a. Cole cada página marcada "verso" atrás da anterior.
    fronts-step: Imprima só de um lado. Estas páginas não incluem os versos.
    cut-step: "Corte pela frente: as cartas de marca a marca e as peças pelas linhas contínuas. Vinque cada linha tracejada antes de dobrar."
    cut-key: cortar
    fold-key: dobrar
  map:
    title: mapa das folhas
    board-size: O tabuleiro mede ${size} e ocupa ${sheets} folhas. Cada folha tem o nome na margem.
    one-side: Use só um lado do papel.
    cut-joins: Disponha as folhas como acima. Corte cada uma pelas linhas contínuas que passam pelos losangos.
    lay-tiles: A partir de A1, cole cada borda cortada sobre a linha tracejada da folha vizinha, juntando as metades de cada losango. O desenho continua ${overlap} mm por baixo.
    trim-board: Se quiser, cole o conjunto sobre cartão. Recorte pelo contorno.
  calibration:
    title: Calibração da impressora
    ruler-step: Depois ponha uma régua sobre esta. Se não coincidirem, a impressora altera a escala da página e as cartas sairão com o tamanho errado.
    edge-title: Como medir a margem de impressão
    read-edges: Há barras cinzentas em cada borda da página. Anote, em cada borda, o número mais baixo cuja barra tenha a ponta preta inteira.
    give-margin: O maior dos quatro números é a margem da impressora, em milímetros. Se for 13, indique 13 como margem ao imprimir
    other-lines: As linhas longas sem número são lidas do outro lado.
    margin-frame: A moldura tracejada é a sua margem de ${margin} mm. Se os quatro lados saírem impressos, a margem é suficiente.
    vernier-title: Como alinhar o verso com a frente
    hold-to-light: Encoste a folha a uma janela, com este lado à vista e o texto na posição de leitura.
    read-scales: Em cada escala, procure a linha que continua reta numa linha do outro lado e anote o número.
    give-offset: Indique os dois números, com os seus sinais, ao imprimir. X desloca os versos para a direita, e Y para baixo.
  shop:
    title: Especificações de uma caixa
    item-column: Item
    count-column: Quantidade
    size-column: Formato final
    sides-column: Lados
    file-column: Ficheiro
    file-page: ${file}, página ${page}
    file-pages: ${file}, páginas ${first} a ${last}
    boards-of-size: ${count} placas de ${size}
    board-of-size: ${count} placa de ${size}
    die-file: cortante em ${file}
    booklet: Livro de regras
    booklet-binding: páginas simples por ordem de leitura, para agrafar na lombada
    files-title: Sobre os ficheiros
    pages: Cada página é uma face, com ${bleed} mm de sangria, TrimBox e BleedBox. Cada verso segue a sua frente, virado da esquerda para a direita. As fontes estão incorporadas.
    colour: "O preto é só K a 100% (DeviceCMYK). As outras cores e as imagens são RGB ou cinza sem perfil: devem ser convertidas como sRGB. Não há sobreimpressão. O formato não é PDF/X."
    dies: Os ficheiros terminados em ${suffix} contêm o cortante do ficheiro com o mesmo nome, na cor direta ${spot}. As linhas contínuas são cortes e as tracejadas, vincos. Nas placas, os cortes distam pelo menos ${gap} mm entre si e da borda.
  inks:
    colour: "Os PDF são PDF/X-1a:2003, separados para o perfil ${profile}, que vai incorporado. A cobertura total de tinta não passa de ${limit}%. O texto preto é só K, em sobreimpressão sempre que não ultrapasse esse limite. As linhas de corte estão em sobreimpressão. Não há transparências."
    out-of-reach: "A máquina não alcança estas cores da marca e imprime as mais próximas: ${colours}."
    board: "O tabuleiro é para colar em cartão e tem ${bleed} mm de sangria para forrar a borda. As suas linhas de corte mostram as dobras, se as houver."
    vendor-pages: "As cartas têm os formatos de ${vendor}, na vertical, com ${bleed} mm de sangria. Cada verso vem antes da sua frente. As fontes estão incorporadas."
  packing:
    name: "Caixa"
    players: "${fewest}–${most} jogadores"
    minutes: "${fewest}–${most} min"
    contents: "Conteúdo"
    card-count: "${count} cartas"
    card: "Carta"
    expansion: "Expansão"
    needs-base: "Requer o jogo base"
    booklet: "Livro de regras"
    item: "${count} × ${name}"
    lid: "Tampa da caixa"
    base: "Fundo da caixa"
    tray: "forra uma peça de ${size} por fora, em cartão de ${board} mm, com ${turn} mm de dobra"
    glue: "colar"
    title: "Como montar os estojos"
    sized-for: "Os estojos são calculados para cartas de ${stock} mm de espessura, sem capas. Para saber a das suas, meça uma pilha de dez e divida por dez; indique-a como espessura ao imprimir."
    cut-step: "Corte pelas linhas contínuas. Vinque cada linha tracejada e dobre-a com a impressão para fora."
    glue-step: "Cole a tira branca comprida por dentro do lado oposto. Em baixo, dobre as duas abas pequenas e depois a branca, e cole a última por cima."
    close-step: "Guarde as cartas, dobre as duas abas de cima e encaixe a tampa."

games:
  trivia:
    name: Perguntas e respostas
    deck-questions: Perguntas
    kind-open: Pergunta aberta
    kind-choice: Escolha múltipla
    answer-label: Resposta

  classic:
    name: Perguntas clássicas
    deck-questions: Perguntas
    kind-open: Pergunta aberta
    kind-choice: Escolha múltipla
    answers-label: Respostas

  egb:
    stage-school: Escola
    stage-kiosk: Quiosque
    stage-park: Parque
    stage-living-room: Sala
    stage-bedroom: Quarto
    deck-individual: Pergunta individual
    kind-remember: Ainda se lembra?
    kind-odd-one-out: Qual é o intruso?
    kind-complete: Complete
    deck-everyone: Todos jogam
    kind-rebound: Ricochete
    kind-majority: A maioria manda
    deck-challenges: Desafios e efeitos
    kind-challenge: Desafio
    kind-effect: Efeito
    deck-exam: Exame
    deck-tv: Desafio TV
    answer-label: Resposta
    examples-label: "Por exemplo:"
    secret-label: "Segredo:"
    pass-label: Passa com três respostas certas
    mode-solo: A solo
    mode-group: Em grupo
    mode-guess: Adivinhe
    mode-imitate: Imite
    effect-move: Avance $amount casas.
    effect-move-one: Avance 1 casa.
    effect-move-minus: Recue $amount casas.
    effect-move-minus-one: Recue 1 casa.
    effect-roll-again: Jogue outra vez.
    effect-skip-turn: Fique uma vez sem jogar.
    board-start: Partida
    board-tokens: Fichas
    board-empty-rule: Se acertar, jogue outra vez.
    board-everyone-rule: Leia uma carta para toda a mesa.
    board-challenge-rule: Faça o que diz a carta.
    board-end: Fim de etapa
    board-end-rule: Pare aqui e jogue pela ficha.
    board-school-test: "Exame: acerte ${rule-finals-school-need} das ${rule-finals-school-of} perguntas"
    board-kiosk-test: Diga ${rule-finals-kiosk-need} guloseimas que desapareceram
    board-park-test: Vire ${rule-finals-park-need} dos ${rule-finals-park-of} cromos em ${rule-finals-park-tries} tentativas
    board-living-room-test: Veja uma carta de TV e acerte a pergunta
    board-bedroom-test: Acerte em ${rule-finals-bedroom-need} soldados com ${rule-finals-bedroom-tries} tiros de berlinde
    piece-cover: Carta de cobertura
    piece-cover-note: Ponha-a sobre o monte das perguntas individuais para tapar a primeira carta.
    piece-stage-token: Ficha de fim de etapa
    piece-stage-token-note: Empilhe uma por jogador no círculo tracejado do fim da sua etapa.
    piece-flip-card: Cromo de virar
    piece-flip-card-note: Para o parque. Curve-os um pouco, ponha-os de face para baixo e vire-os batendo com a mão em concha.
    flip-rocket: Foguetão
    flip-sailboat: Veleiro
    flip-butterfly: Borboleta
    flip-roller-skate: Patim
    flip-robot: Robô
    piece-candy: Guloseima
    piece-candy-note: Para o quiosque.
    candy-lollipop: Chupa-chupa
    candy-toffee: Caramelo
    candy-candy-cane: Bengala
    candy-gummy-bear: Ursinho
    candy-chocolate: Chocolate
    candy-liquorice: Alcaçuz
    candy-cola-bottle: Garrafinha
    candy-fried-egg: Ovo estrelado
    candy-cherries: Cerejas
    candy-watermelon: Melancia
    piece-folder: Pasta de fichas
    piece-folder-note: Com os cinco círculos à vista, dobre para cima a aba estreita e cole por trás as duas linguetas riscadas. As fichas entram nesse bolso e a capa fecha por cima.
    player-star: Estrela
    player-heart: Coração
    player-bolt: Raio
    player-moon: Lua
    player-flower: Flor
    player-fish: Peixe
    piece-sticker: Autocolante
    piece-sticker-note: Cole cada um numa tampa de garrafa ou numa ficha, se quiser um peão mais pesado do que o de papel.
    piece-pawn: Peão
    piece-pawn-note: Dobre as três linhas para trás, formando uma tenda, e cole a lingueta riscada por dentro da base.
    piece-soldier: Soldadinho
    piece-soldier-note: Para o quarto. Dobre-os e cole-os como os peões. O berlinde não está incluído.
    soldier-salute: Capitão
    soldier-flag: Porta-bandeira
    soldier-binoculars: Vigia
    soldier-drum: Tambor
    soldier-radio: Operador de rádio
    piece-die: Dado
    piece-die-note: Dobre todas as linhas para trás e cole as linguetas riscadas por dentro do cubo. Feche o 3 e o 4 no fim.
    piece-board: Tabuleiro
    piece-board-note: Junte as folhas como indica o mapa e, se puder, cole-as sobre cartão.

  erudito:
    deck-sequence: Sequência
    deck-association: Associação
    deck-in-common: Em comum
    deck-approximation: Aproximação
    deck-luck: Sorte
    answer-label: Resposta
    order-label: Ordem certa
    pairs-label: Pares certos
    common-label: O que têm em comum?
    incomplete-label: "Incompleta:"
    effect-coin: Ganhe uma moeda.
    effect-move: Avance $amount casas.
    effect-move-one: Avance 1 casa.
    effect-move-minus: Recue $amount casas.
    effect-move-minus-one: Recue 1 casa.
    effect-money: Receba $$$amount do banco.
    effect-money-minus: Pague $$$amount ao banco.
    effect-collect: Receba $$$amount de cada adversário.
    effect-new-question: Troque a sua pergunta por outra.
    banknote-bank: Banco do Saber
    board-start: Início
    board-pot: O pote
    board-questions: Perguntas
    board-spaces: Casas
    board-bet-rule: O valor de cada casa é a sua aposta máxima.
    board-sequence-rule: Ordene cinco elementos.
    board-association-rule: Forme pares entre duas colunas.
    board-in-common-rule: Diga o que une cinco elementos.
    board-approximation-rule: Todos apostam. Ganha o mais próximo.
    board-luck-rule: Tire uma carta de sorte antes da pergunta.
    board-shop: Erudito
    board-shop-rule: Ao parar aqui, pode comprar uma moeda por $${rule-coin-price}.
    board-start-rule: Cada volta dá uma moeda e $${rule-start-toll} de cada adversário.
    board-passage: Passagem
    board-passage-rule: Se acertar na entrada, pode atravessar. Se errar na saída, volta para trás.
    board-goal: Ganha a primeira equipa com ${rule-coins-to-win} moedas
    piece-coin: Moeda
    piece-coin-note: Começam no banco.
    piece-banknote: Nota
    piece-banknote-note: Dê a cada equipa uma de $1000, uma de $500 e cinco de $100. O banco guarda o resto e dá o troco.
    piece-pawn: Peão
    piece-pawn-note: Dobre as três linhas para trás, formando uma tenda, e cole a lingueta riscada por dentro da base.
    team-quill: Pena
    team-globe: Globo
    team-hourglass: Ampulheta
    team-column: Coluna
    piece-die: Dado
    piece-die-note: Dobre todas as linhas para trás e cole as linguetas riscadas por dentro do cubo. Feche o 3 e o 4 no fim.
    piece-board: Tabuleiro
    piece-board-note: Junte as folhas como indica o mapa e, se puder, cole-as sobre cartão.
