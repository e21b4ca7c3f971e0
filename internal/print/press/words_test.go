package press

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

// A misspelt key would print as nothing.
func TestTheSourceAndTheLanguageFilesHaveTheSameKeys(t *testing.T) {
	words := locale.Find(locale.Default).Words
	unused := maps.Clone(words)
	files, _ := filepath.Glob("*.go") // the pattern is well formed
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`"(print-[a-z-]+)"`).FindAllStringSubmatch(string(source), -1) {
			if delete(unused, match[1]); words[match[1]] == "" {
				t.Errorf("%s uses %s, which has no words", file, match[1])
			}
		}
	}
	for key := range unused {
		if strings.HasPrefix(key, "print-") {
			t.Errorf("nothing uses %s", key)
		}
	}
}
