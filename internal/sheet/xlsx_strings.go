package sheet

import (
	"bytes"
	"strings"
)

const (
	maxSharedStrings = 4_000_000
	// longText is a length in bytes that is past maxCellText however the text is
	// escaped. Longer text is cut here, and refused once its cell is known.
	longText = 16 * maxCellText
)

// weight is what a text's own runs say about bold type.
type weight uint8

const (
	byStyle weight = iota // it has no runs of its own, so the cell's style decides
	allBold
	notAllBold
)

func (w weight) bold(style bool) bool { return w == allBold || w == byStyle && style }

// add returns the weight of a text with one more run.
func (w weight) add(run weight) weight {
	if w == notAllBold || run == notAllBold {
		return notAllBold
	}
	return min(w, run)
}

// richText appends the text of the current <si> or <is> element.
func (s *scanner) richText(dst []byte) ([]byte, weight) {
	total, run := allBold, byStyle
	for depth := s.depth(); s.within(depth); {
		switch string(s.name) {
		case "r":
			run = byStyle
		case "rPr":
			run = notAllBold
		case "b":
			if val := s.attr("val"); val == nil || truth(val) {
				run = allBold
			}
		case "rPh": // a reading aid above Japanese text
			s.skip()
		case "t":
			n := len(dst)
			if dst = s.appendText(dst); len(bytes.TrimSpace(dst[n:])) > 0 {
				total = total.add(run)
			}
		}
	}
	return dst, total
}

// loadSharedStrings fills excelize's table of texts from the scan that finds
// their weights, which halves the time that a large workbook takes.
func (w *workbook) loadSharedStrings() ([]weight, error) {
	data, err := w.optional(w.links.ofType("sharedStrings", "xl/sharedStrings.xml"))
	if data == nil {
		return nil, err
	}
	var (
		texts   []string
		weights []weight
		buf     []byte
	)
	s := scanner{data: data}
	for s.within(0) {
		if !s.is("si") {
			continue
		}
		if len(texts) == maxSharedStrings {
			return nil, tooLarge("split it into several files", "the workbook has more than the limit of 4,000,000 different texts")
		}
		var wt weight
		buf, wt = s.richText(buf[:0])
		text := string(buf[:min(len(buf), longText)])
		if len(buf) > longText {
			text = strings.Repeat("x", maxCellText+1)
		} else if strings.Contains(text, "_x") {
			// Excelize resolves these escapes too, but drops a pair that makes an emoji.
			text = strings.ReplaceAll(unescapeCodes(text), "_", "_x005F_")
		}
		texts, weights = append(texts, text), append(weights, wt)
	}
	if s.err != nil {
		return nil, xmlError(s.err, "its list of texts")
	}
	table := newLike(w.file.SharedStrings)
	table.SI = makeLike(table.SI, len(texts))
	for i, text := range texts {
		item := &table.SI[i]
		item.T = newLike(item.T)
		item.T.Val = text
	}
	w.file.SharedStrings = table
	return weights, nil
}

// Excelize exports the fields of its table but not the names of their types.

func newLike[T any](*T) *T { return new(T) }

func makeLike[T any](_ []T, n int) []T { return make([]T, n) }
