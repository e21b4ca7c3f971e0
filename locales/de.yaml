# German, model-translated. en.yaml explains the keys.
headers: en
quotes: {open: „, close: “}

numbers:
  decimal: ","
  thousands: "."
  group-from: 5
  year-units: Jahr, v. Chr., n. Chr.
  percent-units: Prozent

truth: {"true": WAHR, "false": FALSCH, "yes": ja, "no": nein}

dates:
  months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  short-months: Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez
  weekdays: Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag
  short-weekdays: So Mo Di Mi Do Fr Sa
  am: AM
  pm: PM
  long: dddd, d. mmmm yyyy
  joiners: den der um uhr

clues:
  words: der die das den dem ein eine einer ist sind wurde wer wie wo wann welche welcher welches welchem welchen viele und von im heißt
  headers: frage fragen antwort antworten losung loesung richtig richtige falsch falsche kategorie schwierigkeit

options:
  all: alle alles jede jeder jedes samtliche
  both: beide beides beiden
  some: einige mehrere mehr
  count: eine eins zwei drei vier
  none: keine keiner keines keins kein nichts weder
  these: diese dieser diesen dieses davon genannte genannten genanntes aufgefuhrten
  above: oben obige obigen obiges obengenannten oberen vorherige vorherigen vorigen vorstehenden zuvor
  below: unten folgende folgenden unteren nachfolgenden
  ordinal: erste ersten erstes zweite zweiten dritte dritten vierte vierten funfte letzte letzten
  option: option optionen antwort antworten moglichkeit moglichkeiten aussage aussagen
  article: der die das den dem
  and: und oder noch sowohl als auch
  only: nur
  except: außer ausser
  wrong: falsch
  same: gleich
  other: von ist sind trifft treffen zu stimmt stimmen richtig korrekt wahr nicht

print:
  margin:
    sheet-number: Bogen ${number} von ${total}
    front: Vorderseite
    back: Rückseite
    front-and-back: Vorder- und Rückseite
  assembly:
    title: So entsteht das Spiel
    contents-title: Spielmaterial
    use-thick-card: Nimm den stärksten Karton, den dein Drucker verarbeitet.
    actual-size: Drucke in Originalgröße (100 %), nie mit "An Seite anpassen".
    long-edge-step: Drucke Karten und Spielteile beidseitig, über die lange Kante gewendet. Drucke den Spielplan einseitig.
    short-edge-step: Drucke Karten und Spielteile beidseitig, über die kurze Kante gewendet. Drucke den Spielplan einseitig.
    fold-step: Drucke einseitig. Falte jeden Bogen mit dem Vermerk "Vorder- und Rückseite" in der Mitte, den Druck nach außen, und klebe ihn zusammen. Klebe jede Seite mit dem Vermerk "Rückseite" hinter die vorige.
    fronts-step: Drucke einseitig. Diese Dateien enthalten keine Rückseiten.
    cut-step: "Schneide von vorn: Karten von Marke zu Marke, Spielteile an den durchgezogenen Linien. Ritze jede gestrichelte Linie vor dem Falten an."
    cut-key: schneiden
    fold-key: falten
  map:
    title: Übersicht der Bögen
    board-size: Der Spielplan misst ${size} und besteht aus ${sheets} Bögen. Jeder Bogen trägt seinen Namen am Rand.
    one-side: Bedrucke nur eine Seite des Papiers.
    cut-joins: Lege die Bögen wie oben aus. Schneide jeden an den durchgezogenen Linien, die durch seine Rauten laufen.
    lay-tiles: Klebe ab A1 jede Schnittkante auf die gestrichelte Linie des Nachbarbogens, sodass sich die Hälften jeder Raute treffen. Das Bild läuft darunter ${overlap} mm weiter.
    trim-board: Klebe das Ganze nach Belieben auf Pappe und schneide es am Umriss aus.
  calibration:
    title: Drucker kalibrieren
    ruler-step: Lege dann ein Lineal an dieses an. Weichen sie ab, skaliert der Drucker die Seite, und die Karten haben die falsche Größe.
    edge-title: Den druckbaren Rand finden
    read-edges: Graue Balken zeigen auf jede Kante. Notiere an jeder Kante die kleinste Zahl, deren Balken seine ganze schwarze Spitze hat.
    give-margin: Die größte der vier Zahlen ist der Rand deines Druckers in Millimetern. Ist sie 13, gib beim Drucken 13 als Rand an
    other-lines: Die langen Linien ohne Zahlen liest man von der anderen Seite ab.
    margin-frame: Der gestrichelte Rahmen ist dein Rand von ${margin} mm. Sind alle vier Seiten gedruckt, ist er breit genug.
    vernier-title: Rück- und Vorderseiten ausrichten
    hold-to-light: Halte den Bogen an ein Fenster, diese Seite zu dir und die Schrift aufrecht.
    read-scales: Suche auf jeder Skala die Linie, die gerade in eine Linie der anderen Seite übergeht, und notiere ihre Zahl.
    give-offset: Gib beim Drucken beide Zahlen samt Vorzeichen an. X verschiebt die Rückseiten nach rechts, Y nach unten.
  shop:
    title: Spezifikation für ein Spiel
    item-column: Position
    count-column: Menge
    size-column: Endformat
    sides-column: Seiten
    file-column: Datei
    file-page: ${file}, Seite ${page}
    file-pages: ${file}, Seiten ${first} bis ${last}
    boards-of-size: ${count} Stanztafeln zu ${size}
    board-of-size: ${count} Stanztafel zu ${size}
    die-file: Stanzform in ${file}
    booklet: Spielanleitung
    booklet-binding: Einzelseiten in Lesereihenfolge, für Rückendrahtheftung
    files-title: Zu den Dateien
    pages: Jede Seite ist eine Ansicht mit ${bleed} mm Beschnitt, TrimBox und BleedBox. Jede Rückseite folgt ihrer Vorderseite, von links nach rechts gewendet. Schriften sind eingebettet.
    colour: "Schwarz ist reines K mit 100 % (DeviceCMYK). Andere Farben und Bilder sind RGB oder Grau ohne Profil: bitte als sRGB umwandeln. Nichts steht auf Überdrucken. Die Dateien sind kein PDF/X."
    dies: Dateien mit der Endung ${suffix} enthalten die Stanzkontur zur gleichnamigen Datei, in der Sonderfarbe ${spot}. Durchgezogene Linien schneiden, gestrichelte rillen. Auf Stanztafeln liegen die Konturen mindestens ${gap} mm voneinander und vom Rand entfernt.
  inks:
    colour: "Die Dateien sind PDF/X-1a:2003, separiert für das eingebettete Profil ${profile}. Der Gesamtfarbauftrag beträgt höchstens ${limit} %. Schwarzer Text ist reines K und überdruckt, soweit diese Grenze eingehalten wird. Stanzlinien überdrucken. Es gibt keine Transparenzen."
    out-of-reach: "Diese Markenfarben erreicht die Druckmaschine nicht; gedruckt werden die nächstliegenden: ${colours}."
    board: "Der Spielplan wird kaschiert und hat ${bleed} mm Beschnitt für den Einschlag. Seine Stanzdatei zeigt etwaige Falze."
    vendor-pages: "Die Karten haben die Formate von ${vendor}, hochkant, mit ${bleed} mm Beschnitt. Jede Rückseite steht vor ihrer Vorderseite. Die Schriften sind eingebettet."
  packing:
    name: "Schachtel"
    players: "${fewest}–${most} Personen"
    minutes: "${fewest}–${most} Min."
    contents: "Inhalt"
    card-count: "${count} Karten"
    card: "Karte"
    expansion: "Erweiterung"
    needs-base: "Grundspiel nötig"
    booklet: "Spielanleitung"
    item: "${count} × ${name}"
    lid: "Schachteldeckel"
    base: "Schachtelboden"
    tray: "bezieht ein Teil von außen ${size} aus ${board} mm Graupappe, mit ${turn} mm Einschlag"
    glue: "kleben"
    title: "So entstehen die Kartenschachteln"
    sized-for: "Die Schachteln sind für ${stock} mm dicke Karten ohne Hüllen bemessen. Miss einen Stapel von zehn deiner Karten und teile durch zehn; gib das Ergebnis beim Drucken als Kartenstärke an."
    cut-step: "Schneide entlang der durchgezogenen Linien. Rille jede gestrichelte Linie und falte sie mit dem Druck nach außen."
    glue-step: "Klebe den langen weißen Streifen innen an die gegenüberliegende Seite. Klappe unten die zwei kleinen Laschen und dann die weiße ein und klebe die letzte darauf."
    close-step: "Lege die Karten hinein, klappe oben die zwei Laschen ein und stecke den Deckel fest."

games:
  trivia:
    name: Quiz
    deck-questions: Fragen
    kind-open: Offene Frage
    kind-choice: Auswahlfrage
    answer-label: Antwort

  classic:
    name: Klassisches Quiz
    deck-questions: Fragen
    kind-open: Offene Frage
    kind-choice: Auswahlfrage
    answers-label: Antworten

  egb:
    stage-school: Schule
    stage-kiosk: Kiosk
    stage-park: Park
    stage-living-room: Wohnzimmer
    stage-bedroom: Kinderzimmer
    deck-individual: Einzelfrage
    kind-remember: Erinnerst du dich?
    kind-odd-one-out: Was passt nicht?
    kind-complete: Ergänze
    deck-everyone: Alle spielen
    kind-rebound: Reihum
    kind-majority: Die Mehrheit siegt
    deck-challenges: Aufgaben und Effekte
    kind-challenge: Aufgabe
    kind-effect: Effekt
    deck-exam: Prüfung
    deck-tv: TV-Frage
    answer-label: Antwort
    examples-label: "Zum Beispiel:"
    secret-label: "Geheim:"
    pass-label: Mit drei Richtigen bestanden
    mode-solo: Allein
    mode-group: Alle zusammen
    mode-guess: Raten
    mode-imitate: Nachmachen
    effect-move: Rücke $amount Felder vor.
    effect-move-one: Rücke 1 Feld vor.
    effect-move-minus: Gehe $amount Felder zurück.
    effect-move-minus-one: Gehe 1 Feld zurück.
    effect-roll-again: Würfle noch einmal.
    effect-skip-turn: Setze eine Runde aus.
    board-start: Start
    board-tokens: Marken
    board-empty-rule: Richtig? Würfle noch einmal.
    board-everyone-rule: Lies allen eine Karte vor.
    board-challenge-rule: Tu, was auf der Karte steht.
    board-end: Etappenziel
    board-end-rule: Halte an und spiele um die Marke.
    board-school-test: "Prüfung: Löse ${rule-finals-school-need} der ${rule-finals-school-of} Fragen"
    board-kiosk-test: Nenne ${rule-finals-kiosk-need} Süßigkeiten, die verschwunden sind
    board-park-test: Wende ${rule-finals-park-need} der ${rule-finals-park-of} Bilder in ${rule-finals-park-tries} Versuchen
    board-living-room-test: Sieh dir eine TV-Karte an und löse ihre Frage
    board-bedroom-test: Triff ${rule-finals-bedroom-need} Soldaten mit ${rule-finals-bedroom-tries} Murmelwürfen
    piece-cover: Abdeckkarte
    piece-cover-note: Lege sie auf den Stapel der Einzelfragen, um die oberste Karte zu verdecken.
    piece-stage-token: Etappenmarke
    piece-stage-token-note: Staple pro Person eine auf dem gestrichelten Kreis am Ende ihrer Etappe.
    piece-flip-card: Klatschbild
    piece-flip-card-note: Für den Park. Wölbe sie leicht, lege sie mit dem Bild nach unten hin und wende sie mit einem Schlag der hohlen Hand.
    flip-rocket: Rakete
    flip-sailboat: Segelboot
    flip-butterfly: Schmetterling
    flip-roller-skate: Rollschuh
    flip-robot: Roboter
    piece-candy: Süßigkeit
    piece-candy-note: Für den Kiosk.
    candy-lollipop: Lutscher
    candy-toffee: Bonbon
    candy-candy-cane: Zuckerstange
    candy-gummy-bear: Gummibär
    candy-chocolate: Schokolade
    candy-liquorice: Lakritz
    candy-cola-bottle: Colaflasche
    candy-fried-egg: Spiegelei
    candy-cherries: Kirschen
    candy-watermelon: Melone
    piece-folder: Sammelmappe
    piece-folder-note: Halte die fünf Kreise zu dir, falte die schmale Klappe nach oben und klebe ihre beiden gestreiften Laschen hinten fest. Die Marken stecken in dieser Tasche, und der Deckel klappt darüber.
    player-star: Stern
    player-heart: Herz
    player-bolt: Blitz
    player-moon: Mond
    player-flower: Blume
    player-fish: Fisch
    piece-sticker: Aufkleber
    piece-sticker-note: Klebe sie in Kronkorken oder auf Spielsteine, wenn du schwerere Figuren als die aus Papier möchtest.
    piece-pawn: Spielfigur
    piece-pawn-note: Falte alle drei Linien nach hinten zu einem Zelt und klebe die gestreifte Lasche innen an den Boden.
    piece-soldier: Soldat
    piece-soldier-note: Für das Kinderzimmer. Falte und klebe sie wie die Spielfiguren. Die Murmel bringst du selbst mit.
    soldier-salute: Hauptmann
    soldier-flag: Fahnenträger
    soldier-binoculars: Späher
    soldier-drum: Trommler
    soldier-radio: Funker
    piece-die: Würfel
    piece-die-note: Falte alle Linien nach hinten und klebe die gestreiften Laschen innen in den Würfel. Schließe die 3 und die 4 zuletzt.
    piece-board: Spielplan
    piece-board-note: Füge die Bögen nach der Übersicht zusammen und klebe sie möglichst auf Pappe.

  erudito:
    deck-sequence: Reihenfolge
    deck-association: Zuordnung
    deck-in-common: Verbindung
    deck-approximation: Schätzung
    deck-luck: Schicksal
    answer-label: Antwort
    order-label: Richtige Reihenfolge
    pairs-label: Richtige Paare
    common-label: Was haben sie gemeinsam?
    incomplete-label: "Unvollständig:"
    effect-coin: Ihr gewinnt eine Münze.
    effect-move: Rückt $amount Felder vor.
    effect-move-one: Rückt 1 Feld vor.
    effect-move-minus: Geht $amount Felder zurück.
    effect-move-minus-one: Geht 1 Feld zurück.
    effect-money: Nehmt $$$amount von der Bank.
    effect-money-minus: Zahlt $$$amount an die Bank.
    effect-collect: Jedes andere Team zahlt euch $$$amount.
    effect-new-question: Tauscht eure Frage gegen eine neue.
    banknote-bank: Bank des Wissens
    board-start: Start
    board-pot: Der Topf
    board-questions: Fragen
    board-spaces: Felder
    board-bet-rule: Die Zahl auf dem Feld ist der Höchsteinsatz.
    board-sequence-rule: Ordnet fünf Begriffe.
    board-association-rule: Bildet Paare aus zwei Spalten.
    board-in-common-rule: Sagt, was fünf Begriffe verbindet.
    board-approximation-rule: Alle setzen. Der beste Tipp gewinnt.
    board-luck-rule: Zieht vor der Frage eine Schicksalskarte.
    board-shop: Erudito
    board-shop-rule: Wer hier landet, darf für $${rule-coin-price} eine Münze kaufen.
    board-start-rule: Jede Runde bringt eine Münze und $${rule-start-toll} von jedem anderen Team.
    board-passage: Geheimgang
    board-passage-rule: "Richtig am Eingang: Ihr dürft hindurch. Falsch am Ausgang: Ihr müsst zurück."
    board-goal: Das erste Team mit ${rule-coins-to-win} Münzen gewinnt
    piece-coin: Münze
    piece-coin-note: Zu Beginn liegen sie in der Bank.
    piece-banknote: Geldschein
    piece-banknote-note: Jedes Team erhält einmal $1000, einmal $500 und fünfmal $100. Die Bank behält den Rest und wechselt.
    piece-pawn: Spielfigur
    piece-pawn-note: Falte alle drei Linien nach hinten zu einem Zelt und klebe die gestreifte Lasche innen an den Boden.
    team-quill: Feder
    team-globe: Globus
    team-hourglass: Sanduhr
    team-column: Säule
    piece-die: Würfel
    piece-die-note: Falte alle Linien nach hinten und klebe die gestreiften Laschen innen in den Würfel. Schließe die 3 und die 4 zuletzt.
    piece-board: Spielplan
    piece-board-note: Füge die Bögen nach der Übersicht zusammen und klebe sie möglichst auf Pappe.
