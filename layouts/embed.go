// Package layouts holds the built-in games' designs: layouts, art and boards.
package layouts

import "embed"

// FS has one folder per game.
//
//go:embed */*
var FS embed.FS
