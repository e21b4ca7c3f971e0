package edit

import (
	"maps"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// lockAndBundle fixes a pack's card numbers and builds it for a bundle that an expansion will hold.
func lockAndBundle(p library.Pack) (*build.Result, error) {
	options := build.Options{NoPaper: true, Relock: true}
	if r := build.Run(p.Source, options); !r.Usable(build.ForBundle) {
		return nil, &project.ContentError{Result: r}
	}
	if err := lock(p, build.Options{}); err != nil {
		return nil, err
	}
	r := build.Run(p.Source, build.Options{NoPaper: true, Bundle: true, Locked: true})
	if !r.Usable(build.ForBundle) { // it was saved in between
		return nil, &project.ContentError{Result: r}
	}
	return r, nil
}

// expand starts a pack of more cards for this box.
func (q *packRequest) expand() error {
	base, err := lockAndBundle(q.pack)
	if err != nil {
		return err
	}
	files, err := project.ExpansionFiles(base)
	if err != nil {
		return err
	}
	// The bundles are those of the base's own bases, and then the base's.
	for _, f := range files {
		if name := q.pack.BaseOf(f.Name); name != "" {
			files = append(files, library.BaseNote(f.Name, name))
		}
	}
	files = append(files, library.BaseNote(project.BaseBundleName(base.Pack), q.pack.Name))
	return q.addPack(q.form.Get("title"), files, diag.Msg("studio.made-expansion", "base", base.Pack.Settings.Title))
}

// changedBase is a box that has been edited since an expansion took its bundle.
type changedBase struct {
	Title, URL, File string // File is the bundle's name in the expansion
	pack             library.Pack
}

// changedBases returns the packs that this one extends whose cards are no longer its bundles'.
func (q *packRequest) changedBases() (changed []changedBase) {
	p := q.shown.Latest.Pack
	for _, extended := range p.Settings.Extends {
		bundled := map[string]string{}
		for _, c := range p.Base.Cards {
			if c.File == p.Path(extended.Name) {
				noteEntries(bundled, c.Card)
			}
		}
		base, found := q.Library.Pack(q.pack.BaseOf(extended.Name))
		if r := q.site.Latest(base.Name); found && p.Game != nil && r != nil && r.Draft != nil && !r.Pack.Partial && !maps.Equal(entriesOf(r.Draft), bundled) {
			changed = append(changed, changedBase{r.Pack.Settings.Title, q.address("base"), extended.Name, base})
		}
	}
	return changed
}

// entriesOf gives, by each entry's id, what an expansion must not repeat: its card and its question.
func entriesOf(b *bundle.Bundle) map[string]string {
	entries := map[string]string{}
	for _, deck := range b.Decks {
		for _, c := range deck.Cards {
			noteEntries(entries, c)
		}
	}
	return entries
}

func noteEntries(entries map[string]string, c bundle.Card) {
	for _, e := range c.Entries {
		entries[e.ID] = c.ID + " " + e.Question
	}
}

func (q *packRequest) updateBase() error {
	for _, changed := range q.changedBases() {
		if changed.File != q.form.Get("file") {
			continue
		}
		base, err := lockAndBundle(changed.pack)
		if err != nil {
			return err
		}
		file := base.BundleFile()
		file.Name = changed.File
		if err := q.pack.Apply(func() (library.Change, error) { return library.NewChange([]output.File{file}), nil }); err != nil {
			return err
		}
	}
	return q.changed(web.Overview, diag.Msg("studio.base-updated"))
}
