name: El Erudito
categories:
  - {id: sequence, name: {en: Sequence, es: Secuencia}, colour: "#1b3568"}
  - {id: association, name: {en: Association, es: Asociación}, colour: "#a32638"}
  - {id: in-common, name: {en: In common, es: En común}, colour: "#2f8467"}
  - {id: approximation, name: {en: Approximation, es: Aproximación}, colour: "#f0c23b"}
decks:
  - id: sequence
    code: SEQ
    name: {en: Sequence, es: Secuencia}
    colour: "#1b3568"
    category: sequence
    kinds:
      - {id: sequence, form: order}
  - id: association
    code: ASC
    name: {en: Association, es: Asociación}
    colour: "#a32638"
    category: association
    kinds:
      - {id: association, form: match}
  - id: in-common
    code: COM
    name: {en: In common, es: En común}
    colour: "#2f8467"
    category: in-common
    kinds:
      - {id: in-common, form: common}
  - id: approximation
    code: APX
    name: {en: Approximation, es: Aproximación}
    colour: "#f0c23b"
    category: approximation
    kinds:
      - {id: approximation, form: number}
  - id: luck
    code: S
    name: {en: Luck, es: Suerte}
    colour: "#4b2663"
    kinds:
      - {id: luck, form: effect, money-effects: [money, collect]}
