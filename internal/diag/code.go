package diag

import "slices"

// Code names a kind of finding. Users' scripts match on codes, so none is ever
// renamed.
type Code string

// Codes that are errors.
const (
	Unreadable        Code = "unreadable"
	TooLarge          Code = "too-large"
	MissingColumn     Code = "missing-column"
	MissingValue      Code = "missing-value"
	BadValue          Code = "bad-value"
	Duplicate         Code = "duplicate"
	DuplicateID       Code = "duplicate-id"
	RepeatedOption    Code = "repeated-option"
	AnswerNotListed   Code = "answer-not-listed"
	MissingGap        Code = "missing-gap"
	OutOfOrder        Code = "out-of-order"
	ExcelError        Code = "excel-error"
	AmbiguousNumber   Code = "ambiguous-number"
	PictureMissing    Code = "picture-missing"
	Overflow          Code = "overflow"
	MissingGlyph      Code = "missing-glyph"
	UnsupportedScript Code = "unsupported-script"
	BadLock           Code = "bad-lock"
	BadGame           Code = "bad-game"
	BadLayout         Code = "bad-layout"
)

// Codes that are warnings unless a pack says otherwise.
const (
	NearDuplicate     Code = "near-duplicate"
	ConflictingAnswer Code = "conflicting-answer"
	AnswerInQuestion  Code = "answer-in-question"
	ExcelDate         Code = "excel-date"
	GarbledText       Code = "garbled-text"
	Markup            Code = "markup"
	OptionLetter      Code = "option-letter"
	MisspeltColumn    Code = "misspelt-column"
	UnknownSheet      Code = "unknown-sheet"
	UnusedValue       Code = "unused-value"
	RareCategory      Code = "rare-category"
	PictureResolution Code = "picture-resolution"
	IncompleteCard    Code = "incomplete-card"
	DeckCount         Code = "deck-count"
	StaleLock         Code = "stale-lock"
)

var errorCodes = []Code{
	Unreadable, TooLarge, MissingColumn, MissingValue, BadValue, Duplicate, DuplicateID, RepeatedOption,
	AnswerNotListed, MissingGap, OutOfOrder, ExcelError, AmbiguousNumber, PictureMissing, Overflow,
	MissingGlyph, UnsupportedScript, BadLock, BadGame, BadLayout,
}

var warningCodes = []Code{
	NearDuplicate, ConflictingAnswer, AnswerInQuestion, ExcelDate, GarbledText, Markup, OptionLetter, MisspeltColumn,
	UnknownSheet, UnusedValue, RareCategory, PictureResolution, IncompleteCard, DeckCount, StaleLock,
}

// Codes lists every code, errors first.
func Codes() []Code { return slices.Concat(errorCodes, warningCodes) }

// Summary says in one line what the code means.
func (c Code) Summary() Message { return Message{ID: "summary." + string(c)} }

// Doc says why the code matters and what to do, in paragraphs.
func (c Code) Doc() Message { return Message{ID: "doc." + string(c)} }

// Known reports whether the code is one of Codes.
func (c Code) Known() bool { return slices.Contains(errorCodes, c) || slices.Contains(warningCodes, c) }

// Severity returns what the code is when no setting changes it.
func (c Code) Severity() Severity {
	if slices.Contains(warningCodes, c) {
		return Warning
	}
	return Error
}

// PrintOnly reports whether the code concerns paper alone, so that it stops
// printing but not the bundle.
func (c Code) PrintOnly() bool {
	return c == Overflow || c == MissingGlyph || c == UnsupportedScript || c == PictureResolution
}
