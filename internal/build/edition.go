package build

import (
	"github.com/mazo-cards/mazo/internal/cards/edition"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// translate turns the dealt pack into its edition in the language that its source asks
// for. The deal stays the original's, so every card keeps its number.
func (r *Result) translate() {
	p := r.Pack
	t, listed := p.TranslationInto(p.Translation)
	if !listed {
		r.abandon(r.unlisted(t))
		return
	}
	ed, faults := p.NewEdition(t)
	book, damage := p.ReadTranslation(t)
	if faults = append(faults, damage...); faults != nil {
		r.abandon(faults...)
		return
	}
	if p.Partial {
		return // the rows that were not read would pass for deleted
	}
	r.add(edition.Compare(p, r.Deal, book).Apply(ed))
	r.Deal.RenameCategories()
	r.Pack = ed.Pack
}

// abandon reports why there can be no edition.
func (r *Result) abandon(findings ...diag.Finding) {
	r.add(findings)
	r.Pack.Partial = true
}

// unlisted is the finding for a translation that the pack does not have.
func (r *Result) unlisted(t pack.Translation) diag.Finding {
	p := r.Pack
	if _, faults := p.NewEdition(t); faults != nil {
		return faults[0]
	}
	var languages []string
	for _, other := range p.Settings.Translations {
		languages = append(languages, other.Language)
	}
	f := diag.New(diag.MissingTranslation, t.At, "translation.unlisted", "language", t.Language, "others", languages)
	switch {
	case p.Bare != "":
		return f.WithHint("translation.needs-pack", "path", p.Home())
	case t.Language == p.Settings.Language:
		return f.WithHint("translation.leave-flag-out")
	}
	return f.WithHint("translation.start", "path", diag.Argument(p.Dir), "language", t.Language)
}

// noteTranslations says which of the pack's translations have fallen behind. That is no
// fault of the original, which may go to print before its translators have caught up.
func (r *Result) noteTranslations() {
	p := r.Pack
	if p.Partial {
		return
	}
	for _, t := range p.Settings.Translations {
		book, faults := p.ReadTranslation(t)
		if faults != nil {
			p.Notes = append(p.Notes, diag.Msg("translation.note-unread", "file", p.Path(t.File), "language", t.Language))
		} else if progress := edition.Compare(p, r.Deal, book).Progress(); progress.Missing+progress.Stale > 0 {
			p.Notes = append(p.Notes, diag.Msg("translation.note-behind", "file", book.File, "work", DescribeWork(progress), "language", t.Language))
		}
	}
}

// DescribeWork lists what a translator has left to do, and is nil for nothing.
func DescribeWork(p edition.Progress) (work []diag.Message) {
	if p.Missing > 0 {
		work = append(work, diag.Msg("translation.rows-missing", "count", p.Missing))
	}
	if p.Stale > 0 {
		work = append(work, diag.Msg("translation.rows-stale", "count", p.Stale))
	}
	if p.Unused > 0 {
		work = append(work, diag.Msg("translation.rows-unused", "count", p.Unused))
	}
	return work
}
