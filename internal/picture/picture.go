// Package picture checks editors' image files and decodes them for printing.
package picture

// Picture is an image file that is known to decode whole.
type Picture struct {
	Data          []byte // the editor's file, unchanged
	Hash          string // the SHA-256 of Data, in hex
	Ext           string // ".png", ".jpg" and so on, from the content
	Width, Height int    // pixels, the right way up
}
