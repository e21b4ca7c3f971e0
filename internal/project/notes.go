package project

import (
	"errors"
	"io/fs"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// printNotes returns what to tell whoever prints a run that has been written.
func printNotes(src pack.Source, run press.Run) (notes []diag.Message) {
	if len(run.Removals) > 0 {
		notes = append(notes, takeOut(run.Removals))
	}
	if files := run.TextNearEdge(); files != nil {
		notes = append(notes, diag.Msg("output.text-near-edge", "files", files, "margin", press.Millimetres(press.CommonMargin)))
	}
	if run.NoBox.ID != "" {
		notes = append(notes, diag.Msg("carton.left-out", "cause", run.NoBox))
	}
	if run.Cards > 0 {
		notes = append(notes, lockNotes(src)...)
	}
	return notes
}

// colourNotes returns what to know of the colours in a shop's files.
func colourNotes(options press.Options, run press.Run) (notes []diag.Message) {
	if options.Shop && options.Profile == nil && run.Cards+run.Pieces+run.RulesPages > 0 {
		notes = append(notes, diag.Msg("cmyk.note-rgb"))
	}
	if options.Profile != nil && options.Profile.Version > 2 {
		notes = append(notes, diag.Msg("cmyk.note-version", "version", options.Profile.Version))
	}
	if run.OutOfReach != nil {
		notes = append(notes, diag.Msg("cmyk.note-reach", "colours", run.OutOfReach))
	}
	return notes
}

// lockNotes says that card numbers may change, if the pack has no lock.
func lockNotes(src pack.Source) []diag.Message {
	if src.Bare != "" {
		return []diag.Message{diag.Msg("output.no-lock-bare", "path", src.Home())}
	}
	if _, err := fs.Stat(src.FS, pack.LockFile); errors.Is(err, fs.ErrNotExist) {
		return []diag.Message{diag.Msg("output.no-lock", "path", src.Dir)}
	}
	return nil
}

func takeOut(removals []press.Removal) diag.Message {
	const most = 200 // a whole box fits; more would bury the report
	var names []diag.Message
	for _, r := range removals[:min(len(removals), most)] {
		name := diag.Verbatim(diag.Printable(r.Name))
		if r.Copies > 1 || r.Some {
			name = diag.Msg("output.copies", "count", r.Copies, "name", name)
		}
		names = append(names, name)
	}
	if len(removals) > most {
		return diag.Msg("output.take-out-many", "names", names, "more", len(removals)-most)
	}
	return diag.Msg("output.take-out", "names", names)
}
