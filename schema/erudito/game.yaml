name: El Erudito
categories:
  - {id: sequence, name: {word: deck-sequence}, colour: "#1b3568"}
  - {id: association, name: {word: deck-association}, colour: "#a32638"}
  - {id: in-common, name: {word: deck-in-common}, colour: "#2f8467"}
  - {id: approximation, name: {word: deck-approximation}, colour: "#f0c23b"}
decks:
  - id: sequence
    code: SEQ
    name: {word: deck-sequence}
    colour: "#1b3568"
    category: sequence
    kinds:
      - {id: sequence, form: order}
  - id: association
    code: ASC
    name: {word: deck-association}
    colour: "#a32638"
    category: association
    kinds:
      - {id: association, form: match}
  - id: in-common
    code: COM
    name: {word: deck-in-common}
    colour: "#2f8467"
    category: in-common
    kinds:
      - {id: in-common, form: common}
  - id: approximation
    code: APX
    name: {word: deck-approximation}
    colour: "#f0c23b"
    category: approximation
    kinds:
      - {id: approximation, form: number}
  - id: luck
    code: S
    name: {word: deck-luck}
    colour: "#4b2663"
    kinds:
      - {id: luck, form: effect, money-effects: [money, collect]}
