# How the last item of a list is joined to the rest, for allOf and anyOf.
text.all-of: "{{.rest}} and {{.last}}"
text.any-of: "{{.rest}} or {{.last}}"
# An editor's text, for quote and quoteEach.
text.quoted: '"{{.text}}"'
# The end of a place that is a whole row.
text.row: "row {{.row}}"
# How the last three digits of a number are joined to the rest.
text.thousands: "{{.rest}},{{.last}}"
# For decimal. The value of a flag keeps its point.
text.decimal-mark: "."
