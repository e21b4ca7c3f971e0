package numfmt

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/number"
)

// section is one of the parts, between semicolons, of a number format.
type section struct {
	code    string
	forText bool   // it has an @
	test    string // a comparison such as "<=", or ""
	bound   float64
	// texts has the text of each piece of the code, and marks has one byte for each:
	// the piece itself if it is a sign such as 0, # or %, or else a space. So 0.0" km"
	// has the marks "0.0 ".
	texts []string
	marks string
}

const (
	markGeneral  = "G"
	placeholders = "0#?"
)

var (
	formatPiece = regexp.MustCompile(`(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|general|e[+-]|.`)
	condition   = regexp.MustCompile(`^\[(<=|>=|<>|<|>|=)(.*)\]$`)
	// ordinary matches the marks of the number, currency, accounting and percentage
	// formats in Excel's menus, and captures those of the digits.
	ordinary = regexp.MustCompile(`^ *((?:#,##)?0+(?:\.(0+))?)[ %]*$`)
)

func parseSections(code string) []section {
	sections := []section{{}}
	for _, piece := range formatPiece.FindAllString(code, -1) {
		s, mark, text := &sections[len(sections)-1], " ", piece
		switch test := condition.FindStringSubmatch(piece); {
		case piece == ";":
			sections = append(sections, section{})
			continue
		case test != nil:
			s.test, text = test[1], ""
			s.bound, _ = table.ParseNumber(test[2])
		case strings.HasPrefix(piece, "[$"): // a currency, as in [$€-C0A]
			text, _, _ = strings.Cut(piece[2:len(piece)-1], "-")
		case piece[0] == '[' || piece[0] == '*': // a colour, or filling
			text = ""
		case piece[0] == '_':
			text = " "
		case piece[0] == '"':
			text = strings.Trim(piece, `"`)
		case piece[0] == '\\':
			text = piece[1:]
		case piece == "@" || strings.EqualFold(piece, "general"):
			mark = markGeneral
		case strings.EqualFold(piece, "e+") || strings.EqualFold(piece, "e-"):
			mark = "E"
		case strings.Contains("0123456789#?.,%/", piece):
			mark = piece
		}
		s.code, s.forText = s.code+piece, s.forText || piece == "@"
		s.marks, s.texts = s.marks+mark, append(s.texts, text)
	}
	return sections
}

func (s section) appliesTo(v float64) bool {
	return strings.Contains(s.test, "<") && v < s.bound || strings.Contains(s.test, ">") && v > s.bound ||
		strings.Contains(s.test, "=") && v == s.bound
}

// aroundText returns what the section shows before, between and after its @ signs.
// It is nil if that is nothing, or if the section would hide the text.
func (s section) aroundText() []string {
	around := []string{""}
	for i, text := range s.texts {
		if s.marks[i:i+1] == markGeneral {
			around = append(around, "")
		} else {
			around[len(around)-1] += text
		}
	}
	if len(around) == 1 || strings.TrimSpace(strings.Join(around, "")) == "" {
		return nil
	}
	return around
}

// sectionFor returns the index of the section that shows a value. The choice is not
// left to excelize, which passes over conditions and the section for zero.
func sectionFor(v float64, sections []section) (i int) {
	switch n := len(sections); {
	case sections[0].test != "":
		for i < n-1 && sections[i].test != "" && !sections[i].appliesTo(v) {
			i++
		}
	case v < 0 && n > 1:
		return 1
	case v == 0 && n > 2:
		return 2
	}
	return i
}

// number writes a value, or returns "" if its format hides it.
func (f *Formatter) number(v float64, sections []section, style number.Style) string {
	text := CollapseSpaces(f.unsigned(math.Abs(v), sections[sectionFor(v, sections)], style))
	if v < 0 && len(sections) == 1 && sections[0].test == "" && strings.ContainsAny(text, "123456789") {
		return "-" + text // any brackets or dashes are there for positive numbers too
	}
	return WithSign(v, text)
}

func (f *Formatter) unsigned(v float64, s section, style number.Style) string {
	for range strings.Count(s.marks, "%") {
		v = Round15(v * 100)
	}
	if math.IsInf(v, 0) {
		return ""
	}
	out := slices.Clone(s.texts)
	at := ordinary.FindStringSubmatchIndex(s.marks)
	// Past 15 digits, excelize shows the noise of binary fractions.
	if at == nil || max(v, 1) >= math.Pow10(15-(at[5]-at[4])) {
		s.fillUnusual(out, v, style)
	} else {
		// It also rounds 1.005 to 1.00, so it is given a value that is already rounded.
		rounded, _ := table.ParseNumber(roundTo(v, at[5]-at[4]))
		clear(out[at[2]:at[3]])
		out[at[2]] = style.Restyle(f.withExcelize(rounded, s.marks[at[2]:at[3]]))
	}
	return strings.Join(out, "")
}

// roundTo writes v with a number of decimals. It rounds the decimal value half up,
// as spreadsheets do.
func roundTo(v float64, decimals int) string {
	exact, _ := new(big.Rat).SetString(strconv.FormatFloat(v, 'e', 14, 64))
	return exact.FloatString(decimals)
}
