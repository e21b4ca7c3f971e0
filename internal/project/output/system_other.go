//go:build !windows

package output

import (
	"errors"
	"io/fs"
	"syscall"
)

// Here an open file can be renamed over, so none is ever in use.
func checkFree(string) error { return nil }
func inUse(error) bool       { return false }

func advice(err error) string {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return "; the disk is full, so free some space"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return "; the folder is read-only, so choose another"
	}
	return ""
}
