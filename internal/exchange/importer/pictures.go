package importer

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// pictures gathers the image files that the new workbook refers to.
type pictures struct {
	source fs.FS // the folder of the file being imported
	pack   fs.FS // nil for a new pack
	files  map[string]output.File
	copied map[string]string // by the path that a cell gives
}

// add takes a picture out of a workbook, as the sheet shows it, and returns its path in the pack.
func (p *pictures) add(embedded *picture.Embedded) string {
	file, err := embedded.ForPack()
	if err != nil {
		// A picture that is cropped to nothing must not pass for the whole of it.
		file = picture.File{Ext: ".bin"} // validation will say what is wrong with it
		if _, err := picture.Load(embedded.Data); err != nil {
			file.Data = embedded.Data
		}
	}
	name := hashedName(file.Data, file.Ext)
	p.claim(output.Bytes(name, file.Data), file.Data)
	return name
}

func hashedName(data []byte, ending string) string {
	return fmt.Sprintf("pictures/%.6x%s", sha256.Sum256(data), ending)
}

// copy returns the path in the pack of a picture that a cell names, which is the
// same path unless another file has it. It reports whether the picture was found.
func (p *pictures) copy(typed string) (string, bool) {
	if name, ok := p.copied[typed]; ok {
		return name, true
	}
	name := path.Clean(strings.ReplaceAll(typed, `\`, "/"))
	if p.source == nil || !fs.ValidPath(name) || !imageName.MatchString(name) {
		return typed, false
	}
	from := name
	data, err := overlay.ReadFile(p.source, from)
	if errors.Is(err, fs.ErrNotExist) {
		from = "anki-media/" + name // where mazo exports those of Anki's notes
		data, err = overlay.ReadFile(p.source, from)
	}
	if err != nil {
		return typed, p.pack != nil && overlay.Files{Pack: p.pack}.Own(name)
	}
	if !p.claim(output.Copy(name, p.source, from), data) {
		name = hashedName(data, path.Ext(name))
		p.claim(output.Copy(name, p.source, from), data)
	}
	p.copied[typed] = name
	return name, true
}

// claim adds a file that will hold data, unless the pack has other content under its name.
func (p *pictures) claim(file output.File, data []byte) bool {
	if p.pack != nil {
		if have, err := overlay.ReadFile(p.pack, file.Name); !errors.Is(err, fs.ErrNotExist) {
			return bytes.Equal(have, data)
		}
	}
	p.files[file.Name] = file
	return true
}
