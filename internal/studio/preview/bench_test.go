package preview

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/testing/browsertest"
)

// BenchmarkSave times a save of the full egb box, from the first write until
// Chromium has loaded the changed card in its gallery.
func BenchmarkSave(b *testing.B) {
	dir := starter(b, "egb")
	book := filepath.Join(dir, "questions.xlsx")
	saves := []string{edited(b, book, "Individual", "C2", "What has changed now?"), edited(b, book, "Individual", "C2", "What has changed?")}
	save(b, book, saves[1])
	s, tab := start(b, dir), browsertest.Open(b)
	tab.Go(s.url + "/packs/egb/cards?q=has+changed") // whichever card the row was dealt to
	browsertest.Eval[int](tab, `document.querySelector("[id^=tile-IND] img").onload = () => window.loads++, window.loads = 0`)
	for i := 0; b.Loop(); i++ {
		save(b, book, saves[i%2])
		tab.Wait(fmt.Sprintf("window.loads > %d", i))
	}
}

// BenchmarkPages times the pages of a pack with 50,000 cards, every tenth one faulty.
func BenchmarkPages(b *testing.B) {
	var sheet strings.Builder
	sheet.WriteString("category,question,answer\n")
	for i := range 50_000 {
		answer := fmt.Sprint(i * 7)
		if i%10 == 0 {
			answer = ""
		}
		fmt.Fprintf(&sheet, "Table %d,What is seven times %d?,%s\n", i%20, i, answer)
	}
	s := start(b, filepath.Join(folder(b, "quiz.csv", sheet.String()), "quiz.csv"))
	for _, page := range []struct{ name, path string }{{"overview", "?page=50"}, {"gallery", "cards?page=1000"}, {"search", "cards?q=times+499"}} {
		b.Run(page.name, func(b *testing.B) {
			s.get("/packs/quiz/" + page.path)
			for b.Loop() {
				s.get("/packs/quiz/" + page.path)
			}
		})
	}
}
