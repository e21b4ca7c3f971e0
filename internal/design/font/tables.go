package font

import (
	"encoding/binary"
	"math"
)

// table is a stretch of a font file. Reading past its end gives zero.
type table []byte

func (t table) u16(at int) int {
	if at < 0 || at+2 > len(t) {
		return 0
	}
	return int(binary.BigEndian.Uint16(t[at:]))
}

func (t table) u32(at int) int { return t.u16(at)<<16 | t.u16(at+2) }

// readTables returns a font's tables by name, or nil if the file ends before
// they do.
func readTables(file table) map[string]table {
	count := file.u16(4)
	if len(file) < 12+16*count {
		return nil
	}
	tables := make(map[string]table, count)
	for i := range count {
		record := file[12+16*i:]
		start, size := record.u32(8), record.u32(12)
		if start < 0 || size < 0 || size > len(file)-start {
			return nil
		}
		tables[string(record[:4])] = file[start : start+size]
	}
	return tables
}

// metrics is what typesetting needs of a font. It comes from the same tables
// that fpdf reads: x/image/font/sfnt prefers a character map that fpdf ignores,
// and would then find glyphs that the PDF lacks.
type metrics struct {
	glyphs     []uint16 // by rune; 0 for none
	hmtx       table
	widths     int // how many glyphs have a width of their own
	unitsPerEm int
	bold       bool
	kerns      *kerns
}

func readMetrics(tables map[string]table) *metrics {
	return &metrics{
		glyphs:     readGlyphs(unicodeMap(tables["cmap"])),
		hmtx:       tables["hmtx"],
		widths:     tables["hhea"].u16(34),
		unitsPerEm: tables["head"].u16(18),
		bold:       tables["OS/2"].u16(4) >= 600,
		kerns:      new(kerns),
	}
}

func (m *metrics) glyph(r rune) int {
	if r <= 0 || int(r) >= len(m.glyphs) {
		return 0
	}
	return int(m.glyphs[r])
}

func (m *metrics) advance(glyph int) int {
	units := m.hmtx.u16(4 * min(glyph, m.widths-1))
	if units >= 1<<15 {
		return 0
	}
	return int(math.Round(1000 / float64(m.unitsPerEm) * float64(units)))
}

// unicodeMap returns the first Unicode character map of format 4, or nil.
func unicodeMap(cmap table) table {
	for i := range cmap.u16(2) {
		platform, encoding, start := cmap.u16(4+8*i), cmap.u16(6+8*i), cmap.u32(8+8*i)
		if (platform == 0 || platform == 3 && encoding == 1) && cmap.u16(start) == 4 {
			return cmap[start:min(start+cmap.u16(start+2), len(cmap))]
		}
	}
	return nil
}

// readGlyphs expands a character map, or returns nil for one that is cut short
// or out of order.
func readGlyphs(cmap table) []uint16 {
	n := cmap.u16(6) &^ 1 // the bytes in each of the four lists
	if n == 0 || len(cmap) < 16+4*n {
		return nil
	}
	glyphs := make([]uint16, 1<<16)
	next := 0
	for i := 0; i < n; i += 2 {
		last, first, delta := cmap.u16(14+i), cmap.u16(16+n+i), cmap.u16(16+2*n+i)
		if first < next && first != 0xFFFF {
			return nil
		}
		next = max(next, last+1)
		at := 16 + 3*n + i
		offset := cmap.u16(at)
		for r := first; r <= last; r++ {
			if offset == 0 {
				glyphs[r] = uint16(r + delta)
			} else if glyph := cmap.u16(at + offset + 2*(r-first)); glyph != 0 {
				glyphs[r] = uint16(glyph + delta)
			}
		}
	}
	return glyphs[:0xFFFF]
}
