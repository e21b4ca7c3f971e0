report.error: "error"
report.warning: "advertencia"
report.hint: "sugerencia: {{.hint}}"
report.note: "nota: {{.note}}"
report.pack: "{{.name}}: {{.entries}} en {{.cards}}{{with .drafts}}, {{.}}{{end}}"
report.entries:
  one: "{{.count}} entrada"
  other: "{{.count}} entradas"
report.cards:
  one: "{{.count}} carta"
  other: "{{.count}} cartas"
report.drafts:
  one: "{{.count}} borrador sin incluir"
  other: "{{.count}} borradores sin incluir"
report.totals: "{{.errors}}, {{.warnings}}"
report.errors:
  one: "{{.count}} error"
  other: "{{.count}} errores"
report.warnings:
  one: "{{.count}} advertencia"
  other: "{{.count}} advertencias"
report.more-errors:
  one: "y {{.count}} error más ({{.code}}); --format json los muestra todos"
  other: "y {{.count}} errores más ({{.code}}); --format json los muestra todos"
report.more-warnings:
  one: "y {{.count}} advertencia más ({{.code}}); --format json las muestra todas"
  other: "y {{.count}} advertencias más ({{.code}}); --format json las muestra todas"

report.summary-note: "Nota: {{.note}}"
report.summary-header: "| Gravedad | Lugar | Aviso | Código |"
report.sarif-full:
  one: "Se omite 1 aviso más, porque el análisis de código no admite más. El informe JSON los incluye todos."
  other: "Se omiten {{number .count}} avisos más, porque el análisis de código no admite más. El informe JSON los incluye todos."
report.summary-full:
  one: "Queda {{.count}} aviso que no cabe aquí; `--format json` los muestra todos."
  other: "Quedan {{.count}} avisos que no caben aquí; `--format json` los muestra todos."
report.no-findings: "sin avisos"
