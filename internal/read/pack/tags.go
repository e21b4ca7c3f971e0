package pack

import (
	"cmp"
	"slices"
	"strings"
)

// Tags returns the words of the entry's tags column, each once. A translation has its original's.
func (e *Entry) Tags() (tags []string) {
	for tag := range strings.FieldsFuncSeq(cmp.Or(e.Original, e).Text("tags"), func(r rune) bool { return strings.ContainsRune(",;\n", r) }) {
		if tag = strings.Join(strings.Fields(tag), " "); tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}
