package lint

import (
	"html"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func markup(e *pack.Entry, r report) {
	for v := range printed(e) {
		if !strings.ContainsAny(v.Text, "&<") {
			continue
		}
		if found := entity.FindString(v.Text); found != "" && html.UnescapeString(found) != found {
			r(diag.New(diag.Markup, e.Cell(v), "lint.entity", "text", found).
				WithHint("lint.replace-entity", "text", html.UnescapeString(found)))
		} else if found := tag.FindString(v.Text); found != "" && !aboutHTML.MatchString(e.Content.Question) {
			r(diag.New(diag.Markup, e.Cell(v), "lint.tag", "text", found).
				WithHint("lint.remove-tag"))
		}
	}
}

var (
	entity    = regexp.MustCompile(`&([a-zA-Z][a-zA-Z0-9]{1,9}|#[0-9]{2,6}|#[xX][0-9a-fA-F]{2,5});`)
	tag       = regexp.MustCompile(`(?i)</?(a|b|i|u|p|br|em|strong|span|div|font|sub|sup|img|li|ul|script)( [^<>]*=[^<>]*)? ?/?>`)
	aboutHTML = regexp.MustCompile(`(?i)\b(x?html\d?|xml|tags?|etiquetas?)\b`)
)
