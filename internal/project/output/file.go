// Package output puts a run's files in place, so that each is whole, old or new,
// whenever the run stops.
package output

import (
	"cmp"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// File is an output that has not been written yet.
type File struct {
	Name  string // relative to the pack's output folder, with forward slashes
	Write func(io.Writer) error
}

// Bytes returns a file whose content is already known.
func Bytes(name string, data []byte) File {
	return File{Name: name, Write: func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}}
}

// Copy returns a file whose content is read from another only when it is written.
func Copy(name string, fsys fs.FS, from string) File {
	return File{Name: name, Write: func(w io.Writer) error {
		source, err := fsys.Open(from)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, source)
		return cmp.Or(err, source.Close())
	}}
}

// Names returns the files' names.
func Names(files []File) []string {
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = f.Name
	}
	return names
}

// Listing names files as their folder shows them: a.pdf, b.pdf, shop/.
func Listing(paths []string) (names []string) {
	for _, path := range paths {
		if name := strings.SplitAfter(path, "/")[0]; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
