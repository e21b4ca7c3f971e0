package play

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// keptGame is what a table's save file holds.
type keptGame struct {
	sitting
	Over  bool            `json:"over"`
	Match json.RawMessage `json:"match"` // the engine's save
}

// keep writes the game to the save file, if there is one. The game goes on when that
// fails, and its page says so.
func (t *table) keep() {
	if t.saveFile == "" {
		return
	}
	err := os.MkdirAll(filepath.Dir(t.saveFile), 0o777)
	if err == nil {
		err = output.Replace(t.saveFile, func(w io.Writer) error {
			return json.NewEncoder(w).Encode(keptGame{t.game.sitting, t.game.match.Over(), t.game.match.Save()})
		})
	}
	if t.unkept = nil; err != nil {
		t.unkept = diag.Msg("table.not-kept", "cause", diag.Cause(err))
	}
}

// restore takes up the game of an earlier run, if the table has none. It tries again
// after each save of the pack, which may have put back what the game needs.
func (t *table) restore() {
	if t.game != nil || t.saveFile == "" {
		return
	}
	if e := t.snapshot(); e != t.restoredFor && e.err == nil {
		t.restoredFor = e
		t.game, t.lost = readGame(t.saveFile, e)
	}
}

// readGame returns neither a game nor an error when there is nothing to go on with.
func readGame(file string, e *snapshot) (*game, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, diag.Msg("table.cannot-resume", "cause", diag.Cause(err))
	}
	var kept keptGame
	var match *engine.Match
	if err = engine.ErrDamagedSave; json.Unmarshal(data, &kept) == nil {
		match, err = e.game.Resume(kept.Match)
	}
	seats := kept.Form.seats()
	if err == nil && (len(seats) != match.Setup().Players || !kept.Pace.valid()) {
		err = engine.ErrDamagedSave
	}
	switch {
	case err == nil:
		return &game{sitting: kept.sitting, snapshot: e, seats: seats, match: match, moves: match.Moves()}, nil
	case !errors.Is(err, engine.ErrOtherBundle):
		return nil, diag.Msg("table.cannot-resume", "cause", messages.Error(err))
	case kept.Over:
		return nil, nil
	}
	return nil, diag.Msg("table.pack-changed")
}
