package output

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func everything(string) bool { return true }

func files(content string, names ...string) []File {
	var all []File
	for _, name := range names {
		all = append(all, Bytes(name, []byte(content)))
	}
	return all
}

func write(t *testing.T, dir string, files []File, covers func(string) bool) error {
	_, err := Write(t.Context(), dir, files, covers)
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// holds checks a folder's files, and that nothing half written is left in it.
func holds(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && name != ".mazo/lock" && name != ".mazo/written" {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, name))
			got[name] = string(data)
		}
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFailureLeavesEveryEarlierOutput(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "a", "b"), everything))
	half := File{"b", func(w io.Writer) error {
		_, _ = io.WriteString(w, strings.Repeat("half", 100_000))
		return errors.New("no space")
	}}
	if err := write(t, dir, append(files("new", "a"), half), everything); err == nil || !strings.HasSuffix(err.Error(), "/b: no space") {
		t.Errorf("got %v", err)
	}
	must(t, os.Mkdir(filepath.Join(dir, "c"), 0o777))
	if err := write(t, dir, files("new", "a", "c"), everything); err == nil {
		t.Error("a folder was written over")
	}
	holds(t, dir, map[string]string{"a": "old", "b": "old"})
}

func TestOnlyMazosOwnStaleFilesAreRemoved(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "kept", "stale", "edited", "other", "shop/stale", "png/stale"), everything))
	for _, name := range []string{"edited", "shop/mine", ".mazo/writing-killed"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666))
	}
	earlier, err := Write(t.Context(), dir, files("new", "kept"), func(name string) bool { return name != "other" })
	must(t, err)
	if diff := cmp.Diff(Earlier{Removed: []string{"png/stale", "shop/stale", "stale"}, Kept: []string{"other"}}, earlier); diff != "" {
		t.Error(diff)
	}
	holds(t, dir, map[string]string{"kept": "new", "edited": "mine", "other": "old", "shop/mine": "mine"})
	if _, err := os.Stat(filepath.Join(dir, "png")); err == nil {
		t.Error("an emptied folder was left")
	}
	must(t, write(t, dir, nil, everything))
	holds(t, dir, map[string]string{"edited": "mine", "shop/mine": "mine"})
}

func TestRunsAtOnceLeaveOneRunsOutputs(t *testing.T) {
	dir := t.TempDir()
	var wg sync.WaitGroup
	for run := range 8 {
		wg.Go(func() {
			if err := write(t, dir, files(strconv.Itoa(run), "a", "b", "c"), everything); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	last, err := os.ReadFile(filepath.Join(dir, "a"))
	must(t, err)
	holds(t, dir, map[string]string{"a": string(last), "b": string(last), "c": string(last)})
}

func TestReplaceKeepsTheOldFileWhenItFails(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "pack.lock")
	must(t, Replace(path, Bytes("", []byte("old")).Write))
	if Replace(path, func(io.Writer) error { return errors.New("no space") }) == nil {
		t.Error("the failure was not reported")
	}
	holds(t, dir, map[string]string{"pack.lock": "old"})
}

func TestTheUsersFilesAreKeptUnderNewNames(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "own.pdf", "shop/changed.pdf"), everything))
	for name, content := range map[string]string{"shop/changed.pdf": "signed", "mine.zip": "mine", "mine.kept-1.zip": "older", "same.pdf": "new"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
	names := []string{"own.pdf", "shop/changed.pdf", "mine.zip", "same.pdf"}
	earlier, err := Write(t.Context(), dir, files("new", names...), everything)
	must(t, err)
	if diff := cmp.Diff([]Renamed{{"shop/changed.pdf", "shop/changed.kept-1.pdf"}, {"mine.zip", "mine.kept-2.zip"}}, earlier.Renamed); diff != "" {
		t.Error(diff)
	}
	// Later runs neither keep their own files nor remove the kept ones.
	must(t, write(t, dir, files("newer", names...), everything))
	must(t, write(t, dir, nil, everything))
	holds(t, dir, map[string]string{"shop/changed.kept-1.pdf": "signed", "mine.kept-1.zip": "older", "mine.kept-2.zip": "mine"})
}
