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
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/rules/engines"
	"github.com/mazo-cards/mazo/internal/rules/sim"
)

func simulateCommand() *cli.Command {
	return &cli.Command{
		Name:      "simulate",
		ArgsUsage: "PACK|BUNDLE",
		Flags: append([]cli.Flag{
			&cli.IntFlag{Name: "games", Value: 10_000, Usage: "play `N` games"},
			&cli.IntFlag{Name: "players", Value: 4, Usage: "seat `N` players or teams"},
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "the number `N` that decides every roll and shuffle"},
			&cli.Float64Flag{Name: "skill", Value: 0.6, Usage: "the chance `P`, from 0 to 1, that a bot answers correctly"},
			&cli.StringFlag{Name: "variant", Usage: "play the `VARIANT` family, in erudito"},
			&cli.StringFlag{Name: "format", Value: "text", Usage: "the report's `FORMAT`: text or json"},
		}, checkFlags()...),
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
		return errors.New("simulate takes one pack or one bundle")
	case options.Games < 1 || options.Games > sim.MaxGames:
		return fmt.Errorf("--games takes a number from 1 to %d", sim.MaxGames)
	case !(options.Skill >= 0 && options.Skill <= 1): // written so as to refuse NaN
		return errors.New("--skill takes a chance from 0 to 1, such as 0.6")
	}
	name, b, err := playable(c, format)
	if err != nil {
		return err
	}
	game, err := engines.For(b)
	if errors.Is(err, engines.ErrNoEngine) {
		return fmt.Errorf("cannot simulate %s: %w", name, err)
	} else if err != nil {
		for _, reason := range diag.Causes(err) {
			say(c.App.ErrWriter, "mazo: %s cannot be played: %s", name, catalog(c).Word(reason))
		}
		return errContent
	}
	if about := game.About(); !c.IsSet("players") {
		options.Players = min(max(options.Players, about.MinPlayers), about.MaxPlayers)
	}
	bar := newProgress(c.App.ErrWriter, name)
	result, err := sim.Run(c.Context, b, game, options, func(done int) { bar.show("playing", done, options.Games) })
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

// playable returns the content that the command's argument names. A pack's
// findings are reported only if they stop it.
func playable(c *cli.Context, format string) (name string, b *bundle.Bundle, err error) {
	if path := c.Args().First(); project.IsBundle(path) {
		b, err := bundle.ReadFile(path)
		if _, unopened := errors.AsType[*fs.PathError](err); err != nil && !unopened {
			say(c.App.ErrWriter, "mazo: %v", err)
			err = errContent
		}
		return filepath.ToSlash(path), b, err
	}
	sources, err := findPacks(c)
	if err != nil {
		return "", nil, err
	}
	name = filepath.ToSlash(filepath.Join(sources[0].Dir, sources[0].Bare))
	if len(sources) > 1 {
		return "", nil, fmt.Errorf("there are %d packs here; name one, such as %s", len(sources), name)
	}
	options := buildOptions(c)
	options.NoPaper = true
	r := runner(c)(sources[0], options)
	if b = r.Content(build.ForBundle); b == nil {
		var t packReport
		t.add(r, build.ForBundle)
		return "", nil, t.write(c, format)
	}
	for _, note := range r.Skipped(build.ForBundle) {
		say(c.App.ErrWriter, "%s", note)
	}
	return name, b, nil
}
