package bundle_test

import (
	"archive/zip"
	"errors"
	"go/build"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
)

func TestReadReturnsWhatWasWritten(t *testing.T) {
	want := sample(t)
	got, err := read(write(t, want))
	must(t, err)
	// Writing works these out, and reading has checked the hashes.
	m := &want.Manifest
	m.Format, m.Game, m.Files, m.Hash = bundle.Format, want.Game.ID, got.Manifest.Files, got.Manifest.Sum()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	whole := write(t, sample(t))
	for n := range whole {
		if _, err := read(whole[:n]); !errors.Is(err, bundle.ErrDamaged) {
			t.Fatalf("the first %d bytes gave %v", n, err)
		}
	}
}

// A change to a part of a zip header that nothing reads is harmless.
func TestNoChangedByteChangesTheContent(t *testing.T) {
	data := write(t, sample(t))
	want, err := read(data)
	must(t, err)
	for i := 0; i < len(data); i += 3 {
		data[i] ^= 1 << (i % 8)
		if got, err := read(data); err == nil && !cmp.Equal(want, got) {
			t.Fatalf("byte %d: %s", i, cmp.Diff(want, got))
		}
		data[i] ^= 1 << (i % 8)
	}
}

func TestContentThatBreaksTheFormat(t *testing.T) {
	good := unzip(t, write(t, sample(t)))
	for _, c := range []struct{ file, old, text, names string }{
		{quiz, `"correct":2`, `"correct":-1`, "correct is -1"},
		{quiz, `"correct":2,`, ``, "which option is correct"},
		{quiz, `"order":[1,2,0]`, `"order":[1,0]`, "order must give"},
		{quiz, `"left":["Peru","Colombia"]`, `"left":["Peru"]`, "pairs must give"},
		{quiz, `"value":0,`, ``, "no value"},
		{quiz, `"effect":"move",`, ``, "no effect"},
		{quiz, `"form":"open",`, ``, "no form"},
		{quiz, `"kind":"open"`, `"kind":"shut"`, `no kind "shut"`},
		{quiz, `"stage":"dusk"`, `"stage":"dawn"`, `no stage "dawn"`},
		{quiz, `"id":"e2"`, `"id":"e1"`, `entry id "e1" is used twice`},
		{quiz, `"id":"Q-2"`, `"id":""`, "card has no id"},
		{quiz, `"copies":2`, `"copies":-2`, "-2 copies"},
		{quiz, `"id":"quiz"`, `"id":"other"`, `calls itself "other"`},
		{quiz, `"cards"`, `"sheets"`, "no list of cards"},
		{quiz, "Black", "Bl\xffck", "not UTF-8"},
		{quiz, "]}\n", "", quiz},
		{"game.json", `"id": "sample"`, `"id": "other"`, "in the manifest"},
		{"game.json", `"id": "spare"`, `"id": "quiz"`, `deck id "quiz" is used twice`},
		{"game.json", `"id": "spare"`, `"id": "../game"`, "cannot name a file"},
		{"game.json", `"category": "science"`, `"category": "art"`, `no category "art"`},
		{"game.json", `"id": "dusk"`, `"id": ""`, "stage has no id"},
		{"game.json", `"type": "start"`, `"type": "start", "stage": "dawn"`, "space 0"},
		{"game.json", `"spaces"`, `"places"`, "no spaces"},
		{"game.json", `"count": 10`, `"count": 11`, "add up to 11"},
		{"manifest.json", `"format": 1`, `"format": 0`, "no format"},
	} {
		_, err := read(good.replace(t, c.file, c.old, c.text).sealed(t).zip(t))
		wantVerdict(t, err, bundle.ErrInvalid, c.names)
	}
}

func TestNamesThatAreUnsafeToUnpack(t *testing.T) {
	good := unzip(t, write(t, sample(t)))
	link := &zip.FileHeader{Name: "media/link.png"}
	link.SetMode(fs.ModeSymlink)
	for _, header := range []*zip.FileHeader{link, {Name: "GAME.json"}, {Name: "C:/x"}, {Name: "a/../../x"}, {Name: "a//b"}, {Name: "\x1b[2J"}, {Name: ""}} {
		_, err := read(good.zip(t, header))
		wantVerdict(t, err, bundle.ErrUnsafePath, "")
		if err != nil && strings.Contains(err.Error(), "\x1b") {
			t.Error("a control character reaches the message")
		}
	}
	_, err := read(good.with("../x", "").sealed(t).without("../x").zip(t))
	wantVerdict(t, err, bundle.ErrUnsafePath, "the manifest lists")
}

func TestLimits(t *testing.T) {
	good := unzip(t, write(t, sample(t)))
	for text, names := range map[string]string{
		strings.Repeat("{},", 1_200_000):                        "cards, entries and other records",
		strings.Repeat("[", 70) + strings.Repeat("]", 70) + ",": "64 deep",
	} {
		_, err := read(good.replace(t, quiz, `"cards":[`, `"cards":[`+text).sealed(t).zip(t))
		wantVerdict(t, err, bundle.ErrTooLarge, names)
	}
	_, err := read(good.replace(t, quiz, "Black", `\\\"`+strings.Repeat("[", 70)).sealed(t).zip(t))
	wantVerdict(t, err, nil, "")
	_, err = bundle.Read(strings.NewReader(""), 1<<40)
	wantVerdict(t, err, bundle.ErrTooLarge, "512 MiB")
}

func TestReadFileNamesItsPath(t *testing.T) {
	_, err := bundle.ReadFile("testdata/vectors/truncated.zip")
	wantVerdict(t, err, bundle.ErrDamaged, "testdata/vectors/truncated.zip: ")
	_, err = bundle.ReadFile("testdata/none.zip")
	wantVerdict(t, err, fs.ErrNotExist, "none.zip")
	if _, err = bundle.ReadFile("testdata"); err == nil {
		t.Error("a folder was read")
	}
}

func TestOnlyTheStandardLibraryIsImported(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	must(t, err)
	for _, path := range pkg.Imports {
		if strings.Contains(path, ".") {
			t.Errorf("clients would have to carry %s", path)
		}
	}
}

func wantNamedCause(t *testing.T, err error) {
	for _, cause := range verdicts {
		if errors.Is(err, cause) {
			return
		}
	}
	t.Errorf("%v has none of the named causes", err)
}

func FuzzRead(f *testing.F) {
	for _, v := range vectors(f) {
		f.Add(v.data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, err := read(data)
		wantNamedCause(t, err)
	})
}

// FuzzContent gets past the hashes, which random changes to a zip never do.
func FuzzContent(f *testing.F) {
	good := unzip(f, write(f, sample(f)))
	f.Add(good["game.json"], good[quiz])
	f.Fuzz(func(t *testing.T, game, deck string) {
		b, err := read(good.with("game.json", game).with(quiz, deck).sealed(t).zip(t))
		if wantNamedCause(t, err); err != nil {
			return
		}
		if _, err := read(write(t, b)); err != nil {
			t.Errorf("what was read cannot be written and read again: %v", err)
		}
	})
}
