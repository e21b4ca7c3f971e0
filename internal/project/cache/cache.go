// Package cache keeps reduced pictures on the disk between runs, in bounded space.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// userLimit has room for about 1,500 photographs.
const userLimit = 1 << 30

// Folder is a cache that has a file for each key. Several programs may use one at once.
type Folder struct {
	dir     string
	limit   int64
	program string // part of every key, since another version may make other bytes from the same picture

	mu   sync.Mutex
	room int64 // the bytes that may be written before the folder is measured again
}

// New returns a cache of at most limit bytes for one build of the program. Its folder is
// made when it is first needed.
func New(dir string, limit int64, program string) *Folder {
	return &Folder{dir: dir, limit: limit, program: program}
}

// ForUser returns the cache in the user's own cache folder.
func ForUser() (*Folder, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	// The file tells builds apart where a version would not: all builds from source have the same.
	file, err := os.Stat(self)
	if err != nil {
		return nil, err
	}
	return New(filepath.Join(dir, "mazo", "pictures"), userLimit, fmt.Sprintln(file.Size(), file.ModTime().UnixNano())), nil
}

func (f *Folder) path(key string) string {
	sum := sha256.Sum256([]byte(f.program + key))
	return filepath.Join(f.dir, hex.EncodeToString(sum[:]))
}

// checksum ends a file. It covers the key, so that one file cannot pass for another.
func checksum(key string, data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE([]byte(key)), crc32.IEEETable, data))
}

// Get returns what was put under a key. A damaged file counts as a missing one.
func (f *Folder) Get(key string) ([]byte, bool) {
	path := f.path(key)
	file, err := os.ReadFile(path)
	size := len(file) - crc32.Size
	if err != nil || size < 0 || !bytes.Equal(file[size:], checksum(key, file[:size])) {
		return nil, false
	}
	_ = os.Chtimes(path, time.Time{}, time.Now()) // if this fails, the file is only removed sooner
	return file[:size], true
}

// Put stores data under a key, removing the files that were used longest ago to make room.
func (f *Folder) Put(key string, data []byte) error {
	if err := f.reserve(onDisk(int64(len(data) + crc32.Size))); err != nil {
		return err
	}
	// A reader that meets a half-written file rejects it by its checksum.
	return os.WriteFile(f.path(key), slices.Concat(data, checksum(key, data)), 0o600)
}

// onDisk rounds a file's size up to whole blocks, so that small files count too.
func onDisk(size int64) int64 {
	const block = 4096
	return (size/block + 1) * block
}

var errTooLarge = errors.New("the file is too large for the cache")

// reserve makes room for an eighth of the limit at a time, so that the folder is seldom listed.
func (f *Folder) reserve(size int64) error {
	step := f.limit / 8
	if size > step {
		return errTooLarge
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	// The folder may have been deleted since the last call.
	if err := os.MkdirAll(f.dir, 0o700); err != nil {
		return err
	}
	if size > f.room {
		if err := f.trim(f.limit - step); err != nil {
			return err
		}
		f.room = step
	}
	f.room -= size
	return nil
}

// trim keeps the most recently used files that fit in so many bytes.
func (f *Folder) trim(size int64) error {
	entries, err := os.ReadDir(f.dir)
	if err != nil {
		return err
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if size -= onDisk(file.Size()); size >= 0 {
			continue
		}
		if err := os.Remove(filepath.Join(f.dir, file.Name())); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
