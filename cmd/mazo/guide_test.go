package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/cli"
)

// guideStep matches, in the guide, a file to save, an edit to make in Excel, a
// transcript, or a file to copy.
var guideStep = regexp.MustCompile("(?s)<!-- save (\\S+) -->\n```\\w*\n(.*?)```|<!-- type (\\S+) (\\w+) ([^\n]*) -->|```console\n(.*?)```|<!-- copy (\\S+) (\\S+) -->")

func TestGuide(t *testing.T) { followGuide(t, "commands.md", "en", "quiz") }

func TestGuideInSpanish(t *testing.T) { followGuide(t, "comandos.md", "es", "juego") }

// followGuide takes a guide's steps, and holds its transcripts to what mazo prints.
func followGuide(t *testing.T, name, language, pack string) {
	t.Setenv("MAZO_LANG", language)
	path, err := filepath.Abs("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	moveCache(t.Setenv, t.TempDir())
	followed := guideStep.ReplaceAllStringFunc(strings.ReplaceAll(string(page), "\r\n", "\n"), func(step string) string {
		switch parts := guideStep.FindStringSubmatch(step); {
		case parts[1] != "":
			err = os.WriteFile(parts[1], []byte(parts[2]), 0o666)
		case parts[3] != "":
			err = typeInCell(parts[3], parts[4], parts[5])
		case parts[7] != "":
			var data []byte
			if data, err = os.ReadFile(parts[7]); err == nil {
				err = os.WriteFile(parts[8], data, 0o666)
			}
		default:
			step = "```console\n" + replay(t, parts[6]) + "```"
		}
		if err != nil {
			t.Fatal(err)
		}
		return step
	})
	current(t, path, followed)
	if _, err := os.Stat(filepath.Join("output", pack, "cards.pdf")); err != nil {
		t.Errorf("the guide does not end in printed cards: %v", err)
	}
}

func replay(t *testing.T, transcript string) string {
	t.Helper()
	var out strings.Builder
	for line := range strings.Lines(transcript) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			out.WriteString(line)
			if cli.Run(strings.Fields(command), &out, &out) > 1 {
				t.Fatalf("%s failed:\n%s", command, out.String())
			}
		}
	}
	return out.String()
}

func typeInCell(file, cell, text string) error {
	book, err := excelize.OpenFile(file)
	if err != nil {
		return err
	}
	defer func() { _ = book.Close() }()
	if err := book.SetCellStr(book.GetSheetName(0), cell, text); err != nil {
		return err
	}
	return book.Save()
}
