# A row for each category: its question on the front, and its answer on the back.
colours:
  night: "#1d2447"
  night-ray: "#2b3566"
  gold: "#ffcf4d"
  gold-ray: "#ffdf85"
shades:
  questions: ["#2b3566"]

# These are in locales/, for each language.
language-words: [answers-label]

decks:
  questions:
    size: [88, 63]
    adapts: true
    front:
      recolour: $deck
      anchor: &frame [3, 8.2, 3, 3]
      fill: $night
      stack:
        - {at: &bleed [-3, -3, 94, 69], image: rays, colour: $night-ray}
        - {at: &between-rows [3, 6, 76.8, 51], fill: $night}
        - {pad: *frame, gap: 0.6, col: [{each: $entries, use: question-row}]}
        - {at: &mark [80.7, 3.2, 4.8, 4.8], shape: circle, fill: $gold, image: mark-question, colour: $night}
        - {at: &label [81.2, 9.5, 3.8, 31], turn: 90, text: $deck-name, font: black, pt: 8.5, caps: true, colour: $gold, valign: middle}
        - {at: &number [81.2, 41, 3.8, 18.6], turn: 90, text: $id, pt: 7, bold: true, colour: white, align: right, valign: middle}
    back:
      recolour: $deck
      anchor: *frame
      fill: $gold
      stack:
        - {at: *bleed, image: rays, colour: $gold-ray}
        - {at: *between-rows, fill: $gold}
        - {pad: *frame, gap: 0.6, col: [{each: $entries, use: answer-row}], foot: {size: 4.9, pad: [0.6, 0, 0], use: brand-foot}}
        - {at: *mark, shape: circle, fill: $night, image: mark-answer, colour: $gold}
        - {at: *label, turn: 90, text: $answers-label, font: black, pt: 8.5, caps: true, colour: $night, valign: middle}
        - {at: *number, turn: 90, text: $id, pt: 7, bold: true, colour: $night, align: right, valign: middle}

parts:
  # The strip that a brand's notice and logo take from a card.
  brand-foot: {gap: 1, row: [{brand: notice, valign: middle}, {size: 12, brand: logo, align: right}]}

  question-row:
    stack:
      - {use: [paper-$form, paper]}
      - row: [{size: 7.6, use: tab-$one-per}, {use: [words-$form, question-$media]}]
  answer-row:
    stack:
      - {use: [paper-$form, paper]}
      - row: [{size: 7.6, use: tab-$one-per}, {use: [words-$form, answer-of-$slot-count, answer]}]
  paper: {fill: white, radius: 1.6}
  # A slot with no entry is a blank, tinted strip.
  paper-empty: {fill: $tint, radius: 1.6}
  words-empty: {}

  tab-category: {stack: [{use: tab}, {pad: 1.1, image: symbol-$category-number}]}
  # Without categories, a roll of the die picks the question.
  tab-none: {stack: [{use: tab}, {pad: 1.2, image: die-$number, colour: $colour}]}
  # The second box squares the corners that meet the paper.
  tab: {stack: [{fill: $colour, radius: 1.6}, {pad: [0, 0, 0, 4], stack: [{fill: $colour}]}]}

  question-plain: {use: [question-of-$slot-count, question]}
  question-picture:
    row:
      - {share: 4, use: question-plain}
      - {pad: [0.5, 1, 0.5, 0], image: $picture}

  # Five or six rows leave no room for the category's name, which is on the back.
  question: {pad: [0.1, 0.8, 0.1, 1.4], valign: middle, text: $question   $choices, pt: 8}
  question-of-5: {pad: [0.6, 0.8, 0.6, 1.4], valign: middle, text: $question   $choices, pt: 8.5}
  question-of-4:
    pad: [0.5, 1.2, 0.5, 1.8]
    valign: middle
    gap: 0.3
    text:
      - &category {text: $category-name, font: black, pt: 7, caps: true, colour: $colour}
      - {text: $question   $choices, pt: 9}
  question-of-3:
    pad: [0.8, 2, 0.8, 2.4]
    valign: middle
    gap: 0.5
    text:
      - *category
      - {text: $question, pt: 10}
      - {text: $choices, pt: 9}
  question-of-2:
    pad: [1.5, 2.5, 1.5, 3]
    valign: middle
    gap: 1
    text:
      - &large-category {text: $category-name, font: black, pt: 8.5, caps: true, colour: $colour}
      - {text: $question, pt: 12}
      - {text: $choices, pt: 10}

  answer: {pad: [0.1, 0.8, 0.1, 1.8], valign: middle, text: [*category, {text: $lettered-answer, pt: 9.5, bold: true}]}
  answer-of-4: {pad: [0.5, 1.2, 0.5, 1.8], valign: middle, gap: 0.3, text: [*category, {text: $lettered-answer, pt: 11, bold: true}]}
  answer-of-3: {pad: [0.8, 2, 0.8, 2.4], valign: middle, gap: 0.5, text: [*category, {text: $lettered-answer, pt: 13, bold: true}]}
  answer-of-2: {pad: [1.5, 2.5, 1.5, 3], valign: middle, gap: 1, text: [*large-category, {text: $lettered-answer, pt: 16, bold: true}]}
