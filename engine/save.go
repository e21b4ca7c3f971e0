package engine

import (
	"encoding/json"
	"errors"
	"fmt"
)

// saveFormat is the version of the saves that this package writes, and the newest that it
// reads. A save is replayed, so a change of rules that plays one differently needs a new format.
const saveFormat = 1

// The reasons for refusing a saved match. Test for them with [errors.Is].
var (
	ErrDamagedSave = errors.New("damaged save")           // not a save, cut short, or with an illegal move
	ErrNewerSave   = errors.New("save of a newer format") // from a later release
	ErrOtherBundle = errors.New("save of another bundle") // any card, picture or rule differs
)

type save struct {
	Format int    `json:"format"`
	Bundle string `json:"bundle"` // the manifest's hash
	Setup  Setup  `json:"setup"`
	Moves  []Move `json:"moves,omitempty"`
}

// Save returns the match as one line of JSON: the version of the format, the hash of the
// bundle, the setup and the moves.
func (m *Match) Save() []byte {
	// Only a number that is not finite could fail, and no legal move has one.
	data, _ := json.Marshal(save{saveFormat, m.game.bundle.Manifest.Hash, m.Setup(), m.Moves()})
	return data
}

// Resume returns the match that [Match.Save] wrote, in this release or an earlier one.
func (g *Game) Resume(saved []byte) (*Match, error) {
	// A newer format may give any other field a new shape, so this one is read alone.
	var version struct {
		Format float64 `json:"format"`
	}
	if json.Unmarshal(saved, &version) == nil && version.Format > saveFormat {
		return nil, fmt.Errorf("%w: it is format %g, and this program reads up to format %d", ErrNewerSave, version.Format, saveFormat)
	}
	var s save
	switch err := json.Unmarshal(saved, &s); {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamagedSave, err)
	case s.Format < 1:
		return nil, fmt.Errorf("%w: it gives no format", ErrDamagedSave)
	case s.Bundle != g.bundle.Manifest.Hash:
		return nil, fmt.Errorf("%w: it needs the one whose hash is %.64q", ErrOtherBundle, s.Bundle)
	}
	m, err := g.Start(s.Setup)
	if err != nil {
		return nil, fmt.Errorf("%w: the game does not allow its setup", ErrDamagedSave)
	}
	for i, move := range s.Moves {
		if m.Apply(move) != nil {
			return nil, fmt.Errorf("%w: the rules do not allow move %d", ErrDamagedSave, i+1)
		}
	}
	return m, nil
}
