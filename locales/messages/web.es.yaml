# The bar at the top of every page.
web.skip: "Saltar al contenido"
web.pack: "Paquete"
web.overview: "Resumen"
web.cards: "Cartas"
web.pieces: "Piezas"
web.downloads: "Descargas"
web.play: "Jugar"
web.stopped: "mazo serve se ha detenido y esta página ya no se actualiza"

# Errors.
web.not-found: "No se ha encontrado"
web.cannot-draw: "mazo no ha podido mostrar esta página: {{.cause}}"
web.other-host: "mazo solo responde en localhost y 127.0.0.1"
web.other-site: "mazo no responde a páginas de otros sitios"
