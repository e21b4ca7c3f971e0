package quizapp

import (
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/values"
)

// escapeHTML keeps an editor's text from being read as markup, in HTML or by the apps
// themselves: Anki plays [sound:…] and hides {{c1::…}}, both typeset \(…\) as maths,
// and Moodle does so with $$…$$.
// Soft hyphens are for a card's narrow lines, and would spoil a search.
var escapeHTML = strings.NewReplacer(
	"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>", "\u00ad", "",
	"[", "&#91;", "{", "&#123;", `\`, `<span>\</span>`, "$$", "$<span>$</span>",
).Replace

// html returns one of the question's texts in its styles. The index is that in a list.
func (q *question) html(field string, index int) string {
	var b strings.Builder
	for _, run := range values.Runs(&q.Entry, field, index) {
		text := escapeHTML(run.Text)
		if run.Italic {
			text = "<i>" + text + "</i>"
		}
		if run.Bold {
			text = "<b>" + text + "</b>"
		}
		b.WriteString(text)
	}
	return b.String()
}

// list returns a line for each text of a list, after its label.
func (q *question) list(field string, length int, label func(i int) string) (lines []string) {
	for i := range length {
		lines = append(lines, label(i)+q.html(field, i))
	}
	return lines
}

func letter(i int) string { return string(rune('A'+i)) + ". " }
func figure(i int) string { return strconv.Itoa(i+1) + ". " }
func bullet(int) string   { return "• " }

// remarks returns the lines that are read once the answer is known. A picture's credit
// is among them, since it may name what the picture shows.
func (q *question) remarks() (lines []string) {
	if q.Reason != "" {
		lines = append(lines, q.html(values.Reason, 0))
	}
	if credit := q.row.PictureCredit(); credit != "" {
		lines = append(lines, "<small>"+escapeHTML(credit)+"</small>")
	}
	return lines
}

func joinLines(lines ...string) string { return strings.Join(lines, "<br>") }
