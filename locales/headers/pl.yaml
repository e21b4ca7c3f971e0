# en.yaml says what the keys mean.
question: pytanie pytania
answer: odpowiedz odp rozwiazanie
answer plural: odpowiedzi
option: opcja wariant
right: poprawna poprawne prawidłowa dobra
wrong: błedna niepoprawna zła
"true": prawda
"false": fałsz
points: punkty punktow
number: numer lp
category: kategoria
category vague: temat
difficulty: trudnosc
difficulty vague: poziom
picture: obraz zdjecie
source: zrodło
other: wyjasnienie komentarz podpowiedz czas
filler: tresc liczba
"yes": tak prawda
"no": nie fałsz
asking: kto gdzie kiedy ile czy jaki jaka jakie ktory ktora ktore
tab: arkusz
