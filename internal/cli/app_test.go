package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/diag"
)

func TestEveryCommandHasItsHelp(t *testing.T) {
	for _, text := range diag.Catalogs() {
		for _, command := range newApp(language{asked: text}, io.Discard, io.Discard).Commands {
			if command.Usage == "" || !strings.Contains(command.Description, "  mazo "+command.Name) {
				t.Errorf("locales/help/%s has no summary or no examples for %s", text.Language(), command.Name)
			}
		}
	}
}
