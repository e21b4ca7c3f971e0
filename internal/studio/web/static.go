package web

import (
	"bytes"
	"cmp"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"time"

	"github.com/mazo-cards/mazo/internal/design/font"
)

// mediaTypes are fixed here because package mime asks the Windows registry,
// which often calls JavaScript plain text.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".pdf":  "application/pdf",
	".zip":  "application/zip",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// Attach has the browser save the answer as a file.
func Attach(w http.ResponseWriter, name string) {
	w.Header().Set("Content-Type", cmp.Or(mediaTypes[path.Ext(name)], "application/octet-stream"))
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// Static serves the shell's files and fonts. Mount it at "/static/{file}".
func Static() http.Handler {
	shell := Files(files, "static")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for _, face := range []*font.Face{font.Regular, font.Bold, font.Black} {
			if r.PathValue("file") == face.Name+".ttf" {
				w.Header().Set("Cache-Control", "max-age=86400")
				send(w, r, "font/ttf", face.TTF)
				return
			}
		}
		shell.ServeHTTP(w, r)
	})
}

// Files serves the stylesheets, scripts and drawings in one folder of an
// embedded file system, on a route that ends in "{file}".
func Files(fsys fs.FS, dir string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("file")
		data, err := fs.ReadFile(fsys, dir+"/"+name)
		if mediaType := mediaTypes[path.Ext(name)]; err == nil && mediaType != "" {
			send(w, r, mediaType, data)
			return
		}
		NotFound(w, r)
	})
}

func send(w http.ResponseWriter, r *http.Request, mediaType string, data []byte) {
	w.Header().Set("Content-Type", mediaType)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
