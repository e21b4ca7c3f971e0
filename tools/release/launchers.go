package main

// launcher starts the studio that lies beside it. A file manager gives a script no terminal
// of its own on Linux, so the studio's Quit button is what stops it.
const launcher = `#!/bin/sh
# Opens mazo in your browser. Abre mazo en tu navegador.
exec "$(dirname "$0")/mazo" studio "$@"
`

// launchers has, for each system, the file to click twice. On Windows that is the program itself.
var launchers = map[string][]file{
	"darwin": {{"mazo studio.command", 0o755, []byte(launcher)}},
	"linux":  {{"mazo studio.sh", 0o755, []byte(launcher)}},
}
