package diag

import "slices"

// Code names a kind of finding. Users' scripts match on codes, so none is ever
// renamed.
type Code string

// Codes that are errors.
var (
	Unreadable         = declare(Error, "unreadable")
	TooLarge           = declare(Error, "too-large")
	MissingColumn      = declare(Error, "missing-column")
	MissingValue       = declare(Error, "missing-value")
	BadValue           = declare(Error, "bad-value")
	Duplicate          = declare(Error, "duplicate")
	InBaseBox          = declare(Error, "in-base-box")
	DuplicateID        = declare(Error, "duplicate-id")
	CardConflict       = declare(Error, "card-conflict")
	RepeatedOption     = declare(Error, "repeated-option")
	AnswerNotListed    = declare(Error, "answer-not-listed")
	OptionPosition     = declare(Error, "option-position")
	MissingGap         = declare(Error, "missing-gap")
	OutOfOrder         = declare(Error, "out-of-order")
	ExcelError         = declare(Error, "excel-error")
	AmbiguousNumber    = declare(Error, "ambiguous-number")
	PictureMissing     = declare(Error, "picture-missing")
	Overflow           = declare(Error, "overflow")
	MissingGlyph       = declare(Error, "missing-glyph")
	UnsupportedScript  = declare(Error, "unsupported-script")
	BadLock            = declare(Error, "bad-lock")
	BadGame            = declare(Error, "bad-game")
	BadLayout          = declare(Error, "bad-layout")
	BadLanguage        = declare(Error, "bad-language")
	MissingTranslation = declare(Error, "missing-translation")
)

// Codes that are warnings unless a pack says otherwise.
var (
	NearDuplicate     = declare(Warning, "near-duplicate")
	ConflictingAnswer = declare(Warning, "conflicting-answer")
	AnswerInQuestion  = declare(Warning, "answer-in-question")
	ExcelDate         = declare(Warning, "excel-date")
	DecimalMark       = declare(Warning, "decimal-mark")
	GarbledText       = declare(Warning, "garbled-text")
	Markup            = declare(Warning, "markup")
	OptionLetter      = declare(Warning, "option-letter")
	MisspeltColumn    = declare(Warning, "misspelt-column")
	UnknownSheet      = declare(Warning, "unknown-sheet")
	UnusedValue       = declare(Warning, "unused-value")
	RareCategory      = declare(Warning, "rare-category")
	PictureResolution = declare(Warning, "picture-resolution")
	LowContrast       = declare(Warning, "low-contrast")
	UnusedBrand       = declare(Warning, "unused-brand")
	IncompleteCard    = declare(Warning, "incomplete-card")
	DeckCount         = declare(Warning, "deck-count")
	StaleLock         = declare(Warning, "stale-lock")
	StaleTranslation  = declare(Warning, "stale-translation")
	UnusedTranslation = declare(Warning, "unused-translation")
)

var (
	codes      []Code
	severities = map[Code]Severity{}
)

func declare(severity Severity, code Code) Code {
	codes, severities[code] = append(codes, code), severity
	return code
}

// Codes lists every code, errors first.
func Codes() []Code { return slices.Clip(codes) }

// Summary says in one line what the code means.
func (c Code) Summary() Message { return Message{ID: "codes." + string(c)} }

// Doc says why the code matters and what to do, in paragraphs.
func (c Code) Doc() Message { return Message{ID: "codes." + string(c) + "-doc"} }

// Known reports whether the code is one of Codes.
func (c Code) Known() bool { return severities[c] != "" }

// Severity returns what the code is when no setting changes it.
func (c Code) Severity() Severity { return severities[c] }

// PrintOnly reports whether the code concerns paper alone, so that it stops
// printing but not the bundle.
func (c Code) PrintOnly() bool {
	return c == Overflow || c == MissingGlyph || c == UnsupportedScript || c == PictureResolution || c == LowContrast
}
