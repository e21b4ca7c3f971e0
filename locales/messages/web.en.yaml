# The bar at the top of every page.
web.skip: "Skip to the content"
web.pack: "Pack"
web.overview: "Overview"
web.cards: "Cards"
web.pieces: "Pieces"
web.downloads: "Downloads"
web.play: "Play"
web.stopped: "{{if studio}}mazo has been closed; start it again to go on{{else}}mazo serve has stopped, so this page no longer follows your files{{end}}"

# Errors.
web.not-found: "Not found"
web.cannot-draw: "mazo could not draw this page: {{.cause}}"
web.other-host: "mazo answers only to localhost and 127.0.0.1"
web.other-site: "mazo does not answer the pages of other sites"
web.no-key: "This address lacks mazo's key. Start mazo again, and it opens the right one."

# The bar's places and buttons that only the studio has.
web.files: "Files"
web.settings: "Settings"
web.print: "Print"
web.pacing: "Pacing"
web.quit: "Quit"
