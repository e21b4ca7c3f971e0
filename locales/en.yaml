# English, as cards, sheets and workbooks use it. Other languages have the same keys.
numbers:
  decimal: "."
  thousands: ","
  group-from: 4
  currency-first: true
  tight-percent: true

# What a cell that holds a truth value shows.
truth: {"true": "TRUE", "false": "FALSE"}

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

# How an import tells that a sheet is in this language, in lower case and without accents.
# The default language needs only its words, since it is taken when nothing else fits.
clues:
  words: the of which what who where when how is was and this these name many

# The words of options that are about other options, such as "All of the above" and
# "The first two", by their role. In lower case and without accents.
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

# ${name} stands for a value that mazo fills in.
words:
  # Printing: the caption in the margin.
  print-sheet-number: sheet ${number} of ${total}
  print-front: front
  print-back: back
  print-front-and-back: front and back

  # Printing: the assembly page.
  print-assembly-title: Making the game
  print-contents-title: What is in the box
  print-use-thick-card: Use the thickest card that your printer takes.
  print-actual-size: Print at actual size (100%), never “fit to page”.
  print-long-edge-step: Print the cards and pieces on both sides, flipping on the long edge. Print the board on one side.
  print-short-edge-step: Print the cards and pieces on both sides, flipping on the short edge. Print the board on one side.
  print-fold-step: Print on one side. Fold each sheet marked “front and back” along its middle, print outwards, and glue it shut. Glue any page marked “back” behind the one before it.
  print-fronts-step: Print on one side. These files hold no backs.
  print-cut-step: "Cut from the front: cards from mark to mark, and pieces along their solid lines. Score each dashed line before you fold it."
  print-cut-key: cut
  print-fold-key: fold

  # Printing: the map of a board's tiles.
  print-map-title: map of the sheets
  print-board-size: The board measures ${size} and takes ${sheets} sheets. Each sheet has its name in its margin.
  print-one-side: Use one side of the paper.
  print-cut-joins: Lay the sheets out as above. Cut each along the solid lines that run through its diamond marks.
  print-lay-tiles: From A1 on, glue each cut edge onto its neighbour's dashed line, so that the halves of each diamond meet. The picture runs on for ${overlap} mm underneath.
  print-trim-board: Glue the whole onto cardboard if you like, and cut around its outline.

  # Printing: the calibration sheet.
  print-calibration-title: Printer calibration
  print-ruler-step: Then lay a ruler along this one. If they differ, the printer is scaling the page, and cards will come out the wrong size.
  print-edge-title: Finding the printable edge
  print-read-edges: Grey bars point at each edge of this page. At each edge, note the lowest number whose bar has its whole black tip.
  print-give-margin: The highest of the four numbers is your printer's margin, in millimetres. If it is 13, print with --margin 13
  print-other-lines: The long lines without numbers are read from the other side.
  print-margin-frame: The dashed frame is your margin of ${margin} mm. If all four of its sides are printed, it is wide enough.
  print-vernier-title: Lining up backs with fronts
  print-hold-to-light: Hold the sheet against a window, with this side towards you and these words upright.
  print-read-scales: On each scale, find the line that runs straight on into a line from the other side, and note its number.
  print-give-offset: Print with both numbers, signs included. If X is 1.5 and Y is -1, that is --back-offset 1.5,-1

  # Printing: the shop's specification.
  print-specification-title: Specification for one box
  print-item-column: Item
  print-count-column: Quantity
  print-size-column: Finished size
  print-sides-column: Sides
  print-file-column: File
  print-file-page: "${file}, page ${page}"
  print-file-pages: "${file}, pages ${first} to ${last}"
  print-boards-of-size: "${count} boards of ${size}"
  print-board-of-size: "${count} board of ${size}"
  print-die-file: die in ${file}
  print-files-title: About the files
  print-shop-pages: Each page is one face, with ${bleed} mm of bleed, a TrimBox and a BleedBox. A back follows its front, turned left to right. Fonts are embedded.
  print-shop-colour: "Black is 100% K alone (DeviceCMYK). Other colours and pictures are untagged RGB or grey: please convert them as sRGB. Nothing is set to overprint. The files are not PDF/X."
  print-shop-dies: Files that end in ${suffix} hold the die lines for the file of the same name, in the spot colour ${spot}. Solid lines cut and dashed lines crease. On punchboards, die lines are at least ${gap} mm from each other and from the edge.
  # A new workbook.
  workbook-file: "questions.xlsx"
  workbook-always-needed: "Every row needs this."
  workbook-needed-for: "Needed for: ${kinds}"
  workbook-not-listed: "That is not one of the choices in the list."
  guide-name: "Guide"
  guide-tabs: "Each coloured tab is a deck. Write one entry in each row, in any order; mazo deals them onto cards."
  guide-headers: "Every row needs the columns whose headers are bold. Point at a header to see what it is for."
  guide-build: "Save, then run “mazo build” in this folder. It names any cell that needs fixing, or makes the cards to print."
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
