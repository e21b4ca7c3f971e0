package pdf

import "fmt"

// Duplex is how a viewer's print dialogue should offer to print the pages.
type Duplex string

// The modes, by their names in PDF. The zero value leaves the choice to the viewer.
const (
	OneSided      Duplex = "Simplex"
	FlipLongEdge  Duplex = "DuplexFlipLongEdge"
	FlipShortEdge Duplex = "DuplexFlipShortEdge"
)

// askViewer has viewers print the file at 100%, and in a duplex mode.
func (u *update) askViewer(duplex Duplex) error {
	if duplex == "" {
		// A shop's file keeps its version, since some take none above 1.4. A reader that
		// does not know a preference passes over it.
		return u.extend(u.root, "/ViewerPreferences <</PrintScaling /None>>")
	}
	return u.extend(u.root, fmt.Sprintf("/Version /1.7\n/ViewerPreferences <</PrintScaling /None /Duplex /%s>>", duplex))
}
