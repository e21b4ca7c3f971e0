package press

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// RecordName is the name of the file that records a run.
const RecordName = "print.json"

// Record is what print.json holds. Items and Unchanged together are the box as it
// stands once the run is printed, which is what the next reprint compares with.
type Record struct {
	Items     []Entry `json:"items"`     // what the run printed
	Unchanged []Entry `json:"unchanged"` // what a reprint left out
	Removed   []Entry `json:"removed"`   // what a reprint said to take out of the box
	// Rules is the hash of the booklet in the box, and "" if it has not been printed. It is
	// nil if there was none to print.
	Rules *string `json:"rules"`
}

// Entry is one physical card or piece.
type Entry struct {
	Type  string `json:"type"`  // "card" or "piece"
	Group string `json:"group"` // a deck id or a piece group
	ID    string `json:"id"`
	Hash  string `json:"hash"` // of its size, its outline and both its faces
	File  string `json:"file,omitempty"`
	Page  int    `json:"page,omitempty"` // of its front, from 1
	// FrontOnly says that it has a back which was not printed.
	FrontOnly bool `json:"frontOnly,omitempty"`
}

const cardType = "card"

// ParseRecord reads a print.json file.
func ParseRecord(data []byte) (*Record, error) {
	var r Record
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &r)
	incomplete := func(e Entry) bool { return e.Group == "" || e.Hash == "" }
	if err != nil || r.Items == nil || slices.ContainsFunc(r.Items, incomplete) || slices.ContainsFunc(r.Unchanged, incomplete) {
		return nil, diag.Msg("option.not-a-record")
	}
	return &r, nil
}

// entry describes an item, laying it out if no page has yet.
func (p *plan) entry(it *item) Entry {
	it.identified.Do(func() { p.identify(it, it.stack.Piece(it.index)) })
	e := Entry{Type: "piece", Group: it.stack.ID, ID: it.id, Hash: it.hash, File: it.file, Page: it.page}
	e.FrontOnly = it.twoSided && p.opts.Sides == Fronts
	if it.stack.Deck {
		e.Type = cardType
	}
	return e
}

func (p *plan) identify(it *item, piece scene.Piece) {
	it.id, it.hash, it.twoSided = piece.ID, p.hasher.Piece(piece), len(piece.Back) > 0
}

// writeRecord puts each entry on a line, so that two records compare well.
func (p *plan) writeRecord(w io.Writer) error {
	var printed []Entry
	for _, b := range p.batches {
		for _, it := range b.items {
			printed = append(printed, p.entry(it))
		}
	}
	out := bufio.NewWriter(w)
	write := func(s string) { _, _ = out.WriteString(s) } // Flush reports a failure
	list := func(opening string, entries []Entry) {
		write(opening)
		for i, e := range entries {
			if i > 0 {
				write(",")
			}
			line, _ := json.Marshal(e) // strings and numbers cannot fail
			write("\n  " + string(line))
		}
		write("\n]")
	}
	list(`{"items": [`, printed)
	if p.opts.Since != nil {
		list(`, "unchanged": [`, p.unchanged)
	}
	if len(p.removed) > 0 {
		list(`, "removed": [`, p.removed)
	}
	if p.rulesHash != nil {
		hash, _ := json.Marshal(p.rulesHash) // a string cannot fail
		write(`, "rules": ` + string(hash))
	}
	write("}\n")
	return out.Flush()
}
