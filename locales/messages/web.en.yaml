# The bar at the top of every page.
web.skip: "Skip to the content"
web.pack: "Pack"
web.overview: "Overview"
web.cards: "Cards"
web.pieces: "Pieces"
web.downloads: "Downloads"
web.play: "Play"
web.stopped: "mazo serve has stopped, so this page no longer follows your files"

# Errors.
web.not-found: "Not found"
web.cannot-draw: "mazo could not draw this page: {{.cause}}"
web.other-host: "mazo answers only to localhost and 127.0.0.1"
web.other-site: "mazo does not answer the pages of other sites"
