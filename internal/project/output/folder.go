package output

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/mazo-cards/mazo/internal/diag"
)

// stateDir, inside an output folder, holds the lock that runs take turns by, the
// files being written, and the record of what mazo has written there.
const stateDir = ".mazo"

// Write puts files in a folder. All are written aside before any is renamed into
// place, so a failure leaves the earlier outputs as they were. A file of the user's
// that is in the way is renamed, which is reported even with an error. Then it removes
// the files that an earlier run wrote, that covers (if not nil) claims, and that are
// not among these.
func Write(ctx context.Context, dir string, files []File, covers func(name string) bool) (Earlier, error) {
	return thisSystem.write(ctx, dir, files, covers)
}

func (s system) write(ctx context.Context, dir string, files []File, covers func(name string) bool) (Earlier, error) {
	state := filepath.Join(dir, stateDir)
	if err := os.MkdirAll(state, 0o777); err != nil {
		return Earlier{}, Failure(dir, err)
	}
	folderLock := flock.New(filepath.Join(state, "lock"), flock.SetPermissions(0o666))
	// Some network drives have no locks. Each run stages in a folder of its own, so
	// outputs are whole without one.
	locked, _ := folderLock.TryLockContext(ctx, 20*time.Millisecond)
	if locked {
		defer func() { _ = folderLock.Unlock() }() // exiting releases it too
		removeAbandoned(state)
	}
	staging, err := os.MkdirTemp(state, stagingPrefix)
	if err != nil {
		return Earlier{}, Failure(dir, err)
	}
	defer func() { _ = os.RemoveAll(staging) }() // the next run removes what is left

	staged := func(i int) string { return filepath.Join(staging, strconv.Itoa(i)) }
	target := func(i int) string { return inFolder(dir, files[i].Name) }
	fresh := make(record, len(files))
	for i, f := range files {
		fresh[i].name = f.Name
		if fresh[i].hash, err = stage(ctx, staged(i), f); err == nil {
			err = prepareTarget(target(i))
		}
		if err != nil {
			return Earlier{}, Failure(target(i), err)
		}
	}
	// Writing can take minutes, so open files are looked for only now, just before the first rename.
	for i := range files {
		if err := s.retry(func() error { return s.checkFree(target(i)) }); err != nil {
			return Earlier{}, Failure(target(i), err)
		}
	}
	// The old and the new files are recorded before any is renamed, so that the next
	// run knows them all even if this one is killed.
	old := readRecord(state)
	if err := append(old, fresh...).save(state, staging); err != nil {
		return Earlier{}, Failure(dir, err)
	}
	var earlier Earlier
	for _, r := range usersFiles(dir, old, fresh) {
		if err := s.move(inFolder(dir, r.From), inFolder(dir, r.To)); err != nil {
			return earlier, Failure(inFolder(dir, r.From), err)
		}
		earlier.Renamed = append(earlier.Renamed, r)
	}
	for i := range files {
		if err := s.move(staged(i), target(i)); err != nil {
			return earlier, Failure(target(i), err)
		}
	}
	kept := old.prune(dir, fresh, covers, &earlier)
	return earlier, Failure(dir, append(kept, fresh...).save(state, staging))
}

// Earlier says what became of the files that a run found in its folder.
type Earlier struct {
	Removed, Kept []string // outputs of earlier runs that this one did not replace
	Renamed       []Renamed
}

// IsFolder reports whether outputs have been written in dir.
func IsFolder(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, stateDir))
	return err == nil
}

const stagingPrefix = "writing-"

// removeAbandoned removes what killed runs left half written.
func removeAbandoned(state string) {
	entries, _ := os.ReadDir(state) // a folder that cannot be read fails the write that follows
	for _, e := range entries {
		if ok, _ := filepath.Match(stagingPrefix+"*", e.Name()); ok {
			_ = os.RemoveAll(filepath.Join(state, e.Name()))
		}
	}
}

// stage writes a file under a temporary name, and returns its hash.
func stage(ctx context.Context, path string, f File) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	w := bufio.NewWriterSize(io.MultiWriter(file, hash), 64<<10)
	err = cmp.Or(f.Write(w), w.Flush(), file.Close())
	return hex.EncodeToString(hash.Sum(nil)), err
}

// prepareTarget makes path's folder, and fails if a folder is in the file's place.
func prepareTarget(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		return diag.Msg("write.folder-in-the-way")
	}
	return os.MkdirAll(filepath.Dir(path), 0o777)
}

// Replace writes one file beside its place, and renames it once it is on disk.
func Replace(path string, write func(io.Writer) error) error {
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".%s.%d.tmp", filepath.Base(path), os.Getpid()))
	file, err := os.Create(temporary)
	if err != nil {
		return Failure(path, err)
	}
	if err = cmp.Or(write(file), file.Sync(), file.Close()); err == nil {
		err = thisSystem.move(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first failure is the one to report
	}
	return Failure(path, err)
}

// Failure words an error from writing to path for someone who is not a programmer.
// It returns nil for nil.
func Failure(path string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	} else if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return diag.Msg("write.failed", "path", filepath.ToSlash(path), "cause", err, "advice", advice(err))
}
