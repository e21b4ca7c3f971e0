// Package edit is the studio: the preview's pages, with those added that import, change
// and print the packs of one folder.
package edit

import (
	"context"
	"embed"
	"errors"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

//go:embed pages static
var files embed.FS

// Options say what a studio works on.
type Options struct {
	Library *library.Library
	Key     string        // the secret that a browser must have
	Catalog *diag.Catalog // nil for each browser's own language
	// Open shows a file or a folder in the program that the user has for it.
	Open func(path string) error
}

type server struct {
	Options
	site    *preview.Site
	quit    func()
	notices notices
	jobs    *jobs
	// trying has trial builds take turns, since each may hold a whole pack.
	trying   sync.Mutex
	reprints reprintCache
}

// Serve answers on a listener until ctx ends or the editor quits, neither of which is an error.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	s := newServer(ctx, options, quit)
	h := &http.Server{Handler: s.handler(), ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	failed := make(chan error, 1)
	go func() { failed <- h.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Every file is written whole or not at all, so the wait is only for tidiness.
	grace, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	if errors.Is(h.Shutdown(grace), context.DeadlineExceeded) {
		_ = h.Close()
	}
	s.jobs.wait(grace)
	return nil
}

func newServer(ctx context.Context, options Options, quit func()) *server {
	s := &server{Options: options, quit: quit, reprints: reprintCache{byPack: map[string]cachedReprints{}}}
	s.site = preview.NewSite(ctx, preview.SiteOptions{GameFile: library.GameFile, Relocks: true})
	s.jobs = &jobs{ctx: ctx, onEnd: s.site.Refresh}
	s.followFolder()
	go func() {
		for tick := time.Tick(2 * time.Second); ctx.Err() == nil; <-tick {
			s.followFolder()
		}
	}()
	return s
}

// followFolder notices the packs that have been added to the folder, renamed or removed.
func (s *server) followFolder() {
	s.site.Follow(func() (sources []pack.Source) {
		for _, p := range s.Library.Packs() {
			sources = append(sources, p.Source)
		}
		return sources
	})
}

// findNewPacks looks in the folder at once for a pack that is asked for and not yet followed.
func (s *server) findNewPacks(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if rest, ok := strings.CutPrefix(r.URL.Path, "/packs/"); ok && s.site.Latest(strings.Split(rest, "/")[0]) == nil {
			s.followFolder()
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) handler() http.Handler {
	mux := s.site.Routes()
	mux.Handle("GET /static/edit/{file}", web.Files(files, "static"))
	for route, handle := range map[string]func(*request) error{
		"GET /{$}":              (*request).home,
		"POST /language":        (*request).switchLanguage,
		"POST /quit":            (*request).sayGoodbye,
		"POST /open":            (*request).showLibrary,
		"POST /new":             (*request).create,
		"POST /import":          (*request).receiveImport,
		"GET /import/{upload}":  (*request).showImport,
		"POST /import/{upload}": (*request).confirmImport,
	} {
		mux.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { s.newRequest(w, r).answer(handle) })
	}
	for route, handle := range map[string]func(*packRequest) error{
		"GET /packs/{pack}/files":                      (*packRequest).showFiles,
		"GET /packs/{pack}/files/download":             (*packRequest).downloadBook,
		"POST /packs/{pack}/open":                      (*packRequest).open,
		"POST /packs/{pack}/pictures":                  (*packRequest).addPictures,
		"POST /packs/{pack}/lock":                      (*packRequest).fixNumbers,
		"POST /packs/{pack}/translate":                 (*packRequest).translate,
		"POST /packs/{pack}/expand":                    (*packRequest).expand,
		"POST /packs/{pack}/base":                      (*packRequest).updateBase,
		"POST /packs/{pack}/version":                   (*packRequest).receiveVersion,
		"GET /packs/{pack}/review":                     (*packRequest).review,
		"POST /packs/{pack}/review":                    (*packRequest).accept,
		"GET /packs/{pack}/settings":                   (*packRequest).showSettings,
		"POST /packs/{pack}/settings":                  (*packRequest).saveSettings,
		"POST /packs/{pack}/settings/try":              (*packRequest).trySettings,
		"GET /packs/{pack}/print":                      (*packRequest).showPrint,
		"POST /packs/{pack}/print":                     (*packRequest).startRun,
		"GET /packs/{pack}/runs/{run}":                 (*packRequest).showRun,
		"GET /packs/{pack}/runs/{run}/files/{file...}": (*packRequest).downloadRun,
		"GET /packs/{pack}/pacing":                     (*packRequest).showPacing,
		"POST /packs/{pack}/pacing":                    (*packRequest).startPacing,
		"GET /packs/{pack}/jobs/{job}":                 (*packRequest).showJob,
		"POST /packs/{pack}/jobs/{job}":                (*packRequest).cancelJob,
	} {
		mux.Handle(route, s.forPack(handle))
	}
	return web.ChooseLanguage(s.Catalog, web.InStudio(web.Guard(web.RequireKey(s.Key, s.notices.attach(s.findNewPacks(mux))), library.MaxUpload)))
}

// FirstPage returns the address that shows what a studio was started on, given that of its home.
func FirstPage(home string, l *library.Library, start library.Start) (string, error) {
	path := "/"
	if start.Pack != "" {
		path = web.Overview.URL(start.Pack)
	} else if start.File != "" {
		upload, err := l.Refer(start.File)
		if err != nil {
			return "", err
		}
		path = importPath(upload)
	}
	return strings.Replace(home, "/?", path+"?", 1), nil
}
