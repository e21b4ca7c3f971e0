# Pieces that cannot be printed in the way that was asked for.
press.too-large-for-paper: "{{quote .stack}} is {{.size}}, and a sheet of {{.paper}} has room for {{.room}}"
press.use-shop: make it smaller, or {{if studio}}print it “At a shop”{{else}}use --shop{{end}}
press.use-a3: make it smaller, or {{if studio}}choose A3 paper{{else}}use --paper a3{{end}}
press.reserved-name: the name {{.file}} is kept for another of the shop's files
press.change-id: give {{quote .stack}} another id
press.too-small-to-punch: "{{quote .stack}} is {{.size}}, which is too small to punch"
press.enlarge: make it at least {{.least}} mm each way
press.too-large-for-margin: "{{quote .stack}} is {{.size}}, and a sheet of {{.paper}} with a margin of {{.margin}} mm has room for {{.room}}"
press.use-smaller-margin: use a smaller {{if studio}}margin{{else}}--margin{{end}} or larger paper
# The --margin option.
press.not-a-margin: "{{quote .text}} is not a margin; give the millimetres that your printer cannot reach at an edge, such as 12.7"
press.margin-too-wide: "the margin {{quote .text}} leaves too little of the sheet to print on; give at most {{.most}} mm"
press.margin-with-offset: "{{if studio}}the margin and the shift of the backs{{else}}--margin and --back-offset{{end}} together leave too little of the sheet to print on; they may add up to {{.most}} mm"
press.margin-for-shop: "--margin is for home printers, so it does not go with --shop"
