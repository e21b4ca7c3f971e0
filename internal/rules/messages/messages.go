// Package messages turns what package engine says into messages of mazo's catalog.
package messages

import (
	"errors"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// From returns the message that m stands for.
func From(m engine.Message) diag.Message {
	out := diag.Message{ID: m.ID}
	for name, value := range m.Args {
		if inner, ok := value.(engine.Message); ok {
			value = From(inner)
		}
		out.Args = append(out.Args, name, value)
	}
	return out
}

var refusals = map[error]diag.Message{
	engine.ErrIllegalMove: diag.Msg("rules.illegal-move"),
	engine.ErrDamagedSave: diag.Msg("rules.damaged-save"),
	engine.ErrNewerSave:   diag.Msg("rules.newer-save"),
	engine.ErrOtherBundle: diag.Msg("rules.other-bundle"),
}

// Error returns an error of the engine as one that a catalog can word: a message, or
// several joined. Any other error, and nil, stay as they are.
func Error(err error) error {
	for refusal, message := range refusals {
		if errors.Is(err, refusal) {
			return message
		}
	}
	m, isMessage := errors.AsType[engine.Message](err)
	if !isMessage {
		return err
	}
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return From(m)
	}
	var reasons []error
	for _, reason := range joined.Unwrap() {
		reasons = append(reasons, Error(reason))
	}
	return errors.Join(reasons...)
}
