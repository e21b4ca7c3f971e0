name: {en: Trivia, es: Preguntas y respuestas}
# Categories are the editor's own. Each takes the next of these colours, all of
# which carry white type.
palette: ["#1565c0", "#c62828", "#2e7d32", "#6a1b9a", "#c75000", "#00796b", "#ad1457", "#5d4037", "#283593", "#6b7000", "#006d9c", "#455a64"]
decks:
  - id: questions
    code: Q
    name: {en: Questions, es: Preguntas}
    tab: {en: Questions, es: Preguntas}
    colour: "#26324d"
    kinds:
      - {id: open, form: open, name: {en: Open question, es: Pregunta abierta}}
      - {id: choice, form: choice, when: wrong, name: {en: Multiple choice, es: Pregunta con opciones}}
