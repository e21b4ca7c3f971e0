package grid

// Box is an upright rectangle, in points from the top left corner of the tab.
type Box struct{ Left, Top, Right, Bottom float64 }

// BoxOf returns where a frame lies. The sizes of the rows and columns must be set first.
func (g *Grid) BoxOf(f Frame) Box {
	x, y := g.Cols.start(f.Cell.Col)+f.X, g.Rows.start(f.Cell.Row)+f.Y
	return Box{x, y, x + f.Width, y + f.Height}
}

// BoxBetween returns the box that has the corners of two frames, each kept inside its cell.
func (g *Grid) BoxBetween(from, to Frame) Box {
	return Box{
		g.Cols.position(from.Cell.Col, from.X), g.Rows.position(from.Cell.Row, from.Y),
		g.Cols.position(to.Cell.Col, to.X), g.Rows.position(to.Cell.Row, to.Y),
	}
}

func (g *Grid) cellBox(at Address) Box {
	return g.BoxBetween(Frame{Cell: at}, Frame{Cell: Address{at.Row + 1, at.Col + 1}})
}

// core returns the box without a rim of a twentieth on each side. Things that are placed
// by hand overlap a little, and the widths of columns are known only roughly.
func (b Box) core() Box {
	x, y := (b.Right-b.Left)/20, (b.Bottom-b.Top)/20
	return Box{b.Left + x, b.Top + y, b.Right - x, b.Bottom - y}
}

func (b Box) empty() bool { return b.Right <= b.Left || b.Bottom <= b.Top }

func (b Box) contains(c Box) bool {
	return b.Left <= c.Left && b.Top <= c.Top && b.Right >= c.Right && b.Bottom >= c.Bottom
}

func (b Box) overlaps(c Box) bool {
	return b.Left < c.Right && c.Left < b.Right && b.Top < c.Bottom && c.Top < b.Bottom
}

func (b Box) union(c Box) Box {
	return Box{min(b.Left, c.Left), min(b.Top, c.Top), max(b.Right, c.Right), max(b.Bottom, c.Bottom)}
}
