package project

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// OutputFolder returns the folder under root for a pack's outputs.
func OutputFolder(root string, src pack.Source) string { return filepath.Join(root, src.Label()) }

// CheckOutputFolders refuses packs that would share an output folder under root, as
// they do on Windows and macOS when their names differ only in capitals. It also
// refuses a folder of content, since no pack reads a folder once it has outputs.
func CheckOutputFolders(root string, sources []pack.Source) error {
	for i, a := range sources {
		for _, b := range sources[:i] {
			if strings.EqualFold(a.Name, b.Name) {
				return diag.Msg("project.same-folder", "first", b.Home(), "second", a.Home(), "folder", a.Name)
			}
		}
		if err := checkHoldsNoContent(OutputFolder(root, a), sources); err != nil {
			return err
		}
	}
	return nil
}

func checkHoldsNoContent(dir string, sources []pack.Source) error {
	if !isFolder(dir) {
		return nil
	}
	if IsPack(dir) {
		return diag.Msg("output.folder-is-pack", "folder", filepath.ToSlash(dir))
	}
	for _, src := range sources {
		if _, ok := nameWithin(dir, filepath.FromSlash(src.Home())); ok {
			return holdsContent(dir, src.Home())
		}
	}
	name := contentOfEnclosingPack(dir)
	if name == "" {
		return nil
	}
	file := path.Join(filepath.ToSlash(dir), name)
	if output.IsFolder(dir) {
		return diag.Msg("output.folder-hides-content", "folder", filepath.ToSlash(dir), "file", file)
	}
	return holdsContent(dir, file)
}

// CheckPicturesOutside refuses an output folder that holds a picture which a row names,
// unless mazo wrote that picture.
func CheckPicturesOutside(dir string, p *pack.Pack) error {
	if !isFolder(dir) {
		return nil
	}
	written, seen := output.Written(dir), map[string]bool{"": true}
	for _, e := range p.Entries {
		typed := e.Text("picture")
		if seen[typed] {
			continue
		}
		seen[typed] = true
		file := p.Path(strings.ReplaceAll(typed, `\`, "/"))
		if name, ok := nameWithin(dir, filepath.FromSlash(file)); ok && !written[name] {
			return holdsContent(dir, file)
		}
	}
	return nil
}

func holdsContent(dir, file string) error {
	return diag.Msg("output.folder-holds-content", "folder", filepath.ToSlash(dir), "file", file)
}

// nameWithin returns an existing file's name from dir, and whether it lies in dir.
// Folders are compared as files, since links and capitals give one many paths.
func nameWithin(dir, file string) (string, bool) {
	want, err := os.Stat(dir)
	if err != nil {
		return "", false
	}
	return findAbove(file, func(parent string) bool {
		info, err := os.Stat(parent)
		return err == nil && os.SameFile(info, want)
	})
}

// findAbove looks at the folders above an existing file, nearest first, and returns the
// file's name from the first that matches.
func findAbove(file string, matches func(parent string) bool) (name string, found bool) {
	at, err := filepath.EvalSymlinks(absolute(file))
	for err == nil && filepath.Dir(at) != at {
		name, at = path.Join(filepath.Base(at), name), filepath.Dir(at)
		if matches(at) {
			return name, true
		}
	}
	return "", false
}

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg"}

// IsPicture reports whether a file is named as a picture of a kind that mazo reads.
func IsPicture(name string) bool {
	return slices.Contains(pictureExtensions, strings.ToLower(path.Ext(name)))
}

// contentOfEnclosingPack returns a file in dir that the pack around it would read if
// dir had no outputs, or "".
func contentOfEnclosingPack(dir string) (found string) {
	var src pack.Source
	inPack, ok := findAbove(dir, func(parent string) bool {
		src = Folder(parent)
		return IsPack(parent)
	})
	if !ok {
		return ""
	}
	for parent := path.Dir(inPack); parent != "."; parent = path.Dir(parent) {
		if !src.HoldsContent(parent) {
			return ""
		}
	}
	written, hasOutputs := output.Written(dir), output.IsFolder(dir)
	if !hasOutputs && !src.HoldsContent(inPack) {
		return ""
	}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil, name == ".": // a folder that cannot be read fails the run later
		case d.IsDir() && !src.HoldsContent(path.Join(inPack, name)):
			return fs.SkipDir
		case d.IsDir(), pack.Scratch(d.Name()), written[name]:
		case sheet.Readable(name) && mayHoldDecks(filepath.Join(dir, filepath.FromSlash(name))),
			// A picture among earlier outputs, such as a screenshot, is content only if a row names it.
			!hasOutputs && IsPicture(name):
			found = name
			return fs.SkipAll
		}
		return nil
	})
	return found
}

func mayHoldDecks(spreadsheet string) bool {
	marks := marksOf(spreadsheet)
	return !marks.Annotated && !marks.Proof
}
