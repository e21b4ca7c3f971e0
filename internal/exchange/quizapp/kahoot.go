package quizapp

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"unicode/utf16"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// Kahoot is the spreadsheet that Kahoot imports, which holds only multiple choice in plain text.
var Kahoot = Format{
	Owns:      regexp.MustCompile(`^kahoot(-\d+)?\.xlsx$`).MatchString,
	objection: kahootObjection,
	files:     kahootFiles,
}

// Kahoot's template comes with limits of 120 and 75 characters, or with these, which suit both.
const (
	longestQuestion = 95
	longestOption   = 60
	mostOptions     = 4
	mostQuestions   = 100 // in one file
	secondsToAnswer = 30
	kahootHeaderRow = 8
)

// kahootColumns are those of the template, which is in English for every user.
var kahootColumns = []workbook.UploadColumn{
	{Width: 6},
	{Header: "Question - max 95 characters", Width: 56},
	{Header: "Answer 1 - max 60 characters", Width: 28},
	{Header: "Answer 2 - max 60 characters", Width: 28},
	{Header: "Answer 3 - max 60 characters", Width: 28},
	{Header: "Answer 4 - max 60 characters", Width: 28},
	{Header: "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs", Width: 30},
	{Header: "Correct answer(s) - choose at least one", Width: 24},
}

func kahootObjection(q *question) *Omission {
	switch {
	case q.Form != bundle.FormChoice:
		return &Omission{q.row.Main(), diag.Msg("export.kahoot-not-choice")}
	case q.picture != nil:
		return &Omission{q.row.At("picture"), diag.Msg("export.kahoot-picture")}
	case len(q.Options) > mostOptions:
		return &Omission{q.row.Cell(q.row.Options()[mostOptions]), diag.Msg("export.kahoot-options", "most", mostOptions)}
	}
	for i, text := range append([]string{q.Question}, q.Options...) {
		most := longestOption
		if i == 0 {
			most = longestQuestion
		}
		// A browser counts an emoji as two characters.
		if length := len(utf16.Encode([]rune(oneLine(text)))); length > most {
			return &Omission{q.cellOf(text), diag.Msg("export.too-long", "length", length, "app", "Kahoot", "most", most)}
		}
	}
	return nil
}

func kahootFiles(questions []*question) (files []output.File) {
	for part := range slices.Chunk(questions, mostQuestions) {
		name := "kahoot.xlsx"
		if len(questions) > mostQuestions {
			name = "kahoot-" + strconv.Itoa(len(files)+1) + ".xlsx"
		}
		files = append(files, output.File{Name: name, Write: func(w io.Writer) error { return writeKahoot(w, part) }})
	}
	return files
}

func writeKahoot(w io.Writer, questions []*question) error {
	sheet := workbook.Upload{Title: questions[0].path[0], HeaderRow: kahootHeaderRow, Columns: kahootColumns}
	for i, q := range questions {
		options := make([]any, mostOptions)
		for j, option := range q.Options {
			options[j] = oneLine(option)
		}
		sheet.Rows = append(sheet.Rows, slices.Concat([]any{i + 1, oneLine(q.Question)}, options, []any{secondsToAnswer, *q.Correct + 1}))
	}
	return sheet.Write(w)
}
