package output

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// record lists the files that mazo wrote in a folder. The hashes are how it knows
// that a file is still its own, and not one that the user has put in its place.
type record []written

type written struct{ hash, name string }

const recordFile = "written"

// readRecord takes a record that is missing or damaged as empty, which only means
// that nothing is removed or overwritten.
func readRecord(state string) record {
	data, _ := os.ReadFile(filepath.Join(state, recordFile))
	var r record
	for line := range strings.Lines(string(data)) {
		if hash, name, ok := strings.Cut(strings.TrimRight(line, "\r\n"), "  "); ok {
			r = append(r, written{hash, name})
		}
	}
	return r
}

// Written returns the names of the outputs that mazo has written in dir.
func Written(dir string) map[string]bool {
	names := map[string]bool{}
	for _, w := range readRecord(filepath.Join(dir, stateDir)) {
		names[w.name] = true
	}
	return names
}

func (r record) save(state, staging string) error {
	lines := make([]string, len(r))
	for i, w := range r {
		lines[i] = w.hash + "  " + w.name + "\n"
	}
	slices.Sort(lines)
	temporary := filepath.Join(staging, recordFile)
	if err := os.WriteFile(temporary, []byte(strings.Join(slices.Compact(lines), "")), 0o666); err != nil {
		return err
	}
	return thisSystem.move(temporary, filepath.Join(state, recordFile))
}

// prune removes the stale files, notes them in earlier, and returns the part of the record that still holds.
func (r record) prune(dir string, fresh record, covers func(name string) bool, earlier *Earlier) (kept record) {
	// The root keeps a doctored record from reaching outside the folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return r
	}
	defer func() { _ = root.Close() }()
	replaced := map[string]bool{}
	for _, w := range fresh {
		replaced[w.name] = true
	}
	for _, w := range r {
		switch {
		case replaced[w.name]:
		case covers == nil || !covers(w.name):
			if _, err := root.Lstat(w.name); err == nil {
				kept, earlier.Kept = append(kept, w), append(earlier.Kept, w.name)
			}
		case hashOf(root.FS(), w.name) != w.hash:
		case root.Remove(w.name) != nil:
			kept, earlier.Kept = append(kept, w), append(earlier.Kept, w.name)
		default:
			earlier.Removed = append(earlier.Removed, w.name)
			// Removing a folder fails unless it is now empty.
			for parent := path.Dir(w.name); parent != "." && root.Remove(parent) == nil; {
				parent = path.Dir(parent)
			}
		}
	}
	return kept
}

func hashOf(folder fs.FS, name string) string {
	file, err := folder.Open(name)
	if err != nil {
		return "unreadable"
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return "unreadable"
	}
	return hex.EncodeToString(hash.Sum(nil))
}
