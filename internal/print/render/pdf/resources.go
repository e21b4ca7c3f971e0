package pdf

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"sync"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// resources holds the fonts, pictures and forms that pages refer to by name. A
// name depends only on what it stands for, never on which page asked first.
type resources struct {
	doc Document

	byGroup   onceMap[zoomedGroup, *form]
	byPicture onceMap[zoomedPicture, storedImage]

	mu     sync.Mutex
	images map[string]*fpdf.ImageInfoType
	forms  map[string]*form // by ID
	plates map[string]plate // by name, in place of images for a press

	fileMu sync.Mutex
	file   *fpdf.Fpdf
	fonts  map[*font.Face]*usedFont
}

// zoomedGroup is shared art at one size. The pictures in it differ with the size.
type zoomedGroup struct {
	group *scene.Group
	zoom  float64
}

// zoomedPicture is a picture at one size.
type zoomedPicture struct {
	hash string
	use  picture.Use
	zoom float64
}

func newResources(doc Document) *resources {
	return &resources{
		doc: doc, file: newFile(),
		images: map[string]*fpdf.ImageInfoType{}, forms: map[string]*form{}, plates: map[string]plate{}, fonts: map[*font.Face]*usedFont{},
	}
}

// onceMap makes each key's value once, while other keys' are being made.
type onceMap[K comparable, V any] struct{ values sync.Map }

func (m *onceMap[K, V]) get(key K, create func() (V, error)) (V, error) {
	once, ok := m.values.Load(key)
	if !ok {
		once, _ = m.values.LoadOrStore(key, sync.OnceValues(create))
	}
	return once.(func() (V, error))()
}

// font embeds a font on first use, so the file holds no others.
func (r *resources) font(face *font.Face) (name string, err error) {
	r.fileMu.Lock()
	defer r.fileMu.Unlock()
	if r.fonts[face] == nil {
		if name, err = addFont(r.file, face); err != nil {
			return "", err
		}
		r.fonts[face] = &usedFont{name: name}
	}
	return r.fonts[face].name, nil
}

// mergeRunes adds the characters that one encoder wrote to the document's.
func (r *resources) mergeRunes(fonts map[*font.Face]*usedFont) {
	r.fileMu.Lock()
	defer r.fileMu.Unlock()
	for face, used := range fonts {
		if all := r.fonts[face]; all != nil {
			for c, seen := range &used.runes {
				all.runes[c] = all.runes[c] || seen
			}
		}
	}
}

// subsetFonts tells fpdf which glyphs to keep.
func (r *resources) subsetFonts() {
	for face, used := range r.fonts {
		var runes []rune
		for c, seen := range &used.runes {
			if seen {
				runes = append(runes, rune(c))
			}
		}
		keepGlyphs(r.file, face, string(runes))
	}
}

// storedImage is a picture as fpdf holds it.
type storedImage struct {
	name string
	info *fpdf.ImageInfoType
}

func (r *resources) picture(img *scene.Image, zoom float64) (storedImage, error) {
	return r.byPicture.get(zoomedPicture{img.Picture.Hash, img.Use(), zoom}, func() (storedImage, error) {
		file, err := img.File(zoom)
		if err != nil {
			return storedImage{}, err
		}
		if r.doc.Press != nil {
			return r.separateImage(file)
		}
		stored, err := storeImage(file)
		if err == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.images[stored.name] = stored.info
		}
		return stored, err
	})
}

// form returns the form for shared art, calling encode the first time.
func (r *resources) form(g zoomedGroup, encode func() (*form, error)) (*form, error) {
	return r.byGroup.get(g, func() (*form, error) {
		f, err := encode()
		if err != nil {
			return nil, err
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		sum := sha256.Sum256(fmt.Append(slices.Clip(f.content), f.size))
		f.id = fmt.Sprintf("%x", sum[:8])
		if r.forms[f.id] == nil {
			r.forms[f.id] = f
		}
		return r.forms[f.id], nil
	})
}

// indexForm returns an empty form that lists every picture and form. Using it
// once is how fpdf learns of them.
func (r *resources) indexForm() *form {
	all := newForm(scene.Rect{W: 1, H: 1})
	all.id, all.images = "all", r.images
	for _, id := range slices.Sorted(maps.Keys(r.forms)) {
		all.forms = append(all.forms, r.forms[id])
	}
	return all
}

// form is a PDF form XObject: fixed art that is stored once and drawn on many
// pages. It implements fpdf.Template, because fpdf's own templates each hold a whole
// document and hash their content on every call of ID.
type form struct {
	fpdf.Template // nil; it supplies the methods that fpdf never calls while writing

	id      string
	size    fpdf.SizeType
	content stream
	images  map[string]*fpdf.ImageInfoType
	forms   []fpdf.Template
}

func newForm(bounds scene.Rect) *form {
	return &form{size: fpdf.SizeType{Wd: float64(bounds.W), Ht: float64(bounds.H)}, images: map[string]*fpdf.ImageInfoType{}}
}

func (f *form) name() string                           { return "/TPL" + f.id }
func (f *form) ID() string                             { return f.id }
func (f *form) Size() (fpdf.PointType, fpdf.SizeType)  { return fpdf.PointType{}, f.size }
func (f *form) Bytes() []byte                          { return f.content }
func (f *form) Images() map[string]*fpdf.ImageInfoType { return f.images }
func (f *form) Templates() []fpdf.Template             { return f.forms }
