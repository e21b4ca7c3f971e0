name: {word: name}
# Categories are the editor's own. Each takes a slot on every card, and that slot's
# colour. All of these carry white type.
palette: ["#1c74d9", "#d92f6f", "#0c8a5f", "#d9580d", "#8250df", "#a37400"]
deal: balanced
decks:
  - id: questions
    code: Q
    name: {word: deck-questions}
    tab: {en: Questions, es: Preguntas}
    colour: "#1d2447"
    one-per: category
    per-card: 6
    kinds:
      - {id: open, form: open, name: {word: kind-open}}
      - {id: choice, form: choice, when: wrong, name: {word: kind-choice}}
