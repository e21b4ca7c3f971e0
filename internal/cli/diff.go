package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func diffCommand() *cli.Command {
	return &cli.Command{
		Name:      "diff",
		Usage:     "list the entries that changed, and the cards to reprint",
		ArgsUsage: "OLD NEW",
		Description: `Each side is a pack, a spreadsheet or a bundle. Content is compared, not layouts;
print --since compares what is on paper. The exit code is 0 whether or not they differ.

Examples:
  mazo diff output/my-box/bundle.zip my-box
  mazo diff monday.xlsx friday.xlsx`,
		Flags:  []cli.Flag{gameFlag()},
		Action: compare,
	}
}

// side is one of the two things compared.
type side struct {
	path    string
	source  pack.Source    // zero for a bundle
	result  *build.Result  // nil for a bundle
	content *bundle.Bundle // with its faulty rows, which would otherwise look removed
}

func compare(c *cli.Context) error {
	if c.NArg() != 2 {
		return errors.New("diff takes two things to compare, OLD and NEW; see mazo diff --help")
	}
	before, after := &side{path: c.Args().Get(0)}, &side{path: c.Args().Get(1)}
	for _, s := range []*side{before, after} {
		if err := s.locate(c); err != nil {
			return err
		}
	}
	// The leader is taken as it stands, and the follower may borrow its game and its cards.
	leader, follower := before, after
	if before.bare() && after.seated() {
		leader, follower = after, before
	}
	if err := leader.read(c, nil); err != nil {
		return err
	}
	if err := follower.read(c, leader); err != nil {
		return err
	}
	if was, now := before.content.Manifest.Game, after.content.Manifest.Game; was != now {
		return fmt.Errorf("%s is of the game %s and %s of %s, so they have no cards in common", before.path, was, after.path, now)
	}
	moved := false
	if !follower.seated() {
		follower.content, moved = diff.Redeal(follower.result.Pack, follower.content, leader.content)
	}
	if before.bare() || after.bare() {
		// A bare spreadsheet has no settings to differ in.
		m, from := &after.content.Manifest, before.content.Manifest
		m.Title, m.Version, m.Credits = from.Title, from.Version, from.Credits
	}
	if err := diff.Compare(before.content, after.content, cmp.Or(after.game(), before.game())).Write(c.App.Writer); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	if moved {
		say(c.App.Writer, "note: %s has no lock, so it was dealt onto the cards of %s; a build without a lock changes more cards", follower.path, leader.path)
	}
	for _, s := range []*side{before, after} {
		if s.result != nil && !s.result.Usable(build.ForBundle) {
			say(c.App.Writer, "note: %s has errors, which mazo validate lists; its faulty rows were compared as far as they could be read", s.path)
		}
	}
	return nil
}

func (s *side) locate(c *cli.Context) error {
	sources, err := locate(c, s.path)
	switch {
	case err != nil:
		return err
	case len(sources) > 1:
		return fmt.Errorf("%s holds %s; name one of them", s.path, diag.Plural(len(sources), "pack"))
	case sources[0].Bare == "" || !strings.EqualFold(filepath.Ext(s.path), ".zip"):
		s.source = sources[0]
	}
	return nil
}

func (s *side) bare() bool { return s.source.Bare != "" }

// seated reports whether a bundle or a lock says which card each entry is on.
func (s *side) seated() bool {
	if s.source.FS == nil {
		return true
	}
	_, err := fs.Stat(s.source.FS, pack.LockFile)
	return err == nil && !s.bare()
}

// read reports a side that cannot be read whole, since its missing rows would
// pass for changes.
func (s *side) read(c *cli.Context, other *side) (err error) {
	var t tally
	if s.source.FS == nil {
		if s.content, err = bundle.ReadFile(s.path); err == nil {
			return nil
		}
		cause := strings.TrimPrefix(overlay.Cause(err).String(), s.path+": ")
		t.Findings = []diag.Finding{diag.New(diag.Unreadable, diag.Place{File: filepath.ToSlash(s.path)}, "%s", cause).
			WithHint("make the bundle again with mazo bundle, or compare the pack itself")}
	} else {
		if s.bare() && s.source.Game == "" && other != nil && !other.bare() {
			if g, err := game.BuiltIn(other.content.Manifest.Game); err == nil {
				s.source.Game = g.ID
			}
		}
		var done func()
		s.result, done = runPack(c, s.source, build.Options{NoPaper: true, Relock: true})
		done()
		if s.content = s.result.Draft; s.content != nil && !s.result.Pack.Partial {
			return nil
		}
		t.add(s.result, build.ForBundle)
	}
	t.failed = true
	return t.write(c, "text")
}

// game returns nil for a bundle of a game that is not built in.
func (s *side) game() *game.Game {
	if s.result != nil {
		return s.result.Pack.Game
	}
	g, _ := game.BuiltIn(s.content.Manifest.Game)
	return g
}
