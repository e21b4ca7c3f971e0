// Package output puts a run's files in place, so that each is whole, old or new,
// whenever the run stops.
package output

import "io"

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
