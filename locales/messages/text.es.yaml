text.all-of: '{{.rest}} {{if and (startsWith .last "i" "hi") (not (startsWith .last "hie"))}}e{{else}}y{{end}} {{.last}}'
text.any-of: '{{.rest}} {{if startsWith .last "o" "ho"}}u{{else}}o{{end}} {{.last}}'
text.quoted: "«{{.text}}»"
text.row: "fila {{.row}}"
# A no-break space, since a point or a comma marks decimals in one country or another.
text.thousands: "{{.rest}}\u00A0{{.last}}"
text.decimal-mark: ","
