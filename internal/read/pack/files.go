package pack

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// This file decides which of a pack's files are read, and names the rest.

// passedOver is a spreadsheet that is not read.
type passedOver struct {
	name string
	why  diag.Message
	// meant is set when the editor has put it aside, by hiding it or in another pack.
	meant bool
}

// otherEndings are those of spreadsheets that mazo has no reader for.
var otherEndings = []string{".numbers", ".xlsb", ".xltx", ".xltm", ".xlt", ".ots", ".fods", ".gsheet", ".et"}

// spreadsheets lists the files to read, sorted, and the spreadsheets that are not read.
func (s Source) spreadsheets() (names []string, passed []passedOver, err error) {
	if s.Bare != "" {
		return []string{s.Bare}, nil, nil
	}
	outside := map[string]string{} // for a folder whose files are not read, the outermost such folder round it
	err = fs.WalkDir(s.FS, ".", func(name string, d fs.DirEntry, err error) error {
		folder := outside[path.Dir(name)]
		switch {
		case err != nil && outside[name] != "":
			return nil // nothing in it would have been read
		case err != nil || name == ".":
			return err
		case d.IsDir() && (d.Name() == ".git" || d.Name() == outputMark):
			return fs.SkipDir
		case d.IsDir() && folder != "":
			outside[name] = folder
		case d.IsDir() && !s.HoldsContent(name):
			outside[name] = name
		case d.IsDir(), isSidecar(d.Name()):
		case d.Type()&fs.ModeSymlink != 0 && path.Ext(name) == "" && folder == "":
			passed = append(passed, passedOver{name, diag.Msg("note.link", "file", s.Path(name)), true})
		case sheet.Readable(name) && folder == "" && !Scratch(d.Name()):
			names = append(names, name)
		case sheet.Readable(name), slices.Contains(otherEndings, strings.ToLower(path.Ext(name))):
			passed = append(passed, s.explainPassing(name, folder))
		}
		return nil
	})
	return names, passed, err
}

// isSidecar reports whether a file is named after a spreadsheet without being one:
// Excel's lock, or the file in which macOS keeps attributes.
func isSidecar(name string) bool {
	return strings.HasPrefix(name, "~$") || strings.HasPrefix(name, "._")
}

func (s Source) explainPassing(name, folder string) passedOver {
	switch file := s.Path(name); {
	case Scratch(path.Base(name)), folder != "" && Scratch(path.Base(folder)):
		return passedOver{name, diag.Msg("note.hidden-file", "file", file), true}
	case folder == "":
		return passedOver{name, diag.Msg("note.other-ending", "file", file), false}
	case s.has(folder, SettingsFile):
		return passedOver{name, diag.Msg("note.in-other-pack", "file", file, "folder", s.Path(folder)), true}
	default:
		return passedOver{name, diag.Msg("note.in-output", "file", file, "folder", s.Path(folder)), false}
	}
}

// outputMark is the folder that every folder of outputs has.
const outputMark = ".mazo"

// HoldsContent reports whether a folder inside the pack is the editor's, and
// neither hidden, nor mazo's output, nor another pack.
func (s Source) HoldsContent(dir string) bool {
	return !Scratch(path.Base(dir)) && dir != "output" && !s.has(dir, SettingsFile) && !s.has(dir, outputMark)
}

func (s Source) has(dir, name string) bool {
	_, err := fs.Stat(s.FS, path.Join(dir, name))
	return err == nil
}

func (l *loader) passOver(file passedOver) {
	if l.Notes = append(l.Notes, file.why); !file.meant && !slices.Contains(l.overlooked, file.name) {
		l.overlooked = append(l.overlooked, file.name)
	}
}
