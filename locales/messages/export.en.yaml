export.no-vendor-size: "{{quote .stack}} is {{.width}} × {{.height}} mm, and the preset for {{.vendor}} has no card of that size"
export.use-vendor-size: make it {{anyOf .sizes}}, or {{if studio}}choose no shop{{else}}export without --vendor{{end}}
export.card-size: '{{.name}} ({{printf "%.1f" .width}} × {{printf "%.1f" .height}} mm)'

# Quiz apps.
export.to-gift: "{{if studio}}A GIFT file, for a question bank.{{else}}--to gift writes questions.gift, for a question bank in Moodle.{{end}}"
export.to-anki: "{{if studio}}A flashcard for each question, with its picture. In Anki, import anki.txt, and copy the pictures into its collection.media folder.{{else}}--to anki writes anki.txt, with a flashcard for each question, and its pictures in anki-media/.{{end}}"
export.to-kahoot: "{{if studio}}The multiple-choice questions, as spreadsheets to import.{{else}}--to kahoot writes the multiple-choice questions as spreadsheets for Kahoot.{{end}}"
export.questions:
  one: "1 question{{with .omitted}}, and {{number .}} left out{{end}}"
  other: "{{number .count}} questions{{with .omitted}}, and {{number .}} left out{{end}}"
export.no-questions: "the format can hold none of its entries"
export.left-out:
  one: "{{.tab}}: left out the row of {{allOf .cells}}, because {{.reason}}"
  other: "{{.tab}}: left out {{number .count}} rows, because {{.reason}}: {{allOf .cells}}"
export.no-answer: "a challenge, a prompt or an effect has no answer to mark"
export.too-long: "the text has {{.length}} characters, and {{.app}} takes {{.most}}"
export.gift-reserved: "GIFT cannot have {{quote .text}} in an answer that is typed in"
export.kahoot-not-choice: "Kahoot imports only multiple choice"
export.kahoot-picture: "Kahoot's spreadsheet takes no pictures"
export.kahoot-options: "Kahoot's spreadsheet takes at most {{.most}} options"
export.pictures-title: "Pictures"
