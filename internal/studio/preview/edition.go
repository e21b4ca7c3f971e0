package preview

import (
	"net/url"
	"sync"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// translationParameter names, in the address of a card, the language whose edition is shown.
const translationParameter = "translation"

// editions has a pack's translations by language. Each is built when it is first shown, so
// that a save costs no more for the translations that nobody is looking at.
type editions map[string]func() *view

func newEditions(name string, original *pack.Pack, options build.Options) editions {
	all := editions{}
	for _, t := range original.Settings.Translations {
		src := original.Source
		src.Translation = t.Language
		all[t.Language] = sync.OnceValue(func() *view { return buildView(name, src, options) })
	}
	return all
}

// inEdition gives a page the translation that its address asks for, if the pack has it, and
// otherwise the original.
func inEdition(handle func(*packRequest)) func(*packRequest) {
	return func(v *packRequest) {
		if edition := v.editions[v.r.URL.Query().Get(translationParameter)]; edition != nil {
			v.state = &state{view: edition(), latest: edition().Result}
		}
		handle(v)
	}
}

// editionLink is link for an address that must stay in the view's edition.
func (v *view) editionLink(path string, query url.Values, pairs ...string) string {
	return link(path, query, append(pairs, translationParameter, v.Pack.Translation)...)
}

// languageMenu offers the original and its translations.
func (v *packRequest) languageMenu() menu {
	original := v.pack.state.Load().Pack.Settings
	m := menu{
		Name: translationParameter, Label: diag.Msg("preview.language"), Chosen: v.Pack.Translation,
		Unchosen: diag.Msg("preview.original", "language", web.LanguageName(original.Language)),
	}
	for _, t := range original.Translations {
		m.add(t.Language, web.LanguageName(t.Language))
	}
	return m
}
