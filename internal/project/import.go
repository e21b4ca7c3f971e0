package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// ImportOptions settle what the importer would otherwise guess. All may be empty.
type ImportOptions struct {
	Game, Deck, Sheet string
	Language          string   // the code of a built-in language, or of the pack's
	Map               []string // each FIELD=COLUMN
	// Pictures, if set, has those that the sheet names, in place of its folder.
	Pictures  fs.FS
	Catalog   *diag.Catalog // words the report and the notes beside faulty rows
	OnlyDecks bool          // as in importer.Options
}

// Import is an import that has been worked out, and can be shown before it is written.
type Import struct {
	*importer.Plan
	Workbook     string // the new workbook's name in the pack
	Pictures     int    // how many are copied
	NewPack      bool   // the folder is not a pack yet
	ByColumn     bool   // the new pack is dealt by the spreadsheet's card column
	SourceInPack bool   // the pack would read the imported file as well as the new workbook

	dir   string
	files []output.File
}

// PlanImport works out how a spreadsheet goes into the pack in dir, which need not
// exist. A fault in the files is a *ContentError or an *importer.Doubt.
func PlanImport(file, dir string, options ImportOptions) (*Import, error) {
	if isFolder(file) {
		return nil, diag.Msg("project.import-from-folder", "path", file)
	}
	sources, err := Find(options.Game, file)
	if err != nil {
		return nil, err
	}
	o, err := options.into(dir)
	if err != nil {
		return nil, err
	}
	name := filepath.ToSlash(file)
	o.Beside = sources[0].FS
	data, err := overlay.ReadFile(o.Beside, filepath.Base(file))
	if err != nil {
		return nil, &ContentError{Findings: []diag.Finding{overlay.Finding(diag.Unreadable, diag.Place{File: name}, overlay.ThisFile, err)}}
	}
	if options.Pictures != nil {
		o.Beside = options.Pictures
	}
	plan, err := importer.Read(name, data, o)
	if unreadable, ok := errors.AsType[*sheet.Error](err); ok {
		return nil, &ContentError{Findings: []diag.Finding{unreadable.Finding(name)}}
	} else if err != nil {
		return nil, err
	}
	files := plan.Files()
	pictures := len(files) - 1
	i := &Import{
		Plan: plan, Workbook: files[pictures].Name, Pictures: pictures, dir: dir, files: files, NewPack: !IsPack(dir),
		SourceInPack: sheet.Readable(file) && strings.HasPrefix(absolute(file), absolute(dir)+string(filepath.Separator)),
	}
	if i.NewPack {
		dealing := pack.Balanced
		if i.ByColumn = plan.GroupsRows(); i.ByColumn {
			dealing = pack.ByColumn
		}
		i.files = append(i.files, settingsFile(dir, plan.Game, plan.Language.Code, dealing))
	}
	return i, nil
}

// Files returns what the import adds to the pack.
func (i *Import) Files() []output.File { return i.files }

// Write adds the import's files to the pack, and overwrites nothing.
func (i *Import) Write() error { return output.Create(i.dir, i.files) }

// into returns the importer's options, with the game and language of dir if it is a pack.
func (options ImportOptions) into(dir string) (o importer.Options, err error) {
	o = importer.Options{Deck: options.Deck, Sheet: options.Sheet, Map: options.Map, Catalog: options.Catalog, OnlyDecks: options.OnlyDecks}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return o, diag.Msg("project.import-into-file", "path", dir)
	} else if err == nil {
		o.Pack = os.DirFS(dir)
	}
	if !IsPack(dir) {
		if options.Language != "" {
			o.Language = locale.Find(options.Language)
		}
		if options.Game != "" {
			o.Game, err = game.BuiltIn(options.Game)
		}
		return o, err
	}
	p, findings := pack.Load(Folder(dir), func(int) {}) // faults in its rows do not stand in the way
	switch {
	case p.Game == nil:
		return o, &ContentError{Findings: findings}
	case options.Game != "" && !strings.EqualFold(options.Game, p.Game.ID):
		return o, diag.Msg("project.import-other-game", "path", dir, "game", p.Game.ID)
	case options.Language != "" && options.Language != p.Settings.Language:
		return o, diag.Msg("project.import-other-language", "path", dir, "code", p.Settings.Language)
	}
	o.Game, o.Language = p.Game, p.Language
	return o, nil
}
