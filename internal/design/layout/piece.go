package layout

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// group is a group of pieces, laid out.
type group struct {
	box.Group
	layout   *pieceLayout
	imprint  imprint
	variants []scene.Piece
}

func (d *Design) loadGroups() (findings []diag.Finding) {
	var ids []string
	for _, from := range d.in.Groups {
		ids = append(ids, from.ID)
		b := d.source.pieces[from.ID]
		if b == nil {
			findings = append(findings, mistake(from.At, "layout.piece-without-layout", "id", from.ID).
				WithHint("layout.describe-it", "section", "pieces", "folder", d.shownDir()))
			continue
		}
		b = d.brandCover(b)
		w, h := b.w, b.h
		if board := d.in.Bundle.Game.Board; board != nil && w == 0 && from.Part == scene.Board {
			w, h = values.Length(board.Width), values.Length(board.Height)
		}
		if w == 0 {
			findings = append(findings, mistake(b.at, "layout.piece-needs-size", "id", from.ID).WithHint("layout.add-size"))
			continue
		}
		g := group{Group: from, layout: b}
		for i, variant := range from.Variants {
			p := d.makePlan(b, w, h, d.fields.Piece(&from.PieceGroup, i, d.values(b, variant.ID)), nil)
			if p.mistakes != nil {
				findings = append(findings, p.mistakes...)
				break
			}
			d.recordFixedFaults(p.faults...)
			g.variants, g.imprint = append(g.variants, p.blank), p.imprint
		}
		d.groups = append(d.groups, g)
	}
	if typos := misnamed(d.source.pieces, ids, func(id string) diag.Message { return diag.Msg("layout.no-group", "id", id) }); typos != nil {
		return typos
	}
	return findings
}

// values returns a layout's own fields for one variant.
func (d *Design) values(b *pieceLayout, variant string) map[string]string {
	values := map[string]string{}
	if own := b.values.Get(variant); own != nil {
		for i, key := range own.Keys {
			values[key.Text] = d.source.phrases.Text(own.Items[i])
		}
	}
	return values
}

// CheckPieces returns what would stop printing in the text that comes from no
// row: on the pieces and the board, and in the cards' fixed words.
func (d *Design) CheckPieces() []diag.Finding {
	faults := slices.SortedFunc(maps.Values(d.fixedTextFaults), func(a, b fault) int {
		return cmp.Or(b.Excess-a.Excess, cmp.Compare(a.at.String(), b.at.String()))
	})
	var findings []diag.Finding
	titleReported := false
	for _, f := range faults {
		message, hint := f.describe()
		finding := diag.Of(f.Code, f.at, message, hint)
		if f.run.cell != nil && f.run.cell.Field == values.Title {
			// A title that overflows several boxes gets one finding, for the worst of them.
			if titleReported {
				continue
			}
			finding.Place, finding.Related, titleReported = d.titlePlace(), []diag.Place{f.at}, true
		} else if f.Code == diag.Overflow {
			finding = d.blameFont(finding)
		}
		findings = append(findings, finding)
	}
	return diag.Sort(findings)
}

func (d *Design) titlePlace() diag.Place {
	const name = "pack.yaml"
	at := diag.Place{File: d.in.Files.Path(name)}
	if data, err := d.in.Files.Read(name); err == nil {
		if root, _ := yamldoc.Parse(at.File, data, diag.BadLayout); root != nil {
			return root.Place("title")
		}
	}
	return at
}

// Stacks returns all that there is to print: each deck that has cards, and then
// each group of pieces.
func (d *Design) Stacks(decks []bundle.Deck) []scene.Stack {
	var stacks []scene.Stack
	for _, cards := range decks {
		if len(cards.Cards) == 0 {
			continue
		}
		dk := d.decks[cards.ID]
		stack := scene.Stack{ID: cards.ID, Name: dk.info.Name, Part: scene.Cards, Deck: true, At: dk.pieceLayout.at}
		stack.Len, stack.Piece = copies(len(cards.Cards),
			func(i int) int { return cards.Cards[i].Copies },
			func(i int) scene.Piece { return d.Card(cards.ID, cards.Cards[i], nil) })
		stacks = append(stacks, stack)
	}
	for _, g := range d.groups {
		stack := scene.Stack{ID: g.ID, Name: g.Name, Note: g.Note, Part: g.Part, At: g.layout.at}
		stack.Len, stack.Piece = copies(len(g.variants),
			func(i int) int { return g.Variants[i].Count },
			func(i int) scene.Piece {
				piece := g.variants[i]
				piece.ID = g.Variants[i].ID
				return piece
			})
		stacks = append(stacks, stack)
	}
	return stacks
}

// copies repeats each of n designs by its count, and returns the total with a function
// that lays out any one. The copies of the piece X have the ids X.2, X.3 and so on.
func copies(n int, count func(int) int, design func(int) scene.Piece) (total int, piece func(int) scene.Piece) {
	firsts := make([]int, n)
	for i := range firsts {
		firsts[i] = total
		total += max(1, count(i))
	}
	return total, func(at int) scene.Piece {
		i := sort.SearchInts(firsts, at+1) - 1
		p := design(i)
		if at > firsts[i] {
			p.ID += "." + strconv.Itoa(at-firsts[i]+1)
		}
		return p
	}
}
