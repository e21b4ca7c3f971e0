package web

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"path"

	"github.com/mazo-cards/mazo/internal/diag"
)

// KeyParameter carries the studio's secret in an address.
const KeyParameter = "key"

// RequireKey answers only a browser that knows a secret, which keeps out the computer's other
// users. An address brings the secret once, and a cookie after that.
func RequireKey(key string, next http.Handler) http.Handler {
	isKey := func(text string) bool { return subtle.ConstantTimeCompare([]byte(text), []byte(key)) == 1 }
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A host's ports share their cookies, and each may have a studio.
		name := "mazo-key-" + (&url.URL{Host: r.Host}).Port()
		if query := r.URL.Query(); r.Method == http.MethodGet && isKey(query.Get(KeyParameter)) {
			http.SetCookie(w, &http.Cookie{Name: name, Value: key, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
			query.Del(KeyParameter)
			http.Redirect(w, r, OwnAddress(&url.URL{Path: r.URL.Path, RawQuery: query.Encode()}), http.StatusSeeOther)
		} else if cookie, err := r.Cookie(name); err == nil && isKey(cookie.Value) {
			next.ServeHTTP(w, r)
		} else {
			Error(w, r, http.StatusForbidden, diag.Msg("web.no-key"))
		}
	})
}

// OwnAddress returns an address's path and query in a form that cannot lead to another host.
func OwnAddress(u *url.URL) string {
	dir, file := path.Split(u.Path)
	if dir = path.Clean("/" + dir); dir != "/" {
		dir += "/"
	}
	return (&url.URL{Path: dir + file, RawQuery: u.RawQuery}).String()
}
