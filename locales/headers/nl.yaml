# en.yaml says what the keys mean.
question: vraag vragen
question vague: stelling
answer: antwoord oplossing
answer vague: vertaling betekenis
answer plural: antwoorden
option: optie keuze
option plural: opties keuzes
right: juist juiste goed goede
wrong: fout foute onjuist afleider
"true": waar
"false": onwaar
points: punten
number: volgnr volgnummer
category vague: onderwerp vak
difficulty: moeilijkheid moeilijkheidsgraad
picture: afbeelding
source: bron
other: uitleg toelichting opmerking tijd soort
filler: tekst het
"yes": waar juist goed
"no": nee onwaar onjuist fout
level: makkelijk gemiddeld moeilijk
asking: wat welke welk hoe hoeveel wanneer
prose: instructies uitleg
tab: blad
