package output

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/windows"
)

// heldOpen returns the error for a file that another program, such as a PDF
// viewer, keeps from being replaced.
func heldOpen(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func advice(err error) string {
	switch {
	case errors.Is(err, windows.ERROR_DISK_FULL), errors.Is(err, windows.ERROR_HANDLE_DISK_FULL):
		return "; the disk is full, so free some space"
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION), errors.Is(err, fs.ErrPermission):
		return "; close it if another program has it open, or choose another folder"
	}
	return ""
}
