package quizapp

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// GIFT is Moodle's text format for a question bank.
var GIFT = Format{
	Owns:      func(name string) bool { return name == giftName },
	objection: giftObjection,
	files: func(questions []*question) []output.File {
		return []output.File{{Name: giftName, Write: func(w io.Writer) error { return writeGIFT(w, questions) }}}
	},
}

const (
	giftName = "questions.gift"
	// longestMatch is how many characters Moodle's database holds for the right side of a pair.
	longestMatch = 255
)

var (
	escapeGIFT = strings.NewReplacer(`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`).Replace
	// A category's line takes no escapes but these, and one slash would start a subcategory.
	escapeCategory = strings.NewReplacer(`\`, `\\`, "/", "//", "<", "&lt;", ">", "&gt;").Replace
	// The right side of a pair goes in a drop-down list, which shows entities but no tags.
	escapeMatch = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace
	// A typed answer is not HTML, so nothing can hide these in it: the arrow makes the
	// question a matching one, and the parser uses &&058; and the like for its own ends.
	unescapable = regexp.MustCompile(`->|&&\d{3}`)
	gap         = regexp.MustCompile(`_{3,}`)
)

func giftObjection(q *question) *Omission {
	if typed := q.Form == bundle.FormOpen || q.Form == bundle.FormCompletion; typed && unescapable.MatchString(q.Answer) {
		return &Omission{q.cellOf(q.Answer), diag.Msg("export.gift-reserved", "text", unescapable.FindString(q.Answer))}
	}
	for _, text := range q.Right {
		if length := len([]rune(escapeMatch(text))); length > longestMatch {
			return &Omission{q.cellOf(text), diag.Msg("export.too-long", "length", length, "app", "Moodle", "most", longestMatch)}
		}
	}
	return nil
}

func writeGIFT(w io.Writer, questions []*question) error {
	questions = slices.Clone(questions)
	slices.SortStableFunc(questions, func(a, b *question) int { return slices.Compare(a.path, b.path) })
	for i, q := range questions {
		text, err := q.gift()
		if err != nil {
			return err
		}
		if i == 0 || !slices.Equal(q.path, questions[i-1].path) {
			text = giftCategory(q.path) + "\n\n" + text
		}
		if _, err := io.WriteString(w, text+"\n\n"); err != nil {
			return err
		}
	}
	return nil
}

func giftCategory(path []string) string {
	var names []string
	for _, name := range path {
		// A space keeps a slash at the end of a name apart from the one between names.
		if name = escapeCategory(name); strings.HasPrefix(name, "/") || strings.HasSuffix(name, "/") {
			name = " " + name + " "
		}
		names = append(names, name)
	}
	return "$CATEGORY: " + strings.Join(names, "/")
}

// gift returns the whole question: a comment with its id and tags, its name, its text and its answers.
func (q *question) gift() (string, error) {
	inBrackets := strings.NewReplacer("]", `\]`).Replace
	comment := "// [id:" + inBrackets(q.ID) + "]"
	for _, tag := range q.Tags {
		comment += " [tag:" + inBrackets(tag) + "]"
	}
	stem, answers, feedback := q.giftParts()
	if q.picture != nil {
		// GIFT has no attachments, so the picture goes in the text.
		data, err := q.pictureFile()
		if err != nil {
			return "", err
		}
		const image = `<img src="data:%s;base64,%s" alt="" style="max-width:100%%">`
		stem = joinLines(stem, fmt.Sprintf(image, http.DetectContentType(data), base64.StdEncoding.EncodeToString(data)))
	}
	if feedback = append(feedback, q.remarks()...); feedback != nil {
		answers = append(answers, "####"+escapeGIFT(joinLines(feedback...)))
	}
	return fmt.Sprintf("%s\n::%s::[html]%s {\n\t%s\n}", comment, escapeGIFT(q.number), escapeGIFT(stem), strings.Join(answers, "\n\t")), nil
}

// giftParts returns the question's text and its general feedback in HTML, and its answers in GIFT.
func (q *question) giftParts() (stem string, answers, feedback []string) {
	stem = q.html(values.Question, 0)
	pair := func(left, right string) string {
		return "=" + giftHTML(left) + " -> " + escapeGIFT(escapeMatch(oneLine(right)))
	}
	switch q.Form {
	case bundle.FormChoice:
		for i := range q.Options {
			mark := "~"
			if i == *q.Correct {
				mark = "="
			}
			answers = append(answers, mark+giftHTML(q.html(values.Options, i)))
		}
	case bundle.FormMatch:
		for left, right := range q.Pairs {
			answers = append(answers, pair(q.html(values.Left, left), q.Right[right]))
		}
	case bundle.FormOrder:
		for i := range q.Items {
			answers = append(answers, pair(q.html(values.Items, i), strconv.Itoa(slices.Index(q.Order, i)+1)))
		}
	case bundle.FormNumber:
		if q.Unit != "" {
			stem += " (" + escapeHTML(q.Unit) + ")"
		}
		answers = []string{"#" + strconv.FormatFloat(*q.Value, 'f', -1, 64)}
	case bundle.FormCommon:
		// The answer can be put in many ways, so it is an essay for a teacher to mark.
		stem = joinLines(append([]string{stem}, q.list(values.Items, len(q.Items), bullet)...)...)
		feedback = []string{q.html(values.Answer, 0)}
	case bundle.FormCompletion:
		// Moodle puts the box for the answer in a gap of five.
		if len(gap.FindAllString(stem, 2)) == 1 {
			stem = gap.ReplaceAllString(stem, "_____")
		}
		fallthrough
	default:
		answers = []string{"=" + giftTyped(q.Answer)}
	}
	return stem, answers, feedback
}

// giftHTML returns an option. One that starts as a weight does, such as %50%, names its format first.
func giftHTML(html string) string {
	if strings.HasPrefix(html, "%") {
		return "[html]" + escapeGIFT(html)
	}
	return escapeGIFT(html)
}

// giftTyped returns an answer that is typed in, where Moodle takes a bare asterisk for any text.
func giftTyped(answer string) string {
	text := escapeGIFT(strings.ReplaceAll(oneLine(answer), "*", `\*`))
	if strings.HasPrefix(text, "%") || strings.HasPrefix(text, "[") {
		return "[plain]" + text
	}
	return text
}
