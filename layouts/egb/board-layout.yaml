# The board's look. Its spaces come from board.yaml. Under the header, each
# stage is a 64 mm row of scenery, and the route winds from row to row.
# These are in locales/, for each language.
language-words: [
  board-start, board-tokens, board-empty-rule, board-everyone-rule, board-challenge-rule, board-end, board-end-rule,
  board-school-test, board-kiosk-test, board-park-test, board-living-room-test, board-bedroom-test
]
words:
  board-empty: {word: deck-individual}
  board-everyone: {word: deck-everyone}
  board-challenge: {word: deck-challenges}

pieces:
  board:
    front:
      fill: "#a283ee"
      recolour: bedroom
      stack:
        - {at: [-3, -3, 506, 43], image: board-header, recolour: individual}
        - {at: [13.5, 8, 184, 25], radius: 5, fill: $ink}
        - {at: [12, 6, 184, 25], radius: 5, fill: "#f0483e", border: $ink, border-width: 1, pad: 3, text: $title, pt: 44, font: black, colour: white, align: centre, valign: middle}
        - {at: [219.5, 8, 270, 25], radius: 5, fill: $ink}
        - {at: [218, 6, 270, 25], use: board-legend}
        - at: [-3, 38, 506, 320]
          col:
            - {each: $stages, image: scenery-$stage, recolour: $stage}
        - {each: $steps, size: 12, fill: $ink}
        - {each: $steps, size: 10.2, fill: $paper}
        - {each: $steps, size: 6, use: [step-$type, step]}
        - at: [0, 38, 500, 320]
          col:
            - {each: $stages, use: signs-$stage}
        - {each: $spaces, size: 38, use: space-$type}
        - {at: [198.5, 7, 18.5, 25], brand: logo}
        - {at: [364, 33.6, 122, 3.6], radius: 1.8, fill: white, pad: [0, 2], brand: notice, pt: 7, colour: $ink, align: centre, valign: middle}

parts:
  step: {row: [{}, {size: 7, shape: arrow, fill: $ink}, {}]}
  # The next stage's name covers the middle of this step.
  step-end: {row: [{}, {size: 7, shape: arrow, fill: $ink}, {size: 16.5}]}
  space-empty:
    stack:
      - {at: [5.5, 5.5, 27, 27], shape: circle, fill: white, border: $ink, border-width: 1}
      - {at: [8, 8, 22, 22], shape: circle, border: $colour, border-width: 0.7}
  space-everyone:
    stack:
      - {at: [5.5, 5.5, 27, 27], shape: circle, fill: "#9be6ec", recolour: everyone, border: $ink, border-width: 1}
      - {at: [9.5, 9.2, 19, 19], image: deck-everyone}
  space-challenge:
    stack:
      - {at: [5.5, 5.5, 27, 27], shape: circle, fill: "#f2508b", recolour: challenges, border: $ink, border-width: 1}
      - {at: [9.5, 9, 19, 19], image: deck-challenges}
  space-start:
    stack:
      - {at: [3, 5.5, 32, 27], radius: 5, fill: "#ffd83d", border: $ink, border-width: 1}
      - {at: [12, 8, 15, 15], image: start-flag}
      - {at: [5, 23, 28, 8], text: $board-start, pt: 16, font: black, caps: true, colour: $ink, align: centre, valign: middle}
  space-end:
    stack:
      - {at: [2.5, 2.5, 33, 33], image: burst, colour: "#ffd83d"}
      - {at: [6.75, 6.75, 24.5, 24.5], shape: circle, fill: white, border: $ink, border-width: 0.7}
      - {at: [9.75, 9.75, 18.5, 18.5], image: stage-$stage}

  # A row's signs: its name where the route comes in; its test and its tokens where it ends.
  signs-school:
    stack:
      - {at: [6, 6, 50, 14], use: sign-name}
      - {at: [438, 6, 56, 17], use: sign-board}
      - {at: [441, 8, 50, 13], text: $board-school-test, pt: 12, bold: true, colour: $ink, align: centre, valign: middle}
      - {at: [407, 4, 26, 26], use: token-place}
  signs-kiosk:
    stack:
      - {at: [444, 6, 50, 14], use: sign-name}
      - {at: [6, 6, 56, 17], use: sign-board}
      - {at: [9, 8, 50, 13], text: $board-kiosk-test, pt: 12, bold: true, colour: $ink, align: centre, valign: middle}
      - {at: [67, 4, 26, 26], use: token-place}
  signs-park:
    stack:
      - {at: [6, 6, 50, 14], use: sign-name}
      - {at: [438, 6, 56, 17], use: sign-board}
      - {at: [441, 8, 50, 13], text: $board-park-test, pt: 12, bold: true, colour: $ink, align: centre, valign: middle}
      - {at: [407, 4, 26, 26], use: token-place}
  signs-living-room:
    stack:
      - {at: [444, 6, 50, 14], use: sign-name}
      - {at: [6, 6, 56, 17], use: sign-board}
      - {at: [9, 8, 50, 13], text: $board-living-room-test, pt: 12, bold: true, colour: $ink, align: centre, valign: middle}
      - {at: [67, 4, 26, 26], use: token-place}
  signs-bedroom:
    stack:
      - {at: [6, 6, 50, 14], use: sign-name}
      - {at: [438, 6, 56, 17], use: sign-board}
      - {at: [441, 8, 50, 13], text: $board-bedroom-test, pt: 12, bold: true, colour: $ink, align: centre, valign: middle}
      - {at: [407, 4, 26, 26], use: token-place}
  sign-name: {radius: 4, fill: $ink, pad: 2, text: $stage-name, pt: 21, font: black, colour: white, align: centre, valign: middle}
  sign-board: {radius: 4, fill: white, border: $ink, border-width: 0.8}
  token-place:
    stack:
      - {shape: circle, fill: white, border: $ink, border-width: 0.6, dash: [2, 1.4]}
      - {at: [7, 3.5, 12, 12], image: stage-$stage}
      - {at: [4, 16.5, 18, 5], text: $board-tokens, pt: 10, bold: true, colour: $ink, align: centre}

  board-legend:
    radius: 5
    fill: white
    border: $ink
    border-width: 1
    pad: 3.5
    gap: 2.5
    row:
      - {size: 18, shape: circle, border: $ink, border-width: 0.7}
      - col:
          - {size: 7, text: $board-empty, pt: 11, font: black, colour: $ink, valign: bottom}
          - {text: $board-empty-rule, pt: 10, colour: $ink}
      - {size: 18, shape: circle, fill: "#9be6ec", recolour: everyone, border: $ink, border-width: 0.7, stack: [{pad: 2.6, image: deck-everyone}]}
      - col:
          - {size: 7, text: $board-everyone, pt: 11, font: black, colour: $ink, valign: bottom}
          - {text: $board-everyone-rule, pt: 10, colour: $ink}
      - {size: 18, shape: circle, fill: "#f2508b", recolour: challenges, border: $ink, border-width: 0.7, stack: [{pad: 2.6, image: deck-challenges}]}
      - col:
          - {size: 7, text: $board-challenge, pt: 11, font: black, colour: $ink, valign: bottom}
          - {text: $board-challenge-rule, pt: 10, colour: $ink}
      - {size: 18, stack: [{image: burst, colour: "#ffd83d"}, {at: [2.5, 2.5, 13, 13], shape: circle, fill: white, border: $ink, border-width: 0.4}]}
      - col:
          - {size: 7, text: $board-end, pt: 11, font: black, colour: $ink, valign: bottom}
          - {text: $board-end-rule, pt: 10, colour: $ink}
