# What mazo explain and docs/checks.md say of each finding code: one line, then why it
# matters and what to do.

codes.unreadable: "A file cannot be read whole."
codes.unreadable-doc: |-
  The file is damaged, cut short, empty, protected by a password, in the old .xls format, or not what its name
  says. The message gives the cause. mazo never builds from part of a file{{if not studio}}, even with --skip-invalid{{end}}.

  Open it in Excel or LibreOffice and save it as .xlsx, without a password.

codes.too-large: "Something is past one of mazo's limits."
codes.too-large-doc: |-
  The limits are 100 MB a file, 512 MiB for a workbook once unzipped, 500,000 filled rows a pack, 10,000
  characters a cell and 120 megapixels a picture. A YAML file may have 256 KiB and 100,000 values, nested 64 deep.

  Split the pack, or make the file smaller.

codes.missing-column: "Rows need a column that the tab does not have."
codes.missing-column-doc: |-
  A column is needed only if some row needs it. Headers match in English or Spanish, whatever their capitals,
  accents and spacing, and may stand under title rows and in any order. This is also the finding for a sheet laid out
  in another program's way: with no header row, say, or with options and a letter for the answer.

  Add or rename the header{{if not studio}}, or let mazo import work the layout out{{end}}.

codes.missing-value: "A cell that the row needs is empty."
codes.missing-value-doc: |-
  Which cells a row needs depends on its kind. The finding names the empty cell.

  Fill it in. To set an unfinished row aside, write draft in its status column.

codes.bad-value: "A value is not one that its column or setting allows."
codes.bad-value-doc: |-
  The value is not among the column's choices, not a number, or out of range; or the same is true of a setting
  in pack.yaml. It is also raised where values cannot be matched to headers: two columns with one name, a CSV row with
  more values than there are headers, or entries above the header row.

  The hint says what is allowed.

codes.duplicate: "A row repeats an earlier one."
codes.duplicate-doc: |-
  The row has the same question, answer, items and picture as an earlier row of the pack, apart from
  capitals and spacing. Its wrong answers, category, stage and tab do not count: players would still hear the same
  question twice.

  Delete one of the two. With {{if studio}}“Leave out the faulty rows”{{else}}--skip-invalid{{end}} the earlier row is kept, unless it has an error of its own.

codes.in-base-box: "An expansion repeats a question of its base box."
codes.in-base-box-doc: |-
  The finding names the base's card. The question counts as the same even if its answer is worded differently. One that
  is only similar is a near-duplicate, and an effect such as "roll again" may be repeated.

  Replace the row or delete it. A pack that reprints cards on purpose can lower this error under checks in pack.yaml.

codes.duplicate-id: "Two rows have the same id."
codes.duplicate-id-doc: |-
  Game clients tell entries apart by id, so an id may stand once in a pack, across all its tabs. This usually
  comes from copying a row.

  Change one, or clear it: mazo gives an id to every row that has none.

codes.card-conflict: "A row cannot go on the card that it names."
codes.card-conflict-doc: |-
  With "deal: column" in pack.yaml, rows with the same value in the card column share a card. This row is one too many
  for its card, or another row has its stage or category there; the finding names both cells. In an expansion, the
  numbers up to the base box's last are taken too.

  Give one of the rows another card, or empty its cell for mazo to choose one. Until then the row keeps its id, and
  {{if studio}}“Leave out the faulty rows”{{else}}--skip-invalid{{end}} prints the rest without it.

codes.repeated-option: "Two options or items of one row are the same."
codes.repeated-option-doc: |-
  The card would show the same words twice, apart from capitals and spacing. When one of them is the answer,
  a player can be right and wrong at once. In an association, each list is checked by itself.

  Change or clear one of the two cells.

codes.answer-not-listed: "The answer is not among the row's items."
codes.answer-not-listed-doc: |-
  The card prints the items and sets the answer in bold, so the answer must repeat one of them. Capitals and
  spacing may differ; accents and spelling may not.

  Copy the item's cell into the answer's.

codes.option-position: "An option depends on where the others stand."
codes.option-position-doc: |-
  Options are shuffled, so "Both 1 and 2", "The first two" or "The one above" would point at other options than you
  meant, and the card's key could be false. "All of the above" and "None of the above" are not reported: mazo keeps
  them last, in that order. Nor are numbers reported when the question numbers statements of its own, or when the other
  options are numbers or places too.

  Name the options themselves, as in "Both Mars and Venus". If the words are about the question's own things, say so:
  "The first two films".

codes.missing-gap: "A sentence to complete has no gap."
codes.missing-gap-doc: |-
  The reader needs to see where the answer goes. Mark the place with three or more underscores: A watched
  pot never ___.

codes.out-of-order: "A sequence's values contradict its order."
codes.out-of-order-doc: |-
  Items are typed in the right order, and the card's key is made from that order. Their values, where given,
  must rise all the way or fall all the way. Two equal values mean that the question has two right answers.

  Move the item, or correct its value.

codes.excel-error: "A cell holds a spreadsheet error, or a formula with no saved value."
codes.excel-error-doc: |-
  Text that starts with =, + or - is taken for a formula, and often ends up as #NAME?. mazo does not calculate:
  it reads the value that the spreadsheet saved with each formula, and files written by scripts may have none.

  Format the cell as Text and type it again, or open and save the file in a spreadsheet program.

codes.ambiguous-number: "A number typed as text can be read in two ways."
codes.ambiguous-number-doc: |-
  1.234 is a little over one in English and over a thousand in Spanish. The language in pack.yaml settles it;
  a bare spreadsheet, or a pack that names no language, does not. Cells stored as numbers are never in doubt, and
  neither are 6,17 or 1.234.567.

  Set language in pack.yaml, or write the number as 1234 or 1.2340.

codes.picture-missing: "A picture cannot be found or used."
codes.picture-missing-doc: |-
  A picture column holds a path from the pack's folder, such as pictures/map.png, or a picture placed in the
  cell. The file must lie inside the pack and be a whole PNG, JPEG, GIF, WebP, BMP or TIFF. On Linux, and so in most
  CI, capitals in its name matter.

  Correct the path, or save the picture again as PNG or JPEG.

codes.overflow: "A text does not fit its place on the card."
codes.overflow-doc: |-
  Validation sets every text with the fonts and boxes that printing uses. Text shrinks to fit, down to 7 points
  and no further, and is never cut. This stops printing, but not the bundle.

  Shorten the text by the number of characters given, or give it a larger box in the pack's own layouts.

codes.missing-glyph: "No font has one of the characters."
codes.missing-glyph-doc: |-
  It would print as an empty box. The built-in fonts cover Latin, Greek, Cyrillic and many symbols, but not
  Chinese, Japanese, Korean or emoji. This stops printing, but not the bundle.

  Replace the character, or put a TrueType font that has it in the pack and list it under fonts in pack.yaml. Emoji
  cannot be printed with any font.

codes.unsupported-script: "The text needs typesetting that mazo does not do."
codes.unsupported-script-doc: |-
  Arabic, Hebrew, the scripts of India and some others join their letters or run from right to left. mazo would
  print them wrongly, so it refuses. This stops printing, but not the bundle.

  Write the words in another script, or put them in a picture.

codes.bad-lock: "{{if studio}}The record of card numbers{{else}}pack.lock{{end}} cannot be trusted."
codes.bad-lock-doc: |-
  It holds the marks of a merge conflict, gives one slot or id to two entries, or was written by a newer mazo.

  After a merge, settle the spreadsheets {{if studio}}and press “Fix the card numbers” in Files,{{else}}and run mazo lock,{{end}} which reads both sides: every row keeps its id, and its
  card unless both sides filled the same slot. For other damage, restore an earlier lock, or {{if studio}}press “Deal afresh” in Files{{else}}run mazo lock --redeal{{end}},
  which keeps the ids that it can read and deals every card afresh.

codes.bad-game: "There is a mistake in a game's definition."
codes.bad-game-doc: |-
  One of the files under the pack's own schema folder is wrong: game.yaml, rules.yaml or a row's JSON Schema.

  Correct it, or delete it to go back to the built-in file of that name.

codes.bad-layout: "There is a mistake in a layout, a drawing, a board or a font."
codes.bad-layout-doc: |-
  The finding gives the file and the line. It is also raised for text that a layout puts within 3 mm of a cut,
  and for a piece that cannot fit the paper. Nothing is written until it is mended.

  Correct the file, or delete it to go back to the built-in file of that name.

codes.bad-language: "A language file has a mistake, or the card language lacks a word."
codes.bad-language-doc: |-
  The words that mazo adds to cards, pieces and sheets come from the file of the pack's language. Cards are never
  printed with English in place of a missing word. The finding names the word's key and shows it in English.

  Add the word to the pack's file in locales/, or to the phrase that the finding points at.

codes.near-duplicate: "A similar question has the same answer."
codes.near-duplicate-doc: |-
  Two rows have the same answer, and their questions share at least three quarters of their meaningful words.
  Similar wording with another answer is not reported, and neither are questions about different pictures or with
  different numbers. Where the answer says little, such as True, every meaningful word must be the same.

  Keep the better one, or write near-duplicate in either row's ignore column.

codes.conflicting-answer: "The same question has another answer."
codes.conflicting-answer-doc: |-
  Two rows have the same question, items and picture but different answers, so one may be wrong. Answers
  that are two spellings of one, or of which one is part of the other, are reported as near-duplicate instead. A
  question that points at its options ("Which of these…") is reported only when one row's answer is a wrong answer
  of the other.

  Correct or delete one of the rows, or reword the questions so that they differ.

codes.answer-in-question: "The question gives its answer away."
codes.answer-in-question-doc: |-
  The whole answer stands in the question, word for word. This is not reported when the question lists the
  choices ("Was it Starsky or Hutch?"), when its words point to a wrong answer just as well, for sentences to
  complete, or for answers as slight as "True" or "2".

  Reword the question, or write answer-in-question in the row's ignore column if it is a trick.

codes.excel-date: "Excel may have turned a value into a date."
codes.excel-date-doc: |-
  Excel takes 3/4, 9-0 and 4:3 for dates and times, and forgets what was typed. mazo warns when a cell is
  stored as a date or a time, unless it shows the month's name and the whole year, and when text has the shape that
  Excel gives to such accidents (4-Mar, Sep-00).

  Format the cell as Text and type the value again. That also settles a date that you do mean.

codes.decimal-mark: "A number's point or comma may have been meant for thousands."
codes.decimal-mark-doc: |-
  A spreadsheet set to English takes a typed 3.715 for a little under four, and a Spanish card would say 3,715.
  This is reported for a number in an .ods file that is typed with three decimals, has no format that asks for them,
  and is shown with the mark that the pack's language uses for thousands.

  Type 3715 if that is meant. If not, give the cell a format with three decimals, or format it as Text and type it again.

codes.garbled-text: "Accents were damaged on the way here."
codes.garbled-text-doc: |-
  Text saved as UTF-8 and then opened as Windows text turns é into Ã© and ’ into â€™. A � stands where a
  character was lost altogether. So does a ? inside a word of a CSV file, as in Dvo?ák, when the file's encoding
  has no such letter. All would be printed as they are. A sign from Wingdings that mazo does not know is reported too.

  Type the words again, or open the original file through Data > From Text/CSV and choose UTF-8.

codes.markup: "A cell has web page code, or a look that its card will not have."
codes.markup-doc: |-
  Text copied from the web may hold entities such as &quot; or tags such as <br>. mazo prints what a cell
  says, so they would appear on the card. A lone tag in a question about HTML is not reported. Text that is
  struck through would be printed without its line, and so would words that are picked out by underlining. Bold and
  italics are printed, unless the text fits only without them or the card's font lacks them.

  Replace code with the characters that it stands for{{if not studio}}; mazo import repairs entities{{end}}. Delete struck-through text.
  Put underlined words in italics or in quotation marks.

codes.option-letter: "An option names others by their letters."
codes.option-letter-doc: |-
  Options get their letters when they are shuffled, so "Both A and B" would point at whichever two came first.
  This is not reported when the question has an A and a B of its own, or when the other options are letters too.
  It is also raised for options or items that were all typed with labels, as in "b) Venus".

  Name the options themselves, as in "Both Mars and Venus". {{if studio}}Importing a sheet does{{else}}mazo import does{{end}} that for you.

codes.misspelt-column: "A header looks like a misspelling."
codes.misspelt-column-doc: |-
  Columns that mazo does not know are your own, and are ignored. This one is a letter or two away from a column
  that the tab lacks, so its values may be meant for the cards. If rows need that column, the finding is
  missing-column instead.

  Correct the header, or rename it to something less like mazo's.

codes.unknown-sheet: "A tab seems to hold questions, but nothing reads it."
codes.unknown-sheet-doc: |-
  A tab's name, or a CSV file's, says which deck it is for. In a game with one deck, every tab with that deck's
  headers is read. Tabs of notes are not reported.

  Rename the tab or give it headers.

codes.unused-value: "A cell is filled in, but its card does not use it."
codes.unused-value-doc: |-
  Several kinds of row share a tab, and each uses only some of its columns. A value in another column is not
  printed and is not in the bundle, which may mean that the kind is wrong. The same goes for a picture outside the
  picture column, and for a list that runs past its last column, such as item 6.

  Clear the cell, move it to notes, or change the kind.

  A card also lacks a second picture on one cell, a shape, arrow or text box over a picture, and an effect such as
  brightness or greyscale. Save what the sheet shows as one image file, and insert that instead.

codes.rare-category: "A category looks like a slip for a bigger one."
codes.rare-category-doc: |-
  A category is spelt nearly as another that has at least four times its rows, such as Movie beside forty
  Movies, or differs from a commoner one only in capitals or accents. Its cards would get a back of their own. A small
  category with a name of its own is not reported.

  Use the commoner spelling.

codes.picture-resolution: "A picture has under 300 dots per inch at its printed size."
codes.picture-resolution-doc: |-
  It prints, but may look soft or blocky. The finding says how many pixels it needs.

  Use a larger original; enlarging a small file does not help.

codes.low-contrast: "A colour of the brand makes type hard to read."
codes.low-contrast-doc: |-
  Contrast runs from 1, for type of the same colour as its background, to 21, for black on white. Under 3, small type
  is hard to read on paper. The finding gives the figure and {{if studio}}the colour to change in Settings{{else}}both colours{{end}}.

  Make the brand's colour lighter or darker, or change its ink.

codes.unused-brand: "A setting of the brand does not reach all that it should."
codes.unused-brand-doc: |-
  The box prints, but part of it lacks the brand. A colour may name a category that no row has, the font may have no
  bold, or the pack's own layouts may have no place for the logo or the notice.

  Follow the hint, or remove the setting.

codes.incomplete-card: "A card has empty slots."
codes.incomplete-card-doc: |-
  A card with several entries lacks one or more, because the tab has fewer rows for one stage or category than for
  another, or a number of rows that does not fill its last card. The card still prints, with those slots blank. With complete:
  true in pack.yaml this is an error.

  Add rows; they go into the empty slots first. After deleting many, {{if studio}}“Deal afresh” in Files{{else}}mazo lock --redeal{{end}} closes the gaps.

codes.deck-count: "A deck is empty, or does not have the box's number of cards."
codes.deck-count-doc: |-
  Where a game's box has a fixed number of cards in a deck, any other number is reported; in other games, only
  an empty deck. A missing tab is an empty deck. The pack still builds, unless pack.yaml says complete: true.

  Add or remove rows. A pack that is smaller than the box on purpose says complete: false, and is then told only
  of decks that are empty or too big.

codes.stale-lock: "pack.lock is behind the spreadsheets."
codes.stale-lock-doc: |-
  Rows were added, removed or changed since the lock was written. mazo works out their ids and cards in memory,
  but those are not settled until the lock has them. {{if studio}}Printing settles them.{{else}}With --locked this is an error, and so is a missing lock.{{end}}

  {{if studio}}To settle them now, press “Fix the card numbers” in Files.{{else}}Run mazo lock, and commit pack.lock with the spreadsheets.{{end}}

codes.missing-translation: "An entry has not been translated, or only in part."
codes.missing-translation-doc: |-
  {{if studio}}To print a translation,{{else}}With --translation,{{end}} every text of every card must be in the other language. The row is new since the workbook was last
  refreshed, or one of its cells is empty. {{if studio}}For the original,{{else}}Without --translation{{end}} this is only a note.

  {{if studio}}Press “Refresh” beside the translation in Files{{else}}Run mazo translate{{end}}, and fill in the rows that its "to do" column marks. With {{if studio}}“Leave out the faulty rows”{{else}}--skip-invalid{{end}}, the other cards are
  built meanwhile, under their own numbers.

codes.stale-translation: "An original has changed since it was translated."
codes.stale-translation-doc: |-
  The finding shows the text that was translated and the text as it is now. The old translation is still printed.

  {{if studio}}Press “Refresh” beside the translation in Files{{else}}Run mazo translate{{end}}, which puts the new original in the workbook. Then revise the translation or, if it still holds,
  clear the row's "to do" cell.

codes.unused-translation: "A translation has no original, and is not printed."
codes.unused-translation-doc: |-
  No entry has the row's id, or the original's cell is empty. An entry gets a new id when both its question and its
  answer are rewritten. mazo never deletes a translation.

  Copy what still holds into the entry's new row, and delete the rest.
