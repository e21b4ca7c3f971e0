package pack

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"runtime"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// inCell stands for the path of a picture that is inside the workbook.
const inCell = "(in the cell)"

// pictureSet gathers the pictures that rows ask for, and opens each once.
type pictureSet struct {
	src    Source
	byKey  map[pictureKey]*pictureRequest
	all    []*pictureRequest
	loaded map[string]*picture.Picture
}

func newPictureSet(src Source) *pictureSet {
	return &pictureSet{src: src, byKey: map[pictureKey]*pictureRequest{}, loaded: map[string]*picture.Picture{}}
}

type pictureKey struct {
	name string
	data *byte // a workbook hands out the same bytes for the same file
	view picture.View
}

type pictureRequest struct {
	name     string
	embedded *picture.Embedded // nil for a file of the pack
	users    []*Entry
	picture  *picture.Picture
	fault    diag.Finding
}

// cleanPath takes a path as Windows users type it.
func cleanPath(typed string) string { return path.Clean(strings.ReplaceAll(typed, `\`, "/")) }

func (g *pictureSet) want(e *Entry, v Value, embedded *picture.Embedded) {
	key := pictureKey{name: v.Text}
	if embedded != nil && len(embedded.Data) > 0 {
		key.data, key.view = &embedded.Data[0], embedded.View
	}
	x := g.byKey[key]
	if x == nil {
		x = &pictureRequest{name: v.Text, embedded: embedded}
		g.byKey[key], g.all = x, append(g.all, x)
	}
	x.users = append(x.users, e)
}

// attach opens the pictures and gives each entry its own.
func (g *pictureSet) attach() []diag.Finding {
	var group parallel.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, x := range g.all {
		group.Go(func() error {
			x.picture, x.fault = g.open(x)
			return nil
		})
	}
	_ = group.Wait() // failures are kept with their requests
	earlier := map[string]*picture.Picture{}
	for _, p := range g.src.Checked {
		earlier[p.Hash] = p
	}
	var findings []diag.Finding
	for _, x := range g.all {
		if x.picture != nil && earlier[x.picture.Hash] != nil {
			x.picture.Reuse(earlier[x.picture.Hash])
		}
		for _, e := range x.users {
			if x.picture == nil {
				x.fault.Place, e.Malformed = e.At("picture"), true
				findings = append(findings, x.fault)
				continue
			}
			e.Content.Picture = "media/" + x.picture.Hash + x.picture.Ext(picture.ForBundle)
			e.Identity = Identify(&e.Content, e.Kind)
			g.loaded[e.Content.Picture] = x.picture
		}
	}
	return findings
}

func (g *pictureSet) open(x *pictureRequest) (*picture.Picture, diag.Finding) {
	what, options := pictureName(x.name), picture.Options{Cache: g.src.Cache}
	var data []byte
	if x.embedded != nil {
		data, options.View = x.embedded.Data, x.embedded.View
	} else {
		name, files := cleanPath(x.name), g.src.FS
		if !fs.ValidPath(name) || strings.Contains(name, ":") {
			return nil, diag.New(diag.PictureMissing, diag.Place{}, "pack.picture-outside", "picture", what).
				WithHint("pack.copy-picture")
		}
		if g.src.Within != nil && !g.src.has(".", name) {
			files = g.src.Within.FS
		}
		options.Reread = func() ([]byte, error) { return overlay.ReadFile(files, name) }
		var err error
		if data, err = options.Reread(); errors.Is(err, fs.ErrNotExist) {
			return nil, diag.Of(diag.PictureMissing, diag.Place{}, diag.Msg("pack.no-picture", "picture", what), g.nearby(name))
		} else if err != nil {
			return nil, overlay.Finding(diag.PictureMissing, diag.Place{}, what, err)
		}
	}
	p, err := picture.Open(data, options)
	if err != nil {
		return nil, badPicture(diag.Place{}, what, err)
	}
	return p, diag.Finding{}
}

// pictureName says how a finding refers to the picture of a cell with that text.
func pictureName(text string) diag.Message {
	if text == inCell {
		return diag.Msg("pack.picture-in-cell")
	}
	return schemacheck.Named(text)
}

func badPicture(at diag.Place, what diag.Message, err error) diag.Finding {
	if errors.Is(err, picture.ErrTooLarge) {
		return diag.New(diag.TooLarge, at, "pack.bad-picture", "picture", what, "cause", diag.Cause(err)).WithHint("pack.scale-picture")
	}
	return diag.New(diag.PictureMissing, at, "pack.bad-picture", "picture", what, "cause", diag.Cause(err)).WithHint("pack.resave-picture")
}

// PreparePictures checks the pixels of the pack's pictures, which Load only measures, and
// makes their copies for the uses given by name. A damaged one is taken out of Pictures.
func (p *Pack) PreparePictures(uses map[string][]picture.Use, progress func(done, total int)) []diag.Finding {
	var requests []picture.Request
	for name, pic := range p.Pictures {
		if p.Base.pictures[name] != pic {
			requests = append(requests, picture.Request{Picture: pic, Uses: uses[name]})
		}
	}
	failed := picture.Prepare(requests, progress)
	var findings []diag.Finding
	for _, e := range p.Entries {
		if err := failed[p.Pictures[e.Content.Picture]]; err != nil {
			findings = append(findings, badPicture(e.At("picture"), pictureName(e.Text("picture")), err))
		}
	}
	maps.DeleteFunc(p.Pictures, func(_ string, pic *picture.Picture) bool { return failed[pic] != nil })
	return findings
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
