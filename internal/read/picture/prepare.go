package picture

import (
	"crypto/sha256"
	"image"
	"runtime"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/parallel"
)

// Request asks for a picture to be checked, and for its copies to be made.
type Request struct {
	Picture *Picture
	Uses    []Use
}

// Prepare checks pictures from their first byte to their last, and makes the copies
// that File will be asked for. It decodes a few files at a time, each at most once
// however many crops and uses it has. It returns the errors of the pictures that
// cannot be used, which are like those of Open.
func Prepare(requests []Request, progress func(done, total int)) map[*Picture]error {
	const mostAtOnce = 4 // a phone's photograph takes about 50 MB meanwhile
	byFile := map[[sha256.Size]byte][]Request{}
	for _, r := range requests {
		byFile[r.Picture.fileSum] = append(byFile[r.Picture.fileSum], r)
	}
	var (
		workers parallel.Group
		mu      sync.Mutex
		done    int
		failed  = map[*Picture]error{}
	)
	workers.SetLimit(min(runtime.GOMAXPROCS(0), mostAtOnce))
	for _, sameFile := range byFile {
		workers.Go(func() error {
			err := prepare(sameFile)
			mu.Lock()
			defer mu.Unlock()
			if err != nil {
				for _, r := range sameFile {
					failed[r.Picture] = err
				}
			}
			done++
			progress(done, len(byFile))
			return nil
		})
	}
	_ = workers.Wait() // no worker returns an error
	return failed
}

// wanted is one copy of one picture.
type wanted struct {
	picture *Picture
	use     Use
}

// prepare serves requests for pictures that are all made from one file.
func prepare(requests []Request) error {
	var missing []wanted
	for _, r := range requests {
		for _, u := range r.Uses {
			w := wanted{r.Picture, u}
			if !r.Picture.keepsPixels(u) && !slices.Contains(missing, w) && !r.Picture.copies.has(r.Picture.copyKey(u)) {
				missing = append(missing, w)
			}
		}
	}
	first := requests[0].Picture
	if missing == nil && first.copies.has(first.checkedKey()) {
		return nil
	}
	_, err := first.makeCopies(missing)
	return err
}

// makeCopies checks p's file, and makes and keeps copies of pictures that share it.
func (p *Picture) makeCopies(list []wanted) (made [][]byte, err error) {
	data, err := p.original()
	if err != nil {
		return nil, err
	}
	if list == nil && p.plain && p.format == pngFormat {
		err = checkPNG(data, p.config)
	} else {
		err = p.decode(data, func(img image.Image) error {
			for _, w := range list {
				encoded, err := w.picture.encode(img, w.use)
				if err != nil {
					return err
				}
				w.picture.copies.put(w.picture.copyKey(w.use), encoded)
				made = append(made, encoded)
			}
			return nil
		})
	}
	if err != nil {
		return nil, p.format.explain(err)
	}
	p.copies.put(p.checkedKey(), nil)
	return made, nil
}

// File returns the picture's copy for a use, and makes it if Prepare has not. The
// caller must not change its bytes.
func (p *Picture) File(u Use) (File, error) {
	if p.keepsPixels(u) {
		if err := prepare([]Request{{Picture: p}}); err != nil {
			return File{}, err
		}
		data, err := p.original()
		if err != nil {
			return File{}, err
		}
		return File{p.format.strip(data, u), p.Ext(u)}, nil
	}
	if data, ok := p.copies.get(p.copyKey(u)); ok {
		return File{data, p.Ext(u)}, nil
	}
	made, err := p.makeCopies([]wanted{{p, u}})
	if err != nil {
		return File{}, err
	}
	return File{made[0], p.Ext(u)}, nil
}
