package build

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// readLock reads the pack's lock if it has one, and reports whether all is well.
func (r *Result) readLock() bool {
	if r.Pack.Bare != "" {
		return true
	}
	at := diag.Place{File: r.Pack.Path(pack.LockFile)}
	data, err := overlay.ReadFile(r.Pack.FS, pack.LockFile)
	if errors.Is(err, fs.ErrNotExist) {
		return true
	} else if err != nil {
		r.Findings = append(r.Findings, overlay.Finding(diag.Unreadable, at, diag.Msg("lock.the-lock"), err))
		return false
	}
	var faults []diag.Finding
	r.lock, faults = deal.ParseLock(at.File, data, r.Pack.Game)
	// Writing the lock again is what settles a conflict.
	if r.lock == nil || !r.options.Redeal && (!r.options.Relock || !r.lock.Merged) {
		r.add(faults)
	}
	return faults == nil
}

func (r *Result) staleness() []diag.Finding {
	at, changes := diag.Place{File: r.Pack.Path(pack.LockFile)}, r.Deal.Changes
	hint := diag.Msg("lock.update")
	switch {
	case r.lock == nil && !r.options.Locked, r.lock != nil && changes == deal.Changes{}:
		return nil
	case r.Pack.Bare != "":
		at.File, hint = r.Pack.Home(), diag.Msg("lock.needs-pack")
		fallthrough
	case r.lock == nil:
		return []diag.Finding{diag.Of(diag.StaleLock, at, diag.Msg("lock.missing"), hint)}
	}
	return []diag.Finding{diag.Of(diag.StaleLock, at, diag.Msg("lock.stale", "changes", Describe(changes)), hint)}
}

// Describe lists a deal's changes, such as "2 new and 1 removed".
func Describe(c deal.Changes) diag.Message {
	var parts []diag.Message
	add := func(n int, part diag.Message) {
		if n > 0 {
			parts = append(parts, part)
		}
	}
	add(c.Added, diag.Msg("lock.added", "count", c.Added))
	add(c.Changed, diag.Msg("lock.changed", "count", c.Changed))
	add(c.Removed, diag.Msg("lock.removed", "count", c.Removed))
	switch {
	case parts != nil:
		return diag.Msg("lock.changes", "changes", parts)
	case c.Colours:
		return diag.Msg("lock.colours-changed")
	case c.Labels:
		return diag.Msg("lock.labels-changed")
	}
	return diag.Msg("lock.unchanged")
}

// LockRefusal says why the deal must not become the pack's lock, or is nil.
func (r *Result) LockRefusal() error {
	has := func(code diag.Code) bool {
		return slices.ContainsFunc(r.Findings, func(f diag.Finding) bool { return f.Code == code })
	}
	switch {
	case has(diag.BadLock):
		return diag.Msg("lock.refused-unreadable")
	case r.Pack.Partial || has(diag.Unreadable):
		return diag.Msg("lock.refused-partial")
	case has(diag.UnknownSheet) && r.Deal.Changes.Removed > 0:
		return diag.Msg("lock.refused-unread-tab")
	}
	if a, b, found := r.copiedFile(); found {
		return diag.Msg("lock.refused-copy", "file", a, "other", b)
	}
	var removed []pack.Identity
	for _, line := range r.Deal.Removed {
		removed = append(removed, line.Identity)
	}
	if tab, found := r.Pack.PassedOverWith(removed); found {
		return diag.Msg("lock.refused-passed-over", "tab", tab)
	}
	return nil
}

// copiedFile finds two spreadsheets of which one mostly repeats the other, as a backup
// does. The rows edited since the backup would lose their ids to it.
func (r *Result) copiedFile() (file, other string, found bool) {
	rows, repeats := map[string]int{}, map[[2]string]int{}
	for _, e := range r.Pack.Entries {
		rows[e.Table.At.File]++
	}
	for _, f := range r.Findings {
		if f.Code != diag.Duplicate || f.Related[0].File == f.File || r.lock == nil {
			continue
		}
		pair := [2]string{f.File, f.Related[0].File}
		if repeats[pair]++; repeats[pair] > 1 && repeats[pair]*2 > max(rows[pair[0]], rows[pair[1]]) {
			return pair[0], pair[1], true
		}
	}
	return "", "", false
}
