package cache

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyWhatWasPutComesBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	f := New(dir, 1<<20, "v1")
	must(t, f.Put("a", []byte("first")))
	must(t, f.Put("empty", nil))
	for key, want := range map[string]string{"a": "first", "empty": ""} {
		if got, ok := New(dir, 1<<20, "v1").Get(key); !ok || string(got) != want {
			t.Errorf("%s: got %q, %t", key, got, ok)
		}
	}
	if _, ok := New(dir, 1<<20, "v2").Get("a"); ok {
		t.Error("another build of the program got it")
	}
	whole, err := os.ReadFile(f.path("a"))
	must(t, err)
	other, err := os.ReadFile(f.path("empty"))
	must(t, err)
	for _, damaged := range [][]byte{nil, whole[:len(whole)-1], bytes.ToUpper(whole), make([]byte, len(whole)), other} {
		must(t, os.WriteFile(f.path("a"), damaged, 0o600))
		if got, ok := f.Get("a"); ok {
			t.Errorf("the file %q gave %q", damaged, got)
		}
	}
}

func TestTheFilesUsedLongestAgoMakeRoom(t *testing.T) {
	const most = 16
	f := New(t.TempDir(), most*onDisk(1), "v1")
	for i := range 3 * most {
		key := fmt.Sprint(i)
		must(t, f.Put(key, []byte{1}))
		must(t, os.Chtimes(f.path(key), time.Time{}, time.Unix(int64(1+i), 0)))
		if _, ok := f.Get("0"); !ok {
			t.Fatalf("file %d removed one that is in use", i)
		}
		if files, err := os.ReadDir(f.dir); err != nil || len(files) > most || len(files) < min(i+1, most/2) {
			t.Fatalf("after file %d, the folder has %d (%v)", i, len(files), err)
		}
	}
}

func TestAFolderThatCannotBeMadeTakesNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	if err := New(filepath.Join(file, "cache"), 1<<20, "v1").Put("a", nil); err == nil {
		t.Error("no error")
	}
}
