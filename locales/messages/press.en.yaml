# Pieces that cannot be printed in the way that was asked for.
press.too-large-for-paper: "{{quote .stack}} is {{.size}}, and a sheet of {{.paper}} has room for {{.room}}"
press.use-shop: make it smaller, or use --shop
press.use-a3: make it smaller, or use --paper a3
press.reserved-name: the name {{.file}} is kept for another of the shop's files
press.change-id: give {{quote .stack}} another id
press.too-small-to-punch: "{{quote .stack}} is {{.size}}, which is too small to punch"
press.enlarge: make it at least {{.least}} mm each way
