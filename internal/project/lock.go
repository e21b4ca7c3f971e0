package project

import (
	"bytes"
	"io/fs"
	"path/filepath"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Locked is what Lock did for one pack.
type Locked struct {
	*build.Result
	Path    string // of the lock, as findings name it
	Written bool   // false if the lock was up to date, or if there is a LockRefusal
}

// Lock deals each pack and writes its pack.lock. It typesets nothing.
func Lock(sources []pack.Source, options build.Options, run Runner) ([]Locked, error) {
	for _, src := range sources {
		if src.Bare != "" {
			return nil, diag.Msg("project.bare-lock", "path", src.Home())
		}
	}
	options.NoPaper, options.Relock = true, true
	all := make([]Locked, len(sources))
	for i, src := range sources {
		r := run(src, options)
		all[i] = Locked{Result: r, Path: src.Path(pack.LockFile)}
		if err := all[i].write(); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (l *Locked) write() error {
	if l.LockRefusal() != nil {
		return nil
	}
	data := l.Deal.Lock().Bytes()
	// Git on Windows may have checked the lock out with CRLF line ends.
	if old, err := fs.ReadFile(l.Pack.FS, pack.LockFile); err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r"), nil), data) {
		return nil
	}
	l.Written = true
	return output.Replace(filepath.FromSlash(l.Path), output.Bytes(l.Path, data).Write)
}
