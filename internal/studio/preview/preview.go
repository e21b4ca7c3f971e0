// Package preview serves packs to a browser, and keeps its pages in step with
// the editor's files.
package preview

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

//go:embed pages static
var files embed.FS

// Serve answers on a listener until ctx ends, which is not an error. The pages are
// in the language of the catalog asked for or, when that is nil, in each browser's own.
func Serve(ctx context.Context, listener net.Listener, sources []pack.Source, asked *diag.Catalog) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &http.Server{Handler: newHandler(ctx, sources, asked), ReadHeaderTimeout: 10 * time.Second}
	// Event streams never finish, and no request writes a file, so none is waited for.
	context.AfterFunc(ctx, func() { _ = s.Close() })
	if err := s.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// newHandler follows the packs' files until ctx ends.
func newHandler(ctx context.Context, sources []pack.Source, asked *diag.Catalog) http.Handler {
	s := NewSite(ctx, SiteOptions{})
	s.Follow(func() []pack.Source { return sources })
	mux := s.Routes()
	mux.HandleFunc("GET /{$}", s.home)
	return web.ChooseLanguage(asked, web.Guard(mux, 0))
}

// Routes returns every page but the first, to which more may be added.
func (s *Site) Routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /events", s.changes)
	mux.Handle("GET /static/{file}", web.Static())
	mux.Handle("GET /static/preview/{file}", web.Files(files, "static"))
	mux.Handle("GET /packs/{pack}/{$}", s.forPack((*packRequest).overview))
	mux.Handle("GET /packs/{pack}/cards", s.forPack(inEdition((*packRequest).gallery)))
	mux.Handle("GET /packs/{pack}/cards/{card}", s.forPack(inEdition((*packRequest).card)))
	mux.Handle("GET /packs/{pack}/pieces", s.forPack((*packRequest).pieces))
	mux.Handle("GET /packs/{pack}/faces/{stack}/{id}/{side}", s.forPack(inEdition((*packRequest).face)))
	mux.Handle("GET /packs/{pack}/downloads", s.forPack((*packRequest).downloads))
	mux.Handle("GET /packs/{pack}/downloads/{file}", s.forPack((*packRequest).download))
	mux.Handle("/packs/{pack}/play/", s.forPack((*packRequest).play))
	mux.Handle("/packs/{pack}/", s.forPack(func(v *packRequest) { v.notFound(web.Overview, noSuchPage) }))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { notFound(w, r, diag.Msg("preview.no-such-page")) })
	return mux
}

// packRequest is one request for one pack, which sees one state of it throughout.
type packRequest struct {
	*state
	pack    *servedPack
	version string
	catalog *diag.Catalog
	w       http.ResponseWriter
	r       *http.Request
}

var noSuchPage = diag.Msg("preview.no-such-pack-page")

func (v *packRequest) play() {
	if _, route := v.pack.table.Handler(v.r); route == "" {
		v.notFound(web.Play, noSuchPage)
		return
	}
	v.pack.table.ServeHTTP(v.w, v.r)
}

func (s *Site) forPack(handle func(*packRequest)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := s.find(r.PathValue("pack"))
		if p == nil {
			notFound(w, r, diag.Msg("preview.no-such-pack"))
			return
		}
		handle(p.newRequest(w, r))
	})
}
