package xlsx

import (
	"bytes"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

const (
	maxSharedStrings = 4_000_000
	// LongText is a length in bytes that is past maxCellText however the text is
	// escaped. Longer text is cut here, and refused once its cell is known.
	LongText = 16 * table.MaxCellText
)

// runs is what the runs of a text say about it as a whole.
type runs struct {
	weight  table.Weight
	struck  bool
	shifted bool // some are raised or lowered
}

// richText appends the text of the current <si> or <is> element.
func richText(s *xmlwalk.Walker, dst []byte) ([]byte, runs) {
	total, run, position := runs{weight: table.AllBold}, runs{}, table.Baseline
	isSet := func() bool { val := s.Attr("val"); return val == nil || xmlwalk.Bool(val) }
	for depth := s.Depth(); s.Within(depth); {
		switch string(s.Name) {
		case "r":
			run, position = runs{}, table.Baseline
		case "rPr":
			run.weight = table.NotAllBold
		case "b":
			if isSet() {
				run.weight = table.AllBold
			}
		case "strike":
			run.struck = isSet()
		case "vertAlign":
			position = map[string]table.Script{"superscript": table.Raised, "subscript": table.Lowered}[string(s.Attr("val"))]
		case "rPh": // a reading aid above Japanese text
			s.Skip()
		case "t":
			n := len(dst)
			if dst = s.AppendText(dst); len(bytes.TrimSpace(dst[n:])) > 0 {
				total = runs{total.weight.Add(run.weight), total.struck || run.struck, total.shifted || position > table.Baseline}
				dst = position.Shift(dst, n)
			}
			dst = dst[:min(len(dst), LongText+1)]
		}
	}
	return dst, total
}

// sharedStrings is the workbook's list of texts, which cells refer to by index.
// Decoding it with our scanner, which must look for bold type and damage anyway,
// halves the time that a large workbook takes.
type sharedStrings struct {
	text   string // all of them, end to end, escaped for excelize
	bounds []int32
	runs   []runs
}

func (s *sharedStrings) has(i int32) bool { return i >= 0 && int(i) < len(s.runs) }

func (s *sharedStrings) at(i int32) string { return s.text[s.bounds[i]:s.bounds[i+1]] }

func (w *workbook) loadSharedStrings() (*sharedStrings, error) {
	list := &sharedStrings{bounds: []int32{0}}
	data, err := w.Optional(w.links.ofType("sharedStrings", "xl/sharedStrings.xml"))
	if data == nil {
		return list, err
	}
	var all strings.Builder
	var buf []byte
	s := xmlwalk.Walker{Data: data}
	for s.Within(0) {
		if !s.Is("si") {
			continue
		}
		if len(list.runs) == maxSharedStrings {
			return nil, table.TooLarge("split it into several files", "the workbook has more than the limit of 4,000,000 different texts")
		}
		var wt runs
		switch buf, wt = richText(&s, buf[:0]); {
		case len(buf) > LongText:
			all.WriteString(strings.Repeat("x", table.MaxCellText+1))
		case bytes.Contains(buf, []byte("_x")):
			// Excelize resolves these escapes too, but drops a pair that makes an emoji.
			all.WriteString(strings.ReplaceAll(unescapeCodes(string(buf)), "_x", "_x005F_x"))
		default:
			all.Write(buf)
		}
		list.bounds, list.runs = append(list.bounds, int32(all.Len())), append(list.runs, wt)
	}
	if s.Err != nil {
		return nil, archive.XmlError(s.Err, "its list of texts")
	}
	list.text = all.String()
	w.file.SharedStrings = newLike(w.file.SharedStrings)
	w.file.SharedStrings.SI = makeLike(w.file.SharedStrings.SI, len(list.runs))
	return list, nil
}

// columns has excelize read its current row. Its own table takes a hundred bytes
// more for each text, so it is filled with just that row's.
func (r *tabReader) columns(cells []cellFacts) ([]string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, c := range cells {
		if c.storage == storedShared && r.shared.has(c.shared) {
			item := &r.file.SharedStrings.SI[c.shared]
			item.T = newLike(item.T)
			item.T.Val = r.shared.at(c.shared)
			defer func() { item.T = nil }()
		}
	}
	return r.values.Columns()
}

// Excelize exports the fields of its table but not the names of their types.

func newLike[T any](*T) *T { return new(T) }

func makeLike[T any](_ []T, n int) []T { return make([]T, n) }
