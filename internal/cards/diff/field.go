package diff

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// value is a field's name and its text.
type value [2]string

// differences compares two lists of the same fields. Either may be nil.
func differences(before, after []value) []Field {
	var fields []Field
	for i := range max(len(before), len(after)) {
		var f Field
		if before != nil {
			f.Name, f.Old = before[i][0], before[i][1]
		}
		if after != nil {
			f.Name, f.New = after[i][0], after[i][1]
		}
		if f.Old != f.New {
			fields = append(fields, f)
		}
	}
	return fields
}

func settings(b *bundle.Bundle) []value {
	m := b.Manifest
	return []value{{"game", m.Game}, {"title", m.Title}, {"language", m.Language}, {"version", m.Version}, {"credits", m.Credits}}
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
		{"stage", p.Stage}, {"category", p.Category}, {"kind", p.Kind}, {"picture", p.Picture}, {"question", p.Question},
		{"items", join(items)}, {"pairs", join(pairs)}, {"answer", answer}, {"wrong answers", join(wrong)},
		{"reason", p.Reason}, {"incomplete", join(p.Incomplete)}, {"examples", join(p.Examples)}, {"mode", p.Mode},
		{"effect", p.Effect}, {"amount", figure(p.Amount)}, {"copies", figure(p.card.Copies)},
	}
}

func (p placed) shuffle() []value {
	return []value{{"printed order", join(slices.Concat(p.Options, p.Items, p.Right))}}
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
