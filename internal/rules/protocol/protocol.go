// Package protocol offers package engine as lines of JSON, one reply to each request.
// schema/engine.json and docs/engine.md specify them.
package protocol

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// version goes up only for a change that would break a client.
const version = 1

// maxLine is the longest request, in bytes. The save of a real match takes thousands.
const maxLine = 16 << 20

// Serve answers requests until in ends, with one match at a time. The game must be the
// one opened from b. It fails only if in or out does.
func Serve(in io.Reader, out io.Writer, b *bundle.Bundle, game *engine.Game, c *diag.Catalog) error {
	h := &host{manifest: b.Manifest, game: game, catalog: c}
	lines, replies := bufio.NewReader(in), json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	for {
		line, readErr := readLine(lines)
		if len(line) > 0 {
			if err := replies.Encode(h.answer(line)); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

// readLine reads to the end of a line, and keeps little more than maxLine bytes of it.
// A bufio.Scanner could not go on after a line that is too long.
func readLine(r *bufio.Reader) (line []byte, err error) {
	for {
		part, err := r.ReadSlice('\n')
		if len(line) <= maxLine {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}
