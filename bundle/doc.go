// Package bundle opens, verifies and reads the bundles that mazo builds.
//
// A bundle is one zip file with all that a game client needs: the decks, their
// pictures, the board and the figures of the rules. [ReadFile] and [Read] return one
// only after checking every file against the manifest, and every index, picture,
// stage and kind in the content, so a client can use these without further checks.
//
// The package uses only the standard library. docs/bundle.md specifies the format.
package bundle
