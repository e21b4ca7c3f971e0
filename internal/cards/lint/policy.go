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
	ignored map[rowCode]bool
	strict  bool
}

// Row identifies a spreadsheet row.
type Row struct {
	File, Sheet string
	Num         int
}

// RowOf returns the row that a place is in.
func RowOf(at diag.Place) Row { return Row{at.File, at.Sheet, at.Row} }

type rowCode struct {
	Row
	code diag.Code
}

const off = "off"

// NewPolicy reads a pack's checks and its rows' ignore columns, and returns what
// is wrong with them. Strict raises warnings to errors; locked raises stale-lock.
func NewPolicy(p *pack.Pack, strict, locked bool) (*Policy, []diag.Finding) {
	policy := &Policy{levels: map[diag.Code]string{}, ignored: map[rowCode]bool{}, strict: strict}
	var findings []diag.Finding
	for _, setting := range p.Settings.Checks {
		switch code := diag.Code(setting.Name); {
		case !code.Known():
			findings = append(findings, unknownCode(setting.At, setting.Name))
		case code.Severity() == diag.Error && !Lenient(code) && setting.Value != string(diag.Error):
			findings = append(findings, diag.New(diag.BadValue, setting.At, "lint.cannot-lower", "code", code).
				WithHint("lint.remove-setting"))
		default:
			policy.levels[code] = setting.Value
		}
	}
	if p.Settings.Complete {
		policy.levels[diag.DeckCount], policy.levels[diag.IncompleteCard] = string(diag.Error), string(diag.Error)
	}
	if locked {
		policy.levels[diag.StaleLock] = string(diag.Error)
	}
	for _, e := range p.Entries {
		// What excuses an original excuses its translation.
		for from := e; from != nil; from = from.Original {
			findings = append(findings, policy.readIgnore(from, e)...)
		}
	}
	return policy, findings
}

// readIgnore reads an entry's ignore column, for itself and for another that shares it.
func (p *Policy) readIgnore(e, sharer *pack.Entry) []diag.Finding {
	var findings []diag.Finding
	for _, name := range strings.FieldsFunc(strings.ToLower(e.Text("ignore")), func(r rune) bool { return strings.ContainsRune(",; \n", r) }) {
		switch code, at := diag.Code(name), e.At("ignore"); {
		case !code.Known():
			return append(findings, unknownCode(at, name))
		case code.Severity() == diag.Error && p.levels[code] != string(diag.Warning) && p.levels[code] != off:
			findings = append(findings, diag.New(diag.BadValue, at, "lint.cannot-ignore", "code", code).
				WithHint("lint.remove-ignore"))
		default:
			p.ignored[rowCode{RowOf(at), code}], p.ignored[rowCode{RowOf(sharer.Main()), code}] = true, true
		}
	}
	return findings
}

func unknownCode(at diag.Place, name string) diag.Finding {
	return diag.Of(diag.BadValue, at, diag.Msg("lint.unknown-code", "name", name), Suggest(name))
}

// Suggest is the hint for a name that is not a finding code.
func Suggest(name string) diag.Message {
	var codes []string
	for _, code := range diag.Codes() {
		codes = append(codes, string(code))
	}
	if i := words.Closest(name, codes); i >= 0 {
		return diag.DidYouMean(codes[i])
	}
	return diag.Msg("lint.see-explain")
}

// Apply drops the findings that are off or ignored, and sets the others' severity.
func (p *Policy) Apply(findings []diag.Finding) []diag.Finding {
	kept := findings[:0]
	for _, f := range findings {
		ignores := func(at diag.Place) bool { return p.ignored[rowCode{RowOf(at), f.Code}] }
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
