package workbook

import (
	"bytes"
	"image"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/exchange/proof"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// maxThumbnails keeps excelize, which slows with each picture, to some seconds. Every
// picture is still named.
const maxThumbnails = 500

// A thumbnail stands under its picture's name, in a row of its own height. These are in points.
const thumbnailTop, thumbnailRow = 16, 82

// addThumbnail shows a picture in a cell. A damaged one is only named.
func (b *book) addThumbnail(tab, cell string, p *picture.Picture) {
	const pixel = 25_400 / 96 // in micrometres
	if b.thumbnails++; b.thumbnails > maxThumbnails {
		return
	}
	box := proof.Thumbnail(p)
	file, err := (&scene.Image{Box: box, Picture: p}).File(1)
	if err != nil {
		return
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file.Data))
	b.check(err)
	scale := float64(box.W) / pixel / float64(max(size.Width, 1))
	b.check(b.AddPictureFromBytes(tab, cell, &excelize.Picture{
		Extension: file.Ext, File: file.Data,
		Format: &excelize.GraphicOptions{ScaleX: scale, ScaleY: scale, OffsetX: 3, OffsetY: thumbnailTop * 4 / 3, Positioning: "oneCell"},
	}))
}
