# The annotated workbook's list of findings.
annotate.tab: "Findings"

# The headers. An annotated copy is recognised by severity and file, so those two never change.
annotate.severity: "severity"
annotate.where: "where"
annotate.column: "column"
annotate.finding: "finding"
annotate.what-to-do: "what to do"
annotate.check: "check"
annotate.file: "file"

# In and under the list.
annotate.line: "line {{.line}}"
annotate.clean: "mazo found nothing to fix."
annotate.copy: "This is a copy. Make your corrections in the original file, or save this one over it."
annotate.few-comments: "Only the first {{.limit}} coloured cells have comments."
annotate.few-links: "Only the first {{.limit}} findings have links."
annotate.no-room:
  one: "There is no room for {{.count}} more finding."
  other: "There is no room for {{.count}} more findings."

annotate.cards-tab: "Cards"
annotate.card: "card"
annotate.entry: "entry"
