# The five decks. A five-entry card is a page of coloured rows, one for each stage.
colours:
  ink: "#1b2559"
  paper: "#fffaf0"
  exam-rule: "#a9d3ee"
  exam-margin: "#f0483e"
shades:
  individual: ["#ffe98f"]
  everyone: ["#6ad8e2", "#9be6ec"]
  challenges: ["#d93375"]
  exam: ["#2a745c", "#8fbfae"]
  school: ["#5cc985", "#8fd6a8", "#b9e7c8", "#dcf4e3"]
  kiosk: ["#ff9cc2", "#ffd0e1", "#ffe4ee", "#ffeef4"]
  park: ["#ffc857", "#ffe4a3", "#fff1cc"]
  living-room: ["#73c7f8", "#bfe4fb", "#c6e5fb", "#dcf0fd"]
  bedroom: ["#b69ef2", "#d2c3f8", "#dbcffa", "#ebe4fc"]

# These are in locales/, for each language.
language-words: [
  answer-label, examples-label, secret-label, pass-label, mode-solo, mode-group, mode-guess, mode-imitate,
  effect-move, effect-move-one, effect-move-minus, effect-move-minus-one, effect-roll-again, effect-skip-turn
]

decks:
  individual: {size: [70, 120], adapts: true, front: {use: stage-card}, back: {use: card-back}}
  everyone: {size: [70, 120], adapts: true, front: {use: stage-card}, back: {use: card-back}}
  challenges: {size: [70, 120], adapts: true, front: {use: stage-card}, back: {use: card-back}}
  exam: {size: [70, 120], adapts: true, front: {use: exam-card}, back: {use: card-back}}
  # Both faces lie on their side, and are upright when the card is turned like a page.
  tv: {size: [70, 120], adapts: true, front: {turn: 90, use: tv-question}, back: {turn: 270, use: tv-picture}}

pieces:
  cover:
    size: [70, 120]
    cover-of: individual
    values:
      cover: {deck: individual, deck-name: {word: deck-individual}}
    front:
      use: card-back
      foot: {size: 8, pad: [0, 5, 3], stack: [{brand: notice, fill: white, radius: 2, pad: [0, 1.5], colour: $ink, align: centre, valign: middle}]}
    back: {use: card-back}

parts:
  # The strip that a brand's notice and logo take from a card.
  brand-foot: {gap: 1, row: [{brand: notice, colour: $ink, valign: middle}, {size: 12, brand: logo, align: right}]}

  card-back:
    rigid: true
    stack:
      - {at: [-3, -3, 76, 126], image: back-$deck, recolour: $deck}
      - {at: [20, 4.8, 30, 7.4], brand: logo}
      - {at: [12, 78, 46, 17], text: $deck-name, font: black, pt: 17, colour: $ink, align: centre, valign: middle}

  stage-card:
    anchor: [9, 3.3, 3.3]
    fill: $deck-colour
    stack:
      - {at: [4, 3.2, 48, 5.4], text: $deck-name, font: black, pt: 10, caps: true, colour: $ink, valign: middle}
      - {at: [52, 3.2, 14, 5.4], text: $id, pt: 7, bold: true, colour: $ink, align: right, valign: middle}
      - at: [3.3, 9, 63.4, 107.7]
        foot: {size: 4.9, pad: [0.6, 0, 0], use: brand-foot}
        gap: 1
        col:
          - {each: $entries, use: stage-row}
  stage-row:
    stack:
      - {fill: white, radius: 2}
      - {at: [0, 0, 11.4, 20.74], fill: $colour, shape: M2 0H11.4V20.74H2A2 2 0 0 1 0 18.74V2A2 2 0 0 1 2 0Z}
      - {at: [0.9, 5.57, 9.6, 9.6], fill: white, shape: circle}
      - {at: [1.3, 5.97, 8.8, 8.8], image: stage-$stage}
      - {border: $ink, border-width: 0.35, radius: 2}
      - {pad: [0.6, 1.2, 0.6, 12.9], use: [row-$kind, row-$form]}

  row-empty: {}
  row-open: &question-and-answer
    valign: middle
    gap: 0.3
    text:
      - &kind {text: $kind-name, font: black, pt: 7, caps: true, colour: $ink}
      - {text: $question, pt: 8.5}
      - {text: $answer, pt: 8.5, bold: true}
  row-completion: *question-and-answer
  row-choice:
    valign: middle
    gap: 0.3
    text:
      - *kind
      - {text: $question, pt: 8.5}
      - {text: $options, pt: 8.5}
      - {text: $reason, pt: 7}
  row-prompt:
    valign: middle
    gap: 0.4
    text:
      - *kind
      - {text: $question, pt: 9.5}
      - {text: $examples-label $examples, pt: 7}
  row-challenge:
    valign: middle
    gap: 0.3
    text:
      - {text: $kind-name · $mode-name, font: black, pt: 7, caps: true, colour: $ink}
      - {text: $question, pt: 8.5}
      - {text: $secret-label $answer, pt: 8.5, bold: true}
  row-effect:
    valign: middle
    gap: 0.3
    text:
      - *kind
      - {text: $question, pt: 8.5}
      - {text: $effect-text, pt: 8.5, bold: true}

  exam-card:
    anchor: [13, 3, 3]
    fill: $paper
    stack:
      - {at: [0, 0, 70, 13], fill: $deck-colour}
      - {at: [4, 3.2, 48, 5.6], text: $deck-name, font: black, pt: 13, caps: true, colour: white, valign: middle}
      - {at: [4, 8.6, 48, 3.2], text: $pass-label, pt: 7, colour: white}
      - {at: [52, 3.2, 14, 5.6], text: $id, pt: 7, bold: true, colour: white, align: right, valign: middle}
      - at: [0, 13, 70, 104]
        anchor: [0, 3]
        foot: {size: 4.6, pad: [0.3, 3.3, 0, 16], use: brand-foot}
        col:
          - {each: $entries, use: exam-row}
      - {at: [12, 13, 0.3, 107], fill: $exam-margin}
  exam-row:
    stack:
      - {at: [0, 20.67, 70, 0.25], fill: $exam-rule}
      - {at: [3.8, 7.1, 6.6, 6.6], shape: circle, border: $exam-margin, border-width: 0.4, text: $number, font: black, pt: 11, colour: $ink, align: centre, valign: middle}
      - pad: [0.7, 3.3, 0.7, 14]
        valign: middle
        gap: 0.3
        text:
          - {text: $category-name, font: black, pt: 7, caps: true, colour: $deck-colour}
          - {text: $question, pt: 9}
          - {text: $answer, pt: 9, bold: true}

  tv-question:
    fill: $deck-colour
    anchor: [3, 5, 0]
    foot: {size: 7.3, pad: [0, 5, 3], use: brand-foot}
    stack:
      - {at: [5, 4, 10, 10], image: deck-tv}
      - {at: [17, 4, 70, 10.6], text: $deck-name, font: black, pt: 15, caps: true, colour: $ink, valign: middle}
      - {at: [95, 4, 20, 10.6], text: $id, pt: 7, bold: true, colour: $ink, align: right, valign: middle}
      - {at: [5, 15.5, 110, 32], fill: white, border: $ink, border-width: 0.5, radius: 3, pad: [2, 5], text: $question, pt: 15, align: centre, valign: middle}
      - at: [5, 49.5, 110, 15.5]
        fill: $paper
        border: $ink
        border-width: 0.5
        radius: 3
        pad: [1, 5]
        align: centre
        valign: middle
        gap: 0.3
        text:
          - {text: $answer-label, font: black, pt: 7, caps: true, colour: $ink}
          - {text: $answer, pt: 15, bold: true}
  # A television set, with the picture as its screen.
  tv-picture:
    fill: $deck-colour
    stack:
      - {at: [4, 3.4, 112, 63.2], fill: "#8a4b2a", border: $ink, border-width: 0.7, radius: 5}
      - {at: [7, 5.8, 77.2, 58.4], fill: $ink, radius: 3}
      - {at: [8.6, 7.25, 74, 55.5], rigid: true, fill: white, image: $picture} # white shows through a transparent picture
      - {at: [87.5, 5.8, 25.5, 58.4], fill: $paper, border: $ink, border-width: 0.5, radius: 3}
      - {at: [89, 7.5, 22.5, 9], text: $deck-name, font: black, pt: 9, caps: true, colour: $ink, align: centre, valign: middle}
      - {at: [94.25, 18, 12, 12], rotate: -35, use: tv-knob}
      - {at: [94.25, 32.5, 12, 12], rotate: 50, use: tv-knob}
      - {at: [92, 49, 16.5, 12], border: $ink, border-width: 0.9, shape: M0 0H16.5M0 2.8H16.5M0 5.6H16.5M0 8.4H16.5M0 11.2H16.5}
  tv-knob:
    stack:
      - {shape: circle, fill: "#ffd83d", border: $ink, border-width: 0.6}
      - {at: [4.8, 1.5, 2.4, 9], fill: $ink, radius: 1.2}
