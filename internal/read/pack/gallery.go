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
	"github.com/mazo-cards/mazo/internal/text/words"
)

// gallery gathers the pictures that rows ask for, and loads each once.
type gallery struct {
	src    Source
	byName map[string]*exhibit
	byData map[*byte]*exhibit // a workbook hands out the same bytes for the same picture
	all    []*exhibit
	loaded map[string]*picture.Picture
}

type exhibit struct {
	name    string // empty for a picture in a cell
	data    []byte
	users   []*Entry
	picture *picture.Picture
	fault   diag.Finding
}

func newGallery(src Source) *gallery {
	return &gallery{src: src, byName: map[string]*exhibit{}, byData: map[*byte]*exhibit{}, loaded: map[string]*picture.Picture{}}
}

// cleanPath takes a path as Windows users type it.
func cleanPath(typed string) string { return path.Clean(strings.ReplaceAll(typed, `\`, "/")) }

func (g *gallery) want(e *Entry, v Value, embedded []byte) {
	var x *exhibit
	if len(embedded) > 0 {
		if x = g.byData[&embedded[0]]; x == nil {
			x = &exhibit{data: embedded}
			g.byData[&embedded[0]] = x
		}
	} else if x = g.byName[v.Text]; x == nil {
		x = &exhibit{name: v.Text}
		g.byName[v.Text] = x
	}
	if x.users == nil {
		g.all = append(g.all, x)
	}
	x.users = append(x.users, e)
}

// attach loads the pictures and gives each entry its own.
func (g *gallery) attach() []diag.Finding {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, x := range g.all {
		group.Go(func() error {
			x.picture, x.fault = g.load(x)
			return nil
		})
	}
	_ = group.Wait() // failures are kept with their exhibits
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

func (g *gallery) load(x *exhibit) (*picture.Picture, diag.Finding) {
	what := "the picture in this cell"
	if x.data == nil {
		what = diag.Quote(x.name)
		name := cleanPath(x.name)
		if !fs.ValidPath(name) || strings.Contains(name, ":") {
			return nil, diag.New(diag.PictureMissing, diag.Place{}, "%s lies outside the pack's folder", what).
				WithHint("copy the picture into the pack, and give its path from there, such as pictures/map.png")
		}
		var err error
		if x.data, err = overlay.ReadFile(g.src.FS, name); errors.Is(err, fs.ErrNotExist) {
			return nil, diag.New(diag.PictureMissing, diag.Place{}, "there is no picture %s", what).WithHint("%s", g.nearby(name))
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
		return nil, diag.New(diag.TooLarge, diag.Place{}, "cannot use %s: %v", what, err).WithHint("scale it down; 1,500 pixels across is plenty for a card")
	case err != nil:
		return nil, diag.New(diag.PictureMissing, diag.Place{}, "cannot use %s: %v", what, err).WithHint("save it again as PNG or JPEG")
	}
	return p, diag.Finding{}
}

// nearby is the hint for a missing file: one beside it with nearly its name.
func (g *gallery) nearby(name string) string {
	const most = 2000 // keeps a folder of misses from costing its size squared
	for _, dir := range []string{path.Dir(name), "pictures"} {
		entries, _ := fs.ReadDir(g.src.FS, dir) // no folder, no suggestion
		var stems []string
		for _, entry := range entries[:min(len(entries), most)] {
			stems = append(stems, stem(entry.Name()))
		}
		if i := words.Closest(stem(name), stems); i >= 0 && digits(stems[i]) == digits(stem(name)) {
			return "did you mean " + diag.Quote(path.Join(dir, entries[i].Name())) + "?"
		}
	}
	return "give its path from the pack's folder, such as pictures/map.png"
}
