package cli

import (
	"io"
	"strings"
	"testing"
)

func TestEveryCommandHasItsHelp(t *testing.T) {
	for _, command := range newApp(language{}, io.Discard, io.Discard).Commands {
		if command.Usage == "" || !strings.Contains(command.Description, "Examples:\n") {
			t.Errorf("locales/help has no summary or no examples for %s", command.Name)
		}
	}
}
