//go:build !windows

package output

import (
	"errors"
	"io/fs"
	"syscall"
)

// heldOpen is always nil here, where an open file can be renamed over.
func heldOpen(string) error { return nil }

func advice(err error) string {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return "; the disk is full, so free some space"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return "; the folder is read-only, so choose another"
	}
	return ""
}
