package xlsx

import (
	"bytes"
	"cmp"
	"regexp"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

const maxSharedStrings = 4_000_000

// textInfo is what excelize's plain value leaves out of a shared or inline text.
type textInfo struct {
	// rewritten replaces excelize's value where that would lose meaning: it gives 2³
	// as 23, and drops an emoji that is escaped as a pair of UTF-16 units.
	rewritten *string
	weight    table.Weight
	struck    bool
	empty     bool
	tooLong   bool
}

// scanText reads the current <si> or <is> element, and appends its text to dst.
func scanText(w *xmlwalk.Walker, dst []byte) ([]byte, textInfo) {
	type runStyle struct {
		weight table.Weight
		script table.Script
		struck bool
	}
	info, run, shifted := textInfo{weight: table.AllBold}, runStyle{}, false
	isSet := func() bool { return xmlwalk.Bool(cmp.Or(w.Attrs.Get("val"), "true")) }
	for tag := range w.Tags() {
		switch tag {
		case "r":
			run = runStyle{}
		case "rPr":
			run.weight = table.NotAllBold
		case "b":
			if isSet() {
				run.weight = table.AllBold
			}
		case "strike":
			run.struck = isSet()
		case "vertAlign":
			run.script = scripts[w.Attrs.Get("val")]
		case "rPh": // a reading aid above Japanese text
			w.Skip()
		case "t":
			n := len(dst)
			if dst = w.AppendText(dst); !validXML(dst[n:]) {
				w.FailMalformed() // excelize would give the runs before this one, and no error
			}
			if len(bytes.TrimSpace(dst[n:])) > 0 {
				info.weight, info.struck = info.weight.Add(run.weight), info.struck || run.struck
				dst, shifted = run.script.Shift(dst, n), shifted || run.script != table.Inherit
			}
			dst = dst[:min(len(dst), table.MaxCellBytes+1)]
		}
	}
	info.empty, info.tooLong = len(bytes.TrimSpace(dst)) == 0, len(dst) > table.MaxCellBytes
	if shifted || bytes.Contains(dst, []byte("_xD")) || bytes.Contains(dst, []byte("_xd")) {
		info.rewritten = new(unescapeCodes(string(dst)))
	}
	return dst, info
}

var scripts = map[string]table.Script{"superscript": table.Raised, "subscript": table.Lowered}

// validXML reports whether text has only characters that XML allows.
func validXML(text []byte) bool {
	return utf8.Valid(text) && !bytes.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
	})
}

// scanSharedTexts describes the shared strings, which cells refer to by index.
func scanSharedTexts(a *archive.Archive, part string) (texts []textInfo, err error) {
	err = a.Walk(part, diag.Msg("sheet.subject-texts"), func(w *xmlwalk.Walker) {
		var buf []byte
		for tag := range w.Tags() {
			if tag != "si" {
				continue
			}
			if len(texts) == maxSharedStrings {
				w.Fail(table.TooLarge("sheet.too-many-texts").WithHint("sheet.split-file-hint"))
			}
			var info textInfo
			buf, info = scanText(w, buf[:0])
			texts = append(texts, info)
		}
	})
	return texts, err
}

var escapedCodes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4}_)+`)

// unescapeCodes resolves the _xHHHH_ escapes that stand for UTF-16 units.
func unescapeCodes(s string) string {
	return escapedCodes.ReplaceAllStringFunc(s, func(codes string) string {
		var units []uint16
		for ; codes != ""; codes = codes[len("_xHHHH_"):] {
			unit, _ := strconv.ParseUint(codes[2:6], 16, 16) // the pattern has checked the digits
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
