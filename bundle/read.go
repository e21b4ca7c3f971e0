package bundle

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxSize is the most bytes that a bundle's files may hold once unzipped.
const MaxSize = 512 << 20

// The reasons for refusing a bundle. Test for them with [errors.Is]; the error's
// text goes on to name the file or the entry at fault.
var (
	ErrDamaged     = errors.New("damaged bundle")           // not a zip file, or cut short
	ErrAltered     = errors.New("altered bundle")           // a file changed, missing or extra
	ErrNewerFormat = errors.New("bundle of a newer format") // above Format
	ErrTooLarge    = errors.New("bundle too large")
	ErrUnsafePath  = errors.New("unsafe path in bundle") // such as ../x, or a name used twice
	ErrInvalid     = errors.New("invalid bundle")        // whole, but its content breaks the format
)

const manifestName = "manifest.json"

// ReadFile reads and verifies the bundle at a path.
func ReadFile(path string) (*Bundle, error) {
	// Stat comes first because opening a named pipe would block.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errors.New("not an ordinary file")}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	b, err := Read(file, info.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// Read reads and verifies a bundle of the given size. For one in memory, pass a
// [bytes.Reader]. The result keeps no reference to r.
func Read(r io.ReaderAt, size int64) (*Bundle, error) {
	files, err := list(r, size)
	if err != nil {
		return nil, err
	}
	a := archive{files: files}
	b := &Bundle{Media: map[string][]byte{}}
	if b.Manifest, err = a.manifest(); err != nil {
		return nil, err
	}
	verified, err := a.verify(b.Manifest)
	if err != nil {
		return nil, err
	}
	if err := a.decode(verified, "game.json", &b.Game); err != nil {
		return nil, err
	}
	if err := b.checkGame(); err != nil {
		return nil, fmt.Errorf("%w: game.json: %w", ErrInvalid, err)
	}
	for name, data := range verified {
		if strings.HasPrefix(name, "media/") {
			b.Media[name] = data
		}
	}
	b.Decks = make([]Deck, len(b.Game.Decks))
	c := newDeckChecker(b)
	for i, info := range b.Game.Decks {
		name := "decks/" + info.ID + ".json"
		if err := a.decode(verified, name, &b.Decks[i]); err != nil {
			return nil, err
		}
		if err := c.deck(info, &b.Decks[i]); err != nil {
			return nil, fmt.Errorf("%w: %s: %w", ErrInvalid, name, err)
		}
	}
	return b, nil
}

// safePath admits only names that unpack inside their folder on every system.
var safePath = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]*(/[A-Za-z0-9_][A-Za-z0-9_.-]*)*/?$`)

// list vets the zip's directory, before anything is unzipped.
func list(r io.ReaderAt, size int64) (map[string]*zip.File, error) {
	// Zip's own headers come on top of the files.
	if size > MaxSize+MaxSize/8 {
		return nil, fmt.Errorf("%w: the limit is %d MiB", ErrTooLarge, MaxSize>>20)
	}
	z, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		start := make([]byte, 2)
		if _, err := r.ReadAt(start, 0); err != nil || string(start) != "PK" {
			return nil, fmt.Errorf("%w: it is not a zip file", ErrDamaged)
		}
		return nil, fmt.Errorf("%w: the zip file is truncated or its directory is corrupt", ErrDamaged)
	}
	files, seen := map[string]*zip.File{}, map[string]bool{}
	room := uint64(MaxSize)
	for _, f := range z.File {
		folded := strings.ToLower(f.Name)
		switch {
		case !safePath.MatchString(f.Name):
			return nil, fmt.Errorf("%w: %.200q", ErrUnsafePath, f.Name)
		case f.Mode()&fs.ModeType&^fs.ModeDir != 0:
			return nil, fmt.Errorf("%w: %q is a link or a device", ErrUnsafePath, f.Name)
		case seen[folded]:
			return nil, fmt.Errorf("%w: %q appears twice", ErrUnsafePath, f.Name)
		case f.UncompressedSize64 > room:
			return nil, fmt.Errorf("%w: %s takes it past the limit of %d MiB unzipped", ErrTooLarge, f.Name, MaxSize>>20)
		}
		seen[folded] = true
		room -= f.UncompressedSize64
		// Zip tools add entries for folders.
		if !strings.HasSuffix(f.Name, "/") {
			files[f.Name] = f
		}
	}
	return files, nil
}

type archive struct {
	files map[string]*zip.File
	tally tally
}

// read relies on archive/zip to fail a file that outgrows its declared size.
func (a *archive) read(name string) ([]byte, error) {
	r, err := a.files[name].Open()
	if err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrDamaged, name, err)
	}
	defer func() { _ = r.Close() }()
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrDamaged, name, err)
	}
	return data, nil
}

func (a *archive) manifest() (Manifest, error) {
	var m Manifest
	if a.files[manifestName] == nil {
		return m, fmt.Errorf("%w: %s is missing", ErrInvalid, manifestName)
	}
	data, err := a.read(manifestName)
	if err != nil {
		return m, err
	}
	// A newer format may give any other field a new shape, so this one is read alone.
	var version struct {
		Format float64 `json:"format"`
	}
	if json.Unmarshal(data, &version) == nil && version.Format > Format {
		return m, fmt.Errorf("%w: it is format %g, and this program reads up to format %d", ErrNewerFormat, version.Format, Format)
	}
	if err := a.decode(map[string][]byte{manifestName: data}, manifestName, &m); err != nil {
		return m, err
	}
	if m.Format < 1 {
		return m, fmt.Errorf("%w: %s gives no format", ErrInvalid, manifestName)
	}
	return m, nil
}

// verify returns the content of every file that the manifest lists.
func (a *archive) verify(m Manifest) (map[string][]byte, error) {
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		if _, listed := m.Files[name]; !listed && name != manifestName {
			return nil, fmt.Errorf("%w: %s is not listed in the manifest", ErrAltered, name)
		}
	}
	verified := make(map[string][]byte, len(m.Files))
	for _, name := range slices.Sorted(maps.Keys(m.Files)) {
		if !safePath.MatchString(name) {
			return nil, fmt.Errorf("%w: the manifest lists %.200q", ErrUnsafePath, name)
		}
		if a.files[name] == nil {
			return nil, fmt.Errorf("%w: %s is missing", ErrAltered, name)
		}
		data, err := a.read(name)
		if err != nil {
			return nil, err
		}
		if digest(data) != m.Files[name] {
			return nil, fmt.Errorf("%w: %s does not match its SHA-256 in the manifest", ErrAltered, name)
		}
		verified[name] = data
	}
	if m.Sum() != m.Hash {
		return nil, fmt.Errorf("%w: the hash in %s does not match its list of files", ErrAltered, manifestName)
	}
	return verified, nil
}

func (a *archive) decode(files map[string][]byte, name string, into any) error {
	data, ok := files[name]
	if !ok {
		return fmt.Errorf("%w: %s is missing", ErrInvalid, name)
	}
	if !utf8.Valid(data) {
		return fmt.Errorf("%w: %s is not UTF-8", ErrInvalid, name)
	}
	if err := a.tally.add(data); err != nil {
		return fmt.Errorf("%w: %s: %w", ErrTooLarge, name, err)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%w: %s: %w", ErrInvalid, name, err)
	}
	return nil
}
