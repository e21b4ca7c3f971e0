package lint

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Policy is what the pack and the command line say about severities.
type Policy struct {
	levels  map[diag.Code]string
	excused map[excuse]bool
	strict  bool
}

// Row identifies a spreadsheet row.
type Row struct {
	File, Sheet string
	Num         int
}

// RowOf returns the row that a place is in.
func RowOf(at diag.Place) Row { return Row{at.File, at.Sheet, at.Row} }

type excuse struct {
	Row
	code diag.Code
}

const off = "off"

// NewPolicy reads a pack's checks and its rows' ignore columns, and returns what
// is wrong with them. Strict raises warnings to errors; locked raises stale-lock.
func NewPolicy(p *pack.Pack, strict, locked bool) (*Policy, []diag.Finding) {
	policy := &Policy{levels: map[diag.Code]string{}, excused: map[excuse]bool{}, strict: strict}
	var findings []diag.Finding
	for _, setting := range p.Settings.Checks {
		switch c := Find(diag.Code(setting.Name)); {
		case c == nil:
			findings = append(findings, unknownCode(setting.At, setting.Name))
		case c.Code.Severity() == diag.Error && !c.Lenient && setting.Value != string(diag.Error):
			findings = append(findings, diag.New(diag.BadValue, setting.At, "%s guards the outputs, and cannot be lowered", c.Code).
				WithHint("remove this setting; --skip-invalid builds without the faulty rows"))
		default:
			policy.levels[c.Code] = setting.Value
		}
	}
	if p.Settings.Complete {
		policy.levels[diag.DeckCount], policy.levels[diag.IncompleteCard] = string(diag.Error), string(diag.Error)
	}
	if locked {
		policy.levels[diag.StaleLock] = string(diag.Error)
	}
	for _, e := range p.Entries {
		findings = append(findings, policy.readIgnore(e)...)
	}
	return policy, findings
}

func (p *Policy) readIgnore(e *pack.Entry) []diag.Finding {
	var findings []diag.Finding
	for _, name := range strings.FieldsFunc(strings.ToLower(e.Text("ignore")), func(r rune) bool { return strings.ContainsRune(",; \n", r) }) {
		switch code, at := diag.Code(name), e.At("ignore"); {
		case Find(code) == nil:
			return append(findings, unknownCode(at, name))
		case code.Severity() == diag.Error && p.levels[code] != string(diag.Warning) && p.levels[code] != off:
			findings = append(findings, diag.New(diag.BadValue, at, "%s is an error, and a row can ignore only warnings", code).
				WithHint("remove it here, and mend the row or mark it as a draft"))
		default:
			p.excused[excuse{RowOf(at), code}] = true
		}
	}
	return findings
}

func unknownCode(at diag.Place, name string) diag.Finding {
	return diag.New(diag.BadValue, at, "there is no check %s", diag.Quote(name)).WithHint("%s", Suggest(name))
}

// Suggest is the hint for a name that is not a finding code.
func Suggest(name string) string {
	var codes []string
	for _, code := range diag.Codes() {
		codes = append(codes, string(code))
	}
	if i := words.Closest(name, codes); i >= 0 {
		return `did you mean "` + codes[i] + `"?`
	}
	return "mazo explain lists the codes"
}

// Apply drops the findings that are off or ignored, and sets the others' severity.
func (p *Policy) Apply(findings []diag.Finding) []diag.Finding {
	kept := findings[:0]
	for _, f := range findings {
		ignores := func(at diag.Place) bool { return p.excused[excuse{RowOf(at), f.Code}] }
		level := p.levels[f.Code]
		if level == off || ignores(f.Place) || slices.ContainsFunc(f.Related, ignores) {
			continue
		}
		if level != "" {
			f.Severity = diag.Severity(level)
		}
		if p.strict {
			f.Severity = diag.Error
		}
		kept = append(kept, f)
	}
	return kept
}
