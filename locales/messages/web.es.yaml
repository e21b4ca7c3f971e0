# The bar at the top of every page.
web.skip: "Saltar al contenido"
web.pack: "Paquete"
web.overview: "Resumen"
web.cards: "Cartas"
web.pieces: "Piezas"
web.downloads: "Descargas"
web.play: "Jugar"
web.stopped: "{{if studio}}mazo se ha cerrado; ábrelo de nuevo para seguir{{else}}mazo serve se ha detenido y esta página ya no se actualiza{{end}}"

# Errors.
web.not-found: "No se ha encontrado"
web.cannot-draw: "mazo no ha podido mostrar esta página: {{.cause}}"
web.other-host: "mazo solo responde en localhost y 127.0.0.1"
web.other-site: "mazo no responde a páginas de otros sitios"
web.no-key: "A esta dirección le falta la clave de mazo. Vuelve a abrir mazo y te llevará a la correcta."

web.files: "Archivos"
web.settings: "Ajustes"
web.print: "Imprimir"
web.pacing: "Ritmo"
web.quit: "Salir"
