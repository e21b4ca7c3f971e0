package typeset

import (
	"slices"
	"sort"
)

// improveBreaks moves line breaks for the look of each paragraph. It never changes the
// number of lines, so what fitted still fits.
func (s *Setter) improveBreaks() {
	rest := s.lines
	for _, p := range s.paragraphs {
		n := sort.Search(len(rest), func(i int) bool { return rest[i].from >= p.endAtom })
		lines := rest[:n]
		rest = rest[n:]
		switch {
		case n < 2:
		case p.style.Align == Middle || slices.ContainsFunc(s.spans[p.firstSpan:p.endSpan], func(s Span) bool { return s.Whole }):
			s.balance(lines)
		default:
			s.joinLoneWord(&lines[n-2], &lines[n-1])
		}
	}
}

// balance evens out a paragraph's lines. It finds the least width that takes no
// more of them and splits no word or item.
func (s *Setter) balance(lines []line) {
	end := lines[len(lines)-1].to
	room := sort.Search(lines[0].size.units(s.w), func(room int) bool {
		from := lines[0].from
		for i := 0; i < len(lines) && from < end; i++ {
			s.wide = -1
			if from = s.breakLine(from, room); s.wide >= 0 || s.atoms[from-1].after == weakBreak || s.atoms[from-1].hyphen > 0 {
				return false
			}
		}
		return from == end
	})
	for i, from := 0, lines[0].from; i < len(lines); i++ {
		lines[i].from, lines[i].to = from, s.breakLine(from, room)
		from = lines[i].to
	}
}

// joinLoneWord brings a word down to a last line that has only one, unless that
// would make it the longer line of the two.
func (s *Setter) joinLoneWord(above, last *line) {
	isFree := func(a atom) bool { return a.after == freeBreak && a.hyphen == 0 }
	if !isFree(s.atoms[above.to-1]) || slices.ContainsFunc(s.atoms[last.from:last.to], isFree) {
		return
	}
	at := above.to - 1
	for at > above.from && !isFree(s.atoms[at-1]) {
		at--
	}
	if at > above.from && s.width(at, last.to) <= s.width(above.from, at) {
		above.to, last.from = at, at
	}
}
