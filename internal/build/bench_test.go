package build

import (
	"io"
	"strconv"
	"testing"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func largeSpecimen(rows int) *specimen {
	s := &specimen{shape: shapes[0]}
	for n := range rows {
		s.rows = append(s.rows, s.row(n))
	}
	return s
}

// BenchmarkStages times each stage on 10,000 rows of CSV.
func BenchmarkStages(b *testing.B) {
	s := largeSpecimen(10_000)
	src, r := s.source(), s.run(b, ForPaper)
	lock := r.Deal.Lock()
	for _, stage := range []struct {
		name string
		run  func() error
	}{
		{"read", func() error { pack.Load(src, func(int) {}); return nil }},
		{"lint", func() error { lint.Entries(r.Pack); return nil }},
		{"deal", func() error { deal.Cards(r.Pack, lock, false); return nil }},
		{"fit", func() error { r.fitDeck(0); return nil }},
		{"bundle", func() error { return r.BundleFile().Write(io.Discard) }},
		{"print", func() error {
			run, _, err := press.Print(r.Job(), press.Options{})
			if err != nil {
				return err
			}
			return run.Files[0].Write(io.Discard)
		}},
	} {
		b.Run(stage.name, func(b *testing.B) {
			for b.Loop() {
				if err := stage.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkOneAnswer shows that the search for near duplicates stays linear when
// every row has the same answer.
func BenchmarkOneAnswer(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		s := largeSpecimen(rows)
		for _, row := range s.rows {
			row[2] = "Paris"
		}
		p, _ := pack.Load(s.source(), func(int) {})
		b.Run(strconv.Itoa(rows), func(b *testing.B) {
			for b.Loop() {
				lint.Entries(p)
			}
		})
	}
}
