package edit

import (
	"io/fs"
	"path/filepath"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// This file has the operations that write a pack's lock, which editors know as fixing the
// card numbers. A translation rests on it too.

// numbers says whether every card's number is fixed.
func (q *packRequest) numbers() (_ diag.Message, fixed bool) {
	if _, err := fs.Stat(q.pack.FS, pack.LockFile); err != nil {
		return diag.Msg("studio.numbers-loose"), false
	}
	if r := q.shown.Latest; r.Deal == nil || r.Deal.Changes != (deal.Changes{}) || r.LockRefusal() != nil {
		return diag.Msg("studio.numbers-stale"), false
	}
	return diag.Msg("studio.numbers-fixed"), true
}

// lock writes a pack's lock, and keeps the earlier one.
func lock(p library.Pack, options build.Options) error {
	err := p.Rewrite([]string{pack.LockFile}, func() error {
		all, err := project.Lock([]pack.Source{p.Source}, options, build.Run)
		if err != nil {
			return err
		}
		return all[0].LockRefusal()
	})
	if err != nil {
		return diag.Msg("studio.not-fixed", "cause", err)
	}
	return nil
}

func (q *packRequest) fixNumbers() error {
	if err := lock(q.pack, build.Options{Redeal: q.form.Has("redeal"), SkipInvalid: true}); err != nil {
		return err
	} else if q.form.Has("redeal") {
		return q.changed(web.PackFiles, diag.Msg("studio.redealt"))
	}
	return q.changed(web.PackFiles, diag.Msg("studio.numbers-fixed"))
}

func (q *packRequest) translate() error {
	language, ok := locale.ParseCode(q.form.Get("language"))
	if !ok {
		return diag.Msg("language.unknown", "code", language)
	}
	t, _ := q.shown.Latest.Pack.TranslationInto(language)
	if !filepath.IsLocal(t.File) {
		return diag.Msg("library.outside", "name", t.File)
	}
	var done project.Translated
	err := q.pack.Rewrite([]string{pack.SettingsFile, pack.LockFile, t.File}, func() (err error) {
		done, err = project.Translate(q.pack.Source, language, build.Run)
		return err
	})
	if err != nil {
		return err
	}
	lines := []diag.Message{diag.Msg("studio.translation-ready", "language", web.LanguageName(language), "work", build.DescribeWork(done.Progress))}
	if done.Missing+done.Stale > 0 {
		lines = append(lines, diag.Msg("studio.translation-next"))
	}
	return q.changed(web.PackFiles, lines...)
}
