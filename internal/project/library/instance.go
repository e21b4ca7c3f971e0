package library

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Claim returns the address of the folder's one studio. If none is running, it calls listen
// for an address, and the caller is that studio until it calls release or ends. Otherwise
// release is nil.
func (l *Library) Claim(ctx context.Context, listen func() (string, error)) (address string, release func(), err error) {
	state := filepath.Join(l.Dir, studioState)
	file := filepath.Join(state, "address")
	// Studios that start together take turns, so that none reads a dead one's address.
	starting, running := flock.New(filepath.Join(state, "starting")), flock.New(filepath.Join(state, "running"))
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	if _, err := starting.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return "", nil, output.Failure(state, err)
	}
	defer func() { _ = starting.Unlock() }() // exiting releases it too
	first, err := running.TryLock()
	if err != nil {
		return "", nil, output.Failure(state, err)
	}
	if !first {
		data, err := os.ReadFile(file)
		// The address is given to a browser, and others may be able to write in the folder.
		if err != nil || !strings.HasPrefix(string(data), "http://127.0.0.1:") || strings.Contains(string(data), "@") {
			return "", nil, diag.Msg("library.lost-address", "path", l.Dir)
		}
		return string(data), nil, nil
	}
	release = func() {
		_ = os.Remove(file) // the next studio writes its own
		_ = running.Unlock()
	}
	_ = os.Remove(file) // so that it is made anew, for this user's eyes alone
	if address, err = listen(); err == nil {
		err = output.Failure(file, os.WriteFile(file, []byte(address), 0o600))
	}
	if err != nil {
		release()
		return "", nil, err
	}
	l.clearOldUploads()
	return address, release, nil
}
