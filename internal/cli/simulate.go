package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/rules/messages"
	"github.com/mazo-cards/mazo/internal/rules/sim"
)

func simulateCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "simulate",
		ArgsUsage: text.Say("help.takes-pack-or-bundle"),
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "games", Value: 10_000, Usage: text.Say("help.games")},
			&cli.IntFlag{Name: "players", Value: 4, Usage: text.Say("help.players")},
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: text.Say("help.seed")},
			&cli.Float64Flag{Name: "skill", Value: 0.6, Usage: text.Say("help.skill")},
			&cli.StringFlag{Name: "variant", Usage: text.Say("help.variant")},
			&cli.StringFlag{Name: "format", Value: "text", Usage: text.Say("help.simulate-format")},
		}, checkFlags(text)...),
		Action: simulate,
	}
}

func simulate(c *cli.Context) error {
	options := sim.Options{
		Games: c.Int("games"), Players: c.Int("players"), Seed: c.Uint64("seed"),
		Skill: c.Float64("skill"), Variant: strings.ToLower(c.String("variant")),
	}
	format, err := oneOf(c, "format", "text", "json")
	switch {
	case err != nil:
		return err
	case c.NArg() > 1:
		return diag.Msg("usage.simulate")
	case options.Games < 1 || options.Games > sim.MaxGames:
		return diag.Msg("usage.games", "most", sim.MaxGames)
	case !(options.Skill >= 0 && options.Skill <= 1): // written so as to refuse NaN
		return diag.Msg("usage.skill")
	}
	name, b, err := playable(c, format)
	if err != nil {
		return err
	}
	if !sim.Knows(b) {
		return diag.Msg("usage.cannot-simulate", "name", name, "game", b.Game.ID)
	}
	game, err := openGame(c, name, b)
	if err != nil {
		return err
	}
	options.Catalog = formatCatalog(c, format)
	if about := game.About(); !c.IsSet("players") {
		options.Players = min(max(options.Players, about.MinPlayers), about.MaxPlayers)
	}
	bar := newProgress(c, name)
	result, err := sim.Run(c.Context, b, game, options, func(done int) { bar.show(diag.Msg("step.playing"), done, options.Games) })
	if bar.clear(); err != nil {
		return err
	}
	if format == "text" {
		_, err = fmt.Fprint(c.App.Writer, result.Text())
		return err
	}
	encoder := json.NewEncoder(c.App.Writer)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// readBundle reports a file that opens and is no sound bundle as faulty content.
func readBundle(c *cli.Context, path string) (*bundle.Bundle, error) {
	b, err := bundle.ReadFile(path)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened && errors.Is(err, fs.ErrNotExist) {
		err = diag.Msg("project.no-such-path", "path", path)
	} else if err != nil && !unopened {
		warn(c, diag.Msg("usage.bad-bundle", "path", path, "cause", pack.BundleFault(path, err)))
		err = errContent
	}
	return b, err
}

// openGame makes a bundle ready to play, or reports what it lacks.
func openGame(c *cli.Context, name string, b *bundle.Bundle) (*engine.Game, error) {
	game, err := engine.Open(b)
	if err == nil {
		return game, nil
	}
	for _, reason := range diag.Causes(messages.Error(err)) {
		warn(c, diag.Msg("usage.unplayable", "name", name, "cause", reason))
	}
	return nil, errContent
}

// playable returns the content that the command's argument names. A pack's
// findings are reported only if they stop it.
func playable(c *cli.Context, format string) (name string, b *bundle.Bundle, err error) {
	if path := c.Args().First(); project.IsBundle(path) {
		b, err := readBundle(c, path)
		return filepath.ToSlash(path), b, err
	}
	sources, err := findPacks(c)
	if err != nil {
		return "", nil, err
	}
	name = filepath.ToSlash(filepath.Join(sources[0].Dir, sources[0].Bare))
	if len(sources) > 1 {
		return "", nil, diag.Msg("usage.several-packs", "packs", len(sources), "name", name)
	}
	options := buildOptions(c)
	options.NoPaper = true
	r := runner(c)(sources[0], options)
	if b = r.Playable(); b == nil {
		var t packReport
		t.add(r, build.ForBundle)
		return "", nil, t.write(c, format)
	}
	for _, note := range r.Skipped(build.ForBundle) {
		warn(c, note)
	}
	return name, b, nil
}
