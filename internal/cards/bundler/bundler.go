// Package bundler writes a bundle as a zip file whose bytes depend on its
// content alone.
package bundler

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/schema"
)

const manifestName = "manifest.json"

// Write writes b to w, working out the manifest's format, game, files and hash. It
// leaves b as it was, so that requests can share one.
func Write(w io.Writer, b *bundle.Bundle) error {
	return writeFiles(w, b, slices.Collect(maps.Keys(b.Media)), func(name string) ([]byte, error) { return b.Media[name], nil })
}

// Stream is Write for pictures that are too many to hold at once. It ignores b.Media, and
// calls read twice for each picture of an entry: for its hash, and to write it.
func Stream(w io.Writer, b *bundle.Bundle, read func(name string) ([]byte, error)) error {
	return writeFiles(w, b, Pictures(b), read)
}

// Pictures returns the names of the pictures of b's entries, sorted and each once.
func Pictures(b *bundle.Bundle) []string {
	var names []string
	for _, deck := range b.Decks {
		for _, card := range deck.Cards {
			for i := range card.Entries {
				if name := card.Entries[i].Picture; name != "" {
					names = append(names, name)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func writeFiles(w io.Writer, b *bundle.Bundle, pictures []string, readPicture func(name string) ([]byte, error)) error {
	files, err := contents(b)
	if err != nil {
		return err
	}
	read := func(name string) ([]byte, error) {
		if data, ok := files[name]; ok {
			return data, nil
		}
		return readPicture(name)
	}
	names := append(slices.Collect(maps.Keys(files)), pictures...)
	slices.Sort(names)
	m, total := b.Manifest, 0
	m.Format, m.Game, m.Files = bundle.Format, b.Game.ID, make(map[string]string, len(names))
	for _, name := range names {
		data, err := read(name)
		if err != nil {
			return err
		}
		sum := sha256.Sum256(data)
		m.Files[name], total = hex.EncodeToString(sum[:]), total+len(data)
	}
	m.Hash = m.Sum()
	if files[manifestName], err = indented(m); err != nil {
		return err
	}
	if total += len(files[manifestName]); total > bundle.MaxSize {
		return diag.Msg("write.bundle-too-large", "size", total>>20, "limit", bundle.MaxSize>>20)
	}
	// The manifest comes first, for readers that stream.
	return archive(w, append([]string{manifestName}, names...), read)
}

// contents returns every file but the manifest and the pictures.
func contents(b *bundle.Bundle) (map[string][]byte, error) {
	files := map[string][]byte{}
	schemas, _ := fs.ReadDir(schema.FS, "bundle") // embedded files are always readable
	for _, s := range schemas {
		files["schema/"+s.Name()], _ = fs.ReadFile(schema.FS, "bundle/"+s.Name())
	}
	var err error
	game := b.Game
	game.Decks = slices.Clone(orEmpty(game.Decks))
	for i, info := range game.Decks {
		game.Decks[i].Kinds = orEmpty(info.Kinds)
		var cards []bundle.Card
		if deck := b.Deck(info.ID); deck != nil {
			cards = deck.Cards
		}
		if files["decks/"+info.ID+".json"], err = deckJSON(info.ID, cards); err != nil {
			return nil, fmt.Errorf("deck %s: %w", info.ID, err)
		}
	}
	files["game.json"], err = indented(game)
	return files, err
}

// orEmpty keeps null, which clients would have to test for, out of the JSON.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func encoder(w io.Writer) *json.Encoder {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e
}

func indented(v any) ([]byte, error) {
	var buf bytes.Buffer
	e := encoder(&buf)
	e.SetIndent("", "  ")
	err := e.Encode(v)
	return buf.Bytes(), err
}

// deckJSON gives each card one line, so that two bundles can be compared with diff.
func deckJSON(id string, cards []bundle.Card) ([]byte, error) {
	var buf bytes.Buffer
	e := encoder(&buf)
	put := func(before string, v any) error {
		buf.WriteString(before)
		if err := e.Encode(v); err != nil {
			return err
		}
		buf.Truncate(buf.Len() - len("\n"))
		return nil
	}
	if err := put(`{"id":`, id); err != nil {
		return nil, err
	}
	buf.WriteString(`,"cards":[`)
	separator := "\n"
	for _, card := range cards {
		card.Entries = orEmpty(card.Entries)
		if err := put(separator, &card); err != nil {
			return nil, fmt.Errorf("card %s: %w", card.ID, err)
		}
		separator = ",\n"
	}
	buf.WriteString("\n]}\n")
	return buf.Bytes(), nil
}

func archive(w io.Writer, names []string, read func(name string) ([]byte, error)) error {
	z := zip.NewWriter(w)
	for _, name := range names {
		data, err := read(name)
		if err != nil {
			return err
		}
		if err := add(z, name, data); err != nil {
			return err
		}
	}
	return z.Close()
}

// add puts a file's sizes ahead of its data, which the simplest zip readers need.
func add(z *zip.Writer, name string, data []byte) error {
	const (
		version    = 20       // zip 2.0: deflate
		firstOfJan = 1<<5 | 1 // of 1980, the earliest date that zip can hold
	)
	header := &zip.FileHeader{
		Name: name, CreatorVersion: version, ReaderVersion: version,
		CRC32: crc32.ChecksumIEEE(data), UncompressedSize64: uint64(len(data)),
		ModifiedDate: firstOfJan, //nolint:staticcheck // Modified would add a timestamp field.
	}
	// Pictures are compressed already.
	if strings.HasSuffix(name, ".json") {
		data, header.Method = deflate(data), zip.Deflate
	}
	header.CompressedSize64 = uint64(len(data))
	w, err := z.CreateRaw(header)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// deflate cannot fail: the level is valid, and a bytes.Buffer takes every write.
func deflate(data []byte) []byte {
	var buf bytes.Buffer
	w, _ := flate.NewWriter(&buf, flate.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return buf.Bytes()
}
