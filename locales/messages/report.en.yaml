# What a report says around its findings.
report.error: "error"
report.warning: "warning"
report.hint: "hint: {{.hint}}"
report.note: "note: {{.note}}"
report.pack: "{{.name}}: {{.entries}} on {{.cards}}{{with .drafts}}, {{.}}{{end}}"
report.entries:
  one: "{{.count}} entry"
  other: "{{.count}} entries"
report.cards:
  one: "{{.count}} card"
  other: "{{.count}} cards"
report.drafts:
  one: "{{.count}} draft left out"
  other: "{{.count}} drafts left out"
report.totals: "{{.errors}}, {{.warnings}}"
report.errors:
  one: "{{.count}} error"
  other: "{{.count}} errors"
report.warnings:
  one: "{{.count}} warning"
  other: "{{.count}} warnings"
report.more-errors:
  one: "and {{.count}} more error ({{.code}}); --format json lists them all"
  other: "and {{.count}} more errors ({{.code}}); --format json lists them all"
report.more-warnings:
  one: "and {{.count}} more warning ({{.code}}); --format json lists them all"
  other: "and {{.count}} more warnings ({{.code}}); --format json lists them all"

# For CI services.
report.summary-note: "Note: {{.note}}"
report.summary-header: "| Severity | Where | Finding | Check |"
report.sarif-full:
  one: "1 more finding is left out, since code scanning takes no more. The JSON report lists them all."
  other: "{{number .count}} more findings are left out, since code scanning takes no more. The JSON report lists them all."
report.summary-full:
  one: "There is no room for {{.count}} more finding; `--format json` lists them all."
  other: "There is no room for {{.count}} more findings; `--format json` lists them all."
report.no-findings: "no findings"
