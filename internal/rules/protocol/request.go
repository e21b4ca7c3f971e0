package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// maxSeed is the highest whole number that every language's JSON keeps exactly.
const maxSeed = 1<<53 - 1

// request has the fields of every operation.
type request struct {
	ID json.RawMessage `json:"-"` // as written, since a float64 would round a 64-bit one
	Op string          `json:"op"`

	Players int         `json:"players"`
	Seed    *uint64     `json:"seed"`
	Variant string      `json:"variant"`
	Names   []string    `json:"names"`
	Move    engine.Move `json:"move"`
	Skill   float64     `json:"skill"`
	Seat    int         `json:"seat"`
	From    int         `json:"from"`
	Save    string      `json:"save"`
}

// parse reads a line. Even with an error, the request has any id that could be read.
func parse(line []byte) (r request, err error) {
	if len(line) > maxLine {
		return r, diag.Msg("protocol.too-long", "most", maxLine>>20)
	}
	var fields map[string]any
	// .NET starts a stream with a byte order mark unless it is told not to.
	if line = bytes.TrimPrefix(line, []byte("\ufeff")); !utf8.Valid(line) || json.Unmarshal(line, &fields) != nil || fields == nil {
		return r, diag.Msg("protocol.not-json")
	}
	switch fields["id"].(type) {
	case nil:
	case string, float64:
		var written map[string]json.RawMessage
		_ = json.Unmarshal(line, &written) // it has been read once
		r.ID = written["id"]
	default:
		return r, diag.Msg("protocol.bad-value", "field", "id")
	}
	r.Op, _ = fields["op"].(string)
	op, known := operations[r.Op]
	if !known {
		return r, diag.Msg("protocol.unknown-op", "ops", slices.Sorted(maps.Keys(operations)))
	}
	if err := op.checkFields(r.Op, fields); err != nil {
		return r, err
	}
	delete(fields, "id")
	// Godot writes 1 as 1.0, which is no int to encoding/json until it is written again.
	plain, _ := json.Marshal(fields) // it came from JSON
	decoder := json.NewDecoder(bytes.NewReader(plain))
	decoder.DisallowUnknownFields()
	r.Seat = engine.Everyone
	if err := decoder.Decode(&r); err != nil {
		field := "move" // the one object whose fields checkFields has not seen
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			field = wrong.Field
		}
		return r, diag.Msg("protocol.bad-value", "field", field)
	}
	return r, r.checkRanges()
}

func (op operation) checkFields(name string, fields map[string]any) error {
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if field != "id" && field != "op" && field != op.needs && !slices.Contains(op.takes, field) {
			return diag.Msg("protocol.unknown-field", "op", name, "field", field)
		}
	}
	if op.needs != "" && fields[op.needs] == nil {
		return diag.Msg("protocol.missing-field", "op", name, "field", op.needs)
	}
	return nil
}

func (r request) checkRanges() error {
	switch {
	case r.Seed != nil && *r.Seed > maxSeed:
		return diag.Msg("protocol.range", "field", "seed", "least", 0, "most", uint64(maxSeed))
	case r.Skill < 0 || r.Skill > 1:
		return diag.Msg("protocol.range", "field", "skill", "least", 0, "most", 1)
	case r.From < 0:
		return diag.Msg("protocol.bad-value", "field", "from")
	}
	return nil
}
