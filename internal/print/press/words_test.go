package press

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

// A misspelt key would print as nothing.
func TestTheSourceAndTheLanguageFilesHaveTheSameKeys(t *testing.T) {
	english := locale.Find(locale.Default)
	unused := english.Keys("print.")
	files, _ := filepath.Glob("*.go") // the pattern is well formed
	for _, file := range append(files, "../../build/packaging.go") {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(`"((?:margin|assembly|map|calibration|shop|inks|packing)\.[a-z-]+)"`).FindAllStringSubmatch(string(source), -1) {
			key := "print." + match[1]
			if !english.Has(key) && filepath.Ext(key) != ".pdf" {
				t.Errorf("%s uses %s, which has no words", file, key)
			}
			unused = slices.DeleteFunc(unused, func(k string) bool { return k == key })
		}
	}
	if len(unused) > 0 {
		t.Errorf("nothing uses %v", unused)
	}
}
