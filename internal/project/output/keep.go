package output

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Renamed is a file of the user's that had an output's name, and was given another.
type Renamed struct{ From, To string }

// usersFiles finds the files that the fresh ones would overwrite and that mazo did not
// write as they now are, and picks a new name for each.
func usersFiles(dir string, old, fresh record) []Renamed {
	ours := map[written]bool{}
	for _, w := range slices.Concat(old, fresh) {
		ours[w] = true
	}
	var found []Renamed
	for _, w := range fresh {
		info, err := os.Lstat(inFolder(dir, w.name))
		// mazo writes no links, so one is always the user's.
		if err == nil && (!info.Mode().IsRegular() || !ours[written{hashOf(os.DirFS(dir), w.name), w.name}]) {
			found = append(found, Renamed{From: w.name, To: unusedName(dir, w.name)})
		}
	}
	return found
}

// Keep gives a file a name that nothing has, and returns its new path.
func Keep(file string) (string, error) {
	dir := filepath.Dir(file)
	kept := filepath.Join(dir, unusedName(dir, filepath.Base(file)))
	return filepath.ToSlash(kept), Failure(file, os.Rename(file, kept))
}

// unusedName turns cards.pdf into cards.kept-1.pdf, or kept-2 if that exists. Ids have
// no dots, so no deck's file can come to have such a name.
func unusedName(dir, name string) string {
	ext := path.Ext(name)
	for n := 1; ; n++ {
		candidate := fmt.Sprintf("%s.kept-%d%s", strings.TrimSuffix(name, ext), n, ext)
		if _, err := os.Lstat(inFolder(dir, candidate)); err != nil {
			return candidate
		}
	}
}

func inFolder(dir, name string) string { return filepath.Join(dir, filepath.FromSlash(name)) }
