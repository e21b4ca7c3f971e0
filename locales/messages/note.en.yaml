# What a report says that is no fault.
note.rows:
  one: "row {{allOf .rows}}"
  other: "rows {{allOf .rows}}"
note.second-header: "{{.tab}}: row {{.row}}: another header, which the rows below are read by"
note.hidden-tab: "{{.tab}}: this tab is hidden, and was read"
note.hidden-rows: "{{.tab}}: {{.rows}}: hidden, and read all the same"
note.repeated-header: "{{.tab}}: {{.rows}}: the header again, and skipped"
note.blank-rows: "{{.tab}}: {{.rows}}: no text yet, and skipped"
note.skipped:
  one: "{{.tab}}: skipped {{.count}} faulty row: {{.rows}}"
  other: "{{.tab}}: skipped {{.count}} faulty rows: {{.rows}}"
note.skipped-on-paper:
  one: "{{.tab}}: skipped on paper only, {{.count}} faulty row: {{.rows}}"
  other: "{{.tab}}: skipped on paper only, {{.count}} faulty rows: {{.rows}}"
note.hidden-file: "{{.file}}: not read, since its name or its folder's starts with . or ~"
note.in-output: "{{.file}}: not read, since mazo writes outputs in {{.folder}}; move it out of there if it holds questions"
note.in-other-pack: "{{.file}}: not read, since {{.folder}} is another pack"
note.other-ending: "{{.file}}: not read; if it holds questions, save it as .xlsx"
note.annotated-copy: "{{.file}}: not read, since it is an annotated copy; corrections belong in its original"
note.annotated-read: "{{.file}}: an annotated copy, read in place of its original"
note.annotated-tab: "{{.tab}}: not read, since its original is still in the pack"
note.unread-tab: "{{.tab}}: not read, since it is no deck's tab with its headers; if it holds no questions, start its name with Notes"
note.above-header: "{{.tab}}: {{.rows}}: above the header, and skipped"
