package pdf

import (
	"bytes"
	"fmt"
	"regexp"
)

// Duplex is how a viewer's print dialogue should offer to print the pages.
type Duplex string

// The modes, by their names in PDF. The zero value leaves the choice to the viewer.
const (
	OneSided      Duplex = "Simplex"
	FlipLongEdge  Duplex = "DuplexFlipLongEdge"
	FlipShortEdge Duplex = "DuplexFlipShortEdge"
)

var trailer = regexp.MustCompile(`^trailer\n<<\n((?s:.*)/Root (\d+) 0 R\n(?s:.*))>>\nstartxref\n(\d+)\n%%EOF\n$`)

// preferencesUpdate returns what to append to fpdf's file so that viewers print it at
// 100% and in a duplex mode. fpdf cannot write ViewerPreferences, so this is an
// incremental update, PDF's own way to replace an object: here, the catalog.
func preferencesUpdate(file []byte, duplex Duplex) ([]byte, error) {
	match := trailer.FindSubmatch(file[max(0, bytes.LastIndex(file, []byte("trailer\n"))):])
	if match == nil {
		return nil, errChanged
	}
	trailerEntries, root, previous := match[1], match[2], match[3]
	opening := fmt.Appendf(nil, "\n%s 0 obj\n<<\n", root)
	start := bytes.LastIndex(file, opening)
	catalog, _, whole := bytes.Cut(file[start+1:], []byte(">>\nendobj\n"))
	if start < 0 || !whole {
		return nil, errChanged
	}
	var update bytes.Buffer
	update.Write(catalog)
	if duplex == "" {
		// A shop's file keeps its version, since some take none above 1.4. A reader that
		// does not know a preference passes over it.
		update.WriteString("/ViewerPreferences <</PrintScaling /None>>\n")
	} else {
		fmt.Fprintf(&update, "/Version /1.7\n/ViewerPreferences <</PrintScaling /None /Duplex /%s>>\n", duplex)
	}
	update.WriteString(">>\nendobj\n")
	table := len(file) + update.Len()
	fmt.Fprintf(&update, "xref\n0 1\n0000000000 65535 f \n%s 1\n%010d 00000 n \n", root, len(file))
	fmt.Fprintf(&update, "trailer\n<<\n%s/Prev %s\n>>\nstartxref\n%d\n%%%%EOF\n", trailerEntries, previous, table)
	return update.Bytes(), nil
}
