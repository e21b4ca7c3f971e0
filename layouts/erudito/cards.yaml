# The five decks. A rival reads the card aloud, so the answer is at the foot of the same face.
colours:
  ink: "#221c30"
  parchment: "#f7efdc"
  gilt: "#b98f35"
  card-paper: "#fffcf4"
shades:
  sequence: ["#2c4a84"]
  association: ["#b8434f"]
  in-common: ["#47987b"]
  approximation: ["#d9a520"]
  luck: ["#643c7e"]

# These are in locales/, for each language.
language-words: [
  answer-label, order-label, pairs-label, common-label, incomplete-label, effect-coin, effect-move, effect-move-one,
  effect-move-minus, effect-move-minus-one, effect-money, effect-money-minus, effect-collect, effect-new-question
]

decks:
  sequence: &card {size: [63, 88], adapts: true, front: {use: card-front}, back: {use: card-back}}
  association: *card
  in-common: *card
  approximation: *card
  luck: *card

parts:
  # The strip that a brand's notice and logo take from a card.
  brand-foot: {gap: 1, row: [{brand: notice, colour: $ink, valign: middle}, {size: 12, brand: logo, align: right}]}

  card-back:
    rigid: true
    stack:
      - {at: [-3, -3, 69, 94], image: back-$deck, recolour: $deck}
      - {at: [18.5, 73, 26, 8], brand: logo}
      - {at: [10, 60.5, 43, 9], text: $deck-name, font: serif, bold: true, caps: true, pt: 12, colour: $ink, align: centre, valign: middle}

  card-front:
    fill: $deck-colour
    stack:
      - {at: [3, 11.5, 57, 73.5], fill: $card-paper}
      - {at: [3.8, 12.3, 55.4, 71.9], border: $gilt, border-width: 0.2}
      - {at: [3.4, 3.2, 56.2, 7], use: [heading-$deck, heading]}
      - {at: [5.2, 13.4, 52.6, 69.6], use: card-$form, foot: {size: 4.7, pad: [0.4, 0, 0], use: brand-foot}}
  heading:
    gap: 1.5
    row:
      - {size: 7, image: deck-$deck, colour: $parchment}
      - {text: $deck-name, font: serif, bold: true, caps: true, pt: 10.5, colour: $parchment, valign: middle}
      - {size: 13, text: $id, pt: 7, colour: $parchment, align: right, valign: middle}
  # Yellow needs dark type.
  heading-approximation:
    gap: 1.5
    row:
      - {size: 7, image: deck-$deck, colour: $ink}
      - {text: $deck-name, font: serif, bold: true, caps: true, pt: 10.5, colour: $ink, valign: middle}
      - {size: 13, text: $id, pt: 7, colour: $ink, align: right, valign: middle}

  card-order:
    gap: 1
    col:
      - {size: 17, use: prompt}
      - col:
          - {each: $items, use: lettered}
      - size: 11
        fill: $tint
        pad: [0.5, 1.5]
        align: centre
        valign: middle
        text:
          - {text: $order-label, font: serif, bold: true, caps: true, pt: 7, colour: $ink}
          - {text: $answer, bold: true, pt: 12}
  card-match:
    gap: 1
    col:
      - {size: 12, use: prompt}
      - gap: 0.6
        row:
          - col:
              - {each: $left, use: pair-left}
          - col:
              - {each: $right, use: pair-right}
      - size: 10
        fill: $tint
        pad: [0.5, 1.5]
        align: centre
        valign: middle
        text:
          - {text: $pairs-label, font: serif, bold: true, caps: true, pt: 7, colour: $ink}
          - {text: $answer, bold: true, pt: 11}
  card-common:
    gap: 1
    col:
      - size: 7.5
        align: centre
        valign: middle
        text:
          - {text: $common-label, font: serif, bold: true, pt: 10.5}
          - {text: $question, pt: 8}
      - col:
          - {each: $items, use: clue}
      - size: 23
        fill: $tint
        pad: [0.6, 1.5]
        align: centre
        valign: middle
        gap: 0.6
        text:
          - {text: $answer-label, font: serif, bold: true, caps: true, pt: 7, colour: $ink}
          - {text: $answer, bold: true, pt: 10.5}
          - {text: $incomplete-label $incomplete, pt: 7.5}
  card-number:
    gap: 1
    col:
      - {text: $question, font: serif, pt: 15, pad: 1.5, align: centre, valign: middle}
      - size: 18
        fill: $tint
        pad: [0.6, 1.5]
        align: centre
        valign: middle
        gap: 0.5
        text:
          - {text: $answer-label, font: serif, bold: true, caps: true, pt: 7, colour: $ink}
          - {text: $answer, bold: true, pt: 17}
  card-effect:
    gap: 1
    col:
      - {size: 15, pad: [2.5, 0, 0, 0], image: deck-$deck, colour: $gilt}
      - {text: $question, font: serif, pt: 13, pad: [0.5, 1.5], align: centre, valign: middle}
      - {size: 16, fill: $tint, pad: [0.6, 2], text: $effect-text, bold: true, pt: 11.5, align: centre, valign: middle}

  prompt: {text: $question, font: serif, bold: true, pt: 11, align: centre, valign: middle}
  ruled: {shape: M0 0H52.6, border: $gilt, border-width: 0.12}
  lettered:
    stack:
      - {use: ruled}
      - {at: [0.8, 1.42, 5.1, 5.1], shape: circle, fill: $colour, text: $letter, font: serif, bold: true, pt: 9, colour: white, align: centre, valign: middle}
      - {pad: [0.3, 0, 0.3, 7.8], text: $text, pt: 10, valign: middle}
  clue:
    stack:
      - {use: ruled}
      - {pad: [0.3, 0], text: $text, pt: 10.5, align: centre, valign: middle}
  # Numbers are in rings and letters in discs, so that the two sides are never confused.
  pair-left:
    stack:
      - {shape: M0 0H26.6, border: $gilt, border-width: 0.12}
      - {at: [0.1, 2.66, 3.8, 3.8], shape: circle, border: $colour, text: $number, bold: true, pt: 7, colour: $colour, align: centre, valign: middle}
      - {use: pair-text}
  pair-right:
    stack:
      - {shape: M0 0H26, border: $gilt, border-width: 0.12}
      - {at: [0, 2.56, 4, 4], shape: circle, fill: $colour, text: $letter, bold: true, pt: 7, colour: white, align: centre, valign: middle}
      - {use: pair-text}
  pair-text: {pad: [0.15, 0, 0.15, 4.9], text: $text, pt: 8.5, valign: middle}
