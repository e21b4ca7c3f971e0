package project

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/wording"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/layouts"
	"github.com/mazo-cards/mazo/schema"
)

// CreateOptions say what a new pack starts with.
type CreateOptions struct {
	Game, Language string
	Sample         bool // the starter questions, in place of an empty workbook
	Layouts        bool // copies of the game's layouts and schemas
	Words          bool // the language's file, to change or fill in
}

// Created is what was added to a folder.
type Created struct {
	Game     string
	Files    []string
	Workbook string // the name of a new pack's workbook
}

// Create starts a pack in dir, and overwrites nothing.
func Create(dir string, o CreateOptions) (Created, error) {
	files, err := PackFiles(dir, o.Game, o.Language, o.Sample)
	if err != nil {
		return Created{}, err
	}
	if o.Layouts {
		files = append(files, designFiles(o.Game)...)
	}
	if o.Words {
		files = append(files, wordsFile(o.Language, o.Game))
	}
	if i := slices.IndexFunc(files, existsIn(dir)); i >= 0 {
		return Created{}, diag.Msg("project.file-exists", "path", path.Join(filepath.ToSlash(dir), files[i].Name))
	}
	return Created{Game: o.Game, Files: output.Names(files), Workbook: workbookName(o.Language)}, output.Create(dir, files)
}

// AddWords writes a language's file into a pack, and returns the language's code. If
// language is empty, it is the pack's.
func AddWords(dir, language string) (string, error) {
	p, findings := pack.Load(Folder(dir), func(int) {}) // faults in its rows do not stand in the way
	code, ok := locale.ParseCode(cmp.Or(language, p.Settings.Language))
	if p.Game == nil || !ok {
		return "", &ContentError{Findings: findings}
	}
	file := wordsFile(code, p.Game.ID)
	if existsIn(dir)(file) {
		return "", diag.Msg("project.words-exist", "path", path.Join(filepath.ToSlash(dir), file.Name))
	}
	return code, output.Create(dir, []output.File{file})
}

func wordsFile(language, gameID string) output.File {
	return output.Bytes(wording.FileName(language), wording.Template(language, gameID))
}

// AddLayouts copies into a pack those of its game's layouts and schemas that it
// lacks. If gameID is not empty, the pack must be of that game.
func AddLayouts(dir, gameID string) (Created, error) {
	p, _ := pack.Load(Folder(dir), func(int) {}) // faults in its rows do not stand in the way
	id := p.Settings.Game
	switch {
	case !slices.Contains(game.IDs(overlay.Files{}), id):
		return Created{}, diag.Msg("project.own-game", "path", p.Home())
	case gameID != "" && gameID != id:
		return Created{}, diag.Msg("project.layouts-other-game", "path", dir, "game", id)
	}
	files := slices.DeleteFunc(designFiles(id), existsIn(dir))
	return Created{Game: id, Files: output.Names(files)}, output.Create(dir, files)
}

func workbookName(language string) string { return locale.Find(language).Say("workbook-file") }

// settingsFile returns a new pack's pack.yaml, with its folder's name for a title.
// The way of dealing is left out where each card holds one entry.
func settingsFile(dir string, g *game.Game, language string, dealing pack.Dealing) output.File {
	s := pack.Settings{Game: g.ID, Title: filepath.Base(absolute(dir)), Language: language}
	if g.GroupsEntries() {
		s.Deal = dealing.Name
	}
	return output.Bytes(pack.SettingsFile, pack.NewSettings(s))
}

// PackFiles returns a starter pack, or else a new pack, whose sample rows are the
// schemas' examples.
func PackFiles(dir, id, language string, sample bool) ([]output.File, error) {
	if sample {
		if files := starterFiles(id, language); files != nil {
			return files, nil
		}
	}
	g, err := game.BuiltIn(id)
	if err != nil {
		return nil, err
	}
	if g.GroupsEntries() {
		g.AddCardColumn()
	}
	tabs := workbook.Examples(g, language)
	for i := range tabs {
		if !sample {
			tabs[i].Rows = nil
		}
	}
	return []output.File{
		settingsFile(dir, g, language, pack.Balanced),
		{Name: workbookName(language), Write: func(w io.Writer) error { return workbook.Write(w, g, language, tabs) }},
	}, nil
}

// designFiles returns a game's layouts and schemas, with the shared columns that
// the schemas refer to.
func designFiles(id string) []output.File {
	return slices.Concat(
		embedded(layouts.FS, id, "layouts/"+id),
		embedded(schema.FS, id, "schema/"+id),
		embedded(schema.FS, "columns.json", "schema/columns.json"),
	)
}

// embedded returns a built-in file or folder under another name, or nil if there is none.
func embedded(fsys fs.FS, from, to string) []output.File {
	var files []output.File
	_ = fs.WalkDir(fsys, from, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(fsys, name); err == nil {
			files = append(files, output.Bytes(path.Join(to, strings.TrimPrefix(name, from)), data))
		}
		return nil
	})
	return files
}

func existsIn(dir string) func(output.File) bool {
	return func(f output.File) bool {
		_, err := os.Lstat(filepath.Join(dir, f.Name))
		return err == nil
	}
}
