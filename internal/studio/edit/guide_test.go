package edit

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/locales"
)

var screenshot = flag.Bool("screenshot", false, "write the guide's pictures in docs/images")

// TestTheGuide takes the guide's own sheet as far as its reprint, in both languages.
func TestTheGuide(t *testing.T) {
	t.Parallel()
	for language, name := range map[string]string{"en": "guide.md", "es": "guia.md"} {
		t.Run(language, func(t *testing.T) {
			data, err := os.ReadFile("../../../docs/" + name)
			must(t, err)
			guide := strings.ReplaceAll(string(data), "\r\n", "\n")
			wantButtons(t, guide, language)
			find := func(pattern string) []string { return regexp.MustCompile(pattern).FindStringSubmatch(guide)[1:] }
			e := sitDown(t, language, 1280, 900)
			illustrate := func(name string, height int64) {
				if e.Resize(1280, height); *screenshot {
					e.Wait(`(document.activeElement.blur(), scrollTo(0, 0), true)`)
					e.Screenshot("../../../docs/images/" + name + "-" + language + ".png")
				}
			}
			sheet := find("(?s)`(\\S+\\.csv)`:\n\n```csv\n(.*?)```")
			e.Drop(sheet[0], sheet[1])
			illustrate("import", 1000)
			e.Follow("#confirm")

			mend := find("`(\\w+)` (?:in cell|en la celda) (\\w+)")
			e.sees(".finding .address", mend[1])
			e.Follow("#toolbar button")
			workbook := e.takeOpened()[0]
			typeIn(t, workbook, mend[1], mend[0])
			e.sees(".pack-status", e.catalog.Say("preview.ready"))

			e.goTo("settings")
			logo, err := filepath.Abs("../../../examples/brand/brand/logo.svg")
			must(t, err)
			e.Choose(`[name="brand.logo"]`, logo)
			e.Follow("#save")
			e.goTo("settings")
			illustrate("settings", 860)

			e.goTo("print")
			e.makes("#make")
			e.Follow("#back")
			typeIn(t, workbook, "B5", find("`([^`]*Carmen\\?)`")[0])
			e.sees(".reprint button", e.catalog.Say("studio.reprint-cards", "count", 1))
			illustrate("print", 675)
		})
	}
}

// wantButtons checks that whatever the guide has in bold is on some page.
func wantButtons(t *testing.T, guide, language string) {
	t.Helper()
	var labels string
	for _, area := range []string{"studio", "web"} {
		data, err := locales.FS.ReadFile("messages/" + area + "." + language + ".yaml")
		must(t, err)
		labels += string(data)
	}
	for _, bold := range regexp.MustCompile(`\*\*(.*?)\*\*`).FindAllStringSubmatch(guide, -1) {
		if !strings.Contains(labels, `: "`+bold[1]+`"`) {
			t.Errorf("no page has %q", bold[1])
		}
	}
}

func typeIn(t *testing.T, path, cell, text string) {
	t.Helper()
	book, err := excelize.OpenFile(path)
	must(t, err)
	must(t, book.SetCellStr(book.GetSheetName(book.GetActiveSheetIndex()), cell, text))
	must(t, book.Save())
	must(t, book.Close())
}
