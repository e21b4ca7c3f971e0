package picture

import (
	"bytes"
	"errors"
	"strings"
	"testing"
)

// mapCache is for one goroutine, which is all that the pictures of one file take.
type mapCache map[string][]byte

func (c mapCache) Get(key string) ([]byte, bool) {
	data, ok := c[key]
	return data, ok
}

func (c mapCache) Put(key string, data []byte) error {
	if c == nil {
		return errors.New("read-only")
	}
	c[key] = data
	return nil
}

// copiesOf prepares two crops of a photograph for two uses. It returns the copies, and how
// often the file was read for them.
func copiesOf(t *testing.T, cache Cache, meanwhile func()) (made []byte, reads int) {
	t.Helper()
	data := samples(t)["photo.jpg"].data
	var requests []Request
	for _, crop := range []Crop{{Left: 0.25}, {Right: 0.25}} {
		p := open(t, data, Options{View: View{Crop: crop}, Cache: cache, Reread: func() ([]byte, error) {
			reads++
			return data, nil
		}})
		requests = append(requests, Request{p, []Use{ForBundle, ForPrint(10)}})
	}
	if failed := Prepare(requests, func(int, int) {}); len(failed) > 0 {
		t.Fatal(failed)
	}
	meanwhile()
	for _, r := range requests {
		for _, use := range r.Uses {
			made = append(made, copyFor(t, r.Picture, use).Data...)
		}
	}
	return made, reads
}

func TestTheCacheSavesDecodingAndChangesNoByte(t *testing.T) {
	want, _ := copiesOf(t, nil, func() {})
	cache := mapCache{}
	for _, c := range []struct {
		name      string
		cache     Cache
		meanwhile func()
		reads     int
	}{
		{"no cache", nil, func() {}, 1},
		{"a read-only cache", mapCache(nil), func() {}, 1},
		{"an empty cache", cache, func() {}, 1},
		{"a full cache", cache, func() {}, 0},
		{"a cache that is emptied during the run", cache, func() { clear(cache) }, 4},
	} {
		if got, reads := copiesOf(t, c.cache, c.meanwhile); !bytes.Equal(got, want) || reads != c.reads {
			t.Errorf("%s: %d reads, want %d; the same bytes: %t", c.name, reads, c.reads, bytes.Equal(got, want))
		}
	}
}

func TestAFileThatChangesMeanwhileIsNotUsed(t *testing.T) {
	all := samples(t)
	p := open(t, all["plain.png"].data, Options{Reread: func() ([]byte, error) { return all["alpha.png"].data, nil }})
	for _, use := range []Use{ForBundle, ForPrint(10)} {
		if _, err := p.File(use); err == nil || !strings.Contains(err.Error(), "changed") {
			t.Errorf("%+v: got %v", use, err)
		}
	}
}
