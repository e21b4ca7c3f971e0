// Package content holds the starter packs, as editors keep them.
package content

import "embed"

// FS has one folder per pack, named for its game, with "-es" if it is in
// Spanish and is no translation. The drawings that the pictures were made from are left out.
//
//go:embed */pack.* */*.xlsx */pictures */imagenes */translations
var FS embed.FS
