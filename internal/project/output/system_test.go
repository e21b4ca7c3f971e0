package output

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var errHeld = errors.New("another program has it open")

// holding returns a system on which the file b refuses so many checks and renames.
func holding(checks, renames int) system {
	refuse := func(path string, left *int) error {
		if filepath.Base(path) != "b" || *left == 0 {
			return nil
		}
		*left--
		return errHeld
	}
	return system{
		checkFree: func(path string) error { return refuse(path, &checks) },
		rename: func(from, to string) error {
			if err := refuse(to, &renames); err != nil {
				return err
			}
			return os.Rename(from, to)
		},
		inUse: func(err error) bool { return errors.Is(err, errHeld) },
	}
}

func TestAFileHeldOpenStopsTheRunBeforeAnyIsReplaced(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "a", "b", "c"), everything))
	must(t, os.WriteFile(filepath.Join(dir, "a"), []byte("mine"), 0o666))
	_, err := holding(attempts, 0).write(t.Context(), dir, files("new", "a", "b"), everything)
	if !errors.Is(err, errHeld) || !strings.Contains(err.Error(), "/b: ") {
		t.Errorf("got %v", err)
	}
	holds(t, dir, map[string]string{"a": "mine", "b": "old", "c": "old"})
}

func TestAFileHeldForAMomentIsWaitedFor(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "a", "b"), everything))
	_, err := holding(attempts-1, attempts-1).write(t.Context(), dir, files("new", "a", "b"), everything)
	must(t, err)
	holds(t, dir, map[string]string{"a": "new", "b": "new"})
}

func TestOtherFailuresAreNotRetried(t *testing.T) {
	calls := 0
	err := holding(0, 0).retry(func() error { calls++; return os.ErrNotExist })
	if calls != 1 || !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%v after %d calls", err, calls)
	}
}
