package pdf

// This file holds everything that depends on how fpdf v0.12 behaves. Each part has
// a test in workaround_test.go that fails when fpdf changes.

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"path"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"github.com/klauspost/compress/zlib"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

var errChanged = errors.New("fpdf did not write what mazo expects of it")

// The pictures of a template are sorted only by this global setting.
func init() { fpdf.SetDefaultCatalogSort(true) }

// newFile returns a document that is measured in points and reads no clock.
func newFile() *fpdf.Fpdf {
	f := fpdf.New("P", "pt", "A4", "")
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	f.SetCreationDate(fixed)
	f.SetModificationDate(fixed)
	f.SetCompression(false) // see stream
	return f
}

// plainTitle replaces the characters that fpdf panics on.
func plainTitle(title string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xffff {
			return '\ufffd'
		}
		return r
	}, title)
}

var resourceName = regexp.MustCompile(`/[FI][0-9a-f]{40}`)

// nameOf returns the name by which draw refers to a font or a picture. fpdf tells
// its names only through the operators that it writes.
func nameOf(f *fpdf.Fpdf, draw func(*fpdf.Tpl)) (string, error) {
	name := resourceName.Find(f.CreateTemplate(draw).Bytes())
	if name == nil {
		return "", errors.Join(errChanged, f.Error())
	}
	return string(name), nil
}

// family is a font's name for fpdf, which writes it into the file unescaped.
func family(face *font.Face) string { return "-" + escapeName(face.Name) }

func addFont(f *fpdf.Fpdf, face *font.Face) (string, error) {
	f.AddUTF8FontFromBytes(family(face), "", bytes.Clone(face.TTF)) // fpdf writes to the slice
	return nameOf(f, func(t *fpdf.Tpl) { t.SetFont(family(face), "", 1) })
}

// keepGlyphs puts glyphs in a font's subset. fpdf keeps those that went through
// Text, even on a template that is never used.
func keepGlyphs(f *fpdf.Fpdf, face *font.Face, text string) {
	f.CreateTemplate(func(t *fpdf.Tpl) {
		t.SetFont(family(face), "", 1)
		t.Text(0, 0, text)
	})
}

// storeImage has fpdf read a picture, in a document of its own so that pictures
// can be read side by side.
func storeImage(file picture.File) (storedImage, error) {
	hash := fmt.Sprintf("%x", sha256.Sum256(file.Data))
	f, options := newFile(), fpdf.ImageOptions{ImageType: path.Base(file.MediaType())}
	info := f.RegisterImageOptionsReader(hash, options, bytes.NewReader(file.Data))
	if f.Err() {
		return storedImage{}, f.Error()
	}
	if err := makeWidthUnique(info, hash); err != nil {
		return storedImage{}, err
	}
	name, err := nameOf(f, func(t *fpdf.Tpl) { t.ImageOptions(hash, 0, 0, 1, 1, false, options, 0, "") })
	return storedImage{name, info}, err
}

// makeWidthUnique adds a fraction, taken from a picture's hash, to its stored width.
// fpdf sorts pictures by width and writes equal ones in map order, which changes
// from run to run. The fraction breaks such ties, and never reaches the file.
func makeWidthUnique(info *fpdf.ImageInfoType, hash string) error {
	fraction, err := strconv.ParseUint(hash[:9], 16, 64)
	if err != nil {
		return err
	}
	fields, err := info.GobEncode()
	if err != nil {
		return err
	}
	// The fields are the pixels, the mask, an object number, the width and the rest.
	rest := bytes.NewBuffer(fields)
	decoder := gob.NewDecoder(rest)
	for range 3 {
		if err := decoder.DecodeValue(reflect.Value{}); err != nil {
			return err
		}
	}
	var width float64
	nudged := bytes.NewBuffer(bytes.Clone(fields[:len(fields)-rest.Len()]))
	if err := decoder.Decode(&width); err != nil {
		return err
	}
	if err := gob.NewEncoder(nudged).Encode(width + float64(fraction)/(1<<37)); err != nil {
		return err
	}
	return info.GobDecode(append(nudged.Bytes(), rest.Bytes()...))
}

// strokeInSpot selects the first spot colour. There is only ever one, because
// fpdf would write two in map order.
const strokeInSpot = "/CS1 CS 1 SCN"

// addSpot defines the spot colour, which shows as magenta on a screen.
func addSpot(f *fpdf.Fpdf, name string) { f.AddSpotColor(escapeName(name), 0, 100, 0, 0) }

// escapeName spells a PDF name, where fpdf would escape only spaces.
func escapeName(name string) string {
	var b strings.Builder
	for _, c := range []byte(name) {
		if c <= ' ' || c > '~' || strings.IndexByte("#%()/<>[]{}", c) >= 0 {
			fmt.Fprintf(&b, "#%02X", c)
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

// stream is compressed drawing operators, preceded by len(filter) spaces.
//
// This is the one patch that is there for speed. fpdf compresses page after page
// on one core and allocates a megabyte for each, so that 20,000 cards take about
// twice the time and over 400 MiB. Its compression is therefore off, it is given
// streams that are compressed already, and declareFilter then writes their filter
// into the finished file, over the spaces.
type stream []byte

const filter = "/Filter/FlateDecode"

// deflater makes streams, reusing its buffers.
type deflater struct {
	buffer bytes.Buffer
	zlib   *zlib.Writer
}

func (d *deflater) deflate(operators []byte) stream {
	d.buffer.Reset()
	d.buffer.WriteString(strings.Repeat(" ", len(filter)))
	if d.zlib == nil {
		d.zlib, _ = zlib.NewWriterLevel(&d.buffer, zlib.BestSpeed) // the level is valid
	}
	d.zlib.Reset(&d.buffer)
	_, _ = d.zlib.Write(operators) // a Buffer cannot fail
	_ = d.zlib.Close()
	return bytes.Clone(d.buffer.Bytes())
}

// patch edits fpdf's finished file in place. No byte moves, so the file's table
// of offsets still holds.
func (r *resources) patch(file []byte, pages []encodedPage) error {
	for _, p := range pages {
		head, rest, err := declareFilter(file, p.content)
		if err != nil {
			return err
		}
		sortBoxes(head)
		if r.doc.PureBlack {
			dropBlending(head)
		}
		file = rest
	}
	return declareFormFilters(file, len(r.forms)+1) // one more for indexForm
}

var formLength = regexp.MustCompile(`/Length (\d+) >>\nstream\n`)

// declareFormFilters calls declareFilter for the next count forms, taking them in
// the file's order. Searching the file for each would take minutes with thousands.
func declareFormFilters(file []byte, count int) error {
	for range count {
		_, file, _ = bytes.Cut(file, []byte("/Subtype /Form\n"))
		match := formLength.FindSubmatchIndex(file)
		if match == nil {
			return errChanged
		}
		content := file[match[1]:]
		length, err := strconv.Atoi(string(file[match[2]:match[3]]))
		if err != nil || length > len(content) {
			return errChanged
		}
		if length == 0 {
			continue
		}
		if _, file, err = declareFilter(file, content[:length]); err != nil {
			return err
		}
	}
	return nil
}

// declareFilter finds a stream and rewrites the end of its dictionary, over the
// spaces and the operators that fpdf opens a page with. It returns the parts of
// the file before and after.
func declareFilter(file []byte, s stream) (before, after []byte, err error) {
	at := bytes.Index(file, s)
	start := bytes.LastIndex(file[:max(at, 0)], []byte("/Length "))
	if start < 0 {
		return nil, nil, errChanged
	}
	const end = ">>\nstream\n"
	room := file[start : at+len(filter)]
	entries := fmt.Sprintf("%s/Length %d", filter, len(s)-len(filter))
	copy(room, entries+strings.Repeat(" ", len(room)-len(entries)-len(end))+end)
	return file[:start], file[at+len(s):], nil
}

// sortBoxes puts a page's BleedBox before its TrimBox. fpdf writes the two lines
// in map order.
func sortBoxes(page []byte) {
	trim, bleed := bytes.Index(page, []byte("/TrimBox")), bytes.Index(page, []byte("/BleedBox"))
	if 0 <= trim && trim < bleed {
		end := bleed + bytes.IndexByte(page[bleed:], '\n') + 1
		copy(page[trim:], string(page[bleed:end])+string(page[trim:bleed]))
	}
}

// dropBlending removes the RGB blending space that fpdf gives every page once any
// picture has an alpha channel. It would make pure black print in all four inks.
func dropBlending(page []byte) {
	const group = "/Group <</Type /Group /S /Transparency /CS /DeviceRGB>>"
	if at := bytes.Index(page, []byte(group)); at >= 0 {
		copy(page[at:], strings.Repeat(" ", len(group)))
	}
}
