// Package packtest reads packs that tests write inline.
package packtest

import (
	"strings"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Load reads a pack of one pack.yaml and files given as names and contents in turn.
func Load(settings string, files ...string) (*pack.Pack, []diag.Finding) {
	fsys := fstest.MapFS{pack.SettingsFile: {Data: []byte(settings)}}
	for i := 0; i+1 < len(files); i += 2 {
		fsys[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return pack.Load(pack.Source{FS: fsys, Name: "test"}, func(int) {})
}

// Brief lists findings by code and cell, as in "duplicate A3, deck-count".
func Brief(findings []diag.Finding) string {
	var briefs []string
	for _, f := range diag.Sort(findings) {
		briefs = append(briefs, strings.TrimSpace(string(f.Code)+" "+f.Cell()))
	}
	return strings.Join(briefs, ", ")
}
