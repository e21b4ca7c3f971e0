package translation

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
)

// Mark is what a row's hidden Record remembers of a stale translation. A refresh puts the
// new original beside it, and without this it would pass for a translation of that.
type Mark struct {
	Was string `json:"was"` // the original that was translated
	Sum string `json:"sum"` // of the translation, which shows when it has been revised
}

// Source returns the original that a field's translation was made from.
func (r *Row) Source(field string) string {
	var marks map[string]Mark
	if record := r.Cell(Record).Text; record != "" {
		_ = json.Unmarshal([]byte(record), &marks) // one that was typed over marks nothing
	}
	// The translator settles a mark by revising the translation, or by clearing the to-do.
	mark, toDo := marks[field], r.Cell(ToDo).Text
	if mark == r.Mark(field, mark.Was) && toDo != "" && strings.Contains(toDo, mark.Was) {
		return mark.Was
	}
	return r.Cell(Column{Original, field}).Text
}

// Mark returns the mark of a field whose present translation was made from another original.
func (r *Row) Mark(field, was string) Mark {
	cell := r.Cell(Column{Translated, field})
	return Mark{was, fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(cell.Text)))}
}

// RecordOf returns the text of a Record cell, given its marks by field.
func RecordOf(marks map[string]Mark) string {
	if len(marks) == 0 {
		return ""
	}
	record, _ := json.Marshal(marks) // strings cannot fail
	return string(record)
}
