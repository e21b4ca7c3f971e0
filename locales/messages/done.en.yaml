# What a command has done, and what to do next.
done.wrote: "wrote {{allOf .files}} in {{.folder}}{{with .summary}}: {{.}}{{end}}"
done.wrote-unprintable: "wrote {{allOf .files}} in {{.folder}}, but nothing to print{{with .advice}}; {{.}}{{end}}"
done.wrote-nothing: "wrote nothing for {{.pack}}{{with .advice}}; {{.}}{{end}}"
done.wrote-nothing-because: "wrote nothing for {{.pack}}: {{.reason}}"
done.mend-or-skip: "mend the errors, or leave those rows out with --skip-invalid"
done.no-such-deck: "it has no such deck"
done.nothing-changed: "nothing has changed, so there is nothing to print"
done.no-booklet: "this game has no rules booklet"
done.nothing-to-print: "there is nothing to print"
done.printed: "{{allOf .items}}{{with .sheets}} on {{.}}{{end}}{{with .unchanged}}; {{.}} unchanged{{end}}"
done.cards:
  one: "{{.count}} card"
  other: "{{.count}} cards"
done.pieces:
  one: "{{.count}} piece"
  other: "{{.count}} pieces"
done.pictures:
  one: "{{.count}} picture"
  other: "{{.count}} pictures"
done.sheets:
  one: "{{.count}} sheet of {{.paper}}"
  other: "{{.count}} sheets of {{.paper}}"
done.removed-earlier: "removed what an earlier run wrote and this one did not: {{allOf .files}}"
done.some-files: "some files in {{.folder}}"
done.left-earlier: "left from an earlier run, and perhaps out of date: {{allOf .files}}"

# validate, lock and serve.
done.wrote-file: "wrote {{.path}}"
done.kept-copy: "{{.path}} had been changed, so it is kept as {{.kept}}"
done.lock-refused: "did not write {{.path}}: {{.cause}}"
done.lock-written: "wrote {{.path}}: {{.changes}}"
done.lock-current: "{{.path}} is up to date"
done.serving: "Open that address in a browser. Press Ctrl-C to stop."

# init.
done.fill-in-next: "next: fill in {{.workbook}}, then run: mazo build {{.folder}}"
done.edit-next: "next: edit {{.workbook}}, then run: mazo build {{.folder}}"
done.has-layouts: "{{.folder}} has all of its game's layouts and schemas already"
done.added-layouts:
  one: "added {{.count}} file to {{allOf .folders}} in {{.folder}}"
  other: "added {{.count}} files to {{allOf .folders}} in {{.folder}}"
done.edit-layouts-next: "next: edit layouts/{{.game}}/cards.yaml; a file that you delete falls back to the built-in one"
done.edit-words-next: 'next: edit {{.file}}, which applies when pack.yaml has "language: {{.code}}"; a line that you delete falls back to the built-in one'
done.translate-words-next: 'next: fill in {{.file}}, which applies when pack.yaml has "language: {{.code}}"; each line has its English after the #'
done.sample-not-translated: "the sample rows are not in {{quote .code}}, so replace them with your own"

# import.
done.imported:
  one: "wrote {{.count}} row to {{.path}}{{with .pictures}}, with {{.}}{{end}}{{with .pack}}, in {{.}}{{end}}"
  other: "wrote {{.count}} rows to {{.path}}{{with .pictures}}, with {{.}}{{end}}{{with .pack}}, in {{.}}{{end}}"
done.would-import:
  one: "would write {{.count}} row to {{.path}}{{with .pictures}}, with {{.}}{{end}}{{with .pack}}, in {{.}}{{end}}"
  other: "would write {{.count}} rows to {{.path}}{{with .pictures}}, with {{.}}{{end}}{{with .pack}}, in {{.}}{{end}}"
done.new-pack: "a new pack (game: {{.game}}, language: {{.language}})"
done.move-source: "move {{.file}} out of the pack's folder, or it will be read too"
done.fix-next:
  one: "next: fix the {{.count}} row with a note, then run: mazo build {{.folder}}"
  other: "next: fix the {{.count}} rows with a note, then run: mazo build {{.folder}}"
done.build-next: "next: mazo build {{.folder}}"
done.doubt: "{{.place}}: {{.doubt}}"
done.doubt-sample: 'for example: {{join ", " .cells}}'
done.doubt-end: "nothing was written"
