package bundle_test

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/bundler"
)

// sample returns a small bundle that uses every form and every field.
func sample(t testing.TB) *bundle.Bundle {
	var picture bytes.Buffer
	// Without compression, every Go release gives the same bytes.
	encoder := png.Encoder{CompressionLevel: png.NoCompression}
	must(t, encoder.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	path := fmt.Sprintf("media/%.8x.png", sha256.Sum256(picture.Bytes()))
	entries := []bundle.Entry{
		{Form: bundle.FormChoice, Question: "Which of these is not a moon?", Options: []string{"Titan", "Europa", "Ceres"}, Correct: new(2), Answer: "Ceres", Reason: "It goes round the Sun"},
		{Form: bundle.FormOpen, Question: "What colour is this square?", Picture: path, Credit: "The mazo test vectors", Answer: "Black"},
		{Form: bundle.FormCompletion, Question: "In HTML, <b> makes text ___.", Answer: "bold"},
		{Form: bundle.FormOrder, Question: "Nearest to the Sun first", Items: []string{"Mars", "Mercury", "Earth"}, Order: []int{1, 2, 0}, Answer: "B, C, A"},
		{Form: bundle.FormMatch, Question: "Match each to its capital", Left: []string{"Peru", "Colombia"}, Right: []string{"Bogotá", "Lima"}, Pairs: []int{1, 0}, Answer: "1-B, 2-A"},
		{Form: bundle.FormCommon, Items: []string{"Neon", "Argon", "Xenon"}, Answer: "Noble gases", Incomplete: []string{"Gases"}},
		{Form: bundle.FormNumber, Question: "At what temperature does ice melt?", Value: new(0.0), Unit: "°C", Answer: "0 °C"},
		{Form: bundle.FormPrompt, Question: "Name constellations in turn", Mode: "group", Examples: []string{"Orion", "Lyra"}},
		{Form: bundle.FormEffect, Question: "Clouds roll in.", Effect: "move", Amount: -2},
	}
	info := bundle.DeckInfo{ID: "quiz", Name: "Quiz", Colour: "#1b3568", PerCard: 1, Stage: "dusk", Category: "science"}
	deck := bundle.Deck{ID: info.ID}
	for i, e := range entries {
		e.ID, e.Kind, e.Stage, e.Category = fmt.Sprint("e", i+1), string(e.Form), info.Stage, info.Category
		info.Kinds = append(info.Kinds, bundle.Kind{ID: e.Kind, Name: e.Kind, Form: e.Form})
		deck.Cards = append(deck.Cards, bundle.Card{ID: fmt.Sprint("Q-", i+1), Entries: []bundle.Entry{e}})
	}
	deck.Cards[8].Copies = 2
	deck.Cards[0].Entries[0].Difficulty, deck.Cards[0].Entries[0].Tags = new(2.5), []string{"moons", "dwarf planets"}
	return &bundle.Bundle{
		Manifest: bundle.Manifest{Title: "Night Sky", Language: "en", Version: "1.0.0", Credits: "The mazo test vectors"},
		Game: bundle.Game{
			ID: "sample", Name: "Sample",
			Decks:      []bundle.DeckInfo{info, {ID: "spare", Name: "Spare", Colour: "#a32638", PerCard: 1, OnePer: "stage", Kinds: []bundle.Kind{}}},
			Stages:     []bundle.Label{{ID: "dusk", Name: "Dusk", Colour: "#4b2663"}},
			Categories: []bundle.Label{{ID: "science", Name: "Science", Colour: "#2f8467"}},
			Rules:      json.RawMessage(`{}`),
			Board: &bundle.Board{Width: 120, Height: 60, Loop: true, Passages: []bundle.Passage{{From: 1, To: 2}}, Spaces: []bundle.Space{
				{Type: "start", X: 20, Y: 30}, {Type: "question", Stage: "dusk", Category: "science", Bet: 100, X: 60, Y: 30}, {Type: "end", Stage: "dusk", X: 100, Y: 30},
			}},
			Pieces: []bundle.PieceGroup{{ID: "banknote", Name: "Banknote", Count: 10, Variants: []bundle.Piece{{ID: "100", Name: "$100", Count: 10, Value: 100}}}},
		},
		Decks: []bundle.Deck{deck, {ID: "spare", Cards: []bundle.Card{}}},
		Media: map[string][]byte{path: picture.Bytes()},
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, b *bundle.Bundle) []byte {
	var buf bytes.Buffer
	must(t, bundler.Write(&buf, b))
	return buf.Bytes()
}

func read(data []byte) (*bundle.Bundle, error) {
	return bundle.Read(bytes.NewReader(data), int64(len(data)))
}

// files is a bundle unzipped, for a test to spoil.
type files map[string]string

func unzip(t testing.TB, data []byte) files {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	all := files{}
	for _, f := range z.File {
		r, err := f.Open()
		must(t, err)
		content, err := io.ReadAll(r)
		must(t, err)
		all[f.Name] = string(content)
	}
	return all
}

func (f files) with(name, content string) files {
	f = maps.Clone(f)
	f[name] = content
	return f
}

func (f files) without(name string) files {
	f = maps.Clone(f)
	delete(f, name)
	return f
}

func (f files) replace(t testing.TB, name, old, text string) files {
	t.Helper()
	if !strings.Contains(f[name], old) {
		t.Fatalf("%s does not hold %s", name, old)
	}
	return f.with(name, strings.Replace(f[name], old, text, 1))
}

// sealed makes the manifest agree with the other files again.
func (f files) sealed(t testing.TB) files {
	var m bundle.Manifest
	must(t, json.Unmarshal([]byte(f["manifest.json"]), &m))
	clear(m.Files)
	for name, content := range f.without("manifest.json") {
		m.Files[name] = fmt.Sprintf("%x", sha256.Sum256([]byte(content)))
	}
	m.Hash = m.Sum()
	data, err := json.Marshal(m)
	must(t, err)
	return f.with("manifest.json", string(data))
}

// zip packs the files, and after them empty ones with the given headers.
func (f files) zip(t testing.TB, extra ...*zip.FileHeader) []byte {
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		w, err := z.Create(name)
		must(t, err)
		_, err = io.WriteString(w, f[name])
		must(t, err)
	}
	for _, header := range extra {
		_, err := z.CreateRaw(header)
		must(t, err)
	}
	must(t, z.Close())
	return buf.Bytes()
}
