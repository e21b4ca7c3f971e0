# How the last item of a list is joined to the rest, for allOf and anyOf.
list.all-of: "{{.rest}} and {{.last}}"
list.any-of: "{{.rest}} or {{.last}}"
