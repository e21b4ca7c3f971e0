# English, as cards, sheets and workbooks use it. Other languages have the same keys: see docs/languages.md.

# The language of a new workbook's tabs and headers: en or es.
headers: en

# The marks that replace straight "quotation marks" under print and games.
quotes: {open: “, close: ”}

numbers:
  decimal: "."
  thousands: ","
  group-from: 4 # the fewest digits that take a thousands mark
  currency-first: true # $5, and not 5 $
  tight-percent: true # 5%, and not 5 %
  # Units, with commas between, that mark a year, which takes no thousands mark, and that mean %.
  year-units: year, AD, BC, BCE, CE
  percent-units: per cent, percent

# What a cell that holds a truth value shows, and the other two answers that many questions share.
truth: {"true": "TRUE", "false": "FALSE", "yes": "yes", "no": "no"}

# The names in a cell's date. Lists have spaces between, and the week starts on Sunday.
dates:
  months: January February March April May June July August September October November December
  short-months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  weekdays: Sunday Monday Tuesday Wednesday Thursday Friday Saturday
  short-weekdays: Sun Mon Tue Wed Thu Fri Sat
  am: AM
  pm: PM
  # The format for Excel's Long Date, which each computer shows in its own way.
  long: dddd, mmmm d, yyyy
  # The words that a date's format may put between those.
  joiners: of the at st nd rd th
  # Pairs with commas between, such as the Catalan de abr=d’abr.
  contractions: ""

# How an import tells that a sheet is in this language, in lower case. A word with an accent needs it.
# The default language needs only its words, since it is taken when nothing else fits.
clues:
  words: the of which what who where when how is was and this these name many

# The words of options that are about other options, such as "All of the above" and
# "The first two", by their role. A word that is cut short keeps its apostrophe, as in l'.
options:
  all: all any every each either
  both: both
  some: some several more most
  count: one two three four
  none: none neither no nothing
  these: these them those
  above: above previous preceding foregoing aforementioned earlier abovementioned
  below: below following next
  ordinal: first second third fourth fifth last former latter 1st 2nd 3rd 4th
  option: option options answer answers choice choices alternative alternatives response responses
  article: the
  and: and or nor
  only: only just
  except: except but
  wrong: wrong false incorrect
  same: same
  other: of than as is are given listed mentioned named stated shown correct true right valid apply not

# What is printed round the cards and pieces. ${name} stands for a value that mazo fills in.
print:
  # For every game: the margin of each sheet.
  margin:
    sheet-number: sheet ${number} of ${total}
    front: front
    back: back
    front-and-back: front and back
  # For a game with pieces: the page on making them up.
  assembly:
    title: Making the game
    contents-title: What is in the box
    use-thick-card: Use the thickest card that your printer takes.
    actual-size: Print at actual size (100%), never "fit to page".
    long-edge-step: Print the cards and pieces on both sides, flipping on the long edge. Print the board on one side.
    short-edge-step: Print the cards and pieces on both sides, flipping on the short edge. Print the board on one side.
    fold-step: Print on one side. Fold each sheet marked "front and back" along its middle, print outwards, and glue it shut. Glue any page marked "back" behind the one before it.
    fronts-step: Print on one side. These files hold no backs.
    cut-step: "Cut from the front: cards from mark to mark, and pieces along their solid lines. Score each dashed line before you fold it."
    cut-key: cut
    fold-key: fold
  # For a game with a board: the map of its sheets.
  map:
    title: map of the sheets
    board-size: The board measures ${size} and takes ${sheets} sheets. Each sheet has its name in its margin.
    one-side: Use one side of the paper.
    cut-joins: Lay the sheets out as above. Cut each along the solid lines that run through its diamond marks.
    lay-tiles: From A1 on, glue each cut edge onto its neighbour's dashed line, so that the halves of each diamond meet. The picture runs on for ${overlap} mm underneath.
    trim-board: Glue the whole onto cardboard if you like, and cut around its outline.
  # For print --calibration.
  calibration:
    title: Printer calibration
    ruler-step: Then lay a ruler along this one. If they differ, the printer is scaling the page, and cards will come out the wrong size.
    edge-title: Finding the printable edge
    read-edges: Grey bars point at each edge of this page. At each edge, note the lowest number whose bar has its whole black tip.
    give-margin: The highest of the four numbers is your printer's margin, in millimetres. If it is 13, give 13 as the margin when you print
    other-lines: The long lines without numbers are read from the other side.
    margin-frame: The dashed frame is your margin of ${margin} mm. If all four of its sides are printed, it is wide enough.
    vernier-title: Lining up backs with fronts
    hold-to-light: Hold the sheet against a window, with this side towards you and these words upright.
    read-scales: On each scale, find the line that runs straight on into a line from the other side, and note its number.
    give-offset: Give both numbers, signs included, when you print. X moves the backs to the right, and Y moves them down.
  # For print --shop: the specification.
  shop:
    title: Specification for one box
    item-column: Item
    count-column: Quantity
    size-column: Finished size
    sides-column: Sides
    file-column: File
    file-page: ${file}, page ${page}
    file-pages: ${file}, pages ${first} to ${last}
    boards-of-size: ${count} boards of ${size}
    board-of-size: ${count} board of ${size}
    die-file: die in ${file}
    booklet: Rules booklet
    booklet-binding: single pages in reading order, to be saddle-stitched
    files-title: About the files
    pages: Each page is one face, with ${bleed} mm of bleed, a TrimBox and a BleedBox. A back follows its front, turned left to right. Fonts are embedded.
    colour: "Black is 100% K alone (DeviceCMYK). Other colours and pictures are untagged RGB or grey: please convert them as sRGB. Nothing is set to overprint. The files are not PDF/X."
    dies: Files that end in ${suffix} hold the die lines for the file of the same name, in the spot colour ${spot}. Solid lines cut and dashed lines crease. On punchboards, die lines are at least ${gap} mm from each other and from the edge.
  # For print --shop --profile: more of the specification.
  inks:
    colour: "The files are PDF/X-1a:2003, separated for the profile ${profile}, which they embed. Total ink is at most ${limit}%. Black text is K alone, and overprints wherever that keeps within the limit. Die lines overprint. Nothing is transparent."
    out-of-reach: "The press cannot reach these colours of the brand, and prints the nearest: ${colours}."
    board: "The board is for mounting, and has ${bleed} mm of bleed to wrap round its edge. Its die shows any folds."
    vendor-pages: "The cards are in the sizes of ${vendor}, upright, with ${bleed} mm of bleed. Each back comes before its front. Fonts are embedded."
  # For the box: what is on it, and the page on making tuck boxes.
  packing:
    name: "Box"
    players: "${fewest}–${most} players"
    minutes: "${fewest}–${most} min"
    contents: "Contents"
    card-count: "${count} cards"
    card: "Card"
    expansion: "Expansion"
    needs-base: "Needs the base game"
    booklet: "Rulebook"
    item: "${count} × ${name}"
    lid: "Box lid"
    base: "Box base"
    tray: "wraps a tray of ${size} outside, in ${board} mm greyboard, with ${turn} mm turned in"
    glue: "glue"
    title: "Making the tuck boxes"
    sized-for: "The boxes are sized for cards ${stock} mm thick, without sleeves. To find the thickness of yours, measure a pile of ten and divide by ten; give it as the card's thickness when you print."
    cut-step: "Cut along the solid lines. Score each dashed line, and fold it away from the print."
    glue-step: "Glue the long white strip inside the far side. At the foot, fold in the two small flaps and then the white one, and glue the last flap onto it."
    close-step: "Put the cards in, fold in the two flaps at the top, and tuck in the lid."

# The words of each game. $amount is an effect's amount, ${rule-...} a figure of the rules, and $$ a dollar sign.
games:
  trivia:
    name: Trivia
    deck-questions: Questions
    kind-open: Open question
    kind-choice: Multiple choice
    answer-label: Answer

  classic:
    name: Classic quiz
    deck-questions: Questions
    kind-open: Open question
    kind-choice: Multiple choice
    answers-label: Answers

  egb:
    # The names of stages, decks and kinds of entry.
    stage-school: School
    stage-kiosk: Kiosk
    stage-park: Park
    stage-living-room: Living room
    stage-bedroom: Bedroom
    deck-individual: Individual Question
    kind-remember: Do you remember?
    kind-odd-one-out: Odd one out
    kind-complete: Complete it
    deck-everyone: Everyone Plays
    kind-rebound: Rebound
    kind-majority: Majority rules
    deck-challenges: Challenges and Effects
    kind-challenge: Challenge
    kind-effect: Effect
    deck-exam: Exam
    deck-tv: TV Challenge
    # On the cards.
    answer-label: Answer
    examples-label: "Such as:"
    secret-label: "Secret:"
    pass-label: Three right answers pass
    mode-solo: On your own
    mode-group: All together
    mode-guess: Guess it
    mode-imitate: Imitate
    effect-move: Move forward $amount spaces.
    effect-move-one: Move forward 1 space.
    effect-move-minus: Move back $amount spaces.
    effect-move-minus-one: Move back 1 space.
    effect-roll-again: Roll again.
    effect-skip-turn: Miss a turn.
    # On the board.
    board-start: Start
    board-tokens: Tokens
    board-empty-rule: Answer right and roll again.
    board-everyone-rule: Read a card for the whole table.
    board-challenge-rule: Do what the card says.
    board-end: End of stage
    board-end-rule: Stop here and play for the token.
    board-school-test: "Exam: get ${rule-finals-school-need} of the ${rule-finals-school-of} questions right"
    board-kiosk-test: Name ${rule-finals-kiosk-need} sweets that were taken away
    board-park-test: Flip ${rule-finals-park-need} of the ${rule-finals-park-of} cards in ${rule-finals-park-tries} tries
    board-living-room-test: Look at a TV card and answer its question
    board-bedroom-test: Hit ${rule-finals-bedroom-need} soldiers in ${rule-finals-bedroom-tries} shots with the marble
    # The pieces, and what the assembly page says about them.
    piece-cover: Cover card
    piece-cover-note: Lay it on the Individual pile to hide the top card.
    piece-stage-token: End-of-stage token
    piece-stage-token-note: Stack one for each player on the dashed circle at the end of its stage.
    piece-flip-card: Flip card
    piece-flip-card-note: For the park. Curve them a little, lay them picture down and slap them over with a cupped hand.
    flip-rocket: Rocket
    flip-sailboat: Sailing boat
    flip-butterfly: Butterfly
    flip-roller-skate: Roller skate
    flip-robot: Robot
    piece-candy: Sweet
    piece-candy-note: For the kiosk.
    candy-lollipop: Lollipop
    candy-toffee: Toffee
    candy-candy-cane: Candy cane
    candy-gummy-bear: Gummy bear
    candy-chocolate: Chocolate
    candy-liquorice: Liquorice
    candy-cola-bottle: Cola bottle
    candy-fried-egg: Fried egg
    candy-cherries: Cherries
    candy-watermelon: Watermelon
    piece-folder: Marker folder
    piece-folder-note: With the five circles facing you, fold the narrow flap up and glue its two striped tabs round the back. Tokens slide into this pocket, and the cover folds down over them.
    player-star: Star
    player-heart: Heart
    player-bolt: Lightning
    player-moon: Moon
    player-flower: Flower
    player-fish: Fish
    piece-sticker: Sticker
    piece-sticker-note: Glue each into a bottle cap or onto a counter, for a heavier pawn than the paper one.
    piece-pawn: Pawn
    piece-pawn-note: Fold all three lines away from you to make a tent, and glue the striped tab inside the base.
    piece-soldier: Soldier
    piece-soldier-note: For the bedroom. Fold and glue them like the pawns, and bring a marble of your own.
    soldier-salute: Captain
    soldier-flag: Flag bearer
    soldier-binoculars: Lookout
    soldier-drum: Drummer
    soldier-radio: Radio operator
    piece-die: Die
    piece-die-note: Fold every line away from you and glue the striped tabs inside the cube. Close the 3 and the 4 last.
    piece-board: Board
    piece-board-note: Join its sheets as their map shows, and mount them on cardboard if you can.

  erudito:
    # The names of the categories and their decks.
    deck-sequence: Sequence
    deck-association: Association
    deck-in-common: In common
    deck-approximation: Approximation
    deck-luck: Luck
    # On the cards.
    answer-label: Answer
    order-label: The right order
    pairs-label: The right pairs
    common-label: What do they have in common?
    incomplete-label: "Incomplete:"
    effect-coin: Win a coin.
    effect-move: Move forward $amount spaces.
    effect-move-one: Move forward 1 space.
    effect-move-minus: Move back $amount spaces.
    effect-move-minus-one: Move back 1 space.
    effect-money: Collect $$$amount from the bank.
    effect-money-minus: Pay $$$amount to the bank.
    effect-collect: Collect $$$amount from each rival.
    effect-new-question: Swap your question for a new one.
    # On the pieces.
    banknote-bank: Bank of Knowledge
    # On the board.
    board-start: Start
    board-pot: The pot
    board-questions: Questions
    board-spaces: Spaces
    board-bet-rule: The figure on a space is its highest bet.
    board-sequence-rule: Put five things in order.
    board-association-rule: Pair up two columns.
    board-in-common-rule: Say what five things share.
    board-approximation-rule: All teams bet. The closest wins.
    board-luck-rule: Take a luck card before the question.
    board-shop: Erudito
    board-shop-rule: You may buy one coin for $${rule-coin-price} when you land here.
    board-start-rule: Each lap earns a coin, and $${rule-start-toll} from every rival.
    board-passage: Passage
    board-passage-rule: Answer right where it begins to cross. Answer wrong where it ends, and go back.
    board-goal: The first team with ${rule-coins-to-win} coins wins
    # The pieces, and what the assembly page says about them.
    piece-coin: Coin
    piece-coin-note: They start in the bank.
    piece-banknote: Banknote
    piece-banknote-note: Give each team one $1000, one $500 and five $100. The bank keeps the rest and gives change.
    piece-pawn: Pawn
    piece-pawn-note: Fold all three lines away from you to make a tent, and glue the striped tab inside the base.
    team-quill: Quill
    team-globe: Globe
    team-hourglass: Hourglass
    team-column: Column
    piece-die: Die
    piece-die-note: Fold every line away from you and glue the striped tabs inside the cube. Close the 3 and the 4 last.
    piece-board: Board
    piece-board-note: Join its sheets as their map shows, and mount them on cardboard if you can.

# What mazo writes in workbooks. Only the languages that tabs and headers can be in have this section.
words:
  # A new workbook.
  workbook-file: "questions.xlsx"
  workbook-always-needed: "Every row needs this."
  workbook-needed-for: "Needed for: ${kinds}"
  workbook-not-listed: "That is not one of the choices in the list."
  guide-name: "Guide"
  guide-tabs: "Each coloured tab is a deck. Write one entry in each row, in any order; mazo deals them onto cards."
  guide-headers: "Every row needs the columns whose headers are bold. Point at a header to see what it is for."
  guide-build: "Save, and go back to mazo. It names any cell that needs fixing, or makes the cards to print."
  guide-examples: "Below is an example of each kind of row, turned on its side, with the columns that it needs in bold. This tab is never printed."
  guide-column: "Column"
  guide-sample: "Sample value"
  guide-purpose: "What it is for"
  guide-tab: "${tab} tab"
  guide-one-of: "One of: ${choices}."
  guide-fixed: "always “${value}”"
  guide-common: "On every tab"
  guide-common-help: "The grey columns are optional. You may delete them, or add columns of your own."
  # The headers of the columns that an import adds.
  import-note: "import note"
  import-surplus: "further options"
  import-original: "original ${header}"
  import-unnamed: "column ${letter}"
