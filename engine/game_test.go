package engine_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/engine/phrase"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func TestWhatCannotBePlayedSaysWhy(t *testing.T) {
	thin := rulestest.Erudito(t)
	thin.Deck("sequence").Cards, thin.Deck("luck").Cards = nil, nil
	_, unplayable := engine.Open(thin)
	game := open(t, rulestest.Erudito(t))
	_, crowded := game.Start(engine.Setup{Players: 9})
	_, overnamed := game.Start(engine.Setup{Players: 2, Names: []string{"A", "B", "C"}})
	for want, err := range map[string]error{
		"the sequence deck has no cards\nthe luck deck has no cards": unplayable,
		"this game is for 2 to 4 players, not 9":                     crowded,
		"there are more names (3) than seats (2)":                    overnamed,
	} {
		if got := phrase.Error("en", err); got != want || !errors.As(err, new(engine.Message)) {
			t.Errorf("got %q from %#v, want %q", got, err, want)
		}
	}
	if want := `rules.players least="2" most="4" players="9"`; crowded.Error() != want {
		t.Errorf("a programmer reads %q, want %q", crowded, want)
	}
}

// The client's module has no go.sum and no proxy, so it builds only if the engine needs
// nothing but the standard library.
func TestAnotherModulePlaysBothGamesToAWin(t *testing.T) {
	t.Parallel()
	repo, err := filepath.Abs("..")
	dir := t.TempDir()
	if err := errors.Join(err, os.CopyFS(dir, os.DirFS("testdata/client"))); err != nil {
		t.Fatal(err)
	}
	goTool := func(args ...string) string {
		command := exec.Command(testtool.Need(t, "go"), args...)
		command.Dir, command.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		said, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, said)
		}
		return string(said)
	}
	const mazo = "github.com/mazo-cards/mazo"
	goTool("mod", "init", "example.com/client")
	goTool("mod", "edit", "-require", mazo+"@v0.0.0", "-replace", mazo+"="+repo)
	bundles := filepath.Join(repo, "engine", released)
	said := goTool("run", ".", filepath.Join(bundles, "egb.zip"), filepath.Join(bundles, "erudito.zip"))
	if !regexp.MustCompile(`^egb: Player \d wins, with 5 markers and 0 coins\nerudito: Team \d wins, with 0 markers and 4 coins\n$`).MatchString(said) {
		t.Errorf("the client says:\n%s", said)
	}
}
