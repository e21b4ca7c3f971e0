package bundle_test

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
)

var update = flag.Bool("update", false, "write testdata/vectors again")

const (
	vectorDir = "testdata/vectors"
	quiz      = "decks/quiz.json"
)

var verdicts = map[string]error{
	"ok": nil, "damaged": bundle.ErrDamaged, "altered": bundle.ErrAltered, "newer-format": bundle.ErrNewerFormat,
	"too-large": bundle.ErrTooLarge, "unsafe-path": bundle.ErrUnsafePath, "invalid": bundle.ErrInvalid,
}

type vector struct {
	File    string `json:"file"`
	Verdict string `json:"verdict"`
	About   string `json:"about"`
	names   string // what the error must name
	data    []byte
}

func vectors(t testing.TB) []vector {
	b := sample(t)
	whole, picture := write(t, b), slices.Collect(maps.Keys(b.Media))[0]
	good := unzip(t, whole)
	written, err := read(whole)
	must(t, err)
	resealed := func(name, old, text string) []byte { return good.replace(t, name, old, text).sealed(t).zip(t) }
	unknown := good.replace(t, quiz, `"id":"e1"`, `"id":"e1","mood":{"tense":[1]}`).replace(t, quiz, `"form":"prompt"`, `"form":"riddle"`).
		replace(t, "game.json", `{`, `{"expansion":true,`).with("extras/notes.txt", "Hello").sealed(t).replace(t, "manifest.json", `{`, `{"publisher":"",`)
	return []vector{
		{"good.zip", "ok", "Every form and field, a picture and an empty deck", "", whole},
		{"unknown-fields.zip", "ok", "Unknown fields in each file, an unknown form and an unknown listed file", "", unknown.zip(t)},
		{"rezipped.zip", "ok", "The same files in another order, with an entry for a folder", "", good.zip(t, &zip.FileHeader{Name: "decks/"})},
		{"not-a-zip.zip", "damaged", "Plain text", "not a zip file", []byte("question,answer\n")},
		{"truncated.zip", "damaged", "The first half of good.zip", "truncated", whole[:len(whole)/2]},
		{"changed-file.zip", "altered", "An answer changed", quiz, good.replace(t, quiz, "Black", "White").zip(t)},
		{"missing-file.zip", "altered", "The picture removed", picture + " is missing", good.without(picture).zip(t)},
		{"extra-file.zip", "altered", "A file that the manifest does not list", "extra.txt", good.with("extra.txt", "Hello").zip(t)},
		{"wrong-hash.zip", "altered", "A content hash that is not that of the files", "the hash in manifest.json",
			good.replace(t, "manifest.json", written.Manifest.Hash, strings.Repeat("0", 64)).zip(t)},
		{"newer-format.zip", "newer-format", "Format 2, with a manifest of another shape", "format 2", good.with("manifest.json", `{"files":[],"format":2}`).zip(t)},
		{"oversized.zip", "too-large", "A file that declares 600 MiB", "media/huge.png",
			good.zip(t, &zip.FileHeader{Name: "media/huge.png", UncompressedSize64: 600 << 20})},
		{"parent-path.zip", "unsafe-path", "A listed file called ../x", `"../x"`, good.with("../x", "Hello").sealed(t).zip(t)},
		{"absolute-path.zip", "unsafe-path", "A listed file called /x", `"/x"`, good.with("/x", "Hello").sealed(t).zip(t)},
		{"backslash-path.zip", "unsafe-path", `A listed file called media\..\..\x`, `media\\..`, good.with(`media\..\..\x`, "Hello").sealed(t).zip(t)},
		{"duplicate-name.zip", "unsafe-path", "game.json twice", `"game.json" appears twice`, good.zip(t, &zip.FileHeader{Name: "game.json"})},
		{"no-manifest.zip", "invalid", "No manifest.json", "manifest.json is missing", good.without("manifest.json").zip(t)},
		{"missing-deck.zip", "invalid", "A deck in game.json that has no file", "decks/spare.json", good.without("decks/spare.json").sealed(t).zip(t)},
		{"wrong-type.zip", "invalid", "An answer that is a number", "answer", resealed(quiz, `"answer":"Black"`, `"answer":7`)},
		{"index-out-of-range.zip", "invalid", "correct is 3, with three options", `"e1": correct is 3`, resealed(quiz, `"correct":2`, `"correct":3`)},
		{"bad-order.zip", "invalid", "An order that gives one index twice", `"e4": order`, resealed(quiz, `[1,2,0]`, `[1,2,2]`)},
		{"bad-pairs.zip", "invalid", "Pairs with an index past the right column", `"e5": pairs`, resealed(quiz, `"pairs":[1,0]`, `"pairs":[2,0]`)},
		{"dangling-picture.zip", "invalid", "An entry whose picture is in neither the zip nor the manifest", picture, good.without(picture).sealed(t).zip(t)},
		{"passage-to-nowhere.zip", "invalid", "A passage to a space past the last", "passage from 1 to 3", resealed("game.json", `"to": 2`, `"to": 3`)},
	}
}

func TestVectors(t *testing.T) {
	all := vectors(t)
	index, err := json.MarshalIndent(all, "", "  ")
	must(t, err)
	index = append(index, '\n')
	if *update {
		must(t, os.WriteFile(filepath.Join(vectorDir, "index.json"), index, 0o644))
		for _, v := range all {
			must(t, os.WriteFile(filepath.Join(vectorDir, v.File), v.data, 0o644))
		}
	}
	load := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(vectorDir, name))
		must(t, err)
		return data
	}
	// Compressed bytes may differ between Go releases, so the files are compared unzipped.
	if !slices.Equal(load("index.json"), index) || !maps.Equal(unzip(t, load("good.zip")), unzip(t, all[0].data)) {
		t.Error("the vectors are stale: run go test ./bundle -update")
	}
	for _, v := range all {
		t.Run(v.File, func(t *testing.T) {
			_, fresh := read(v.data)
			wantVerdict(t, fresh, verdicts[v.Verdict], v.names)
			_, kept := bundle.ReadFile(filepath.Join(vectorDir, v.File))
			wantVerdict(t, kept, verdicts[v.Verdict], "")
		})
	}
}

func wantVerdict(t *testing.T, err, want error, names string) {
	t.Helper()
	if !errors.Is(err, want) || err != nil && !strings.Contains(err.Error(), names) {
		t.Errorf("got %v, want %v naming %q", err, want, names)
	}
}
