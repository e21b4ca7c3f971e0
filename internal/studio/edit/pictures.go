package edit

import (
	"bytes"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

func (q *packRequest) addPictures() error {
	files, err := q.receive()
	if err != nil {
		return err
	}
	defer files.Discard()
	names := files.names["pictures"]
	if at := slices.IndexFunc(names, func(name string) bool { return !project.IsPicture(name) }); at >= 0 {
		return diag.Msg("studio.not-a-picture", "name", names[at])
	} else if names == nil {
		return diag.Msg("studio.no-file")
	}
	var unasked, replaced []string
	for _, name := range names { // one at a time, so that only one is ever in memory
		places, asked := library.PlacesForPicture(q.shown.Latest.Pack, name)
		if !asked {
			unasked = append(unasked, places...)
		}
		err := q.pack.Apply(func() (library.Change, error) {
			data, err := library.ReadFile(files.Path(name))
			change := library.Change{}
			for _, place := range places {
				if old, err := overlay.ReadFile(q.pack.FS, place); err == nil && !bytes.Equal(old, data) {
					replaced = append(replaced, place)
				}
				change[place] = library.Holding(data)
			}
			return change, err
		})
		if err != nil {
			return err
		}
	}
	lines := []diag.Message{diag.Msg("studio.pictures-added", "count", len(names))}
	if replaced != nil {
		lines = append(lines, diag.Msg("studio.pictures-replaced", "count", len(replaced), "example", replaced[0]))
	}
	if unasked != nil {
		lines = append(lines, diag.Msg("studio.pictures-unasked", "count", len(unasked), "example", unasked[0]))
	}
	return q.changed(web.PackFiles, lines...)
}
