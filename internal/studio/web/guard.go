package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// policy allows no inline script or style, and nothing from another origin.
// Pictures on cards are data: URLs inside their SVG.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// maxBody is far more than any form without files holds.
const maxBody = 1 << 20

// Guard keeps other web sites away from a server on the user's own computer.
// Nothing is cached unless a handler says so. A form with files may have maxUpload bytes.
func Guard(next http.Handler, maxUpload int64) http.Handler {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(http.HandlerFunc(refuseOtherSite))
	next = protection.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		if !local(r.Host) {
			Error(w, r, http.StatusForbidden, diag.Msg("web.other-host"))
			return
		}
		if fromOtherSite(r) {
			refuseOtherSite(w, r)
			return
		}
		limit := int64(maxBody)
		if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/form-data") {
			limit = maxUpload
		}
		http.MaxBytesHandler(next, limit).ServeHTTP(w, r)
	})
}

func refuseOtherSite(w http.ResponseWriter, r *http.Request) {
	Error(w, r, http.StatusForbidden, diag.Msg("web.other-site"))
}

// fromOtherSite reports whether a request is made by another site's page, as for an
// <img>, and not by someone following a link. That page could not read the answer,
// but it could keep the computer busy making PDFs.
func fromOtherSite(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return (site == "cross-site" || site == "same-site") && r.Header.Get("Sec-Fetch-Dest") != "document"
}

// local reports whether a Host header names this computer. Any other name that
// reaches the server is one that a web site has pointed at 127.0.0.1. Any port
// will do, so that the server works through a forwarded one.
func local(host string) bool {
	switch strings.ToLower((&url.URL{Host: host}).Hostname()) {
	case "localhost", "127.0.0.1", "::1":
		return true
	}
	return false
}
