package project

import (
	"io"
	"io/fs"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// ExpansionFiles returns a new pack that extends a box, which must be Usable for a bundle.
// It has the box's settings, brand and layouts, so that its cards look the same, and an
// empty workbook.
func ExpansionFiles(base *build.Result) ([]output.File, error) {
	p := base.Pack
	bundled := base.BundleFile()
	bundled.Name = BaseBundleName(p)
	var extends []any
	for _, earlier := range p.Settings.Extends {
		extends = append(extends, earlier.Name)
	}
	settings, err := overlay.ReadFile(p.FS, pack.SettingsFile)
	for key, value := range map[string]any{"complete": nil, "translations": nil, "extends": append(extends, bundled.Name)} {
		var ok bool
		if settings, ok = yamldoc.Set(settings, []string{key}, value); !ok || err != nil {
			return nil, diag.Msg("project.cannot-set", "path", p.Home(), "key", key)
		}
	}
	tabs := make([]workbook.Tab, len(p.Game.Decks))
	for i, deck := range p.Game.Decks {
		tabs[i].Deck = deck
	}
	files := []output.File{
		output.Bytes(pack.SettingsFile, settings), bundled,
		{Name: workbookName(p.Settings.Language), Write: func(w io.Writer) error { return workbook.Write(w, p.Game, p.HeaderLanguage(), tabs) }},
	}
	for _, name := range sharedWithExpansion(p) {
		files = append(files, embedded(p.FS, name, name)...)
	}
	return files, nil
}

// BaseBundleName returns where an expansion keeps a base's bundle, after those that the base extends.
func BaseBundleName(base *pack.Pack) string {
	if !base.IsExpansion() {
		return "base/" + build.BundleName
	}
	return "base-" + strconv.Itoa(len(base.Settings.Extends)+1) + "/" + build.BundleName
}

// sharedWithExpansion lists the files and folders that a pack's settings and design rest on.
func sharedWithExpansion(p *pack.Pack) []string {
	names := []string{"layouts", "schema", "locales", p.Brand.Logo.Value}
	for _, file := range slices.Concat(p.Settings.Fonts, p.Settings.Extends) {
		names = append(names, file.Name)
	}
	for _, files := range []map[string]pack.Setting{p.Brand.Fonts, p.Brand.Backs} {
		for _, file := range files {
			names = append(names, file.Value)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !fs.ValidPath(name) || name == "." })
}
