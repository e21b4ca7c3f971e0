# How mazo import read a sheet.
imported.table:
  one: "{{.place}}{{if .hidden}} (a hidden tab){{end}}: {{.count}} row for the deck {{.deck}}, {{with .header}}header in row {{.}}{{else}}no header{{end}}"
  other: "{{.place}}{{if .hidden}} (a hidden tab){{end}}: {{.count}} rows for the deck {{.deck}}, {{with .header}}header in row {{.}}{{else}}no header{{end}}"
imported.maybe-header: "Row {{.row}} is read as a question; if it is a header, {{if studio}}choose it under “Header row”{{else}}add --map header={{.row}}{{end}}"
imported.unheaded-key: "No header says that {{.column}} picks the right option: check these rows, and if it is a level or a score, {{if studio}}set its menu to “Not printed”{{else}}add {{.flags}}{{end}}"
imported.lists-kept: "Most answers look like lists, and are kept whole; if they are options, put * before the right one"
imported.maybe-wrong: "Nothing in {{.columns}} is printed; if those are wrong answers, {{if studio}}say so in their menus{{else}}add {{.flags}}{{end}}"
imported.filler: "In {{.column}}, {{quote .text}} is taken for an empty cell, and not for an option"
imported.lines-split: "Each row had all its values in column A, so they are split into columns"
imported.tab-category: "The tab's name gives the category {{quote .category}}"
imported.answer-is: "The answer is {{.reading}}"
imported.labels-removed: "Labels such as a) are taken off the options"
imported.column-to-fill: "No column gives the {{.column}}: fill it in, in the new workbook"
imported.sample: "Row {{.row}} becomes:"
imported.sample-line: "row {{.row}}: {{quote .question}} -> {{quote .answer}}{{with .wrong}}, not {{anyOf (quoteEach .)}}{{end}}"
imported.would-differ: "row {{.row}}: {{quote .question}} -> {{quote .answer}}; if the first option is always right, {{quote .first}}"
imported.fixed: "Rows with no {{.column}} of their own get {{quote .value}}"
imported.unanswered: "Skipped, since they have no answers: {{.rows}}{{with .tab}} of the tab {{quote .}}{{end}}"
imported.cell: "{{.cell}} {{quote .text}}"
imported.other-deck-tab: "Skipped the tab {{quote .tab}}, which is not the deck {{.deck}}"
imported.unlikely-tab:
  one: "Skipped the tab {{quote .tab}} ({{.count}} row), which does not look like questions; {{if studio}}to read it anyway, choose it under “Tabs to import”{{else}}--sheet reads it anyway{{end}}"
  other: "Skipped the tab {{quote .tab}} ({{.count}} rows), which does not look like questions; {{if studio}}to read it anyway, choose it under “Tabs to import”{{else}}--sheet reads it anyway{{end}}"

# What a column becomes.
imported.as-question: "question"
imported.as-answer: "answer"
imported.as-key: "answer, as {{.reading}}"
imported.as-flag: "says whether option {{.number}} is right"
imported.as-wrong-list: "a list of wrong answers"
imported.as-option-list: "a list of options"
imported.as-wrong: "wrong answer"
imported.as-option: "option {{.number}}"
imported.as-own: "kept as a column of your own"

# How a sheet gives the answer: the reading of the messages above.
imported.by-text: "the text of the right option"
imported.by-itself: "the answer itself"
imported.by-letter: "the letter of the right option"
imported.by-number: "the number of the right option, from 1"
imported.by-index: "the number of the right option, from 0"
imported.by-flags: "flags for the right option"
imported.by-pattern: "a flag for each option"
imported.by-mark: "the option with a mark"
imported.by-bold: "the option in bold type"
imported.by-fill: "the option whose cell is coloured"
imported.by-colour: "the option in coloured type"
imported.by-first: "the first option"

# How a sheet is laid out, where it has not one question to a row.
imported.shape-true-false: "A tick under true or false gives each answer"
imported.shape-options-below: "Each question has its options in the rows below it"
imported.shape-answer-below: "Each question has its answer in the row below it"
imported.shape-field-per-row: "Each question has a row for each of its fields"
imported.shape-sideways: "Each question has a column, and the headers run down the side"
imported.shape-row-per-card: "Each row holds {{.questions}} questions"
imported.shape-answer-tab: "The answers are in the same places of the tab {{quote .tab}}"
imported.shape-key-tab: "The answers are in the tab {{quote .tab}}, matched by {{.column}}"
imported.shape-anki: "The file is an export from Anki"

# The evidence for a reading.
imported.why-header: "The header of {{.column}} says what it holds"
imported.why-asks: "The texts in {{.column}} are questions"
imported.why-sentences: "The longest sentences are in {{.column}}"
imported.why-only-one: "Only {{.column}} can hold the answers"
imported.why-picks: "Going by {{.reading}} gives an answer in {{.hits}} of {{.rows}} rows"
imported.why-counted: "The sheet itself asks for {{.reading}}"
imported.why-confirmed: "Going by {{.reading}} gives the same answers"

# What was done to some rows, or seen in them.
imported.title: "Skipped as a title or a note: {{.rows}}"
imported.footer: "Skipped as a footer: {{.rows}}"
imported.repeated-header: "Skipped as a repeated header: {{.rows}}"
imported.blank: "Skipped as a numbered blank: {{.rows}}"
imported.entities: "Repaired HTML entities such as &quot;: {{.rows}}"
imported.letters: 'Spelt out letters, as in "Both A and B", since options are shuffled: {{.rows}}'
imported.hidden: "Hidden, and imported too: {{.rows}}"
imported.struck: "With struck-through text, now plain; delete it if it is not wanted: {{.rows}}"
imported.dates: "Dates or times; check that Excel did not make them out of 3/4 or 9-0: {{.rows}}"
imported.surplus: "More options than the deck prints, kept in a column of their own: {{.rows}}"
imported.lost-pictures: "Pictures {{if studio}}did not come with the file; add them afterwards with “Add pictures”{{else}}not found beside the file; copy them into the pack{{end}}: {{.rows}}"
imported.rows:
  one: 'row {{join ", " .spans}}'
  other: 'rows {{join ", " .spans}}'
imported.many-rows: 'rows {{join ", " .spans}} and {{.more}} more'
imported.row-with-text: "row {{.row}}, {{quote .text}}"
imported.row-with-picture: "row {{.row}}, a picture"

# Rows for the editor to fix. The same notes go in the new workbook.
imported.faulty:
  one: "Carried over for you to fix, with a note beside each: {{.count}} row"
  other: "Carried over for you to fix, with a note beside each: {{.count}} rows"
imported.fault: "row {{.row}}: {{printable .note}}"
imported.more-faults: "and {{.more}} more"
imported.unsaved-formula: "{{.cell}} is the formula {{.formula}}, with no saved value"
imported.picture-answer: "{{.cell}} holds a picture ({{.path}}), and an answer must be text"
imported.slid: 'its cells seem to have slid sideways, as a comma or a cell too many or too few makes them do{{with .answer}}; the answer would be "{{.}}"{{end}}'
imported.long-list: 'its list splits into {{.options}} options, so one may hold a comma; the answer is given as "{{.answer}}"'
imported.covers-some: 'the answer "{{.answer}}" stands between other options, and would be printed below them all; write out those that it means'
imported.unsure-answer: 'the answer would be "{{.answer}}"'
imported.not-an-option: 'the answer is given as "{{.answer}}", which is none of the options'
imported.no-answer: "no right answer is given"
imported.several-answers: "several answers are given as right: {{allOf (quoteEach .answers)}}"
imported.empty-answer: "the option given as right is empty"
imported.keys-differ: "the row gives the right answer both as {{allOf (quoteEach .first)}} and as {{allOf (quoteEach .second)}}"

# Wrong options.
imported.sheet-of-csv: "--sheet is for workbooks, and a CSV file has no tabs"
imported.unknown-tab: "there is no tab {{quote .tab}}; the workbook has {{allOf (quoteEach .tabs)}}"
imported.unknown-deck: 'there is no deck {{quote .deck}}: {{join "; " .games}}'
imported.decks-of: "{{.game}} has {{allOf .decks}}"
imported.map-syntax: "--map {{quote .text}} is not FIELD=COLUMN, such as --map answer=C"
imported.map-header: "--map header takes the number of the header's row, or none"
imported.map-choices: "--map {{.field}} takes {{anyOf .choices}}"
imported.map-value: "--map {{.field}} takes a column, and not a value for every row"
imported.map-field: '--map has no field {{quote .field}}; it takes {{join ", " .fields}}, header, shape, mark, answer-as, and the columns of {{.game}}, such as notes'
imported.map-twice: "{{if studio}}the menus give{{else}}--map gives{{end}} {{.column}} to two fields"
imported.map-too-many: "{{if studio}}the menus give{{else}}--map gives{{end}} more columns to {{.field}} than the deck has"
imported.map-column: "{{if studio}}column {{.column}} is empty in the tabs that are imported; set its menu to “Automatic”{{else}}--map {{.field}}: there is no column {{quote .column}}; give a letter such as C, a range such as C-F or a header, or put == before a value for every row{{end}}"
