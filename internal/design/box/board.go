package box

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// The two types of space that mean the same on every board.
const (
	startType = "start"
	endType   = "end"
)

type boardFile struct {
	Size     [2]float64          `json:"size"`
	Loop     bool                `json:"loop"`
	Types    map[string][]string `json:"types"`
	Spaces   []spaceSpec         `json:"spaces"`
	Passages []bundle.Passage    `json:"passages"`
}

type spaceSpec struct {
	bundle.Space
	At *[2]float64 `json:"at"`
}

func (f boardFile) board(d *document, game bundle.Game) *bundle.Board {
	stages := ids(game.Stages)
	for i := range f.Spaces {
		f.checkSpace(d, i, stages, ids(game.Categories))
	}
	// A misspelt space would otherwise be reported again as a fault in the route.
	if d.findings == nil {
		f.checkStart(d)
		f.checkStages(d, stages)
	}
	f.checkPassages(d)
	f.checkPositions(d)
	if d.findings != nil {
		return nil
	}
	spaces := f.placeSpaces()
	checkOverlaps(d, spaces)
	if d.findings != nil {
		return nil
	}
	return &bundle.Board{Width: f.Size[0], Height: f.Size[1], Loop: f.Loop, Spaces: spaces, Passages: f.Passages}
}

func ids(labels []bundle.Label) []string {
	list := make([]string, len(labels))
	for i, label := range labels {
		list[i] = label.ID
	}
	return list
}

func (f boardFile) checkSpace(d *document, i int, stages, categories []string) {
	s := f.Spaces[i]
	known := func(key, value string, allowed []string) {
		if value == "" || slices.Contains(allowed, value) {
			return
		}
		hint := diag.Msg("box.remove-it")
		if near := words.Closest(value, allowed); near >= 0 {
			hint = diag.Msg("hint.did-you-mean", "meant", allowed[near])
		} else if len(allowed) > 0 {
			hint = diag.Msg("box.use-one-of", "choices", strings.Join(allowed, ", "))
		}
		d.fail(d.item("spaces", i, key), diag.Msg("box.unknown-value", "key", key, "value", value), hint)
	}
	known("type", s.Type, slices.Sorted(maps.Keys(f.Types)))
	known("stage", s.Stage, stages)
	known("category", s.Category, categories)
	has := map[string]bool{"stage": s.Stage != "", "category": s.Category != "", "bet": s.Bet != 0}
	for _, key := range f.Types[s.Type] {
		if !has[key] {
			d.fail(d.item("spaces", i), diag.Msg("box.space-needs-key", "type", s.Type, "key", key), diag.Msg("box.add-key", "key", key))
		}
	}
}

func (f boardFile) checkStart(d *document) {
	if _, ok := f.Types[startType]; !ok {
		return
	}
	for i, s := range f.Spaces {
		if i == 0 && s.Type != startType {
			d.fail(d.item("spaces", i, "type"), diag.Msg("box.start-not-first"), diag.Msg("box.put-start-first"))
			return
		}
		if i > 0 && s.Type == startType {
			d.fail(d.item("spaces", i, "type"), diag.Msg("box.second-start"), diag.Msg("box.change-type"))
		}
	}
}

// checkStages requires every stage once, in order, with an end space last.
func (f boardFile) checkStages(d *document, stages []string) {
	last := map[string]int{}
	reached, ordered := 0, true
	for i, s := range f.Spaces {
		n := slices.Index(stages, s.Stage)
		if n < 0 {
			continue
		}
		if n < reached && ordered {
			ordered = false
			d.fail(d.item("spaces", i, "stage"), diag.Msg("box.stage-out-of-order", "stage", s.Stage, "previous", stages[reached]),
				diag.Msg("box.keep-stage-order", "stages", strings.Join(stages, ", ")))
		}
		reached, last[s.Stage] = max(reached, n), i
	}
	if !ordered {
		return
	}
	for _, stage := range stages {
		if i, ok := last[stage]; !ok {
			d.fail(d.root.Place("spaces"), diag.Msg("box.stage-without-spaces", "stage", stage), diag.Msg("box.add-spaces", "stage", stage))
		} else if f.Spaces[i].Type != endType {
			d.fail(d.item("spaces", i), diag.Msg("box.stage-without-end", "stage", stage), diag.Msg("box.add-end"))
		}
	}
	for i, s := range f.Spaces {
		if end, ok := last[s.Stage]; ok && s.Type == endType && i != end {
			d.fail(d.item("spaces", i, "type"), diag.Msg("box.end-too-early", "stage", s.Stage), diag.Msg("box.change-type"))
		}
	}
}

func (f boardFile) checkPassages(d *document) {
	last := len(f.Spaces) - 1
	numbering := diag.Msg("box.numbering", "last", last)
	used := map[int]bool{}
	for i, p := range f.Passages {
		switch {
		case p.From > last:
			d.fail(d.item("passages", i, "from"), diag.Msg("box.passage-from-nowhere", "space", p.From), numbering)
		case p.To > last:
			d.fail(d.item("passages", i, "to"), diag.Msg("box.passage-to-nowhere", "space", p.To), numbering)
		case p.To <= p.From:
			d.fail(d.item("passages", i, "to"), diag.Msg("box.passage-backwards"), diag.Msg("box.raise-to", "numbering", numbering))
		case p.From == 0:
			d.fail(d.item("passages", i, "from"), diag.Msg("box.passage-from-start"), numbering)
		case used[p.From] || used[p.To]:
			d.fail(d.item("passages", i), diag.Msg("box.passage-shares-space"), diag.Msg("box.move-one"))
		default:
			used[p.From], used[p.To] = true, true
		}
	}
}

func (f boardFile) checkPositions(d *document) {
	for i, s := range f.Spaces {
		switch {
		case s.At == nil && (i == 0 || i == len(f.Spaces)-1 && !f.Loop):
			d.fail(d.item("spaces", i), diag.Msg("box.end-without-position"), diag.Msg("box.add-position"))
		case s.At != nil && (s.At[0] <= 0 || s.At[0] >= f.Size[0] || s.At[1] <= 0 || s.At[1] >= f.Size[1]):
			d.fail(d.item("spaces", i, "at"), diag.Msg("box.space-off-board", "width", f.Size[0], "height", f.Size[1]),
				diag.Msg("box.move-space"))
		}
	}
}

// placeSpaces puts each run of spaces without a position on the straight line
// between its two placed neighbours.
func (f boardFile) placeSpaces() []bundle.Space {
	n := len(f.Spaces)
	spaces := make([]bundle.Space, n)
	for from := 0; from < n; {
		to := from + 1
		for f.Spaces[to%n].At == nil {
			to++
		}
		a, b := f.Spaces[from].At, f.Spaces[to%n].At
		for i := from; i < to; i++ {
			spaces[i] = f.Spaces[i].Space
			spaces[i].X, spaces[i].Y = interpolate(a[0], b[0], i-from, to-from), interpolate(a[1], b[1], i-from, to-from)
		}
		from = to
	}
	return spaces
}

// interpolate works in whole micrometres, so that every CPU gives the same digits.
func interpolate(a, b float64, step, steps int) float64 {
	from, to := int64(math.Round(a*1000)), int64(math.Round(b*1000))
	return float64(from+(to-from)*int64(step)/int64(steps)) / 1000
}

func checkOverlaps(d *document, spaces []bundle.Space) {
	first := map[[2]float64]int{}
	for i, s := range spaces {
		at := [2]float64{s.X, s.Y}
		if other, taken := first[at]; taken {
			d.fail(d.item("spaces", i, "at"), diag.Msg("box.spaces-overlap", "space", i, "other", other), diag.Msg("box.move-one"))
			return
		}
		first[at] = i
	}
}
