# en.yaml says what the keys mean.
question: frage fragen
question vague: aufgabe
answer: antwort losung loesung
answer plural: antworten losungen
option: auswahl moglichkeit
option plural: optionen moglichkeiten
right: richtig richtige korrekt korrekte
wrong: falsche
"true": wahr
"false": falsch
points: punkte
number: nummer
category: kategorie
category vague: thema fach
difficulty: schwierigkeit schwierigkeitsgrad
picture: bild
source: quelle quellen
other right: korrektur
other: typ erklarung hinweis kommentar zeit datum farbe
filler: der die buchstabe
"yes": wahr ja richtig
"no": falsch nein
level: leicht mittel schwer
asking: was wer wie wo wann welche welcher
total: summe gesamt
section: runde
prose: anleitung
tab: tabelle tabellenblatt
letter: buchstabe
or: oder
