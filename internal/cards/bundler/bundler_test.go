package bundler

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func write(t *testing.T, b *bundle.Bundle) ([]byte, *zip.Reader) {
	t.Helper()
	var buf bytes.Buffer
	if err := Write(&buf, b); err != nil {
		t.Fatal(err)
	}
	z, err := zip.NewReader(bytes.NewReader(buf.Bytes()), int64(buf.Len()))
	if err != nil {
		t.Fatal(err)
	}
	return buf.Bytes(), z
}

func hashOf(t *testing.T, data []byte) string {
	t.Helper()
	b, err := bundle.Read(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return b.Manifest.Hash
}

func TestWritingLeavesTheBundleAlone(t *testing.T) {
	b := rulestest.EGB(t)
	write(t, b)
	if diff := cmp.Diff(rulestest.EGB(t), b); diff != "" {
		t.Error(diff)
	}
}

func TestTheSameContentGivesTheSameBytes(t *testing.T) {
	b := rulestest.Erudito(t)
	b.Media = map[string][]byte{"media/b.png": {2}, "media/a.png": {1}, "media/c.jpg": {3}}
	first, z := write(t, b)
	for range 5 {
		if again, _ := write(t, b); !bytes.Equal(first, again) {
			t.Fatal("the bytes differ")
		}
	}
	var names []string
	for _, f := range z.File {
		names = append(names, f.Name)
		if f.Modified.Format("2006-01-02 15:04") != "1980-01-01 00:00" || len(f.Extra) > 0 {
			t.Errorf("%s is dated %v, with the extra field %v", f.Name, f.Modified, f.Extra)
		}
	}
	if names[0] != manifestName || !slices.IsSorted(names[1:]) || !slices.Contains(names, "schema/deck.json") {
		t.Errorf("the files are %v", names)
	}
}

func TestTheHashFollowsTheContentAndNotTheVersion(t *testing.T) {
	b := rulestest.Erudito(t)
	hash := func() string {
		data, _ := write(t, b)
		return hashOf(t, data)
	}
	before := hash()
	if b.Manifest.Version = "2"; hash() != before {
		t.Error("a new version changed the hash")
	}
	if b.Decks[0].Cards[0].Entries[0].Question += "?"; hash() == before {
		t.Error("a new question left the hash as it was")
	}
}

func TestJSONIsPlain(t *testing.T) {
	_, z := write(t, &bundle.Bundle{
		Game:  bundle.Game{ID: "g", Decks: []bundle.DeckInfo{{ID: "full"}, {ID: "empty"}}},
		Decks: []bundle.Deck{{ID: "full", Cards: []bundle.Card{{ID: "1", Entries: []bundle.Entry{{ID: "a", Kind: "k", Form: bundle.FormOpen, Answer: "<R&B>"}}}, {ID: "2"}}}},
	})
	for name, want := range map[string]string{
		"decks/empty.json": "{\"id\":\"empty\",\"cards\":[\n]}\n",
		"decks/full.json": `{"id":"full","cards":[
{"id":"1","entries":[{"id":"a","kind":"k","form":"open","answer":"<R&B>"}]},
{"id":"2","entries":[]}
]}
`,
	} {
		if got, _ := fs.ReadFile(z, name); string(got) != want {
			t.Errorf("%s is %s", name, got)
		}
	}
	if game, _ := fs.ReadFile(z, "game.json"); !bytes.Contains(game, []byte(`"kinds": []`)) {
		t.Errorf("game.json is %s", game)
	}
}

func TestANumberThatJSONCannotHoldNamesItsCard(t *testing.T) {
	b := rulestest.Erudito(t)
	b.Deck("approximation").Cards[2].Entries[0].Value = new(math.Inf(1))
	if err := Write(io.Discard, b); err == nil || !strings.Contains(err.Error(), "approximation-3") {
		t.Errorf("got %v", err)
	}
}

func TestAnotherZipReaderAgreesOnEveryHash(t *testing.T) {
	const script = `
import hashlib, json, sys, zipfile
z = zipfile.ZipFile(sys.argv[1])
m = json.loads(z.read("manifest.json"))
files = {n: hashlib.sha256(z.read(n)).hexdigest() for n in z.namelist() if n != "manifest.json"}
assert files == m["files"]
print(hashlib.sha256("".join(f"{files[n]}  {n}\n" for n in sorted(files)).encode()).hexdigest())`
	python, b := testtool.Need(t, "python3"), rulestest.EGB(t)
	data, _ := write(t, b)
	path := filepath.Join(t.TempDir(), "bundle.zip")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), python, "-c", script, path).CombinedOutput()
	if err != nil || strings.TrimSpace(string(out)) != hashOf(t, data) {
		t.Errorf("%v: %s", err, out)
	}
}

func BenchmarkWrite100000Entries(b *testing.B) {
	large := rulestest.EGB(b)
	rulestest.Fill(large, "tv", 100_000, bundle.Entry{Kind: "tv", Form: bundle.FormChoice, Options: []string{"One", "Two", "Three", "Four"}, Correct: new(1), Answer: "Two"})
	for b.Loop() {
		if err := Write(io.Discard, large); err != nil {
			b.Fatal(err)
		}
	}
}
