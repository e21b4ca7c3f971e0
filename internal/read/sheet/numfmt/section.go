package numfmt

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// section is one of the parts, between semicolons, of a number format. Excelize
// is not used for these: it shows 3/2 as 1/2, rounds 1.005 down, and drops the
// unit from General" km".
type section struct {
	test  string // a comparison such as "<=", or ""
	bound float64
	// marks are the signs that stand for digits and the like; any other piece of
	// the code is a space here, and its text is at the same index of texts.
	marks string
	texts []string
}

const markGeneral = "G"

var (
	formatPiece = regexp.MustCompile(`(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|general|e[+-]|.`)
	condition   = regexp.MustCompile(`^\[(<=|>=|<>|<|>|=)(.*)\]$`)
	fraction    = regexp.MustCompile(`(?:([0#?,]+) +)?([0#?]+)/([0#?]+|[1-9][0-9]*)`)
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
			s.test, s.bound, text = test[1], xmlwalk.Float([]byte(test[2])), ""
		case strings.HasPrefix(piece, "[$"):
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
		case len(piece) == 2 && piece[0]|0x20 == 'e':
			mark = "E"
		case strings.Contains("0123456789#?.,%/", piece):
			mark = piece
		}
		s.marks, s.texts = s.marks+mark, append(s.texts, text)
	}
	return sections
}

func (s section) admits(v float64) bool {
	return strings.Contains(s.test, "<") && v < s.bound || strings.Contains(s.test, ">") && v > s.bound ||
		strings.Contains(s.test, "=") && v == s.bound
}

// showNumber writes a value by the section that applies to it.
func showNumber(v float64, sections []section) string {
	i, signed := 0, v < 0
	switch n := len(sections); {
	case sections[0].test != "":
		for i < n-1 && sections[i].test != "" && !sections[i].admits(v) {
			i++
		}
		signed = signed && !strings.ContainsAny(strings.Join(sections[i].texts, ""), "-(")
	case v < 0 && n > 1 && sections[1].marks != markGeneral: // a lone @ is for text
		i, signed = 1, false
	case v == 0 && n > 2:
		i = 2
	}
	text := Squeeze(sections[i].show(math.Abs(v)))
	if signed && strings.ContainsAny(text, "123456789") {
		return "-" + text
	}
	return text
}

func (s section) show(v float64) string {
	out := append([]string(nil), s.texts...)
	for range strings.Count(s.marks, "%") {
		v = Round15(v * 100)
	}
	if math.IsInf(v, 0) {
		return ""
	}
	if at := strings.Index(s.marks, markGeneral); at >= 0 {
		out[at] = General(v)
	} else if at := fraction.FindStringSubmatchIndex(s.marks); at != nil {
		clear(out[at[0]:at[1]])
		out[at[0]] = showFraction(v, at[2] >= 0, s.marks[at[6]:at[7]])
	} else {
		s.fillDigits(out, v)
	}
	return strings.Join(out, "")
}

func showFraction(v float64, mixed bool, denominator string) string {
	whole := 0.0
	if mixed {
		whole = math.Floor(v)
	}
	rest := v - whole
	under := float64(xmlwalk.Count([]byte(denominator), 0))
	if under == 0 {
		miss := func(d float64) float64 { return math.Abs(rest - math.Round(rest*d)/d) }
		under = 1
		for d := 2.0; d < math.Pow10(min(len(denominator), 3)); d++ {
			if miss(d) < miss(under)-1e-12 {
				under = d
			}
		}
	}
	over := math.Round(rest * under)
	switch text := General(over) + "/" + General(under); {
	case mixed && (over == 0 || over == under):
		return General(whole + over/under)
	case whole > 0:
		return General(whole) + " " + text
	default:
		return text
	}
}

const placeholders = "0#?"

// fillDigits puts the value's digits in place of the section's placeholders.
func (s section) fillDigits(out []string, v float64) {
	mantissa, power, scientific := strings.Cut(s.marks, "E")
	whole, decimals, _ := strings.Cut(mantissa, ".")
	places := func(marks string) int {
		return strings.Count(marks, "0") + strings.Count(marks, "#") + strings.Count(marks, "?")
	}
	// A comma between placeholders groups thousands; one after them divides.
	first, last := strings.IndexAny(whole, placeholders), strings.LastIndexAny(whole, placeholders)
	grouped := first >= 0 && strings.Contains(whole[first:last], ",")
	for i := range mantissa {
		if mantissa[i] == ',' && i > 0 && strings.IndexByte(placeholders+",", mantissa[i-1]) >= 0 {
			out[i] = ""
			if i > last && !strings.ContainsAny(mantissa[i:], placeholders) {
				v /= 1000
			}
		}
	}
	if scientific {
		exp := 0
		if v != 0 {
			step := float64(max(1, places(whole)))
			exp = int(math.Floor(math.Floor(math.Log10(v)+1e-12)/step) * step)
			v /= math.Pow10(max(exp, -300))
		}
		if len(strings.TrimLeft(roundTo(v, places(decimals)), "0")) > max(1, places(whole))+places(decimals) {
			v, exp = v/10, exp+1 // 9.999 has rounded to 10.00
		}
		clear(out[len(mantissa) : len(mantissa)+1+strings.LastIndexAny(power, placeholders)+1])
		digits := strconv.Itoa(max(exp, -exp))
		sign := strings.TrimSuffix(s.texts[len(mantissa)][1:], "-")
		if exp < 0 {
			sign = "-"
		}
		out[len(mantissa)] = "E" + sign + strings.Repeat("0", max(0, places(power)-len(digits))) + digits
	}
	digits := roundTo(v, places(decimals))
	cut := len(digits) - places(decimals)
	fillWhole(out, whole, strings.TrimLeft(digits[:cut], "0"), grouped, len(whole) < len(mantissa))
	after := strings.TrimRight(digits[cut:], "0")
	for i := range len(decimals) {
		if strings.IndexByte(placeholders, decimals[i]) >= 0 {
			n := min(1, len(after))
			out[len(whole)+1+i], after = padding(after[:n], decimals[i]), after[n:]
		}
	}
}

func fillWhole(out []string, marks, digits string, grouped, pointFollows bool) {
	first, written := strings.IndexAny(marks, placeholders), 0
	if first < 0 && pointFollows {
		out[len(marks)] = digits + "."
	}
	for i := len(marks) - 1; i >= first && first >= 0; i-- {
		if strings.IndexByte(placeholders, marks[i]) < 0 {
			continue
		}
		cut := max(0, len(digits)-1)
		if i == first {
			cut = 0 // the first placeholder takes all that is left
		}
		piece := padding(digits[cut:], marks[i])
		digits, out[i] = digits[:cut], ""
		for j := len(piece) - 1; j >= 0; j-- {
			if grouped && written > 0 && written%3 == 0 {
				out[i] = "," + out[i]
			}
			out[i] = piece[j:j+1] + out[i]
			written++
		}
	}
}

func padding(digits string, mark byte) string {
	if digits == "" && mark == '0' {
		return "0"
	}
	return digits
}

// roundTo returns the digits of v to a number of decimals, without the point. It
// rounds the decimal value half up, as spreadsheets do.
func roundTo(v float64, decimals int) string {
	whole, rest, _ := strings.Cut(strconv.FormatFloat(Round15(v), 'f', -1, 64), ".")
	rest += strings.Repeat("0", decimals+1)
	digits := []byte("0" + whole + rest[:decimals])
	for i, carry := len(digits)-1, rest[decimals] >= '5'; carry; i-- {
		carry = digits[i] == '9'
		digits[i] = '0' + (digits[i]-'0'+1)%10
	}
	return string(digits)
}
