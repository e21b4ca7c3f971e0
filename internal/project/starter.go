package project

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// starterFiles returns a game's starter pack in a language, or nil if it has none.
func starterFiles(id, language string) []output.File {
	name := strings.TrimSuffix(id+"-"+language, "-"+locale.Default) // content/egb, content/egb-es
	if files := embedded(content.FS, name, "."); files != nil {
		return withoutTranslations(name, files)
	}
	return translatedStarter(id, language)
}

// withoutTranslations spares an editor translations that would fall behind at the first edit.
// A starter pack lists them last in its pack.yaml.
func withoutTranslations(starter string, files []output.File) []output.File {
	files = slices.DeleteFunc(files, func(f output.File) bool { return path.Dir(f.Name) == "translations" })
	settings, _ := fs.ReadFile(content.FS, path.Join(starter, pack.SettingsFile)) // it is embedded
	settings, _, _ = bytes.Cut(settings, []byte("translations:"))
	files[slices.Index(output.Names(files), pack.SettingsFile)] = output.Bytes(pack.SettingsFile, settings)
	return files
}

// translatedStarter returns a starter pack's translation as a pack of its own, or nil.
func translatedStarter(id, language string) []output.File {
	if _, err := fs.Stat(content.FS, path.Join(id, "translations", language+".xlsx")); err != nil {
		return nil
	}
	folder, _ := fs.Sub(content.FS, id) // the name has just served
	p := build.Run(pack.Source{FS: folder, Name: id, Translation: language}, build.Options{NoPaper: true}).Pack
	headers := p.Language.Headers
	var tabs []workbook.Tab
	for _, deck := range p.Game.Decks {
		tab := workbook.Tab{Deck: deck}
		for _, e := range p.Entries {
			if e.Table.Deck == deck {
				tab.Rows = append(tab.Rows, cellsOf(e))
			}
		}
		tabs = append(tabs, tab)
	}
	return []output.File{
		output.Bytes(pack.SettingsFile, pack.NewSettings(p.Settings)),
		{Name: workbookName(language), Write: func(w io.Writer) error { return workbook.Write(w, p.Game, headers, tabs) }},
	}
}

func cellsOf(e *pack.Entry) []workbook.Cell {
	cells := make([]workbook.Cell, len(e.Table.Deck.Columns))
	for i, c := range e.Table.Deck.Columns {
		cells[i].Text = e.Text(c.Field)
	}
	return cells
}
