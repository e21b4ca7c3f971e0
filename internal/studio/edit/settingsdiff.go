package edit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// compareSettings lists every key in which another pack.yaml differs, under the form's labels.
func (q *packRequest) compareSettings(other []byte) (fields []diff.Field) {
	present, _ := overlay.ReadFile(q.pack.FS, pack.SettingsFile) // one that is missing has no keys
	before, after := flatten(present), flatten(other)
	labels, choices := map[string]diag.Message{}, map[string][]choice{}
	for _, g := range q.settingGroups() {
		for _, s := range g.Settings {
			key := strings.Join(s.keys, ": ")
			labels[key], choices[key] = diag.Msg("studio.setting-in", "group", g.Title, "setting", s.Label), s.Choices
		}
	}
	inWords := func(key, value string) string {
		if i := slices.IndexFunc(choices[key], func(c choice) bool { return c.Value == value }); i >= 0 && value != "" {
			return q.catalog.Word(choices[key][i].Text)
		}
		return value
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(before)), maps.Keys(after))))) {
		label, known := labels[key]
		if code, isTranslation := strings.CutPrefix(key, "translations: "); isTranslation {
			label = diag.Msg("studio.setting-in", "group", diag.Msg("studio.translations"), "setting", web.LanguageName(code))
		} else if !known {
			label = diag.Verbatim(key)
		}
		if before[key] != after[key] {
			fields = append(fields, diff.Field{Name: label, Old: inWords(key, before[key]), New: inWords(key, after[key])})
		}
	}
	return fields
}

// flatten gives a YAML file's values by their keys, as in "brand: logo".
func flatten(data []byte) map[string]string {
	values := map[string]string{}
	var add func(keys []string, n *yamldoc.Node)
	add = func(keys []string, n *yamldoc.Node) {
		for key, value := range n.Pairs() {
			path := append(slices.Clone(keys), key.Text)
			if value.Kind == yamldoc.List {
				values[strings.Join(path, ": ")] = fmt.Sprint(value.Plain())
			} else {
				values[strings.Join(path, ": ")] = value.String()
				add(path, value)
			}
		}
	}
	root, _ := yamldoc.Parse("", data, diag.BadValue) // one that is damaged has no keys
	add(nil, root)
	return values
}
