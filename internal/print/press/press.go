// Package press turns a pack's stacks of cards and pieces into the files that a
// home printer or a print shop needs.
package press

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Job is a pack that is ready to print.
type Job struct {
	Title, Version string
	Language       *locale.Language
	SpotColour     string // of a shop's die lines; empty for CutContour
	Stacks         []scene.Stack
	Fonts          *typeset.Fonts // nil for the built-in ones alone
	// Booklet typesets the rules, in a multiple of four pages. It is nil for a game without any.
	Booklet func() []scene.Piece
	// BrandColours are those that a shop is told of if its press cannot reach them.
	BrandColours []scene.Colour
	Packaging    *Packaging // nil for a job with no boxes
	// Expansion leaves out the pieces, the board and the rules, which the base box has, unless they are asked for.
	Expansion bool
	// Skipped has the numbers of the cards that Stacks lack only because their rows are faulty.
	Skipped map[string]bool
	// Progress, when set, is told how many cards and pieces have been drawn while the
	// files are written. Calls do not overlap.
	Progress func(done, total int)
}

// Run is a planned print run. Faces are laid out when its files are written.
type Run struct {
	Files         []output.File // quickest when written in order
	Cards, Pieces int           // how many are printed
	Sheets        int           // of paper; 0 for a shop
	Unchanged     int           // how many cards and pieces Options.Since left out
	Removals      []Removal     // what Options.Since printed that must leave the box
	OutOfReach    []string      // the brand's colours that the press cannot match, with their inks

	NoBox          diag.Message // why a shop gets no box, although the game has a board
	RulesPages     int          // of the booklet; 0 if it is not printed
	RulesUnchanged bool         // Options.Since left the booklet out

	owns     func(name string) bool
	nearEdge map[string]*atomic.Bool // by file; set while it is written
}

// Owns reports whether a file of this name is among those that such a run writes.
// One left by an earlier run is removed if this run does not write it again.
func (r Run) Owns(name string) bool {
	return slices.ContainsFunc(r.Files, func(f output.File) bool { return f.Name == name }) || r.owns != nil && r.owns(name)
}

// Print plans a run. Findings are pieces that cannot be printed this way, and
// with any there is no run. An error means that the options are wrong.
func Print(job Job, opts Options) (Run, []diag.Finding, error) {
	if err := opts.Check(); err != nil {
		return Run{}, nil, err
	}
	if job.Fonts == nil {
		job.Fonts = typeset.NewFonts(nil)
	}
	p := &plan{Job: job, opts: opts}
	if findings := p.lackingWords(); findings != nil {
		return Run{}, findings, nil
	}
	if opts.Calibration {
		p.calibration()
		return p.run, nil, nil
	}
	if err := p.choose(); err != nil {
		return Run{}, nil, err
	}
	p.addCartons()
	if opts.Since != nil {
		p.leaveOutUnchanged()
	}
	p.chooseBooklet()
	p.count()
	if opts.InkSaver {
		p.saver = new(inkSaver)
	}
	if p.press = opts.press(); p.press != nil {
		p.run.OutOfReach = p.outOfReach()
	}
	if opts.Shop {
		p.shop()
	} else {
		p.home()
	}
	if len(p.findings) > 0 {
		return Run{}, diag.Sort(p.findings), nil
	}
	p.run.Files = append(p.run.Files, output.File{Name: RecordName, Write: p.writeRecord})
	// When --since finds nothing changed, the PDFs of the last reprint are kept.
	if opts.Since == nil || len(p.batches) > 0 || len(p.rules) > 0 {
		p.run.owns = opts.owns
	}
	return p.run, nil, nil
}

func (o Options) owns(name string) bool {
	switch {
	case len(o.Decks) > 0:
		return false
	case o.Shop:
		return o.Only == "" && strings.HasPrefix(name, shopFolder)
	}
	return slices.ContainsFunc(parts, func(part scene.Part) bool {
		return name == homeFile(part) && (o.Only == "" && part != scene.Box || o.Only == part)
	})
}

// Has reports whether the job has a deck or a piece group with this id.
func (j Job) Has(id string) bool {
	return slices.ContainsFunc(j.Stacks, func(s scene.Stack) bool { return s.ID == id })
}

// plan is the state of Print while it works out a Run.
type plan struct {
	Job
	opts      Options
	batches   []batch
	unchanged []Entry
	removed   []Entry
	rules     []scene.Piece // the booklet's pages, if it is printed
	rulesHash *string       // as Record.Rules
	hasher    scene.Hasher
	saver     *inkSaver
	press     *separate.Press // nil without a profile
	run       Run
	findings  []diag.Finding

	mu    sync.Mutex
	drawn int
}

// batch is the items of one stack that the run prints. It is never empty.
type batch struct {
	*scene.Stack
	items []*item
}

// item is one physical card or piece.
type item struct {
	stack *scene.Stack
	index int
	file  string
	page  int

	// These are set when the piece is first laid out.
	identified sync.Once
	id, hash   string
	twoSided   bool
}

// choose makes a batch of each stack that the options ask for.
func (p *plan) choose() error {
	var ids []string
	for i := range p.Stacks {
		stack := &p.Stacks[i]
		ids = append(ids, stack.ID)
		if stack.Len == 0 || !p.wants(stack) {
			continue
		}
		b := batch{stack, make([]*item, stack.Len)}
		for j := range b.items {
			b.items[j] = &item{stack: stack, index: j}
		}
		p.batches = append(p.batches, b)
	}
	for _, id := range p.opts.Decks {
		switch i := slices.Index(ids, id); {
		case i < 0:
			return diag.Msg("option.unknown-deck", "id", id, "ids", ids)
		case p.cartonGroup() == tuckGroup && p.Stacks[i].Deck: // the deck's box is wanted
		case !p.opts.wants(&p.Stacks[i]):
			return diag.Msg("option.deck-left-out", "id", id, "part", p.Stacks[i].Part, "only", p.opts.Only)
		}
	}
	return nil
}

func (o Options) wants(stack *scene.Stack) bool {
	return (o.Only == "" || o.Only == stack.Part) && (o.Vendor == nil || stack.Part == scene.Cards) && (len(o.Decks) == 0 || slices.Contains(o.Decks, stack.ID))
}

// wants reports whether the run prints a stack. An expansion's pieces must be asked for, by
// their group or by a part other than the cards.
func (p *plan) wants(stack *scene.Stack) bool {
	asked := len(p.opts.Decks) > 0 || p.opts.Only != "" && p.opts.Only != scene.Cards
	return p.opts.wants(stack) && (stack.Deck || asked || !p.Expansion)
}

func (p *plan) count() {
	for _, b := range p.batches {
		if b.Deck {
			p.run.Cards += len(b.items)
		} else if b.Part != scene.Box || p.opts.Only == scene.Box { // the rest is what goes in the box
			p.run.Pieces += len(b.items)
		}
	}
}

func (p *plan) part(part scene.Part) []batch {
	return slices.DeleteFunc(slices.Clone(p.batches), func(b batch) bool { return b.Part != part })
}

// sample returns the batch's first piece. All the cards of a deck have its size.
func (b batch) sample() scene.Piece { return b.Piece(b.items[0].index) }

// layOut returns an item's piece for drawing, and notes it for the record.
func (p *plan) layOut(it *item) scene.Piece {
	piece := it.stack.Piece(it.index)
	it.identified.Do(func() { p.identify(it, piece) })
	return p.withInkSaver(piece)
}

// withInkSaver returns a piece redrawn by the ink saver, if that is on.
func (p *plan) withInkSaver(piece scene.Piece) scene.Piece {
	if p.saver != nil {
		piece.Front, piece.Back = p.saver.face(piece, scene.Front), p.saver.face(piece, scene.Back)
	}
	return piece
}

func (p *plan) progress(n int) {
	if p.Progress == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	total := p.run.Cards + p.run.Pieces
	p.drawn = min(p.drawn+n, total)
	p.Progress(p.drawn, total)
}

// sheetPages lays out the pages of one sheet, such as a front and its back.
type sheetPages func() []pdf.Page

// ready returns the sheets of a file whose pages are laid out already.
func ready(pages ...pdf.Page) []sheetPages { return []sheetPages{func() []pdf.Page { return pages }} }

// addPDF adds a file whose sheets are laid out when it is written. doc has the
// settings that differ between the files of a run.
func (p *plan) addPDF(name string, doc pdf.Document, sheets []sheetPages) {
	if len(sheets) == 0 {
		return
	}
	doc.Title, doc.PureBlack, doc.Press, doc.Cancelled = p.heading(), p.opts.Shop, p.press, p.opts.Cancelled
	doc.Sheets, doc.Sheet = len(sheets), func(i int) []pdf.Page { return sheets[i]() }
	p.run.Files = append(p.run.Files, output.File{Name: name, Write: func(w io.Writer) error { return pdf.Write(w, doc) }})
}

// heading names the pack.
func (p *plan) heading() string { return diag.Printable(strings.TrimSpace(p.Title + " " + p.Version)) }

func sizeOf(piece scene.Piece) impose.Size { return impose.Size{W: piece.W, H: piece.H} }

// Millimetres writes a length to a tenth of a millimetre, without its unit.
func Millimetres(l scene.Len) string {
	return strconv.FormatFloat(float64((l+50)/100)/10, 'f', -1, 64)
}

func dimensions(s impose.Size) string { return Millimetres(s.W) + " × " + Millimetres(s.H) + " mm" }
