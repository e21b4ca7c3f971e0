package edit

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// The grid's menus. Each has a hidden twin, with wasPrefix, for the value that it was shown with.
const (
	columnPrefix = "column-" // and a letter
	headerField  = "header"
	wasPrefix    = "was-"
)

// columnMap is the importer's FIELD=COLUMN list, taken apart so that menus can change it.
type columnMap struct {
	fields map[string]string // by column letter
	header string
	rest   []string // such as shape=…, which no menu sets
}

func parseMap(list []string) columnMap {
	m := columnMap{fields: map[string]string{}}
	for _, item := range list {
		field, columns, _ := strings.Cut(item, "=")
		if letters := lettersOf(columns); field == headerField {
			m.header = columns
		} else if letters == nil {
			m.rest = append(m.rest, item)
		} else {
			for _, letter := range letters {
				m.fields[letter] = field
			}
		}
	}
	return m
}

// lettersOf spells out "C-E,G" as an offer writes it. It returns nil for any other text.
func lettersOf(columns string) (letters []string) {
	for span := range strings.SplitSeq(columns, ",") {
		first, last, _ := strings.Cut(span, "-")
		from, err := excelize.ColumnNameToNumber(first)
		to, errLast := excelize.ColumnNameToNumber(cmp.Or(last, first))
		if err != nil || errLast != nil || span != strings.ToUpper(span) {
			return nil
		}
		for col := from; col <= to; col++ {
			letters = append(letters, diag.ColumnName(col))
		}
	}
	return letters
}

func (m columnMap) list() []string {
	list := slices.Clone(m.rest)
	if m.header != "" {
		list = append(list, headerField+"="+m.header)
	}
	for _, letter := range slices.SortedFunc(maps.Keys(m.fields), func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }) {
		list = append(list, m.fields[letter]+"="+letter)
	}
	return list
}

// applyMenus returns an import's query with the grid's changed menus worked into its map.
// The columns whose menus were left alone stay the importer's to decide.
func applyMenus(form url.Values) url.Values {
	query, shown, changed := url.Values{}, map[string]string{}, map[string]string{}
	for name, values := range form {
		if letter, isColumn := strings.CutPrefix(name, columnPrefix); isColumn && values[0] == form.Get(wasPrefix+name) {
			shown[letter] = values[0]
		} else if isColumn {
			changed[letter] = values[0]
		} else if !strings.HasPrefix(name, wasPrefix) && name != "apply" && name != headerField {
			query[name] = values
		}
	}
	m := parseMap(form["map"])
	if len(changed) == 0 && form.Get(headerField) == form.Get(wasPrefix+headerField) {
		return query
	}
	m.header = form.Get(headerField)
	kind := func(field string) string { return strings.Split(field, "-")[0] } // answer-letter is an answer
	for _, field := range changed {
		rivals := maps.Clone(shown)
		maps.DeleteFunc(rivals, func(_, other string) bool { return kind(other) != kind(field) })
		switch {
		case field == "question" || kind(field) == "answer": // there is only one
			maps.DeleteFunc(m.fields, func(letter, _ string) bool { return rivals[letter] != "" })
		case field == "wrong" || field == "option" || field == "flag" || field != "other" && len(rivals) > 1:
			maps.Copy(m.fields, rivals) // naming one of a group would take that use from the rest
		}
	}
	maps.Copy(m.fields, changed)
	maps.DeleteFunc(m.fields, func(_, field string) bool { return field == "" })
	query["map"] = m.list()
	return query
}
