//go:build !windows

package output

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Here an open file can be renamed over, so none is ever in use.
func checkFree(string) error { return nil }
func inUse(error) bool       { return false }

func advice(err error) diag.Message {
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return diag.Msg("write.disk-full")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return diag.Msg("write.read-only")
	}
	return diag.Message{}
}
