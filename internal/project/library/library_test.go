package library

import (
	"errors"
	"flag"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/internal/project/output"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPack(t *testing.T, files ...string) Pack {
	t.Helper()
	l, err := Open(t.TempDir(), nil)
	must(t, err)
	all := []output.File{output.Bytes("pack.yaml", []byte("game: trivia\n"))}
	for i := 0; i < len(files); i += 2 {
		all = append(all, output.Bytes(files[i], []byte(files[i+1])))
	}
	name, err := l.Create("Quiz", all)
	must(t, err)
	p, _ := l.Pack(name)
	return p
}

// contents lists a pack's files as NAME=CONTENT, without its settings and its state.
func contents(t *testing.T, fsys fs.FS) (files []string) {
	t.Helper()
	must(t, fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || name == "pack.yaml" || strings.HasPrefix(name, packState) {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files = append(files, name+"="+string(data))
		return err
	}))
	return files
}

func TestATrialShowsWhatApplyingGives(t *testing.T) {
	p := newPack(t, "a.csv", "1", "q.xlsx", "2", "art/x.png", "3")
	change := p.Replacing("q.xlsx", ".ods", Holding(nil))
	change["art/x.png"], change["art/deep/y.png"], change["brand/logo.svg"] = Holding([]byte("4")), Holding([]byte("5")), Holding([]byte("6"))
	want := []string{"a.csv=1", "art/deep/y.png=5", "art/x.png=4", "brand/logo.svg=6", "q.ods="}
	if got := contents(t, change.Try(p.Source).FS); !slices.Equal(got, want) || len(contents(t, p.FS)) != 3 {
		t.Errorf("the trial has %q, and the pack %q", got, contents(t, p.FS))
	}
	must(t, p.Apply(func() (Change, error) { return change, nil }))
	if got := contents(t, p.FS); !slices.Equal(got, want) {
		t.Errorf("the pack has %q", got)
	}
}

func TestAnUploadReplacesOnlyItsOwnFile(t *testing.T) {
	for _, c := range []struct{ name, ending, want string }{
		{"BOX.XLSX", ".xlsx", "BOX.XLSX=new q.csv=1 q.xlsx=2"},
		{"q.csv", ".CSV", "BOX.XLSX=0 q.csv=new q.xlsx=2"},
		{"q.csv", ".xlsx", "BOX.XLSX=0 q-2.xlsx=new q.xlsx=2"},
	} {
		p := newPack(t, "BOX.XLSX", "0", "q.csv", "1", "q.xlsx", "2")
		if got := contents(t, p.Replacing(c.name, c.ending, Holding([]byte("new"))).Try(p.Source).FS); strings.Join(got, " ") != c.want {
			t.Errorf("%s as %s gives %q", c.name, c.ending, got)
		}
	}
}

func TestEveryReplacedVersionIsKept(t *testing.T) {
	p := newPack(t, "q.csv", "1")
	for _, version := range []string{"2", "2", "3", "1"} {
		must(t, p.Apply(func() (Change, error) { return p.Replacing("q.csv", ".csv", Holding([]byte(version))), nil }))
	}
	var versions []string
	for _, k := range p.KeptCopies() {
		_, data, err := p.ReadKept(k.ID)
		must(t, err)
		versions = append(versions, k.Name+"="+string(data))
	}
	if want := []string{"q.csv=3", "q.csv=2", "q.csv=1"}; !slices.Equal(versions, want) {
		t.Errorf("kept %q, want %q", versions, want)
	}
	if _, _, err := p.ReadKept("../../q.csv"); err == nil {
		t.Error("any file can be read as a kept copy")
	}
}

func TestNothingIsReplacedThatCannotBeKept(t *testing.T) {
	p := newPack(t, "q.csv", "1")
	must(t, os.WriteFile(filepath.Join(p.Folder(), packState), nil, 0o666)) // in the way of the copies
	err := p.Apply(func() (Change, error) { return p.Replacing("q.csv", ".csv", Holding([]byte("2"))), nil })
	if got := contents(t, p.FS); err == nil || !slices.Equal(got, []string{"q.csv=1"}) {
		t.Errorf("the pack has %q, after the error %v", got, err)
	}
}

func TestAFolderHasOneStudio(t *testing.T) {
	l := newPack(t).library
	at := func(address string, err error) func() (string, error) {
		return func() (string, error) { return address, err }
	}
	if _, _, err := l.Claim(t.Context(), at("", errors.New("port taken"))); err == nil {
		t.Error("a studio that cannot listen has the folder")
	}
	_, release, err := l.Claim(t.Context(), at("http://127.0.0.1:1/", nil))
	must(t, err)
	if address, second, err := l.Claim(t.Context(), at("http://127.0.0.1:2/", nil)); address != "http://127.0.0.1:1/" || second != nil {
		t.Errorf("a second start gets %q, %v", address, err)
	}
	release()
	address, release, err := l.Claim(t.Context(), at("http://127.0.0.1:3/", nil))
	must(t, err)
	if release(); address != "http://127.0.0.1:3/" {
		t.Errorf("a start after the first has ended gets %q", address)
	}
}

func TestSafeName(t *testing.T) {
	for text, want := range map[string]string{
		"Preguntas de EGB.xlsx": "Preguntas de EGB.xlsx", "Espan\u0303a": "España", "¿Quién es?": "¿Quién es", "~$a.xlsx": "a.xlsx",
		"aux.csv": "_aux.csv", "Concurso": "Concurso", "a\u202egnp.exe": "a gnp.exe", "...": "",
	} {
		if got := SafeName(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	must(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOfN(rapid.SampledFrom([]string{"..", "/", `\`, ":", " ", "\x00", "\xff", "nul", ".png", "é", strings.Repeat("ñ", 60)}), 0, 8)
		name := SafeName(strings.Join(parts.Draw(t, "parts"), ""))
		if name != "" && (!filepath.IsLocal(name) || strings.ContainsAny(name, "/\\:\x00") || len(name) > 100 || !utf8.ValidString(name) || SafeName(name) != name) {
			t.Fatalf("%q is not safe", name)
		}
	})
}

func TestAChangeKeepsNoPictureAndMakesAWorkbookOnce(t *testing.T) {
	made := map[string]int{}
	counted := func(name string) output.File {
		return output.File{Name: name, Write: func(io.Writer) error { made[name]++; return nil }}
	}
	change := NewChange([]output.File{counted("q.xlsx"), counted("cat.png")})
	for range 3 {
		for _, content := range change {
			_, err := content()
			must(t, err)
		}
	}
	if made["q.xlsx"] != 1 || made["cat.png"] != 3 {
		t.Errorf("made %v", made)
	}
}
