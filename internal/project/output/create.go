package output

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
)

// Create writes new files in a pack, and overwrites nothing. If one fails it takes
// them all back, so that the command can simply be run again.
func Create(dir string, files []File) error {
	for i, f := range files {
		name := filepath.Join(dir, f.Name)
		if err := create(name, f); err != nil {
			for _, made := range files[:i] {
				_ = os.Remove(filepath.Join(dir, made.Name)) // the first failure is the one to report
			}
			return Failure(name, err)
		}
	}
	return nil
}

func create(name string, f File) error {
	var data bytes.Buffer
	if err := f.Write(&data); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = data.WriteTo(file)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(name) // as in Create
	}
	return err
}
