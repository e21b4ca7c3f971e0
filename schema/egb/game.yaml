name: Yo Fui a EGB
stages:
  - {id: school, name: {word: stage-school}, colour: "#3dbb6e"}
  - {id: kiosk, name: {word: stage-kiosk}, colour: "#ff7eb0"}
  - {id: park, name: {word: stage-park}, colour: "#ffb627"}
  - {id: living-room, name: {word: stage-living-room}, colour: "#45b5f5"}
  - {id: bedroom, name: {word: stage-bedroom}, colour: "#a283ee"}
decks:
  - id: individual
    code: IND
    name: {word: deck-individual}
    tab: Individual
    aliases: [Individuales, Preguntas individuales]
    colour: "#ffd83d"
    box: 68
    one-per: stage
    kinds:
      - {id: remember, form: open, name: {word: kind-remember}}
      - {id: odd-one-out, form: choice, name: {word: kind-odd-one-out}}
      - {id: complete, form: completion, name: {word: kind-complete}}
  - id: everyone
    code: ALL
    name: {word: deck-everyone}
    tab: {en: Everyone, es: Todos juegan}
    aliases: [Todos]
    colour: "#35c6d6"
    box: 22
    one-per: stage
    kinds:
      - {id: rebound, form: prompt, name: {word: kind-rebound}}
      - {id: majority, form: prompt, name: {word: kind-majority}}
  - id: challenges
    code: CH
    name: {word: deck-challenges}
    tab: {en: Challenges, es: Retos}
    colour: "#f2508b"
    box: 22
    one-per: stage
    kinds:
      - {id: challenge, form: prompt, name: {word: kind-challenge}}
      - {id: effect, form: effect, name: {word: kind-effect}}
  - id: exam
    code: EX
    name: {word: deck-exam}
    aliases: [Exámenes]
    colour: "#1f6650"
    box: 40
    per-card: 5
    stage: school
    kinds:
      - {id: exam, form: open}
  - id: tv
    code: TV
    name: {word: deck-tv}
    tab: TV
    aliases: [Tele, Televisión]
    colour: "#ff8a3d"
    box: 40
    stage: living-room
    kinds:
      - {id: tv, form: open}
