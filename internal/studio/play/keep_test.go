package play

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/engine"
)

func newSaveFile(t *testing.T) string { return filepath.Join(t.TempDir(), "games", "pack.json") }

func TestAGameOutlastsARestart(t *testing.T) {
	file := newSaveFile(t)
	before := newKeepingRig(t, starter(t, "erudito"), file).begin("seat2=person&name2=Owls&seat4=expert&seed=1")
	before.playUntil(func(v engine.View) bool { return v.Turn == 0 && v.Reader == 1 && len(before.game.moves) > 20 })
	before.do("pace=paused")
	before.do("reveal")

	after := newKeepingRig(t, starter(t, "erudito"), file)
	same := func(when string) {
		t.Helper()
		if strings.ReplaceAll(after.page, after.game.snapshot.id, before.game.snapshot.id) != before.page {
			t.Fatalf("%s the page is:\n%s\nwant:\n%s", when, after.page, before.page)
		}
	}
	after.get("")
	same("after a restart")

	after = newKeepingRig(t, starter(t, "erudito"), file)
	after.send(before.form("undo")) // from a page that stayed open
	before.do("undo")
	same("after an undo")
}

func TestAKeptGameNeedsItsContent(t *testing.T) {
	file := newSaveFile(t)
	newKeepingRig(t, oneQuestion("Capital of Peru?"), file).begin("seat1=person")
	r := newKeepingRig(t, oneQuestion("Largest city of Peru?"), file)
	if r.get(""); !r.says("The pack has changed since the last game") || !r.says("Start the quiz") {
		t.Errorf("with another question:\n%s", r.page)
	}
	r.saved.Store(oneQuestion("Capital of Peru?"))
	if r.get(""); !r.says("Question 1 of 1") {
		t.Fatalf("with the question put back:\n%s", r.page)
	}

	r.do("move=0")
	r = newKeepingRig(t, oneQuestion("Largest city of Peru?"), file)
	if r.get(""); r.says("cannot go on") {
		t.Error("a game that had ended is reported as lost")
	}
}

func TestADamagedSaveIsReported(t *testing.T) {
	file := newSaveFile(t)
	newKeepingRig(t, starter(t, "egb"), file).begin(twoPeople).do("move=0")
	whole, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	with := func(old, new string) []byte { return bytes.Replace(whole, []byte(old), []byte(new), 1) }
	const damaged = "The last game cannot go on: the saved match is damaged."
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, damaged}, {[]byte("{}"), damaged}, {whole[:len(whole)/2], damaged},
		{with(`"roll"`, `"fly"`), damaged}, {with(`"person"`, `"nobody"`), damaged}, {with(`"steady"`, `"frantic"`), damaged},
		{with(`"format":1`, `"format":2`), "saved by a newer version of mazo"},
	} {
		if err := os.WriteFile(file, c.data, 0o666); err != nil {
			t.Fatal(err)
		}
		r := newKeepingRig(t, starter(t, "egb"), file)
		if r.get(""); !r.says(c.want) {
			t.Errorf("%s gives:\n%s", c.data, r.page)
		}
		if r.begin(twoPeople).get("?new"); r.says("cannot go on") {
			t.Error("the notice outlives a new game")
		}
	}
}

func TestAGameThatCannotBeSavedGoesOn(t *testing.T) {
	inTheWay := filepath.Join(t.TempDir(), "games")
	if err := os.WriteFile(inTheWay, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	r := newKeepingRig(t, starter(t, "egb"), filepath.Join(inTheWay, "pack.json")).begin(twoPeople)
	r.expect("move=0", http.StatusOK, "This game could not be saved")
	if err := os.Remove(inTheWay); err != nil {
		t.Fatal(err)
	}
	if r.do("move=0"); r.says("could not be saved") {
		t.Error("the notice stays once the game is saved")
	}
}

func TestAnOldPageIsToldOfANewGame(t *testing.T) {
	r := newRig(t, starter(t, "egb")).begin(twoPeople)
	old := "?game=" + r.game.ID
	if r.get(old); r.says("That game") {
		t.Errorf("a reload says:\n%s", r.page)
	}
	if r.begin(twoPeople).get(old); !r.says("That game ended when another was started.") {
		t.Errorf("the old address says:\n%s", r.page)
	}
}
