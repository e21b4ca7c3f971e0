package layout

import (
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// input describes a pack of a built-in game with the given files of its own.
func input(t testing.TB, id, language string, own map[string]string) Input {
	t.Helper()
	pack := fstest.MapFS{}
	for name, text := range own {
		pack[name] = &fstest.MapFile{Data: []byte(text)}
	}
	files := overlay.Files{Pack: pack, Dir: "pack"}
	g, findings := game.Load(files, id)
	refuse(t, findings)
	info, findings := g.Info(locale.Find(language))
	refuse(t, findings)
	b := &bundle.Bundle{Game: info, Manifest: bundle.Manifest{Title: "Specimen", Language: language, Version: "1.0.0"}}
	contents, findings := box.Load(files, b.Game, locale.Find(language))
	refuse(t, findings)
	b.Game.Board = contents.Board
	return Input{Files: files, Bundle: b, Language: locale.Find(language), Groups: contents.Groups, Pictures: map[string]*picture.Picture{
		"media/large.png": {Hash: "large", Width: 1200, Height: 900},
		"media/small.png": {Hash: "small", Width: 120, Height: 90},
	}}
}

func design(t testing.TB, in Input) *Design {
	t.Helper()
	d, findings := Load(in)
	refuse(t, findings)
	return d
}

func refuse(t testing.TB, findings []diag.Finding) {
	t.Helper()
	for _, f := range findings {
		t.Errorf("%s: %s (%s)", f.Place, f.Message, f.Hint)
	}
	if findings != nil {
		t.FailNow()
	}
}

func TestBuiltInLayoutsAreSound(t *testing.T) {
	for _, id := range game.IDs(overlay.Files{}) {
		// As a pack's own files, they are held to the schema too.
		own := map[string]string{}
		for _, name := range (overlay.Files{}).List("layouts/" + id) {
			if data, err := (overlay.Files{}).Read("layouts/" + id + "/" + name); err == nil {
				own["layouts/"+id+"/"+name] = string(data)
			}
		}
		for _, language := range []string{"en", "es"} {
			t.Run(id+"-"+language, func(t *testing.T) { refuse(t, design(t, input(t, id, language, own)).CheckPieces()) })
		}
	}
}
