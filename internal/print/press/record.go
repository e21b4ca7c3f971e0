package press

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync"
)

// RecordName is the name of the file that records a run.
const RecordName = "print.json"

// Record is what print.json holds. Its two lists together are the box as it
// stands once the run is printed, which is what the next reprint compares with.
type Record struct {
	Items     []Entry `json:"items"`     // what the run printed
	Unchanged []Entry `json:"unchanged"` // what a reprint left out
}

// Entry is one physical card or piece.
type Entry struct {
	Type  string `json:"type"`  // "card" or "piece"
	Group string `json:"group"` // a deck id or a piece group
	ID    string `json:"id"`
	Hash  string `json:"hash"` // of its size, its outline and both its faces
	File  string `json:"file,omitempty"`
	Page  int    `json:"page,omitempty"` // of its front, from 1
}

// ParseRecord reads a print.json file.
func ParseRecord(data []byte) (*Record, error) {
	var r Record
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &r)
	incomplete := func(e Entry) bool { return e.Group == "" || e.Hash == "" }
	if err != nil || r.Items == nil || slices.ContainsFunc(r.Items, incomplete) || slices.ContainsFunc(r.Unchanged, incomplete) {
		return nil, errors.New("it is not a whole print.json file, as mazo print writes beside the PDFs")
	}
	return &r, nil
}

// entry describes an item, laying it out if no page has yet.
func (p *plan) entry(it *item) Entry {
	it.identified.Do(func() {
		piece := it.stack.Piece(it.index)
		it.id, it.hash = piece.ID, p.hasher.Piece(piece)
	})
	e := Entry{Type: "piece", Group: it.stack.ID, ID: it.id, Hash: it.hash, File: it.file, Page: it.page}
	if it.stack.Deck {
		e.Type = "card"
	}
	return e
}

// leaveOutUnchanged drops the items that the earlier run has a copy of. Copies
// are counted, so going from four identical coins to six prints two.
func (p *plan) leaveOutUnchanged() {
	type face struct{ group, hash string }
	printed := map[face]int{}
	skipped := map[string]bool{}
	for i := range p.Stacks {
		skipped[p.Stacks[i].ID] = !p.opts.wants(&p.Stacks[i])
	}
	for _, e := range slices.Concat(p.opts.Since.Items, p.opts.Since.Unchanged) {
		printed[face{e.Group, e.Hash}]++
		if skipped[e.Group] { // still in the box as it was printed
			e.File, e.Page = "", 0
			p.unchanged = append(p.unchanged, e)
		}
	}
	for i := range p.batches {
		b := &p.batches[i]
		p.hashAll(b.items)
		b.items = slices.DeleteFunc(b.items, func(it *item) bool {
			key := face{b.ID, it.hash}
			if printed[key] == 0 {
				return false
			}
			printed[key]--
			p.run.Unchanged++
			p.unchanged = append(p.unchanged, p.entry(it))
			return true
		})
	}
	p.batches = slices.DeleteFunc(p.batches, func(b batch) bool { return len(b.items) == 0 })
}

func (p *plan) hashAll(items []*item) {
	var workers sync.WaitGroup
	for share := range slices.Chunk(items, len(items)/runtime.GOMAXPROCS(0)+1) {
		workers.Go(func() {
			for _, it := range share {
				p.entry(it)
			}
		})
	}
	workers.Wait()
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
	write("}\n")
	return out.Flush()
}
