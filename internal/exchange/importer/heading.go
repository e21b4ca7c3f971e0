package importer

import (
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// role is what a column is to the importer.
type role uint8

const (
	unknown  role = iota
	own           // the editor's own, carried over as it is
	question      // the question's text
	answer        // says which answer is right, in one of several ways
	option        // one of the choices, or a list of them; the right one may be among them
	wrong         // a wrong answer, or a list of them
	flag          // says whether one option is right
	field         // any other column of the deck
)

// heading is what a header's words say about its column.
type heading struct {
	role    role
	field   string    // for the role of that name
	ordinal int       // 1 for "Option A" or "Option 1"; noOrdinal if there is none
	senses  sense     // of all its words
	hint    *keyStyle // how an answer column says that it is to be read
}

const noOrdinal = -1

func (h heading) has(s sense) bool { return h.senses&s != 0 }

// bare reports whether the header is only a letter or a number, such as "A" or "2",
// which a row of data could hold too.
func (h heading) bare() bool { return h.senses&^(filler|truthWord) == 0 }

var (
	bracketedNote = regexp.MustCompile(`\([^)]*\)?|\[[^\]]*\]?`)
	instruction   = regexp.MustCompile(`(?s)(\n|/|\s[-–—]\s|[:,]\s).*`)
	camelCase     = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	leadingZeros  = regexp.MustCompile(`^0+(\d)$`)
	tokens        = regexp.MustCompile(`[Nn]\.?[°º]|#|№|\pL+|\d+`)
	// byNumberNote is how quiz sites' templates ask for an option's number.
	byNumberNote = regexp.MustCompile(`(?i)#|\b(number|n[uú]mero|num[eé]ro|nummer|choose at least one)\b|\b1 ?(-|–|to|,) ?[2-6]\b|1.based|\b(from|desde|des de) (el )?1\b`)
	byIndexNote  = regexp.MustCompile(`(?i)\b0 ?(-|–|to|,) ?[1-5]\b|(0|zero).(based|indexed)|\b(from|desde|des de) (el )?0\b`)
	byLetterNote = regexp.MustCompile(`\b[Aa] ?(-|–|to|,|/) ?[B-Fb-f]\b`)
)

// readHeading matches whole words, never parts of them: "incorrect answer" is not
// "correct answer", and "Question #" is not the question.
func readHeading(header string) heading {
	const longest = 200
	h := heading{ordinal: noOrdinal}
	if len(header) > longest {
		return h
	}
	plain := bracketedNote.ReplaceAllString(header, " ")
	if strings.TrimSpace(plain) == "" {
		plain = header
	}
	for _, text := range []string{header, plain, instruction.ReplaceAllString(plain, "")} {
		if h = readWords(text); h.role != unknown && h.role != own {
			break
		}
	}
	if h.role == answer {
		switch {
		case byIndexNote.MatchString(header):
			h.hint = byIndex
		case byLetterNote.MatchString(header), some(headerWords(header), func(word string) bool { return means(word, letterWord) }):
			h.hint = byLetter
		case byNumberNote.MatchString(header):
			h.hint = byNumber
		}
	}
	return h
}

func headerWords(text string) []string {
	return tokens.FindAllString(camelCase.ReplaceAllString(text, "$1 $2"), -1)
}

func readWords(text string) heading {
	h := heading{ordinal: noOrdinal}
	parts := headerWords(text)
	for _, part := range parts {
		if part == "#" || strings.ContainsAny(part, "°º№") {
			h.senses |= numberWord
			continue
		}
		s, ordinal := wordSense(words.Fold(leadingZeros.ReplaceAllString(part, "$1")))
		switch {
		case ordinal == noOrdinal:
		case h.ordinal == noOrdinal:
			h.ordinal = ordinal
		case strings.EqualFold(parts[0], "a") && len(parts) == 2: // "A2" is the second answer
			h.ordinal, s = ordinal, answerWord
		default:
			s = unknownWord
		}
		h.senses |= s
	}
	if len(parts) > 0 {
		h.role, h.field = h.classify()
	}
	return h
}

func (h heading) classify() (role, string) {
	const quiz = questionWord | answerWord | optionWord | rightWord | wrongWord
	numbered := h.ordinal != noOrdinal
	switch {
	case h.has(otherWord), h.has(sourceWord) && h.has(unknownWord|pictureWord|numberWord|answerWord|optionWord):
		return own, ""
	case h.has(unknownWord):
		return unknown, ""
	case h.has(sourceWord):
		return field, "source"
	case h.has(pictureWord) && (numbered || h.has(quiz&^questionWord)):
		return own, ""
	case h.has(pictureWord):
		return field, "picture"
	case h.has(categoryWord) && !h.has(numberWord|indexWord):
		return field, "category"
	case h.has(difficultyWord):
		return field, "difficulty"
	case h.has(pointsWord) && numbered, h.has(rightWord) && numbered:
		return flag, ""
	case h.has(pointsWord | categoryWord):
		return own, ""
	case h.has(wrongWord), h.has(falseWord) && (numbered || h.has(answerWord|optionWord)):
		return wrong, ""
	case h.has(rightWord), h.has(trueWord) && h.has(answerWord|optionWord):
		return answer, ""
	case h.has(answerWord|optionWord) && numbered:
		return option, ""
	case h.has(answerWord):
		return answer, ""
	case h.has(numberWord | indexWord):
		return own, ""
	case h.has(optionWord):
		return option, ""
	case h.has(questionWord):
		return question, ""
	case numbered && !h.has(truthWord):
		return option, ""
	}
	return unknown, ""
}

// headingIn reads a header, preferring the names of the deck's own columns.
func headingIn(deck *game.Deck, header string) heading {
	h := readHeading(header)
	c := deck.ColumnNamed(header)
	switch {
	case c == nil, h.role == own && c.Field == "question": // "Question #" folds to "question"
	case c.Field == "question":
		if h.role != question {
			h = heading{role: question, ordinal: noOrdinal, senses: questionWord | vague}
		}
	case c.Field == "answer":
		h.role = answer
	case c.Family == "wrong":
		h.role = wrong
	default:
		h.role, h.field = field, c.Field
	}
	if h.role == field && deck.Column(h.field) == nil {
		h.role = own
	}
	return h
}
