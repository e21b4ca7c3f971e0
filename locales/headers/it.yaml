# en.yaml says what the keys mean.
question: domanda domande quesito
answer: risposta soluzione
answer plural: risposte soluzioni
option: opzione scelta
option plural: opzioni
right: corretta corretto esatta giusta
wrong: sbagliata errata
wrong plural: sbagliate errate
"true": vero
points: punti punteggio
category vague: argomento
difficulty: difficolta
difficulty vague: livello
picture: immagine
source: fonte
other: spiegazione commento suggerimento autore
filler: testo della
"yes": vero corretta esatta
"no": errata sbagliata
asking: chi quale quali quanti quante dove
prose: istruzioni
tab: foglio
