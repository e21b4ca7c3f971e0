package quizapp

import (
	"encoding/csv"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Anki is a text file of notes with a front and a back, and a folder of their pictures.
var Anki = Format{
	Owns:      func(name string) bool { return name == ankiName || strings.HasPrefix(name, ankiMedia) },
	objection: func(*question) *Omission { return nil },
	files:     ankiFiles,
}

const (
	ankiName    = "anki.txt"
	ankiMedia   = "anki-media/"
	ankiHeaders = "#separator:tab\n#html:true\n#notetype:Basic\n#deck column:3\n#tags column:4\n"
)

func ankiFiles(questions []*question) []output.File {
	files := []output.File{{Name: ankiName, Write: func(w io.Writer) error { return writeAnki(w, questions) }}}
	listed := map[string]bool{}
	for _, q := range questions {
		if q.picture == nil || listed[q.Picture] {
			continue
		}
		listed[q.Picture] = true
		files = append(files, output.File{Name: ankiMedia + q.ankiPicture(), Write: func(w io.Writer) error {
			data, err := q.pictureFile()
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		}})
	}
	return files
}

// ankiPicture names the picture by its content, as all of a user's decks share one folder.
func (q *question) ankiPicture() string { return "mazo-" + path.Base(q.Picture) }

func writeAnki(w io.Writer, questions []*question) error {
	if _, err := io.WriteString(w, ankiHeaders); err != nil {
		return err
	}
	var notes [][]string
	for _, q := range questions {
		front := q.ankiFront()
		if rest, ok := strings.CutPrefix(front, "#"); ok { // the line would be a comment
			front = "&#35;" + rest
		}
		notes = append(notes, []string{front, q.ankiBack(), ankiDeck(q.path), ankiTags(q.Tags)})
	}
	out := csv.NewWriter(w)
	out.Comma = '\t'
	return out.WriteAll(notes)
}

func (q *question) ankiFront() string {
	lines := []string{q.html(values.Question, 0)}
	if q.picture != nil {
		lines = append(lines, `<img src="`+q.ankiPicture()+`">`)
	}
	return joinLines(slices.Concat(lines,
		q.list(values.Options, len(q.Options), letter), q.list(values.Items, len(q.Items), letter),
		q.list(values.Left, len(q.Left), figure), q.list(values.Right, len(q.Right), letter))...)
}

func (q *question) ankiBack() string {
	var lines []string
	switch q.Form {
	case bundle.FormChoice:
		lines = []string{letter(*q.Correct) + q.html(values.Options, *q.Correct)}
	case bundle.FormOrder:
		for _, i := range q.Order {
			lines = append(lines, letter(i)+q.html(values.Items, i))
		}
	case bundle.FormMatch:
		for left, right := range q.Pairs {
			lines = append(lines, q.html(values.Left, left)+" = "+q.html(values.Right, right))
		}
	default:
		lines = []string{q.html(values.Answer, 0)}
	}
	return joinLines(append(lines, q.remarks()...)...)
}

// ankiDeck names a subdeck. Two colons inside a name would start another, so a space parts them.
func ankiDeck(path []string) string {
	names := slices.Clone(path)
	for i := range names {
		for strings.Contains(names[i], "::") {
			names[i] = strings.ReplaceAll(names[i], "::", ": :")
		}
	}
	return strings.Join(names, "::")
}

// ankiTags lists tags with spaces between, and so with none inside.
func ankiTags(tags []string) string {
	joined := slices.Clone(tags)
	for i, tag := range tags {
		joined[i] = strings.ReplaceAll(tag, " ", "_")
	}
	return strings.Join(joined, " ")
}
