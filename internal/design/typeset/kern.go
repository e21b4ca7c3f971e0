package typeset

import "github.com/mazo-cards/mazo/internal/design/scene"

// kern tightens the runs of one line that has been drawn, and keeps it aligned. Lines are
// broken and sized without kerning and never grow by it, so kerning alone cannot make a
// text overflow, nor a card need reprinting.
func kern(runs []scene.Item, align Align) {
	total := kernRuns(runs, true)
	if total > 0 {
		total = kernRuns(runs, false)
	}
	if shift := -total * int(align) / 2; shift != 0 {
		for _, run := range runs {
			run.(*scene.Text).Indent += shift
		}
	}
}

// kernRuns returns by how much the line has grown. Without loosen, pairs only come closer.
func kernRuns(runs []scene.Item, loosen bool) (total int) {
	for _, run := range runs {
		t := run.(*scene.Text)
		t.Indent, t.Kerns = total, t.Kerns[:0]
		last := ' '
		for at, r := range t.Text {
			// Programs that read a PDF's text tell words apart by their spaces.
			if last != ' ' && r != ' ' {
				if by := t.Font.Kern(last, r); by < 0 || by > 0 && loosen {
					t.Kerns, total = append(t.Kerns, scene.Kern{At: int32(at), By: int32(by)}), total+by
				}
			}
			last = r
		}
	}
	return total
}
