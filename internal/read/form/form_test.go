package form

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/schema"
)

func TestTheTableHasTheFormsThatAGameMayName(t *testing.T) {
	data, err := fs.ReadFile(schema.FS, "game.json")
	if err != nil {
		t.Fatal(err)
	}
	var allowed, registered []bundle.Form
	if err := json.Unmarshal(regexp.MustCompile(`"form": \{\s*"enum": (\[.*\])`).FindSubmatch(data)[1], &allowed); err != nil {
		t.Fatal(err)
	}
	for _, f := range All {
		registered = append(registered, f.ID)
	}
	if diff := cmp.Diff(allowed, registered); diff != "" {
		t.Error(diff)
	}
}

func TestShufflingChangesNeitherIdentityNorTheTypedEntry(t *testing.T) {
	typed := []string{"a", "b", "c", "d", "e"}
	for _, f := range All {
		if f.Shuffle == nil {
			continue
		}
		e := bundle.Entry{Form: f.ID, Answer: "c"}
		lists := [][]string{slices.Clone(typed), slices.Clone(typed)}
		f.Compose(&e, lists)
		answer, rest := f.Identify(&e, true)
		for id := range 50 {
			shuffled := Shuffled(strconv.Itoa(id), e, locale.Find(locale.Default))
			if a, r := f.Identify(&shuffled, true); a != answer || !slices.Equal(r, rest) {
				t.Fatalf("%s: %q %q became %q %q", f.ID, answer, rest, a, r)
			}
		}
		if !slices.Equal(lists[0], typed) || !slices.Equal(lists[1], typed) {
			t.Errorf("%s: shuffling rewrote the typed lists as %q", f.ID, lists)
		}
	}
}

func TestOptionsAboutTheOthersKeepTheirPlaces(t *testing.T) {
	for id := range 50 {
		e := Shuffled(strconv.Itoa(id), bundle.Entry{Form: bundle.FormChoice, Correct: new(1),
			Options: []string{"NONE OF THE ABOVE", "Todas las respuestas anteriores", "Mars", "Venus", "All of the following"}}, locale.Find(locale.Default))
		if got := []string{e.Options[0], e.Options[3], e.Options[4]}; *e.Correct != 3 ||
			!slices.Equal(got, []string{"All of the following", "Todas las respuestas anteriores", "NONE OF THE ABOVE"}) {
			t.Fatalf("the options are %q, and the right one is %d", e.Options, *e.Correct)
		}
	}
}

func TestAllOfTheAboveNeverTakesInADenial(t *testing.T) {
	for id := range 50 {
		e := Shuffled(strconv.Itoa(id), bundle.Entry{Form: bundle.FormChoice, Options: []string{"Ninguna es correcta", "Todas las anteriores", "Marte", "Venus"}}, locale.Find(locale.Default))
		if e.Options[2] != "Todas las anteriores" || e.Options[3] != "Ninguna es correcta" {
			t.Fatalf("the options are %q", e.Options)
		}
	}
}
