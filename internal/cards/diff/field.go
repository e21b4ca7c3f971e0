package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// value is a field's name and its text.
type value struct {
	name diag.Message
	text string
}

var questionField = diag.Msg("diff.question")

// differences compares two lists of the same fields. Either may be nil.
func differences(before, after []value) []Field {
	var fields []Field
	for i := range max(len(before), len(after)) {
		var f Field
		if before != nil {
			f.Name, f.Old = before[i].name, before[i].text
		}
		if after != nil {
			f.Name, f.New = after[i].name, after[i].text
		}
		if f.Old != f.New {
			fields = append(fields, f)
		}
	}
	return fields
}

func settings(b *bundle.Bundle) []value {
	m := b.Manifest
	return []value{
		{diag.Msg("diff.game"), m.Game},
		{diag.Msg("diff.title"), m.Title},
		{diag.Msg("diff.language"), m.Language},
		{diag.Msg("diff.version"), m.Version},
		{diag.Msg("diff.credits"), m.Credits},
	}
}

// content gives an entry's fields as the editor typed them, with the shuffle undone.
func (p placed) content() []value {
	answer, items := p.Answer, p.Items
	if form.Of(p.Form).Answer == form.Key {
		answer = "" // the key to the shuffle
	}
	if p.Order != nil {
		items = pick(p.Items, p.Order)
	}
	var wrong []string
	for i, option := range p.Options {
		if p.Correct == nil || i != *p.Correct {
			wrong = append(wrong, option)
		}
	}
	slices.Sort(wrong)
	pairs := pick(p.Right, p.Pairs)
	for i := range min(len(pairs), len(p.Left)) {
		pairs[i] = p.Left[i] + " = " + pairs[i]
	}
	return []value{
		{diag.Msg("diff.stage"), p.spelling.of("stage", p.Stage)},
		{diag.Msg("diff.category"), p.spelling.of("category", p.Category)},
		{diag.Msg("diff.kind"), p.spelling.of("kind", p.Kind)},
		{diag.Msg("diff.picture"), p.Picture},
		{questionField, p.Question},
		{diag.Msg("diff.items"), join(items)},
		{diag.Msg("diff.pairs"), join(pairs)},
		{diag.Msg("diff.answer"), answer},
		{diag.Msg("diff.wrong-answers"), join(wrong)},
		{diag.Msg("diff.reason"), p.Reason},
		{diag.Msg("diff.incomplete"), join(p.Incomplete)},
		{diag.Msg("diff.examples"), join(p.Examples)},
		{diag.Msg("diff.italics"), p.styled(func(s bundle.Style) bool { return s.Italic })},
		{diag.Msg("diff.bold"), p.styled(func(s bundle.Style) bool { return s.Bold })},
		{diag.Msg("diff.hyphens"), p.styled(func(s bundle.Style) bool { return s.Hyphen })},
		{diag.Msg("diff.mode"), p.spelling.of("mode", p.Mode)},
		{diag.Msg("diff.effect"), p.spelling.of("effect", p.Effect)},
		{diag.Msg("diff.amount"), figure(p.Amount)},
		{diag.Msg("diff.copies"), figure(p.card.Copies)},
	}
}

// styled lists the stretches of text that have a style. A soft hyphen is shown between its neighbours.
func (p placed) styled(has func(bundle.Style) bool) string {
	fields := map[string][]string{
		"question": {p.Question}, "answer": {p.Answer}, "reason": {p.Reason}, "options": p.Options, "items": p.Items,
		"left": p.Left, "right": p.Right, "incomplete": p.Incomplete, "examples": p.Examples,
	}
	var stretches []string
	for _, s := range p.Styles {
		if texts := fields[s.Field]; has(s) && texts != nil {
			text := []rune(texts[s.Index])
			if stretch := string(text[s.From:s.To]); s.Hyphen {
				stretches = append(stretches, string(text[max(s.From-3, 0):s.From])+"-"+string(text[s.From:min(s.From+3, len(text))]))
			} else {
				stretches = append(stretches, stretch)
			}
		}
	}
	slices.Sort(stretches)
	return join(slices.Compact(stretches))
}

func (p placed) shuffle() []value {
	return []value{{diag.Msg("diff.printed-order"), join(slices.Concat(p.Options, p.Items, p.Right))}}
}

func pick(texts []string, indexes []int) []string {
	var picked []string
	for _, i := range indexes {
		if i >= 0 && i < len(texts) {
			picked = append(picked, texts[i])
		}
	}
	return picked
}

func join(texts []string) string { return strings.Join(texts, " | ") }

func figure(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
