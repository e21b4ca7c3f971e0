package pack

import (
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/number"
)

const (
	// A header is looked for in this many filled rows at the top of a tab.
	headerReach = 2000
	batchSize   = 512
)

// readTab finds a tab's header and reads the rows under it.
func (l *loader) readTab(t *Table, tab *sheet.Tab) error {
	var above []sheet.Row
	var d *decoder
	defer func() {
		if d != nil {
			l.finish(d, tab.Hidden)
		}
	}()
	for row, err := range tab.Rows {
		if err != nil {
			return err
		}
		if l.rows++; l.rows == countRowsAt && l.overLimit() {
			return errTooManyRows
		}
		switch {
		case d != nil && d.endsAt(row):
			l.finish(d, false)
			next := &Table{At: t.At, Deck: t.Deck, file: t.file}
			next.takeHeader(row)
			l.note("note.second-header", "tab", t.At, "row", row.Num)
			if d = l.start(next, nil); d == nil {
				return nil
			}
		case d != nil:
			if d.add(row) {
				l.progress(l.rows)
			}
		case len(above) == headerReach:
			// The rest is still read, so that a damaged file is reported as one.
		case len(above) < mostTitleRows && ownBookHeadedBy(row) != nil:
			return ownBookHeadedBy(row)
		case t.Deck != nil && t.takeHeader(row):
			l.Tables = append(l.Tables, t)
			if d = l.start(t, above); d == nil {
				return nil
			}
		default:
			above = append(above, row)
		}
	}
	if d == nil && above != nil {
		l.unreadTabs = append(l.unreadTabs, unreadTab{t, above[:min(len(above), 100)]})
	}
	return nil
}

// start sets a decoder going on another core, so that the schemas run while the
// file is still being read. It returns nil if the header cannot be trusted.
func (l *loader) start(t *Table, above []sheet.Row) *decoder {
	if f, faulty := t.headerFault(); faulty {
		l.abandon(f)
		return nil
	}
	l.reportAboveHeader(t, above)
	l.noteOtherDecksColumns(t)
	if l.Settings.Language == "" {
		l.setLanguage(t.language)
	}
	d := &decoder{
		Table: t, settings: l.Settings, cardLanguage: l.Language, pictures: l.pictures, object: map[string]any{},
		decks: l.Game.Decks, byColumn: l.Dealing.ByColumn, ignoredCards: t.findIgnoredCards(), difficulties: map[string]Difficulty{},
		credits: t.CreditColumn(), queue: make(chan []sheet.Row, 16),
	}
	d.worker.Go(func() error {
		defer func() {
			for range d.queue { // after a panic, the reader must not wait for room
			}
		}()
		for batch := range d.queue {
			for _, row := range batch {
				d.decode(row)
			}
		}
		return nil
	})
	return d
}

// add queues a row, and reports whether that sent off a batch.
func (d *decoder) add(row sheet.Row) bool {
	if d.batch = append(d.batch, row); len(d.batch) < batchSize {
		return false
	}
	d.queue <- d.batch
	d.batch = make([]sheet.Row, 0, batchSize)
	return true
}

func (l *loader) finish(d *decoder, hidden bool) {
	d.queue <- d.batch
	close(d.queue)
	_ = d.worker.Wait() // its faults are findings
	dropColumnStyles(d.entries)
	l.Entries = append(l.Entries, d.entries...)
	l.findings = append(append(l.findings, d.findings...), d.columnFindings()...)
	l.Partial = l.Partial || len(d.needed) > 0
	l.Drafts, l.draftRows = l.Drafts+len(d.drafts), append(l.draftRows, d.drafts...)
	if hidden {
		l.note("note.hidden-tab", "tab", d.At)
	}
	if d.hidden != nil {
		l.note("note.hidden-rows", "tab", d.At, "rows", RowList(d.hidden))
	}
	if d.headers != nil {
		l.note("note.repeated-header", "tab", d.At, "rows", RowList(d.headers))
	}
	if d.ownPictures != nil {
		l.note("note.own-pictures", "tab", d.At, "rows", RowList(d.ownPictures))
	}
	if d.unrated != nil && l.Dealing.Balanced && d.Deck.PerCard > 1 {
		l.note("deal.note-unrated", "tab", d.At, "rows", RowList(d.unrated))
	}
	if d.ignoresCards {
		l.ignoredCards = d.headerCell(d.ignoredCards)
	}
	if d.blanks != nil {
		l.note("note.blank-rows", "tab", d.At, "rows", RowList(d.blanks))
	}
}

// RowList writes rising row numbers as "rows 2, 5-9 and 12".
func RowList(rows []int) diag.Message {
	return diag.Msg("note.rows", "count", len(rows), "rows", number.Spans(rows, strconv.Itoa))
}
