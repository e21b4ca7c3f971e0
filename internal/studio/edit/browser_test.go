package edit

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/testing/browsertest"
	"github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/testing/spanishtest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// editor is someone at the studio, with one language and one size of window.
type editor struct {
	*browsertest.Tab
	*studio
	t       *testing.T
	catalog *diag.Catalog
	desk    string // the folder of their own files
	screens int
}

func sitDown(t *testing.T, language string, width, height int64) *editor {
	t.Helper()
	c, _ := diag.CatalogFor(language)
	e := &editor{Tab: browsertest.Open(t), studio: start(t), t: t, catalog: c.InStudio(), desk: t.TempDir()}
	e.Resize(width, height)
	e.Speak(language)
	e.Agree()
	e.Go(e.url + "/?key=" + testKey)
	return e
}

// command matches what belongs in a terminal, and a message that was left as its id.
var command = regexp.MustCompile(`\bmazo (lock|import|translate|init|build|bundle|validate|serve|explain|export|print)\b|\s--[a-z]|\b[a-z]+\.[a-z-]+ \[`)

// look holds the page to what every page must be. With MAZO_SCREENS set to a folder, it saves a picture there.
func (e *editor) look(name string) {
	e.t.Helper()
	for _, barrier := range e.Barriers() {
		e.t.Errorf("%s: %s", name, barrier)
	}
	if over := browsertest.Eval[int](e.Tab, `document.documentElement.scrollWidth - document.documentElement.clientWidth`); over > 0 {
		e.t.Errorf("%s is %d px wider than its window", name, over)
	}
	text := e.Text("body")
	if found := command.FindString(text); found != "" {
		e.t.Errorf("%s names %q", name, found)
	}
	if e.catalog.Language() == "es" {
		// Files and folders keep their names.
		text = regexp.MustCompile(`\S*[/.]\w\S*|\b[a-z]+-[a-z-]+\b`).ReplaceAllString(strings.ReplaceAll(text, "\n", " ; "), ";")
		if english := spanishtest.EnglishIn(text, "English El Erudito Tabletop Simulator The Game Crafter copyright "+e.dir); english != nil {
			e.t.Errorf("%s has English: %q", name, english)
		}
	}
	if e.screens++; os.Getenv("MAZO_SCREENS") != "" {
		picture, err := chromedp.Run(e.Context, chromedp.FullScreenshot(100))
		must(e.t, err)
		write(e.t, filepath.Join(os.Getenv("MAZO_SCREENS"), filepath.Base(e.t.Name()), fmt.Sprintf("%02d-%s.png", e.screens, name)), string(picture))
	}
}

// sees waits until a part of the page says a text.
func (e *editor) sees(selector, text string) {
	e.t.Helper()
	e.Wait(fmt.Sprintf(`document.querySelector(%q)?.innerText.includes(%q)`, selector, text))
}

func (e *editor) goTo(section string) {
	e.t.Helper()
	e.Follow(`.bar nav a[href$="/` + section + `"]`)
}

// makes presses a button that starts a job, and waits for its files.
func (e *editor) makes(button string) {
	e.t.Helper()
	e.Follow(button)
	e.Wait(`document.readyState === "complete" && document.querySelector("#run, #problem")`)
	if problem := e.Text("#problem"); problem != "" {
		e.t.Fatal(e.Text("main"))
	}
}

// ownSheet could count its options from 1 or from 0, and its sixth row points past them.
const ownSheet = `Pregunta;Opción A;Opción B;Opción C;Opción D;Correcta;Zona;Imagen
¿Qué río pasa por Zaragoza?;Ebro;Tajo;Duero;Miño;1;Ríos;
¿Qué río pasa por Toledo?;Segura;Tajo;Júcar;Turia;2;Ríos;
¿Qué río pasa por Zamora?;Sil;Genil;Duero;Ter;3;Ríos;
¿En qué isla está el Teide?;Tenerife;Menorca;Ibiza;La Palma;1;Montes;teide.png
¿En qué sierra está el Mulhacén?;Gredos;Sierra Nevada;Cazorla;Aralar;2;Montes;
¿Qué río pasa por Sevilla?;Genil;Guadiana;Odiel;Tinto;9;Ríos;
¿En qué cordillera está el Aneto?;Ibérica;Bética;Pirineos;Cantábrica;3;Montes;
¿Qué río pasa por Murcia?;Nalón;Segura;Eo;Navia;2;Ríos;
¿En qué provincia está el Moncayo?;Zaragoza;Lugo;Cádiz;Huelva;1;Montes;
¿Qué río pasa por Bilbao?;Arga;Oria;Nervión;Deva;3;Ríos;
¿En qué isla está el Puig Major?;Mallorca;Cabrera;Formentera;Tabarca;1;Montes;
¿Qué río pasa por Valladolid?;Jarama;Pisuerga;Tormes;Cinca;2;Ríos;
`

func TestAnEditorsDay(t *testing.T) {
	t.Parallel()
	for i, c := range []struct {
		language      string
		width, height int64
	}{{"es", 360, 740}, {"en", 1280, 800}, {"es", 1280, 800}, {"en", 360, 740}} {
		t.Run(fmt.Sprint(c.language, "-", c.width), func(t *testing.T) {
			if testing.Short() && i > 0 {
				t.Skip("one day is enough to find a race")
			}
			t.Parallel()
			e := sitDown(t, c.language, c.width, c.height)
			e.importOwnSheet()
			e.mendAndAddPicture()
			e.brandIt()
			e.printAndReprint()
			e.sendToShopAndApps()
			e.translateAndExpand()
			e.tryASample()
			e.startEmptyAndQuit()
		})
	}
}

func (e *editor) importOwnSheet() {
	e.look("welcome")
	e.Drop("España.csv", ownSheet)
	e.sees("#doubt", e.catalog.Say("studio.which-reading"))
	e.look("import-rivals")
	e.sees(".rivals", "Ebro")
	e.Follow(`.rivals a[href*="answer-number"]`)
	e.sees("#held-back", "7")
	cards := browsertest.Eval[string](e.Tab, `document.querySelector("#first-cards img").src`)
	e.Fill(`select[name="column-G"]`, "category")
	e.Wait(fmt.Sprintf(`document.querySelector("#first-cards img").src !== %q && document.activeElement.name === "column-G"`, cards))
	e.Fill(`input[name="title"]`, "Geografía")
	e.look("import")
	if packs, _ := filepath.Glob(filepath.Join(e.dir, "*", "pack.yaml")); packs != nil {
		e.t.Errorf("%s was written before the import was confirmed", packs)
	}
	e.Follow("#confirm")
	e.sees("h1", "Geografía")
	e.look("overview")
	e.Follow("#toolbar button")
	e.wantOpened("Geografía/España.xlsx")
}

// edited returns the path of a copy of the pack's workbook, in which the row with a question has another answer.
func (e *editor) edited(question, answer string) string {
	e.t.Helper()
	book, err := excelize.OpenFile(e.Download("#books .items a.button"))
	must(e.t, err)
	tab := book.GetSheetName(0)
	cells, err := book.SearchSheet(tab, question)
	must(e.t, err)
	column, row, err := excelize.CellNameToCoordinates(cells[0])
	must(e.t, err)
	must(e.t, book.SetCellStr(tab, diag.ColumnName(column+1)+fmt.Sprint(row), answer))
	path := filepath.Join(e.desk, "devuelto.xlsx")
	must(e.t, book.SaveAs(path))
	return path
}

func (e *editor) mendAndAddPicture() {
	e.goTo("files")
	e.look("files")
	var picture bytes.Buffer
	must(e.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 900, 600))))
	e.Send(`#pictures input`, write(e.t, filepath.Join(e.desk, "teide.png"), picture.String()))
	e.sees("#notice", e.catalog.Say("studio.pictures-added", "count", 1))
	e.Send(`#books .items input`, e.edited("¿Qué río pasa por Sevilla?", "Guadalquivir"))
	e.sees(".changed", "Guadalquivir")
	e.look("differences")
	e.Follow("#accept")
	e.sees("#kept", "España.xlsx")
	e.Follow(".bar-pack")
	e.sees(".pack-status", e.catalog.Say("preview.ready"))
}

func (e *editor) brandIt() {
	settings := filepath.Join(e.dir, "Geografía", "pack.yaml")
	write(e.t, settings, "# Para el club\n"+e.read("Geografía/pack.yaml"))
	e.goTo("settings")
	live := func(change func()) {
		e.t.Helper()
		before := browsertest.Eval[string](e.Tab, `document.querySelector("#live-cards").innerHTML`)
		change()
		e.Wait(fmt.Sprintf(`document.querySelector("#live-cards").innerHTML !== %q`, before))
	}
	e.Fill(`[name="title"]`, "Ríos y montes")
	live(func() { e.Fill(`[name="colour.Ríos"]`, "#0b5394") })
	logo, err := filepath.Abs("../../../examples/brand/brand/logo.svg")
	must(e.t, err)
	live(func() { e.Choose(`[name="brand.logo"]`, logo) })
	e.Click("#font summary")
	live(func() {
		e.Choose(`[name="brand.font.regular"]`, write(e.t, filepath.Join(e.desk, "Letra.ttf"), string(goregular.TTF)))
	})
	e.look("settings")
	if strings.Contains(e.read("Geografía/pack.yaml"), "brand") {
		e.t.Error("the settings were written before they were saved")
	}
	e.Follow("#save")
	e.sees("#notice", e.catalog.Say("studio.settings-saved"))
	const want = "# Para el club\ngame: trivia\ntitle: Ríos y montes\nlanguage: es\nversion: 1.0.0\ncredits: \"\"\n" +
		"brand:\n  logo: brand/logo.svg\n  colours:\n    Ríos: \"#0b5394\"\n  font:\n    regular: brand/font-regular.ttf\n"
	if got := e.read("Geografía/pack.yaml"); got != want {
		e.t.Errorf("pack.yaml is\n%s\nwant\n%s", got, want)
	}
}

func (e *editor) printedText(link string) string {
	return string(rendertest.Run(e.t, "pdftotext", e.Download(link), "-"))
}

func (e *editor) printAndReprint() {
	e.goTo("print")
	e.look("print-home")
	e.Fill(`[name="paper"]`, "letter")
	e.makes("#make")
	e.look("run")
	if text := e.printedText(`a[href$="cards.pdf"]`); strings.Count(text, "Q-0") < 12 || !strings.Contains(text, "Guadalquivir") {
		e.t.Errorf("the cards say:\n%s", text)
	}
	e.goTo("files")
	e.Send(`#books .items input`, e.edited("¿Qué río pasa por Toledo?", "El río Tajo"))
	e.Follow("#accept")
	e.goTo("print")
	e.sees(".reprint button", e.catalog.Say("studio.reprint-cards", "count", 1))
	e.look("print-reprint")
	e.makes(".reprint button")
	if text := e.printedText(`a[href$="cards.pdf"]`); !strings.Contains(text, "El río Tajo") || strings.Contains(text, "Zaragoza") {
		e.t.Errorf("the reprint says:\n%s", text)
	}
	e.Follow("#back")
	e.Wait(`document.querySelector(".up-to-date") && document.querySelector("[name=paper]").value === "letter"`)

	e.goTo("files")
	e.Follow("#kept a.button")
	e.sees(".changed del", "El río Tajo")
	e.Follow("#accept")
	e.goTo("print")
	e.sees(".reprint button", e.catalog.Say("studio.reprint-cards", "count", 1))
}

func (e *editor) sendToShopAndApps() {
	e.Follow("#way-shop")
	e.Choose(`[name="profile"]`, rendertest.Profile(e.t, "default_cmyk"))
	e.look("print-shop")
	e.makes("#make")
	e.look("run-shop")
	if file := e.Download(`a[href$="shop/questions.pdf"]`); !bytes.Contains(rendertest.Run(e.t, "pdfinfo", "-custom", file), []byte("PDF/X-1a")) {
		e.t.Errorf("%s is not PDF/X", file)
	}
	e.Follow("#back")
	e.Follow("#way-app")
	e.look("print-app")
	e.makes("#make")
	e.sees("#files", "bundle.zip")
	e.Follow("#back")
	e.Follow("#way-app")
	e.makes(`button[value="kahoot"]`)
	e.sees("#notes", "Kahoot") // takes no pictures
	e.Follow("#back")
	e.Follow("#way-proof")
	e.look("print-proof")
	e.makes("#make")
	if text := e.printedText(`a[href$="proof.pdf"]`); !strings.Contains(text, "Pisuerga") {
		e.t.Errorf("the proof says:\n%s", text)
	}
}

func (e *editor) translateAndExpand() {
	e.goTo("files")
	e.Fill("#translate select", "ca")
	e.Follow("#translate button")
	e.sees("#translation-ca", "Català")
	e.Follow(`#translation-ca button[name="language"]`)
	e.Follow("#cards-ca")
	e.sees("#cards", e.catalog.Word(diag.MissingTranslation.Summary()))
	e.look("translated-cards")
	e.Follow(".tile .caption a")
	e.sees("main header", "Català")
	e.look("translated-card")
	e.Follow("main header a")
	e.Fill(`[name="translation"]`, "")
	e.Wait(`!document.querySelector("#cards .chip.error")`)
	e.goTo("files")
	e.Follow("#redeal")
	e.sees("#notice", e.catalog.Say("studio.redealt"))
	e.look("files-later")
	e.Fill("#expand input", "Más ríos")
	e.Follow("#expand button")
	e.sees("h1", "Más ríos")
	if settings := e.read("Más ríos/pack.yaml"); !strings.Contains(settings, "extends: [base/bundle.zip]") || strings.Contains(settings, "translations") {
		e.t.Errorf("the expansion has the settings\n%s", settings)
	}
	e.look("expansion")
}

func (e *editor) tryASample() {
	e.Follow(".brand")
	e.Follow(`#sample button[value="erudito"]`)
	e.goTo("cards")
	e.look("cards")
	e.Follow(".tile .caption a")
	e.look("card")
	e.goTo("pieces")
	e.look("pieces")
	e.goTo("pacing")
	e.Fill(`[name="games"]`, "1000000")
	e.Follow("#simulate button")
	e.Wait(`document.querySelector("progress")?.value > 0`)
	e.Follow("#cancel")
	e.sees("#job", e.catalog.Say("studio.cancelled"))
	e.look("cancelled")
	e.Follow("#back")
	e.Fill(`[name="games"]`, "1000")
	e.Follow("#simulate button")
	e.Wait(`document.readyState === "complete" && document.querySelectorAll("#charts figure").length === 4`)
	e.look("pacing")
	e.goTo("play/")
	e.look("table-setup")
	e.Follow(`button[name="start"]`)
	e.look("table")
	e.Follow(`#tools [name="language"]`)
	if got := browsertest.Eval[string](e.Tab, `document.documentElement.lang`); got == e.catalog.Language() {
		e.t.Errorf("the page is still in %s", got)
	}
	e.Follow(`#tools [name="language"]`)
}

func (e *editor) startEmptyAndQuit() {
	e.Follow(".brand")
	e.Fill(`#empty [name="title"]`, "Recreo")
	e.Fill(`#empty [name="game"]`, "egb")
	e.Follow("#empty button")
	e.look("empty")
	e.Follow(".brand")
	e.look("home")
	e.Follow("#quit")
	e.look("goodbye")
	<-e.stopped
}

func TestALibreOfficeSaveIsFollowed(t *testing.T) {
	t.Parallel()
	soffice := testtool.Need(t, "soffice")
	e := sitDown(t, "en", 1280, 800)
	e.Follow(`#sample button[value="trivia"]`)
	e.goTo("print")
	e.makes("#make")
	e.Follow("#back")
	books, err := fs.Glob(os.DirFS(e.dir), "*/*.xlsx")
	must(t, err)

	// A macro opens the workbook, types in a cell and saves, as the editor would.
	profile := filepath.Join(e.desk, "profile")
	office := func(args ...string) {
		args = append([]string{"-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(profile), "/"), "--headless"}, args...)
		if said, err := exec.CommandContext(t.Context(), soffice, args...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	office("--terminate_after_init")
	write(t, filepath.Join(profile, "user/basic/Standard/Module1.xba"), `<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">
Sub Edit
  book = StarDesktop.loadComponentFromURL(ConvertToURL("`+filepath.Join(e.dir, books[0])+`"), "_blank", 0, Array())
  cell = book.Sheets(0).getCellByPosition(0, 1)
  cell.String = "Quick: " + cell.String
  book.store()
  book.close(True)
End Sub
</script:module>`)
	office("macro:///Standard.Module1.Edit")
	e.sees(".reprint button", "Reprint the card that changed")
	e.makes(".reprint button")
	if text := e.printedText(`a[href$="cards.pdf"]`); !strings.Contains(text, "Quick:") {
		t.Errorf("the reprint says:\n%s", text)
	}
}
