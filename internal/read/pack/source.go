package pack

import (
	"io/fs"
	"path"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// The files that mazo itself keeps in a pack.
const (
	SettingsFile = "pack.yaml"
	LockFile     = "pack.lock"
)

// Source says where a pack is.
type Source struct {
	FS   fs.FS  // the pack's folder, or the folder that holds a bare spreadsheet
	Dir  string // that folder as findings name it
	Name string // the folder's name, or the bare spreadsheet's stem
	Bare string // the bare spreadsheet's name in FS; empty for a pack
	Game string // a bare spreadsheet's game, if the user named it
	// Language is that of a bare spreadsheet's cards, if it is known and built in.
	Language string
	// Within is a pack, or another spreadsheet, that a bare spreadsheet is a copy from. It gives the settings, and any
	// picture that is not beside the spreadsheet.
	Within *Source
	// Translation is the code of the language whose edition is wanted, if not the original.
	Translation string
	// Checked holds pictures from an earlier reading. A file with the same bytes is
	// not decoded again, which for photographs is most of the work.
	Checked []*picture.Picture
	Cache   picture.Cache // keeps reduced pictures between runs; may be nil
}

// Label returns the name of the pack's outputs: "quiz", or "quiz-ca" for a translation.
func (s Source) Label() string {
	if s.Translation == "" {
		return s.Name
	}
	return s.Name + "-" + s.Translation
}

// Path returns how findings name one of the pack's files.
func (s Source) Path(name string) string { return path.Join(s.Dir, name) }

// Home returns the file that findings about the pack as a whole name.
func (s Source) Home() string {
	if s.Bare != "" {
		return s.Path(s.Bare)
	}
	return s.Path(SettingsFile)
}

// Files returns the pack's schemas and layouts over the built-in ones. The
// folder around a bare spreadsheet is not a pack, and overrides nothing.
func (s Source) Files() overlay.Files {
	if s = s.owner(); s.Bare != "" {
		return overlay.Files{}
	}
	return overlay.Files{Pack: s.FS, Dir: s.Dir}
}

// owner returns the source whose settings apply.
func (s Source) owner() Source {
	if s.Within != nil {
		return *s.Within
	}
	return s
}

// Scratch reports whether a file's name marks it as hidden, or as an office
// program's lock or temporary file.
func Scratch(name string) bool { return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") }

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
