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
