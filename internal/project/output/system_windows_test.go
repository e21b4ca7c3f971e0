package output

import (
	"os"
	"path/filepath"
	"testing"
)

// os.Open shares reading and writing but not deleting, as many PDF viewers do.
func TestAFileOpenInAViewerIsFound(t *testing.T) {
	dir := t.TempDir()
	must(t, write(t, dir, files("old", "a", "b"), everything))
	viewer, err := os.Open(filepath.Join(dir, "b"))
	must(t, err)
	if err := write(t, dir, files("new", "a", "b"), everything); !inUse(err) {
		t.Errorf("got %v", err)
	}
	must(t, viewer.Close())
	holds(t, dir, map[string]string{"a": "old", "b": "old"})
	must(t, write(t, dir, files("new", "a", "b"), everything))
}
