package values

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// RuleInWord matches a reference such as ${rule-coin-price} in a layout's word,
// and captures the name.
var RuleInWord = regexp.MustCompile(`\$\{(rule-[^}]*)\}`)

var wordBoundary = regexp.MustCompile(`([a-z0-9])([A-Z])`)

// oneLetterWord finds the "A" of turnsInARow, which is both turns-in-a-row and turns-in-arow.
var oneLetterWord = regexp.MustCompile(`(-[A-Z])([A-Z][a-z])`)

// Figures names each number in a game's rules after its path: coinPrice is
// rule-coin-price. An item of a list is named by its stage, or else by its position from 1.
func Figures(rules json.RawMessage) map[string]string {
	named := map[string]string{}
	var walk func(name string, v any)
	walk = func(name string, v any) {
		switch v := v.(type) {
		case float64:
			named[name] = strconv.FormatFloat(v, 'f', -1, 64)
		case map[string]any:
			for key, inner := range v {
				key = wordBoundary.ReplaceAllString(key, "$1-$2")
				walk(name+"-"+strings.ToLower(key), inner)
				if apart := oneLetterWord.ReplaceAllString(key, "$1-$2"); apart != key {
					walk(name+"-"+strings.ToLower(apart), inner)
				}
			}
		case []any:
			for i, inner := range v {
				object, _ := inner.(map[string]any)
				key, ok := object["stage"].(string)
				if !ok {
					key = strconv.Itoa(i + 1)
				}
				walk(name+"-"+key, inner)
			}
		}
	}
	var all any
	if json.Unmarshal(rules, &all) == nil { // a game may have no rules
		walk("rule", all)
	}
	return named
}

// withFigures fills in the figures that a word cites, and leaves those that the
// rules lack for the layout to report.
func withFigures(word string, figures map[string]string) string {
	return RuleInWord.ReplaceAllStringFunc(word, func(cited string) string {
		return cmp.Or(figures[RuleInWord.FindStringSubmatch(cited)[1]], cited)
	})
}
