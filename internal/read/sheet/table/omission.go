package table

// Omission is a set of things that a sheet shows with a cell's picture, and that
// Cell.Picture lacks.
type Omission uint8

// What a picture may lack.
const (
	OtherPicture Omission = 1 << iota // a different picture that can be seen on the same cell
	Shape                             // a shape, an arrow or a text box over the picture
	Effect                            // a change to its colours or its sharpness
)
