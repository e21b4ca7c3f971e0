package project

import (
	"cmp"
	"io/fs"
	"path/filepath"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Comparison is how one version of a pack differs from another.
type Comparison struct {
	Changes diff.Result
	// Redealt, if set, is the path of a side without a lock, whose entries were put
	// on the cards that they have in the side Onto.
	Redealt, Onto string
	Faulty        []string // the paths of the sides that have errors in their rows
}

// side is one of the two things compared.
type side struct {
	path    string
	source  pack.Source   // zero for a bundle
	result  *build.Result // nil for a bundle
	content diff.Version  // with its faulty rows, which would otherwise look removed
}

// Compare compares two packs, spreadsheets or bundles. A side that cannot be read
// whole is a *ContentError, since its missing rows would pass for changes.
func Compare(oldPath, newPath, gameID string, run Runner) (*Comparison, error) {
	before, after := &side{path: oldPath}, &side{path: newPath}
	for _, s := range []*side{before, after} {
		if err := s.find(gameID); err != nil {
			return nil, err
		}
	}
	// The reference is taken as it stands. The other side may borrow its game and its cards.
	reference, other := before, after
	if before.bare() && after.hasFixedCards() {
		reference, other = after, before
	}
	if gameID == "" {
		before.joinPack(after)
		after.joinPack(before)
	}
	if err := reference.read(run); err != nil {
		return nil, err
	}
	if other.bare() && gameID == "" && !reference.bare() {
		if g, err := game.BuiltIn(reference.content.Manifest.Game); err == nil {
			other.source.Game, other.source.Language = g.ID, reference.content.Manifest.Language
		}
	}
	if err := other.read(run); err != nil {
		return nil, err
	}
	if was, now := before.content.Manifest.Game, after.content.Manifest.Game; was != now {
		return nil, diag.Msg("project.different-games", "old", oldPath, "oldGame", was, "new", newPath, "newGame", now)
	}
	var c Comparison
	if !other.hasFixedCards() {
		var moved bool
		if other.content, moved = diff.Redeal(other.result.Pack, other.content.Bundle, reference.content.Bundle); moved {
			c.Redealt, c.Onto = other.path, reference.path
		}
	}
	if before.bare() || after.bare() {
		// A bare spreadsheet has no settings to differ in.
		m, from := &after.content.Manifest, before.content.Manifest
		m.Title, m.Version, m.Credits = from.Title, from.Version, from.Credits
	}
	for _, s := range []*side{before, after} {
		if s.result != nil && !s.result.Usable(build.ForBundle) {
			c.Faulty = append(c.Faulty, s.path)
		}
	}
	c.Changes = diff.Compare(before.content, after.content, cmp.Or(after.game(), before.game()))
	return &c, nil
}

func (s *side) find(gameID string) error {
	sources, err := Find(gameID, s.path)
	switch {
	case err != nil:
		return err
	case len(sources) > 1:
		return diag.Msg("project.several-packs", "path", s.path, "packs", len(sources))
	case !IsBundle(s.path):
		s.source = sources[0]
	}
	return nil
}

// joinPack has a bare spreadsheet read as part of what is on the other side, as one that
// has come back from a reviewer is.
func (s *side) joinPack(other *side) {
	if s.bare() && other.source.FS != nil {
		s.source.Within = &other.source
	}
}

func (s *side) bare() bool { return s.source.Bare != "" }

// hasFixedCards reports whether a bundle or a lock says which card each entry is on.
func (s *side) hasFixedCards() bool {
	if s.source.FS == nil {
		return true
	}
	_, err := fs.Stat(s.source.FS, pack.LockFile)
	return err == nil && !s.bare()
}

func (s *side) read(run Runner) (err error) {
	if s.source.FS != nil {
		s.result = run(s.source, build.Options{NoPaper: true, Relock: true})
		if s.content = (diff.Version{Bundle: s.result.Draft, Deal: s.result.Deal}); s.result.Draft == nil || s.result.Pack.Partial {
			return &ContentError{Findings: s.result.Findings, Result: s.result}
		}
	} else if s.content.Bundle, err = bundle.ReadFile(s.path); err != nil {
		unreadable := diag.Of(diag.Unreadable, diag.Place{File: filepath.ToSlash(s.path)}, pack.BundleFault(s.path, err), diag.Msg("project.bundle-again"))
		return &ContentError{Findings: []diag.Finding{unreadable}}
	}
	return nil
}

// game returns nil for a bundle of a game that is not built in.
func (s *side) game() *game.Game {
	if s.result != nil {
		return s.result.Pack.Game
	}
	g, _ := game.BuiltIn(s.content.Manifest.Game)
	return g
}

// CompareBuilds compares a pack with a new version of itself. It reports false if either
// could not be read whole.
func CompareBuilds(before, after *build.Result) (diff.Result, bool) {
	if before.Draft == nil || after.Draft == nil || before.Pack.Partial || after.Pack.Partial || before.Pack.Game.ID != after.Pack.Game.ID {
		return diff.Result{}, false
	}
	latest := diff.Version{Bundle: after.Draft, Deal: after.Deal}
	if !(&side{source: after.Pack.Source}).hasFixedCards() {
		latest, _ = diff.Redeal(after.Pack, after.Draft, before.Draft)
	}
	return diff.Compare(diff.Version{Bundle: before.Draft, Deal: before.Deal}, latest, after.Pack.Game), true
}
