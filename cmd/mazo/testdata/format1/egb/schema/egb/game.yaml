name: Yo Fui a EGB
stages:
  - {id: school, name: {en: School, es: Colegio}, colour: "#3dbb6e"}
  - {id: kiosk, name: {en: Kiosk, es: Quiosco}, colour: "#ff7eb0"}
  - {id: park, name: {en: Park, es: Parque}, colour: "#ffb627"}
  - {id: living-room, name: {en: Living room, es: Salón}, colour: "#45b5f5"}
  - {id: bedroom, name: {en: Bedroom, es: Habitación}, colour: "#a283ee"}
decks:
  - id: individual
    code: IND
    name: {en: Individual Question, es: Pregunta individual}
    tab: Individual
    aliases: [Individuales, Preguntas individuales]
    colour: "#ffd83d"
    box: 68
    one-per: stage
    kinds:
      - {id: remember, form: open, name: {en: "Do you remember?", es: "¿Te acuerdas?"}}
      - {id: odd-one-out, form: choice, name: {en: Odd one out, es: "¿Cuál sobra?"}}
      - {id: complete, form: completion, name: {en: Complete it, es: Completa}}
  - id: everyone
    code: ALL
    name: {en: Everyone Plays, es: Todos juegan}
    tab: {en: Everyone, es: Todos juegan}
    aliases: [Todos]
    colour: "#35c6d6"
    box: 22
    one-per: stage
    kinds:
      - {id: rebound, form: prompt, name: {en: Rebound, es: En mí rebota}}
      - {id: majority, form: prompt, name: {en: Majority rules, es: Mayoría manda}}
  - id: challenges
    code: CH
    name: {en: Challenges and Effects, es: Retos y efectos}
    tab: {en: Challenges, es: Retos}
    colour: "#f2508b"
    box: 22
    one-per: stage
    kinds:
      - {id: challenge, form: prompt, name: {en: Challenge, es: Reto}}
      - {id: effect, form: effect, name: {en: Effect, es: Efecto}}
  - id: exam
    code: EX
    name: {en: Exam, es: Examen}
    aliases: [Exámenes]
    colour: "#1f6650"
    box: 40
    per-card: 5
    stage: school
    kinds:
      - {id: exam, form: open}
  - id: tv
    code: TV
    name: {en: TV Challenge, es: Prueba TV}
    tab: TV
    aliases: [Tele, Televisión]
    colour: "#ff8a3d"
    box: 40
    stage: living-room
    kinds:
      - {id: tv, form: open}
