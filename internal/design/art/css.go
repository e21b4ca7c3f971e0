package art

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// rule is one selector of a style sheet, with its declarations.
type rule struct {
	// tests are the parts of a selector such as path.logo#mark, all of which an element must pass.
	tests        []string
	specificity  int
	declarations []property
}

var (
	cssComment   = regexp.MustCompile(`(?s)/\*.*?\*/`)
	selectorPart = regexp.MustCompile(`\*|[.#]?[\pL\pN_-]+`)
)

// readSheet adds the rules of a style element, in the order in which they apply.
func (r *reader) readSheet(e *element) {
	r.at = e.at
	for rest := cssComment.ReplaceAllString(string(e.text), ""); rest != ""; {
		var selectors, body string
		selectors, body, rest = cutBlock(rest)
		// What comes before a semicolon is a statement such as @import.
		selectors = strings.TrimSpace(selectors[strings.LastIndexByte(selectors, ';')+1:])
		if body == "" || strings.HasPrefix(selectors, "@") { // fonts, and styles for dark screens
			continue
		}
		declarations := readDeclarations(body)
		for selector := range strings.SplitSeq(selectors, ",") {
			r.addRule(strings.TrimSpace(selector), declarations)
		}
	}
	slices.SortStableFunc(r.rules, func(a, b rule) int { return cmp.Compare(a.specificity, b.specificity) })
}

// cutBlock cuts CSS at its first pair of braces, which may hold others.
func cutBlock(css string) (before, inside, after string) {
	before, css, _ = strings.Cut(css, "{")
	depth := 1
	for i, c := range css {
		switch c {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return before, css[:i], css[i+1:]
			}
		}
	}
	return before, css, ""
}

func (r *reader) addRule(selector string, declarations []property) {
	next := rule{tests: selectorPart.FindAllString(selector, -1), declarations: declarations}
	if selector == "" || strings.Join(next.tests, "") != selector {
		r.fail(diag.Msg("art.unknown-selector", "selector", selector), subsetHint)
		return
	}
	for _, test := range next.tests {
		switch test[0] {
		case '#':
			next.specificity += 1 << 16
		case '.':
			next.specificity += 1 << 8
		case '*':
		default:
			next.specificity++
		}
	}
	r.rules = append(r.rules, next)
}

func readDeclarations(css string) (all []property) {
	for declaration := range strings.SplitSeq(css, ";") {
		if name, value, ok := strings.Cut(declaration, ":"); ok {
			value = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important"))
			// Figma follows each colour with one for wide-gamut screens, which other readers pass over.
			if !strings.HasPrefix(value, "color(") {
				all = append(all, property{strings.ToLower(strings.TrimSpace(name)), value})
			}
		}
	}
	return all
}

// declarations returns the CSS that applies to an element, the strongest last.
func (r *reader) declarations(e *element) (all []property) {
	names := []string{"*", e.name, "#" + e.get("id")}
	for class := range strings.FieldsSeq(e.get("class")) {
		names = append(names, "."+class)
	}
	r.work += len(r.rules) * len(names) / 32 // a test is far quicker than a step of a path
	for _, rule := range r.rules {
		if !slices.ContainsFunc(rule.tests, func(test string) bool { return !slices.Contains(names, test) }) {
			all = append(all, rule.declarations...)
		}
	}
	all = append(all, readDeclarations(e.get("style"))...)
	r.work += len(all)
	return all
}
