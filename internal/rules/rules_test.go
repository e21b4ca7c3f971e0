package rules

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryRuleInTheManualHasItsTest(t *testing.T) {
	read := func(pattern string) string {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		var text []byte
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text = append(text, data...)
		}
		return string(text)
	}
	sections := strings.Split(read("../../docs/rules.md"), "\n## ")
	for i, game := range []string{"egb", "erudito"} {
		tests := read(game + "/*_test.go")
		rows := regexp.MustCompile(`(?m)^\| .* \| (.*) \|$`).FindAllStringSubmatch(sections[i+1], -1)
		for _, row := range rows[1:] {
			if !strings.Contains(tests, "func "+strings.Trim(row[1], "`")+"(") {
				t.Errorf("%s has no test for %s", game, row[0])
			}
		}
	}
}
