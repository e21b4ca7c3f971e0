package build

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// loadDesign reads the layouts and the fonts.
func (r *Result) loadDesign() {
	// Layouts read the box and the board, and would only repeat their faults.
	if slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code == diag.BadLayout }) {
		return
	}
	in := layout.Input{Files: r.Pack.Files(), Bundle: r.withBase(r.Draft), Language: r.Pack.Language, Groups: r.groups, Pictures: r.Pack.Pictures}
	in.Palette, in.Answers = r.palette(), layout.Answers{Face: r.Pack.Settings.Answers.Value, At: r.Pack.Settings.Answers.At}
	for _, font := range r.Pack.Settings.Fonts {
		in.Fonts = append(in.Fonts, layout.Font{Name: font.Name, At: font.At})
	}
	var faults []diag.Finding
	in.Brand, faults = brand.Load(in.Files, r.Pack.Brand, r.Pack.Game)
	r.add(faults)
	r.Design, faults = layout.Load(in)
	r.add(faults)
}

// palette tells the layouts which colour and slot each of the editor's own categories has.
func (r *Result) palette() values.Palette {
	p := values.Palette{Colours: r.Pack.Game.Palette, Numbers: r.Deal.CategoryNumbers(r.Draft.Game.Categories), Slots: map[string][]string{}}
	for _, c := range deal.ColoursOf(r.Pack.Base.Categories, p.Colours) {
		p.Numbers[c.Category] = cmp.Or(p.Numbers[c.Category], c.Number)
	}
	for _, deck := range r.Deal.Decks {
		if deck.OwnSlots {
			p.Slots[deck.ID] = deck.CategoryNames()
		}
	}
	return p
}

// typeset tries every card and piece in its layout.
func (r *Result) typeset() {
	r.add(r.Design.CheckWords())
	r.add(r.Design.CheckPieces())
	r.add(r.Design.CheckBrand(r.Draft.Decks, !r.Pack.IsExpansion()))
	for i := range r.Deal.Decks {
		r.add(r.fitDeck(i))
	}
}

// fitDeck checks a deck's cards on every core, a batch of them at a time.
func (r *Result) fitDeck(index int) []diag.Finding {
	const batchSize = 256
	deck, cards := r.Deal.Decks[index], r.Draft.Decks[index].Cards
	found := make([][]diag.Finding, len(cards))
	var workers parallel.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for start := 0; start < len(cards); start += batchSize {
		end := min(start+batchSize, len(cards))
		workers.Go(func() error {
			for i := start; i < end; i++ {
				for _, problem := range r.Design.Check(deck.ID, cards[i]) {
					found[i] = append(found[i], locate(problem, deck.Cards[i].Entries[problem.Entry]))
				}
			}
			return nil
		})
		r.options.Progress(diag.Msg("step.typesetting"), end, len(cards))
	}
	_ = workers.Wait() // no worker returns an error
	return slices.Concat(found...)
}

// families gives the columns that a list in a bundle entry may have come from.
var families = map[string][]string{"options": {"item", "wrong", "answer"}, "items": {"item"}}

// locate turns a layout's problem into a finding at the cell that caused it.
func locate(p layout.Problem, e deal.Entry) diag.Finding {
	at := e.Main()
	if e.Text(p.Field) != "" {
		at = e.At(p.Field)
	}
	for _, family := range slices.Backward(append([]string{p.Field}, families[p.Field]...)) {
		cells := e.Family(family)
		if i := slices.IndexFunc(cells, func(v pack.Value) bool { return v.Text == p.Text }); i >= 0 {
			at = e.Cell(cells[i])
		}
	}
	// An answer that repeats an item is printed as that item.
	if p.Field == "answer" && e.Content.Correct != nil && e.At(p.Field) == at {
		at = e.Cell(e.Options()[*e.Content.Correct])
	}
	return diag.Of(p.Code, at, p.Message, p.Hint)
}

// CheckPaper adds an error for each card or piece that no paper holds. Run leaves this
// out, because a print shop's files and exported pictures may have any size.
func (r *Result) CheckPaper() {
	if r.Design != nil {
		r.Refuse(press.TooLargeForAnyPaper(r.Design.Stacks(r.Draft.Decks)))
	}
}
