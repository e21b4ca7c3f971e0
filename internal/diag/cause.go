package diag

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Cause returns the Message that err is or wraps. Any other error is Untranslated, and
// the usual ones of the operating system have a gist.
func Cause(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	gist := systemGist(err)
	if onPath, ok := errors.AsType[*fs.PathError](err); ok && gist.ID != "" {
		gist = Msg("system.on-path", "path", onPath.Path, "cause", gist)
	}
	return Untranslated(err.Error(), gist)
}

// Causes is Cause for each of the errors that errors.Join has put together.
func Causes(err error) (causes []Message) {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return []Message{Cause(err)}
	}
	for _, err := range joined.Unwrap() {
		causes = append(causes, Causes(err)...)
	}
	return causes
}

// Untranslated returns a message for the English words of a library or of the operating
// system. English shows them as they are. Another language shows the gist instead, or
// if that is the zero Message, the words marked as a technical detail.
func Untranslated(english string, gist Message) Message {
	return Msg("system.untranslated", "english", english, "gist", gist)
}

var systemGists = []struct {
	err  error
	gist Message
}{
	{fs.ErrNotExist, Msg("system.missing")},
	{fs.ErrPermission, Msg("system.forbidden")},
	{syscall.ENOTEMPTY, Msg("system.not-empty")}, // which is also fs.ErrExist
	{fs.ErrExist, Msg("system.exists")},
	{syscall.ENOTDIR, Msg("system.not-a-folder")},
	{syscall.EISDIR, Msg("system.is-a-folder")},
	{syscall.ENAMETOOLONG, Msg("system.long-name")},
	{syscall.ELOOP, Msg("system.link-loop")},
	{syscall.ENOSPC, Msg("system.no-space")},
	{syscall.EDQUOT, Msg("system.no-space")},
	{syscall.EFBIG, Msg("system.too-large")},
	{syscall.EROFS, Msg("system.read-only")},
	{syscall.EBUSY, Msg("system.busy")},
	{syscall.EIO, Msg("system.device")},
	{syscall.EPIPE, Msg("system.closed")},
	{os.ErrClosed, Msg("system.closed")},
}

func systemGist(err error) Message {
	for _, known := range systemGists {
		if errors.Is(err, known.err) {
			return known.gist
		}
	}
	return Message{}
}
