package lint

import (
	"html"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var markup = &Check{
	Code:    diag.Markup,
	Summary: "Web page code or struck-through text is left in a cell.",
	Doc: `Text copied from the web may hold entities such as &quot; or tags such as <br>. mazo prints every cell as
plain text, so they would appear on the card. A lone tag in a question about HTML is not reported. Text that is
struck through would be printed without its line.

Replace code with the characters that it stands for; mazo import repairs entities. Delete struck-through text.`,
	entry: func(e *pack.Entry, r report) {
		for v := range printed(e) {
			if !strings.ContainsAny(v.Text, "&<") {
				continue
			}
			if found := entity.FindString(v.Text); found != "" && html.UnescapeString(found) != found {
				r(diag.New(diag.Markup, e.Cell(v), "%s would be printed as it stands", diag.Quote(found)).
					WithHint("replace it with %s", diag.Quote(html.UnescapeString(found))))
			} else if found := tag.FindString(v.Text); found != "" && !aboutHTML.MatchString(e.Content.Question) {
				r(diag.New(diag.Markup, e.Cell(v), "the tag %s would be printed as it stands", diag.Quote(found)).
					WithHint("remove it"))
			}
		}
	},
}

var (
	entity    = regexp.MustCompile(`&([a-zA-Z][a-zA-Z0-9]{1,9}|#[0-9]{2,6}|#[xX][0-9a-fA-F]{2,5});`)
	tag       = regexp.MustCompile(`(?i)</?(a|b|i|u|p|br|em|strong|span|div|font|sub|sup|img|li|ul|script)( [^<>]*=[^<>]*)? ?/?>`)
	aboutHTML = regexp.MustCompile(`(?i)\b(x?html\d?|xml|tags?|etiquetas?)\b`)
)
