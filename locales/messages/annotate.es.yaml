annotate.tab: "Avisos"

annotate.severity: "gravedad"
annotate.where: "lugar"
annotate.column: "columna"
annotate.finding: "aviso"
annotate.what-to-do: "qué hacer"
annotate.check: "código"
annotate.file: "archivo"

annotate.line: "línea {{.line}}"
annotate.clean: "mazo no encontró nada que corregir."
annotate.copy: "Esto es una copia. Haz las correcciones en el archivo original, o guarda este en su lugar."
annotate.few-comments: "Solo las primeras {{.limit}} celdas de color llevan comentario."
annotate.few-links: "Solo los primeros {{.limit}} avisos llevan enlace."
annotate.no-room:
  one: "Queda {{.count}} aviso que no cabe aquí."
  other: "Quedan {{.count}} avisos que no caben aquí."

annotate.cards-tab: "Cartas"
annotate.card: "carta"
annotate.entry: "entrada"
