# What must happen now, and the result.
quiz.prompt-question: "Question {{.question}} of {{.questions}}, for {{.name}}."
quiz.prompt-right: "“{{.option}}” is right."
quiz.prompt-wrong: "“{{.option}}” is wrong."
quiz.prompt-score: "{{.name}} got {{.right}} of {{.questions}} right."
quiz.prompt-won:
  one: "{{.name}} wins with 1 point."
  other: "{{.name}} wins with {{.count}} points."
quiz.prompt-tie:
  one: "{{allOf .names}} tie with 1 point."
  other: "{{allOf .names}} tie with {{.count}} points."

# Buttons.
quiz.move-next: "Next question"
quiz.move-result: "See the result"

# The log.
quiz.answered: "{{.name}} gets card {{.card}} right."
quiz.missed: "{{.name}} gets card {{.card}} wrong."

# Why a bundle cannot be played.
quiz.no-answers: "the {{.deck}} deck has no cards with an answer"
