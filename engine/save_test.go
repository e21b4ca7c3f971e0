package engine_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/engine/phrase"
)

func openReleased(t testing.TB, name string) *engine.Game {
	t.Helper()
	b, err := bundle.ReadFile(released + name + ".zip")
	if err != nil {
		t.Fatal(err)
	}
	return open(t, b)
}

// savedMatch returns a whole match in format 1. These files are never written again.
func savedMatch(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/format1/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSavesOfFormat1Resume(t *testing.T) {
	for name, want := range map[string]string{
		"egb":     "Player 1 has every marker and wins the game.",
		"erudito": "Team 1 has 4 coins and wins the game.",
		"trivia":  "Player 2 and Player 3 tie with 1 point.",
	} {
		match, err := openReleased(t, name).Resume(savedMatch(t, name))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := words(t, match.View(engine.Everyone).Prompt); got != want {
			t.Errorf("%s ends with %q, want %q", name, got, want)
		}
	}
}

func TestABadSaveIsRefused(t *testing.T) {
	game, whole := openReleased(t, "egb"), savedMatch(t, "egb")
	with := func(old, text string) []byte { return bytes.Replace(whole, []byte(old), []byte(text), 1) }
	for name, c := range map[string]struct {
		saved []byte
		want  error
	}{
		"nothing":          {nil, engine.ErrDamagedSave},
		"no format":        {[]byte("{}"), engine.ErrDamagedSave},
		"cut short":        {whole[:len(whole)/2], engine.ErrDamagedSave},
		"a crowd":          {with(`"players":3`, `"players":3000000000`), engine.ErrDamagedSave},
		"an illegal move":  {with(`"right"`, `"buy"`), engine.ErrDamagedSave},
		"a newer format":   {[]byte(`{"format":2,"moves":"of another shape"}`), engine.ErrNewerSave},
		"another bundle's": {savedMatch(t, "erudito"), engine.ErrOtherBundle},
	} {
		if match, err := game.Resume(c.saved); match != nil || !errors.Is(err, c.want) || phrase.Error("es", err) == phrase.Error("en", err) {
			t.Errorf("%s gives %v, want %v", name, err, c.want)
		}
	}
}

func FuzzResume(f *testing.F) {
	game := openReleased(f, "erudito")
	f.Add(savedMatch(f, "erudito"))
	f.Fuzz(func(t *testing.T, saved []byte) {
		match, err := game.Resume(saved)
		if err != nil {
			return
		}
		again, err := game.Resume(match.Save())
		if err != nil || asJSON(t, again.View(0), slices.Collect(again.Events(0))) != asJSON(t, match.View(0), slices.Collect(match.Events(0))) {
			t.Errorf("the match differs once it is saved again (%v)", err)
		}
	})
}
