# en.yaml says what the keys mean.
question: pregunta preguntas enunciado cuestion
question vague: afirmacion
answer: respuesta solucion resp rta
answer plural: respuestas soluciones
option: opcion alternativa
option plural: opciones alternativas
right: correcta correcto correctas buena clave rc
wrong: incorrecta incorrecto falsa erronea mala
wrong plural: incorrectas falsas distractores
"true": verdadero verdadera
"false": falso
points: puntos valor puntaje puntuacion
number: numero
index: indice posicion
category: categoria
category vague: tema materia asignatura
difficulty: dificultad
difficulty vague: nivel
picture: imagen foto
source: fuente fuentes
source vague: referencia bibliografia
other right: correccion
other: tipo explicacion justificacion retroalimentacion pista comentario nota notas tiempo autor fecha grupo ronda equipo curso
filler: texto titulo de la otra opcional posibles letra
"yes": si s v verdadero correcta correcto
"no": falso incorrecta incorrecto
level: facil media medio dificil
colour: negro blanco rojo verde azul amarillo naranja morado rosa marron gris
asking: que cual cuales quien quienes cuando donde como cuanto cuantos cuantas nombra completa
total: totales suma filas
section: ronda
prose: instrucciones leeme ayuda notas ejemplo ejemplos
tab: hoja pagina
letter: letra
help: obligatorio opcional
or: o
"1": uno primera
"2": dos segunda
"3": tres tercera
"4": cuatro cuarta
"5": cinco quinta
