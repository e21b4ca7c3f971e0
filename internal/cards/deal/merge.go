package deal

import (
	"slices"
	"strings"
)

// splitConflict returns the two versions of a file in which git has left conflict
// marks, and the number of the first marked line, or 0 if there is none. Each
// version has blank lines in place of the other's, so that line numbers hold.
func splitConflict(text string) (ours, theirs string, firstMark int) {
	var versions [2]strings.Builder
	in, number := [2]bool{true, true}, 0
	for line := range strings.Lines(text) {
		number++
		mark, _, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		next, marked := sidesAfterMark[mark]
		if marked = marked && !strings.Contains(line, "\t"); marked {
			if in = next; firstMark == 0 {
				firstMark = number
			}
		}
		for side := range versions {
			if in[side] && !marked {
				versions[side].WriteString(line)
			} else {
				versions[side].WriteByte('\n')
			}
		}
	}
	return versions[0].String(), versions[1].String(), firstMark
}

// sidesAfterMark says whether the lines after a mark are ours, and whether they are theirs.
var sidesAfterMark = map[string][2]bool{
	"<<<<<<<": {true, false},
	"|||||||": {false, false}, // the version that both started from
	"=======": {false, true},
	">>>>>>>": {true, true},
}

// merge adds what the other side of a conflict knows. An id may then have two
// lines, of which the sheets will match one, and a slot two claims, of which ours wins.
func (l *Lock) merge(theirs *Lock) {
	ours := make(map[Line]bool, len(l.Lines))
	for _, line := range l.Lines {
		ours[line] = true
	}
	for _, line := range theirs.Lines {
		if !ours[line] {
			line.theirs = true
			l.Lines = append(l.Lines, line)
		}
	}
	// Where labels disagree, the first is taken.
	l.Labels = append(l.Labels, theirs.Labels...)
	for _, c := range theirs.Colours {
		if !slices.ContainsFunc(l.Colours, func(own Colour) bool { return own.Number == c.Number }) {
			l.Colours = append(l.Colours, c)
		}
	}
}
