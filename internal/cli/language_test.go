package cli

import (
	"io"
	"runtime"
	"strings"
	"testing"
)

func TestTheLanguageIsAskedForAnywhere(t *testing.T) {
	t.Setenv("LC_ALL", "es_MX.UTF-8") // which a pipe does not follow
	for _, c := range []struct{ variable, line, want string }{
		{"", "explain a b", "explain takes one code"},
		{"", "--lang es explain a b", "un solo código"},
		{"", "explain a --lang=ES b", "un solo código"},
		{"", "explain a b --lang es_AR.UTF-8", "un solo código"},
		{"", "explain -- --lang es", "explain takes one code"},
		{"es", "explain a b", "un solo código"},
		{"es", "explain a b --lang en", "explain takes one code"},
		{"fr", "explain a b --lang es", "un solo código"},
		{"fr", "explain", `MAZO_LANG takes en or es, not "fr"`},
		{"", "explain --lang fr", `--lang takes en or es, not "fr"`},
		{"", "explain --lang", `--lang takes en or es, not ""`},
		{"es", "explain --lang fr", "--lang admite «en» o «es», no «fr»"},
	} {
		t.Setenv("MAZO_LANG", c.variable)
		var stderr strings.Builder
		if code := Run(strings.Fields("mazo "+c.line), io.Discard, &stderr); code != exitFailed || !strings.Contains(stderr.String(), c.want) {
			t.Errorf("MAZO_LANG=%s mazo %s: exit %d, %q", c.variable, c.line, code, &stderr)
		}
	}
}

func TestATerminalGetsTheFirstOfTheSystemsLanguagesThatMazoSpeaks(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only here does the environment set the system's language")
	}
	t.Setenv("MAZO_LANG", "")
	for _, c := range []struct{ all, preferred, want string }{
		{"es_MX.UTF-8", "", "es"}, {"ca_ES.UTF-8", "ca:es:en", "es"}, {"es_ES", "en:es", "en"}, {"fr_FR", "", "en"}, {"C", "es", "en"},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LANGUAGE", c.preferred)
		l, _, err := chooseLanguage(nil, true)
		if err != nil || l.system.Language() != c.want || l.forPrograms().Language() != "en" {
			t.Errorf("%+v gives %s to a terminal and %s to programs, %v", c, l.system.Language(), l.forPrograms().Language(), err)
		}
	}
}
