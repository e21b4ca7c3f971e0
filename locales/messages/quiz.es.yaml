# What must happen now, and the result.
quiz.prompt-question: "Pregunta {{.question}} de {{.questions}}, para {{.name}}."
quiz.prompt-right: "«{{.option}}» es la respuesta correcta."
quiz.prompt-wrong: "«{{.option}}» no es la respuesta correcta."
quiz.prompt-score: "{{.name}} ha acertado {{.right}} de {{.questions}}."
quiz.prompt-won:
  one: "{{.name}} gana con 1 punto."
  other: "{{.name}} gana con {{.count}} puntos."
quiz.prompt-tie:
  one: "{{allOf .names}} empatan a 1 punto."
  other: "{{allOf .names}} empatan a {{.count}} puntos."

# Buttons.
quiz.move-next: "Siguiente pregunta"
quiz.move-result: "Ver el resultado"

# The log.
quiz.answered: "{{.name}} acierta la carta {{.card}}."
quiz.missed: "{{.name}} falla la carta {{.card}}."

# Why a bundle cannot be played.
quiz.no-answers: "el mazo «{{.deck}}» no tiene ninguna carta con respuesta"
