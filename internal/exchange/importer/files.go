package importer

import (
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Files returns what the import adds to a pack, under names that the pack does
// not have: the pictures, and last the workbook.
func (p *Plan) Files() []output.File {
	files := each(slices.Sorted(maps.Keys(p.pictures.files)), func(name string) output.File { return output.Bytes(name, p.pictures.files[name]) })
	return append(files, output.File{Name: p.workbookName(), Write: func(w io.Writer) error {
		return workbook.Write(w, p.Game, p.Language.Headers, p.tabs)
	}})
}

func (p *Plan) workbookName() string {
	// A pack passes over names that start as hidden and lock files do.
	stem := strings.TrimLeft(p.stem, ".~$ ")
	if stem == "" {
		stem = "questions"
	}
	name := stem + ".xlsx"
	for n := 2; p.pictures.pack != nil; n++ {
		if _, err := fs.Stat(p.pictures.pack, name); err != nil {
			break
		}
		name = stem + "-" + strconv.Itoa(n) + ".xlsx"
	}
	return name
}
