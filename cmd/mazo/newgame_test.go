package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestTheWorkedExampleBuilds takes its files and its command from the page.
func TestTheWorkedExampleBuilds(t *testing.T) {
	page, err := os.ReadFile("../../docs/new-game.md")
	if err != nil {
		t.Fatal(err)
	}
	script := "exec " + string(regexp.MustCompile("```sh\n(.*\n)").FindSubmatch(page)[1]) + `
! stdout 'warning:|error:'
exists output/hexad/pieces.pdf
grep -count=24 '"group": ?"token"' output/hexad/print.json
unzip output/hexad/bundle.zip bundle
grep -count=6 '"category":' bundle/decks/questions.json
grep -count=1 '"entries":' bundle/decks/questions.json
[!need:pdftotext] stop
exec pdftotext output/hexad/cards.pdf -
stdout '(?s)Gibraltar.*Sancho Panza.*Inca.*Four.*leveret.*bishop'
stdout HX-001
`
	for _, file := range regexp.MustCompile("(?s)\n`(hexad/[^`]+)`:\n\n```\\w+\n(.*?)```").FindAllSubmatch(page, -1) {
		script += "-- " + string(file[1]) + " --\n" + string(file[2])
	}
	name := filepath.Join(t.TempDir(), "hexad.txtar")
	if err := os.WriteFile(name, []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{name}, Condition: need,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"unzip": unzip},
	})
}
