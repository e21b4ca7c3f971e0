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
	runs      *runLooks // nil if none is italic, bold or coloured
	// inCellFont is how many bytes come before the first run with a font of its own,
	// or -1 if there is no such run.
	inCellFont int32
	weight     table.Weight
	lines      lines
	empty      bool
	tooLong    bool
}

// lines are what is drawn through or under a text's runs. They share a byte because
// there may be millions of texts.
type lines uint8

const (
	struck              lines = 1 << iota
	partlyUnderlined          // in a cell whose own font is not underlined
	partlyNotUnderlined       // in a cell whose own font is
)

// scanText reads the current <si> or <is> element, and appends its text to dst. It
// also reports whether the text has only characters that XML allows.
func scanText(w *xmlwalk.Walker, dst []byte) ([]byte, textInfo, bool) {
	type runStyle struct {
		weight             table.Weight
		script             table.Script
		font               table.Font
		struck, underlined bool
		italic             bool
		colour             colour
	}
	info, run, rewrite, valid := textInfo{weight: table.AllBold, inCellFont: -1}, runStyle{}, false, true
	var underlines table.Underlines
	var looks runLooks
	firstStyled := 0 // where the first run with a font of its own starts
	isSet := func() bool { return xmlwalk.Bool(cmp.Or(w.Attrs.Get("val"), "true")) }
	for tag := range w.Tags() {
		switch tag {
		case "r":
			run = runStyle{}
		case "rPr":
			if run.weight = table.NotAllBold; info.inCellFont < 0 {
				firstStyled = len(dst)
				// Excelize makes one byte of a CRLF, after which the count would be wrong.
				info.inCellFont, rewrite = int32(len(unescapeCodes(string(dst)))), rewrite || bytes.ContainsAny(dst, "\r_")
			}
		case "rFont":
			run.font = table.FontNamed(w.Attrs.Get("val"))
		case "b":
			if isSet() {
				run.weight = table.AllBold
			}
		case "i":
			run.italic = isSet()
		case "color":
			run.colour = colourOf(w.Attrs)
		case "strike":
			run.struck = isSet()
		case "u":
			run.underlined = w.Attrs.Get("val") != "none"
		case "vertAlign":
			run.script = scripts[w.Attrs.Get("val")]
		case "rPh": // a reading aid above Japanese text
			w.Skip()
		case "t":
			n := len(dst)
			dst = w.AppendText(dst)
			if valid = valid && validXML(dst[n:]); run.font.HasSigns() {
				dst, rewrite = append(dst[:n], run.font.Read(unescapeCodes(string(dst[n:])))...), true
			}
			if len(bytes.TrimSpace(dst[n:])) > 0 {
				if info.weight = info.weight.Add(run.weight); run.struck {
					info.lines |= struck
				}
				dst, rewrite = run.script.Shift(dst, n), rewrite || run.script != table.Inherit
				if run.italic {
					looks.italics = table.AddPhrase(looks.italics, dst, n)
				}
				if run.weight == table.AllBold {
					looks.bolds = table.AddPhrase(looks.bolds, dst, n)
				}
				if run.colour != (colour{}) {
					looks.colours = append(looks.colours, run.colour)
				}
			}
			dst = dst[:min(len(dst), table.MaxCellBytes+1)]
			if run.underlined {
				underlines = underlines.Add(n, len(dst))
			}
		}
	}
	if info.inCellFont >= 0 && len(dst) <= table.MaxCellBytes {
		if underlines.Partial(dst) {
			info.lines |= partlyUnderlined
		}
		if underlines.WithStart(firstStyled).Partial(dst) {
			info.lines |= partlyNotUnderlined
		}
		if filled, ok := underlines.WithGaps(dst); ok {
			dst, rewrite = filled, true
		}
	}
	if looks.italics != nil || looks.bolds != nil || looks.colours != nil {
		info.runs = new(looks)
	}
	info.empty, info.tooLong = len(bytes.TrimSpace(dst)) == 0, len(dst) > table.MaxCellBytes
	if rewrite || bytes.Contains(dst, []byte("_xD")) || bytes.Contains(dst, []byte("_xd")) {
		info.rewritten = new(unescapeCodes(string(dst)))
	}
	return dst, info, valid
}

// underlinesPart reports whether only some words are underlined, in a cell of a style.
func (t textInfo) underlinesPart(cellStyle *style) bool {
	if cellStyle.underlined {
		return t.lines&partlyNotUnderlined != 0
	}
	return t.lines&partlyUnderlined != 0
}

// inFont reads the part of a text that is in its cell's font.
func (t textInfo) inFont(text string, font table.Font) string {
	if n := int(t.inCellFont); n >= 0 && n < len(text) {
		return font.Read(text[:n]) + text[n:]
	}
	return font.Read(text)
}

var scripts = map[string]table.Script{"superscript": table.Raised, "subscript": table.Lowered}

// validXML reports whether text has only characters that XML allows.
func validXML(text []byte) bool {
	return utf8.Valid(text) && !bytes.ContainsFunc(text, func(r rune) bool {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' || r == 0xFFFE || r == 0xFFFF
	})
}

// sharedTexts describes the shared strings, which cells refer to by index.
type sharedTexts struct {
	texts   []textInfo
	invalid bool // excelize refuses them, over a character that XML forbids or a missing namespace
}

// scanSharedTexts reads the shared strings. With keep, each has its text in rewritten.
func scanSharedTexts(a *archive.Archive, part string, keep bool) (shared sharedTexts, err error) {
	err = a.Walk(part, diag.Msg("sheet.subject-texts"), func(w *xmlwalk.Walker) {
		var buf []byte
		for tag := range w.Tags() {
			if tag != "si" {
				shared.invalid = shared.invalid || tag == "sst" && !bytes.Contains(w.Attrs, []byte("spreadsheetml"))
				continue
			}
			if len(shared.texts) == maxSharedStrings {
				w.Fail(table.TooLarge("sheet.too-many-texts").WithHint("sheet.split-file-hint"))
			}
			text, info, valid := scanText(w, buf[:0])
			if buf = text; keep {
				info.rewritten = new(unescapeCodes(string(text)))
			}
			shared.texts, shared.invalid = append(shared.texts, info), shared.invalid || !valid
		}
	})
	return shared, err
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
