# One question to a card, under a band in its category's colour.
colours:
  grey: "#667085"
  hairline: "#d0d5dd"

# These are in locales/, for each language.
language-words: [answer-label]

decks:
  questions:
    size: [63, 88]
    adapts: true
    front:
      stack:
        - &band {at: [0, 0, 63, 12.5], fill: $colour}
        - &mark {at: [4.5, 3.5, 7, 7], shape: circle, fill: white, pad: [1.1, 0.9, 0.7], image: mark, colour: $colour}
        - &topic {at: [13.3, 3.4, 45.2, 7.2], text: $topic, bold: true, pt: 11, colour: white, valign: middle}
        - at: &body [4.5, 14.5, 54, 70.4]
          anchor: &number-line [0, 0, 3.9]
          foot: &foot {size: 4.3, use: brand-foot}
          stack:
            - {at: [0, 0, 54, 66.5], use: [$form-$media-$length, $form-$media]}
            - &number {at: [0, 67.3, 54, 3.1], text: $id, pt: 7, colour: $grey, align: right}
    back:
      rigid: true
      stack:
        - {at: [-3, -3, 69, 94], image: back, colour: $colour}
        - {at: [9, 35, 45, 24], text: $topic, bold: true, pt: 19, colour: $colour, align: centre, valign: middle}
        - {at: [20, 4, 23, 9.5], brand: logo}
    answers-back:
      front:
        stack:
          - *band
          - *mark
          - *topic
          - at: *body
            anchor: *number-line
            foot: *foot
            stack:
              - {at: [0, 0, 54, 66.5], use: [ask-$form-$media-$length, ask-$form-$media]}
              - *number
      back:
        rigid: true
        stack:
          - {at: [-3, -3, 69, 94], image: answer-back, colour: $colour}
          - at: [8.5, 24, 46, 42]
            align: centre
            valign: middle
            gap: 1.5
            text:
              - {text: $answer-label, pt: 8, bold: true, caps: true, colour: $colour}
              - {text: $lettered-answer, pt: 17, bold: true}
          - {at: [4.5, 81.3, 20, 3.6], text: $id, pt: 7, bold: true, colour: white, valign: middle}
          - {at: [31, 73, 26, 9], brand: logo, align: right}

parts:
  # The strip that a brand's notice and logo take from a card.
  brand-foot: {gap: 1, row: [{brand: notice, colour: $grey, valign: middle}, {size: 12, brand: logo, align: right}]}

  open-plain:
    gap: 2
    col:
      - {text: $question, pt: 16, valign: middle}
      - {size: 19, use: answer}
  open-picture:
    gap: 1.5
    col:
      - {size: 32, image: $picture}
      - {text: $question, pt: 12, valign: middle}
      - {size: 13, use: answer}
  choice-plain:
    gap: 1
    col:
      - {share: 4, text: $question, pt: 14, valign: middle, pad: [0, 0, 1, 0]}
      - {each: $options, use: option-$verdict}
  choice-plain-long:
    gap: 0.8
    col:
      - {share: 2, text: $question, pt: 11, valign: middle}
      - {each: $options, use: option-$verdict}
  choice-picture:
    gap: 0.7
    col:
      - {share: 4.6, image: $picture}
      - {share: 2.6, text: $question, pt: 11, valign: middle}
      - {each: $options, use: option-$verdict}

  # The same fronts without their answers.
  ask-open-plain: {text: $question, pt: 17, valign: middle, pad: [0, 0, 4]}
  ask-open-picture:
    gap: 1.5
    col:
      - {size: 40, image: $picture}
      - {text: $question, pt: 13, valign: middle}
  ask-choice-plain:
    gap: 1
    col:
      - {share: 4, text: $question, pt: 14, valign: middle, pad: [0, 0, 1, 0]}
      - {each: $choices, use: option-wrong}
  ask-choice-plain-long:
    gap: 0.8
    col:
      - {share: 2, text: $question, pt: 11, valign: middle}
      - {each: $choices, use: option-wrong}
  ask-choice-picture:
    gap: 0.7
    col:
      - {share: 4.6, image: $picture}
      - {share: 2.6, text: $question, pt: 11, valign: middle}
      - {each: $choices, use: option-wrong}

  answer:
    fill: $tint
    radius: 2
    pad: [1, 2.5]
    valign: middle
    gap: 0.5
    text:
      - {text: $answer-label, pt: 7, bold: true, caps: true, colour: $colour}
      - {text: $answer, pt: 13, bold: true}

  # The right option differs in weight and in its filled letter, so it shows in grey too.
  option-right:
    fill: $tint
    border: $colour
    radius: 1.6
    row:
      - {size: 6, fill: $colour, radius: 1.6, text: $letter, bold: true, pt: 9, colour: white, align: centre, valign: middle}
      - {use: option-text}
  option-wrong:
    border: $hairline
    border-width: 0.2
    radius: 1.6
    row:
      - {size: 6, text: $letter, bold: true, pt: 9, colour: $colour, align: centre, valign: middle}
      - {use: option-text}
  option-text: {text: $text, pt: 10, valign: middle, pad: [0.15, 1, 0.15, 1.6]}
