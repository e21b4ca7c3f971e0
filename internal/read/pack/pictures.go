package pack

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// pictureSet gathers the pictures that rows ask for, and loads each once.
type pictureSet struct {
	src    Source
	byName map[string]*pictureRequest
	byData map[*byte]*pictureRequest // a workbook hands out the same bytes for the same picture
	all    []*pictureRequest
	loaded map[string]*picture.Picture
}

type pictureRequest struct {
	name    string // empty for a picture in a cell
	data    []byte
	users   []*Entry
	picture *picture.Picture
	fault   diag.Finding
}

// cleanPath takes a path as Windows users type it.
func cleanPath(typed string) string { return path.Clean(strings.ReplaceAll(typed, `\`, "/")) }

func (g *pictureSet) want(e *Entry, v Value, embedded []byte) {
	var x *pictureRequest
	if len(embedded) > 0 {
		if x = g.byData[&embedded[0]]; x == nil {
			x = &pictureRequest{data: embedded}
			g.byData[&embedded[0]] = x
		}
	} else if x = g.byName[v.Text]; x == nil {
		x = &pictureRequest{name: v.Text}
		g.byName[v.Text] = x
	}
	if x.users == nil {
		g.all = append(g.all, x)
	}
	x.users = append(x.users, e)
}

// attach loads the pictures and gives each entry its own.
func (g *pictureSet) attach() []diag.Finding {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, x := range g.all {
		group.Go(func() error {
			x.picture, x.fault = g.load(x)
			return nil
		})
	}
	_ = group.Wait() // failures are kept with their requests
	var findings []diag.Finding
	for _, x := range g.all {
		for _, e := range x.users {
			if x.picture == nil {
				x.fault.Place, e.Malformed = e.At("picture"), true
				findings = append(findings, x.fault)
				continue
			}
			e.Content.Picture = "media/" + x.picture.Hash + x.picture.Ext
			e.Identity = Identify(&e.Content, e.Kind)
			g.loaded[e.Content.Picture] = x.picture
		}
	}
	return findings
}

func (g *pictureSet) load(x *pictureRequest) (*picture.Picture, diag.Finding) {
	what := diag.Msg("pack.picture-in-cell")
	if x.data == nil {
		what = schemacheck.Named(x.name)
		name := cleanPath(x.name)
		if !fs.ValidPath(name) || strings.Contains(name, ":") {
			return nil, diag.New(diag.PictureMissing, diag.Place{}, "pack.picture-outside", "picture", what).
				WithHint("pack.copy-picture")
		}
		var err error
		if x.data, err = overlay.ReadFile(g.src.FS, name); errors.Is(err, fs.ErrNotExist) {
			return nil, diag.Of(diag.PictureMissing, diag.Place{}, diag.Msg("pack.no-picture", "picture", what), g.nearby(name))
		} else if err != nil {
			return nil, overlay.Finding(diag.PictureMissing, diag.Place{}, what, err)
		}
	}
	for _, p := range g.src.Checked {
		if bytes.Equal(p.Data, x.data) {
			return p, diag.Finding{}
		}
	}
	p, err := picture.Load(x.data)
	switch {
	case errors.Is(err, picture.ErrTooLarge):
		return nil, diag.New(diag.TooLarge, diag.Place{}, "pack.bad-picture", "picture", what, "cause", diag.Cause(err)).WithHint("pack.scale-picture")
	case err != nil:
		return nil, diag.New(diag.PictureMissing, diag.Place{}, "pack.bad-picture", "picture", what, "cause", diag.Cause(err)).WithHint("pack.resave-picture")
	}
	return p, diag.Finding{}
}

// nearby is the hint for a missing file: one beside it with nearly its name.
func (g *pictureSet) nearby(name string) diag.Message {
	const most = 2000 // keeps a folder of misses from costing its size squared
	for _, dir := range []string{path.Dir(name), "pictures"} {
		entries, _ := fs.ReadDir(g.src.FS, dir) // no folder, no suggestion
		var stems []string
		for _, entry := range entries[:min(len(entries), most)] {
			stems = append(stems, stem(entry.Name()))
		}
		if i := words.Closest(stem(name), stems); i >= 0 && digits(stems[i]) == digits(stem(name)) {
			return diag.DidYouMean(path.Join(dir, entries[i].Name()))
		}
	}
	return diag.Msg("pack.picture-path")
}
