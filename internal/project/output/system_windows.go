package output

import (
	"errors"
	"io/fs"

	"golang.org/x/sys/windows"

	"github.com/mazo-cards/mazo/internal/diag"
)

// checkFree fails for a file that is read-only, or that another program such as a PDF
// viewer has open. Renaming over a file deletes it, and viewers that share writing seldom
// share deleting, so it asks for that right. It shares nothing itself, since even an
// open file that may be deleted cannot be renamed over.
func checkFree(path string) error {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(name, windows.DELETE|windows.GENERIC_WRITE, 0, nil,
		windows.OPEN_EXISTING, windows.FILE_FLAG_OPEN_REPARSE_POINT, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return windows.CloseHandle(handle)
}

// inUse includes "access denied", which is what renaming over an open file gives.
func inUse(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

func advice(err error) diag.Message {
	switch {
	case errors.Is(err, windows.ERROR_DISK_FULL), errors.Is(err, windows.ERROR_HANDLE_DISK_FULL):
		return diag.Msg("write.disk-full")
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION), errors.Is(err, fs.ErrPermission):
		return diag.Msg("write.in-use")
	}
	return diag.Message{}
}
