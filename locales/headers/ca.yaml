# en.yaml says what the keys mean.
question: pregunta preguntes enunciat questio
answer: resposta solucio
answer plural: respostes solucions
option: opcio
option plural: opcions
right: correcta correcte bona
wrong: incorrecta incorrecte erronia
wrong plural: incorrectes
"true": cert vertader
"false": fals
points: punts
category: categoria
difficulty: dificultat
difficulty vague: nivell
picture: imatge
other: tipus explicacio comentari
"yes": cert vertader
"no": fals
level: mitjana
asking: quin quina quins quines quants quantes
prose: instruccions
tab: full
