# What mazo diff says.
diff.settings: "settings"
diff.removed: "removed {{.card}}: {{.title}}"
diff.added: "added {{.card}}: {{.title}}"
diff.changed: "changed {{.card}}: {{.title}}"
diff.none: "(none)"
diff.table-header: "| Card | Entry | What | Before | After |"
diff.heading-settings: "Settings"
diff.heading-removed: "Removed"
diff.heading-added: "Added"
diff.heading-changed: "Changed"
diff.heading-noted: "Changes that are not printed"
diff.format: "the `FORMAT`: {{anyOf .choices}}"
diff.totals: "{{.added}}, {{.removed}}, {{.changed}}"
diff.total-added:
  one: "{{.count}} entry added"
  other: "{{.count}} entries added"
diff.total-removed:
  one: "{{.count}} removed"
  other: "{{.count}} removed"
diff.total-changed:
  one: "{{.count}} changed"
  other: "{{.count}} changed"
diff.no-reprint: "no card needs reprinting"
diff.reprint:
  one: 'reprint {{.count}} card: {{join ", " .cards}}'
  other: 'reprint {{.count}} cards: {{join ", " .cards}}'
diff.take-out:
  one: 'take out {{.count}} card: {{join ", " .cards}}'
  other: 'take out {{.count}} cards: {{join ", " .cards}}'
diff.redealt: "note: {{.path}} has no lock, so it was dealt onto the cards of {{.onto}}; a build without a lock changes more cards"
diff.faulty: "note: {{.path}} has errors, which mazo validate lists; its faulty rows were compared as far as they could be read"

# What can differ.
diff.game: "game"
diff.title: "title"
diff.language: "language"
diff.version: "version"
diff.credits: "credits"
diff.stage: "stage"
diff.category: "category"
diff.kind: "kind"
diff.picture: "picture"
diff.question: "question"
diff.items: "items"
diff.pairs: "pairs"
diff.answer: "answer"
diff.wrong-answers: "wrong answers"
diff.reason: "reason"
diff.incomplete: "incomplete"
diff.examples: "examples"
diff.mode: "mode"
diff.effect: "effect"
diff.amount: "amount"
diff.copies: "copies"
diff.printed-order: "printed order"
diff.id: "id"
diff.card: "card"

diff.noted: "not printed, {{.card}}: {{.title}}"
diff.total-noted:
  one: "{{.count}} entry has changes that are not printed"
  other: "{{.count}} entries have changes that are not printed"
diff.status: "status"
diff.source: "source"
diff.notes: "notes"
diff.difficulty: "difficulty"
diff.tags: "tags"
diff.credit: "picture credit"
diff.italics: "italics"
diff.bold: "bold"
diff.hyphens: "soft hyphens"
diff.unseen:
  one: "note: {{.count}} picture is not beside the spreadsheet, and was taken to be unchanged; to be sure, compare with the pack"
  other: "note: {{.count}} pictures are not beside the spreadsheet, and were taken to be unchanged; to be sure, compare with the pack"
