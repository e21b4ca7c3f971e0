package importer

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestCases imports the files in the folder that MAZO_IMPORT_CASES names, if any. Its
// expected.json says what each must give, or that import may stop or must refuse.
func TestCases(t *testing.T) {
	folder := os.Getenv("MAZO_IMPORT_CASES")
	if folder == "" {
		t.Skip("MAZO_IMPORT_CASES is not set")
	}
	var cases map[string]struct {
		Entries       [][2]string
		Answers       []string
		Game, Refused string
		MayStop       bool `json:"may-stop"`
	}
	list, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err = errors.Join(err, json.Unmarshal(list, &cases)); err != nil {
		t.Fatal(err)
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				t.Fatal(err)
			}
			_, err = Read(name, data, Options{})
			o := Options{}
			switch d, stopped := errors.AsType[*Doubt](err); {
			case c.Refused != "" && stopped && d.NoAnswers:
				return
			case c.Refused != "":
				t.Fatalf("it is not refused: %v", err)
			case stopped && c.MayStop && offeredAnswers(t, name, data, o) != nil:
				o = following(o, d.Offers[0])
			}
			p := mustRead(t, name, data, o)
			var entries [][2]string
			var answers []string
			for _, row := range rowsOf(p) {
				entries, answers = append(entries, [2]string{row["question"], row["answer"]}), append(answers, row["answer"])
			}
			if c.Entries != nil && !slices.Equal(entries, c.Entries) || c.Answers != nil && !slices.Equal(without(answers, ""), c.Answers) || !strings.HasPrefix(p.Game.ID, c.Game) {
				t.Errorf("got %q in %s", entries, p.Game.ID)
			}
		})
	}
}
