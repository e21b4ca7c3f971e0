package library

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
)

// The limits of one upload. Each of its files is held to overlay.MaxFile as well.
const (
	MaxUpload = 1_000_000_000
	MaxFiles  = 1000
)

const (
	uploads = studioState + "/uploads"
	// unfinished ends the name of a folder that is still being written.
	unfinished = ".part"
	// originFile has the path of a spreadsheet that was dropped on the program. That is read
	// where it lies, so that the pictures which it names are found.
	originFile = ".origin"
)

// Upload is files that have been handed over, and are in no pack yet.
type Upload struct {
	ID    string
	dir   string
	count int
}

// stage makes an empty folder on the library's disk.
func (l *Library) stage() (string, error) {
	name := filepath.Join(uploads, rand.Text()+unfinished)
	return filepath.Join(l.Dir, name), makeWithin(l.Dir, name)
}

// NewUpload starts an upload, which cannot be found until it is finished.
func (l *Library) NewUpload() (*Upload, error) {
	dir, err := l.stage()
	return &Upload{ID: strings.TrimSuffix(filepath.Base(dir), unfinished), dir: dir}, err
}

// Add streams one file to disk, and returns the name that it has there.
func (u *Upload) Add(name string, content io.Reader) (string, error) {
	if u.count++; u.count > MaxFiles {
		return "", diag.Msg("library.too-many", "most", MaxFiles)
	}
	safe := cmp.Or(SafeName(baseName(name)), "file")
	file, err := os.OpenFile(filepath.Join(u.dir, safe), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return "", diag.Msg("library.same-name", "name", safe)
	} else if err != nil {
		return "", output.Failure(u.dir, err)
	}
	size, err := io.Copy(file, io.LimitReader(content, overlay.MaxFile+1))
	if err = cmp.Or(err, file.Close()); errors.Is(err, io.ErrUnexpectedEOF) {
		return "", diag.Msg("studio.upload-cut")
	} else if err == nil && size > overlay.MaxFile {
		return "", diag.Msg("library.too-large", "name", safe, "megabytes", overlay.MaxFile/1_000_000)
	}
	return safe, output.Failure(safe, err)
}

// Finish lets the upload be found by its ID.
func (u *Upload) Finish() error {
	unfinishedDir := u.dir
	u.dir = strings.TrimSuffix(u.dir, unfinished)
	return output.Failure(u.dir, os.Rename(unfinishedDir, u.dir))
}

// Discard removes the upload. The editor still has the files that it was made from.
func (u *Upload) Discard() { _ = os.RemoveAll(u.dir) } // clearOldUploads tries again

// Refer returns a finished upload that stands for a file on this computer.
func (l *Library) Refer(file string) (*Upload, error) {
	whole, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	u, err := l.NewUpload()
	if err != nil {
		return nil, err
	}
	return u, cmp.Or(writeWithin(u.dir, originFile, []byte(whole)), u.Finish())
}

// Upload finds a finished upload.
func (l *Library) Upload(id string) (*Upload, error) {
	u := &Upload{ID: id, dir: filepath.Join(l.Dir, uploads, id)}
	if id == "" || id != SafeName(id) || strings.HasSuffix(id, unfinished) || u.Paths() == nil {
		return nil, diag.Msg("library.upload-gone")
	}
	return u, nil
}

// Paths lists the upload's files, by name.
func (u *Upload) Paths() (paths []string) {
	if origin, err := os.ReadFile(filepath.Join(u.dir, originFile)); err == nil {
		return []string{string(origin)}
	}
	entries, _ := os.ReadDir(u.dir) // one that is gone has no files
	for _, e := range entries {
		paths = append(paths, filepath.Join(u.dir, e.Name()))
	}
	return paths
}

// Pictures finds the uploaded file that a cell's path means. A browser sends no folders, so
// only the last name counts. It is nil for a file on this computer, whose own folder serves.
func (u *Upload) Pictures() fs.FS {
	if _, err := os.Stat(u.Path(originFile)); err == nil {
		return nil
	}
	return uploadedFS{u}
}

type uploadedFS struct{ *Upload }

func (u uploadedFS) Open(name string) (fs.File, error) {
	for _, file := range u.Paths() {
		if strings.EqualFold(filepath.Base(file), SafeName(baseName(name))) {
			return os.Open(file)
		}
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// Path returns where the file lies that Add gave a name.
func (u *Upload) Path(name string) string { return filepath.Join(u.dir, name) }

// ReadFile reads one of an upload's Paths.
func ReadFile(path string) ([]byte, error) {
	data, err := overlay.ReadFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return nil, diag.Msg("project.cannot-read", "path", filepath.Base(path), "cause", overlay.Cause(err))
	}
	return data, nil
}

// clearOldUploads removes what a killed studio left half written, and what nobody came back for.
func (l *Library) clearOldUploads() {
	const patience = 7 * 24 * time.Hour
	root, err := os.OpenRoot(l.Dir)
	if err != nil {
		return
	}
	defer func() { _ = root.Close() }()
	entries, _ := fs.ReadDir(root.FS(), uploads) // there may be none
	for _, e := range entries {
		if info, err := e.Info(); err == nil && (strings.HasSuffix(e.Name(), unfinished) || time.Since(info.ModTime()) > patience) {
			_ = root.RemoveAll(uploads + "/" + e.Name()) // the next start tries again
		}
	}
}
