// Package schema holds the built-in games' definitions and every JSON Schema.
package schema

import "embed"

// FS has one folder per game, the bundle's schemas in bundle/, and the schemas
// of mazo's own files at the top.
//
//go:embed *.json */*
var FS embed.FS
