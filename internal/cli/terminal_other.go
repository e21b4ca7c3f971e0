//go:build !windows

package cli

import "os"

// enableEscapes reports whether a terminal takes colour codes, as all do here.
func enableEscapes(*os.File) bool { return true }
