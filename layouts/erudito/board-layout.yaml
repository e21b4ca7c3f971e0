# The board's look. Its spaces and passages come from board.yaml. The loop runs
# round the dark frame; the title, the pot and the legend fill the middle.
colours:
  board-gold: "#e8cd85"

# These are in locales/, for each language.
language-words: [
  board-start, board-pot, board-questions, board-spaces, board-bet-rule, board-sequence-rule,
  board-association-rule, board-in-common-rule, board-approximation-rule, board-luck-rule, board-shop,
  board-shop-rule, board-start-rule, board-passage, board-passage-rule, board-goal
]
words:
  board-luck: {word: deck-luck}

pieces:
  board:
    front:
      stack:
        - {at: [-3, -3, 506, 358], image: board}
        - {at: [140, 66, 220, 30], image: ribbon}
        - {at: [168, 70, 164, 17], text: $title, pt: 34, font: serif, bold: true, caps: true, colour: $parchment, align: centre, valign: middle}
        - {at: [225, 194, 50, 11], text: $board-pot, pt: 20, font: serif, bold: true, caps: true, colour: $ink, align: centre, valign: middle}
        - {at: [165, 264, 170, 10], text: $board-goal, pt: 17, font: serif, caps: true, colour: $ink, align: centre, valign: middle}
        - {at: [205, 275, 90, 9], image: rule, colour: $gilt}
        - {at: [352, 242, 50, 22], brand: logo}
        - {at: [160, 285, 180, 5], brand: notice, pt: 8, colour: $ink, align: centre, valign: middle}
        - {at: [68, 122, 104, 108], use: legend-questions}
        - {at: [328, 122, 104, 108], use: legend-spaces}
        - {each: $passages, size: 9, fill: $ink}
        - {each: $passages, size: 8, use: passage}
        - {each: $steps, size: 5, row: [{}, {size: 2.6, shape: M0.2 0 L2.6 2.5 L0.2 5 Z, fill: $parchment}, {}]}
        - {each: $spaces, size: 37, use: space-$type}

parts:
  passage:
    fill: $board-gold
    pad: 1.5
    row:
      - {size: 14}
      - {use: passage-arrow}
      - {use: passage-arrow}
      - {use: passage-arrow}
      - {use: passage-arrow}
      - {use: passage-arrow}
      - {use: passage-arrow}
      - {size: 14}
  passage-arrow: {row: [{}, {size: 9, shape: arrow, fill: $ink}, {}]}

  space-start:
    stack:
      - {at: [1.6, 1.6, 33.8, 33.8], image: space-shop, colour: $parchment}
      - {at: [7.4, 9.2, 22.2, 6.5], text: $board-start, pt: 14, font: serif, bold: true, caps: true, colour: $ink, align: centre, valign: middle}
      - {at: [10.2, 15.7, 16.7, 6.5], rotate: $angle, shape: arrow, fill: "#a32638"}
      - {at: [7.4, 22.7, 22.2, 7.4], text: $$$bet, pt: 16, font: serif, bold: true, colour: $ink, align: centre, valign: middle}
  space-question:
    stack:
      - {at: [2.8, 2.8, 31.5, 31.5], image: space, colour: $colour}
      - {at: [12.5, 7.9, 12, 12], use: [light-$category, light-icon]}
      - {use: space-bet}
  space-luck:
    stack:
      - {at: [2.2, 2.2, 32.6, 32.6], image: space-luck, colour: $colour}
      - {at: [8.3, 10.2, 9.2, 9.2], use: [light-$category, light-icon]}
      - {at: [18.8, 9.4, 10.5, 10.5], use: letter-luck}
      - {use: space-bet}
  space-shop:
    stack:
      - {at: [1.6, 1.6, 33.8, 33.8], image: space-shop, colour: $colour}
      - {at: [8.3, 10.2, 9.2, 9.2], use: [light-$category, light-icon]}
      - {at: [18.8, 9.4, 10.5, 10.5], use: letter-shop}
      - {use: space-bet}
  space-bet:
    stack:
      - {at: [10.2, 21.6, 16.7, 7], radius: 3.5, fill: $parchment, text: $$$bet, pt: 16, font: serif, bold: true, colour: $ink, align: centre, valign: middle}
  letter-luck: {shape: circle, fill: "#4b2663", recolour: luck, border: $parchment, border-width: 0.5, text: S, pt: 22, font: serif, bold: true, colour: $parchment, align: centre, valign: middle}
  letter-shop: {shape: circle, fill: $board-gold, border: $ink, border-width: 0.5, text: E, pt: 22, font: serif, bold: true, colour: $ink, align: centre, valign: middle}
  # Icons are light on every category's colour but yellow.
  light-icon: {image: deck-$category, colour: $parchment}
  light-approximation: {image: deck-$category, colour: $ink}

  legend-questions:
    stack:
      - {image: panel}
      - {at: [10, 5, 84, 10], text: $board-questions, pt: 18, font: serif, bold: true, caps: true, colour: $ink, align: centre, valign: middle}
      - at: [8, 22, 90, 71]
        gap: 2.2
        col:
          - each: $categories
            stack:
              - {at: [0, 0, 16, 16], image: space, colour: $colour}
              - {at: [3.5, 3.5, 9, 9], use: [light-$category, light-icon]}
              - {at: [20, 1, 70, 7], text: $category-name, pt: 15, font: serif, bold: true, colour: $ink}
              - {at: [20, 8, 70, 7], use: rule-$category}
      - {at: [8, 95, 88, 7], text: $board-bet-rule, pt: 12, font: serif, bold: true, colour: $ink, align: centre, valign: middle}
  rule-sequence: {text: $board-sequence-rule, pt: 11.5, font: serif, colour: $ink}
  rule-association: {text: $board-association-rule, pt: 11.5, font: serif, colour: $ink}
  rule-in-common: {text: $board-in-common-rule, pt: 11.5, font: serif, colour: $ink}
  rule-approximation: {text: $board-approximation-rule, pt: 11.5, font: serif, colour: $ink}

  legend-spaces:
    stack:
      - {image: panel}
      - {at: [10, 5, 84, 10], text: $board-spaces, pt: 18, font: serif, bold: true, caps: true, colour: $ink, align: centre, valign: middle}
      - {at: [9, 23, 14, 14], use: letter-luck}
      - {at: [28, 22, 70, 7], text: $board-luck, pt: 15, font: serif, bold: true, colour: $ink}
      - {at: [28, 28.5, 70, 12], text: $board-luck-rule, pt: 11.5, font: serif, colour: $ink}
      - {at: [9, 43, 14, 14], use: letter-shop}
      - {at: [28, 42, 70, 7], text: $board-shop, pt: 15, font: serif, bold: true, colour: $ink}
      - {at: [28, 48.5, 70, 12], text: $board-shop-rule, pt: 11.5, font: serif, colour: $ink}
      - {at: [9, 63, 14, 14], stack: [{image: space-shop, colour: $parchment}, {at: [3, 4.5, 8, 5], shape: arrow, fill: "#a32638"}]}
      - {at: [28, 62, 70, 7], text: $board-start, pt: 15, font: serif, bold: true, colour: $ink}
      - {at: [28, 68.5, 70, 12], text: $board-start-rule, pt: 11.5, font: serif, colour: $ink}
      - {at: [9, 83, 14, 14], stack: [{at: [0, 3, 14, 8], fill: $board-gold, border: $ink, border-width: 0.5}, {at: [2.5, 4.5, 9, 5], shape: arrow, fill: $ink}]}
      - {at: [28, 82, 70, 7], text: $board-passage, pt: 15, font: serif, bold: true, colour: $ink}
      - {at: [28, 88.5, 70, 12], text: $board-passage-rule, pt: 11.5, font: serif, colour: $ink}
