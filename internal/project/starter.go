package project

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/content"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// starterFiles returns a game's starter pack for cards in a language, or nil if it has
// none. Its rows are in the language of that language's headers.
func starterFiles(id, language string) []output.File {
	rows := locale.Find(language).Headers
	name := strings.TrimSuffix(id+"-"+rows, "-"+locale.Default) // content/egb, content/egb-es
	if files := embedded(content.FS, name, "."); files != nil {
		return adaptStarter(name, language, files)
	}
	return translatedStarter(id, rows, language)
}

var languageLine = regexp.MustCompile(`(?m)^language: .*$`)

// adaptStarter sets the cards' language, and spares an editor translations that would fall
// behind at the first edit. A starter pack lists them last in its pack.yaml.
func adaptStarter(starter, language string, files []output.File) []output.File {
	files = slices.DeleteFunc(files, func(f output.File) bool { return path.Dir(f.Name) == "translations" })
	settings, _ := fs.ReadFile(content.FS, path.Join(starter, pack.SettingsFile)) // it is embedded
	settings, _, _ = bytes.Cut(settings, []byte("translations:"))
	settings = languageLine.ReplaceAll(settings, []byte("language: "+language))
	files[slices.Index(output.Names(files), pack.SettingsFile)] = output.Bytes(pack.SettingsFile, settings)
	return files
}

// translatedStarter returns a starter pack's translation as a pack of its own, or nil.
func translatedStarter(id, translation, language string) []output.File {
	if _, err := fs.Stat(content.FS, path.Join(id, "translations", translation+".xlsx")); err != nil {
		return nil
	}
	folder, _ := fs.Sub(content.FS, id) // the name has just served
	p := build.Run(pack.Source{FS: folder, Name: id, Translation: translation}, build.Options{NoPaper: true}).Pack
	p.Settings.Language = language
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
