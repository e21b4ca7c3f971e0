package web

import (
	"cmp"
	"context"
	"net/http"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/mazo-cards/mazo/internal/diag"
)

type catalogKey struct{}

// ChooseLanguage gives each request its Catalog: the one asked for or, when that is
// nil, the one that suits the browser.
func ChooseLanguage(asked *diag.Catalog, next http.Handler) http.Handler {
	var spoken []language.Tag
	for _, c := range diag.Catalogs() {
		spoken = append(spoken, language.Make(c.Language()))
	}
	matcher := language.NewMatcher(spoken)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := asked
		if c == nil {
			_, best := language.MatchStrings(matcher, r.Header.Get("Accept-Language"))
			c = diag.Catalogs()[best]
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), catalogKey{}, c)))
	})
}

const languageCookie = "mazo-language"

// InStudio marks each request as the studio's, whose pages have buttons where others name
// commands. The language that the editor has switched to overrides ChooseLanguage's.
func InStudio(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := Catalog(r)
		if cookie, err := r.Cookie(languageCookie); err == nil {
			c, _ = diag.CatalogFor(cookie.Value) // English, for one that is unknown
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), catalogKey{}, c.InStudio())))
	})
}

// SwitchLanguage has the browser remember a language for InStudio.
func SwitchLanguage(w http.ResponseWriter, c *diag.Catalog) {
	const year = 365 * 24 * 60 * 60
	http.SetCookie(w, &http.Cookie{Name: languageCookie, Value: c.Language(), Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

// Catalog returns the catalog that words the answer to a request.
func Catalog(r *http.Request) *diag.Catalog {
	if c, ok := r.Context().Value(catalogKey{}).(*diag.Catalog); ok {
		return c
	}
	return diag.English()
}

// Error answers with a message in plain text.
func Error(w http.ResponseWriter, r *http.Request, status int, m diag.Message) {
	http.Error(w, Catalog(r).Word(m), status)
}

// NotFound answers a request for a picture or a script that is not there.
func NotFound(w http.ResponseWriter, r *http.Request) {
	Error(w, r, http.StatusNotFound, diag.Msg("web.not-found"))
}

// LanguageName returns what a language calls itself, or its code if that is not known.
func LanguageName(code string) string {
	return Capitalise(cmp.Or(display.Self.Name(language.Make(code)), code))
}
