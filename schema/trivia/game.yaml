name: {word: name}
# Categories are the editor's own. Each takes the next of these colours, all of
# which carry white type.
palette: ["#1f6fd6", "#d6336c", "#0f8a6a", "#d9590f", "#7048c8", "#0b7f9e", "#b3261e", "#5c7f12", "#a1368f", "#8a5a2b", "#364fa3", "#4a5568"]
decks:
  - id: questions
    code: Q
    name: {word: deck-questions}
    tab: {en: Questions, es: Preguntas}
    colour: "#364fa3"
    kinds:
      - {id: open, form: open, name: {word: kind-open}}
      - {id: choice, form: choice, when: wrong, name: {word: kind-choice}}
