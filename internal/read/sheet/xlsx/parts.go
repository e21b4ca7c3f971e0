package xlsx

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

const (
	maxStyles = 64 << 20 // excelize holds several copies
	// maxInMemory is the size past which excelize unzips a tab to a temporary file.
	maxInMemory = 64 << 20
	// maxUnneeded is how much excelize may unzip of the parts that it is not asked about.
	maxUnneeded = 16 << 20

	usualStyles        = "xl/styles.xml"
	usualSharedStrings = "xl/sharedStrings.xml"
	usualProperties    = "docProps/custom.xml"
)

// parts says where a workbook keeps what excelize reads.
type parts struct {
	archive       *archive.Archive
	main          string
	links         relations // those of the main part
	sharedStrings string
	needed        map[string]string // each part, by the name that excelize looks for
}

// findParts also checks the parts that excelize decodes on opening, since it sets
// them no limits and verifies no checksum.
func findParts(a *archive.Archive) (*parts, error) {
	root, err := readRelations(a, "")
	if err != nil {
		return nil, err
	}
	main := root.target("officeDocument", "xl/workbook.xml")
	if !a.Has(main) {
		return nil, errNoTabs
	}
	links, err := readRelations(a, main)
	if err != nil {
		return nil, err
	}
	styles, properties := links.target("styles", usualStyles), root.target("custom-properties", usualProperties)
	if a.Size(styles) > maxStyles {
		return nil, table.TooLarge("sheet.styles-too-large").WithHint("sheet.styles-too-large-hint")
	}
	if err := cmp.Or(
		a.Walk(main, diag.Msg("sheet.subject-part", "name", main), (*xmlwalk.Walker).Check),
		a.Walk(styles, diag.Msg("sheet.subject-styles"), (*xmlwalk.Walker).Check),
		a.Walk(properties, diag.Msg("sheet.subject-part", "name", properties), (*xmlwalk.Walker).Check),
	); err != nil {
		return nil, err
	}
	p := &parts{archive: a, main: main, links: links, sharedStrings: links.target("sharedStrings", usualSharedStrings)}
	p.needed = map[string]string{
		usualStyles: styles, usualSharedStrings: p.sharedStrings, usualProperties: properties,
		main: main, relationsPart(main): relationsPart(main),
	}
	for _, link := range links {
		if link.kind == "worksheet" {
			p.needed[link.target] = link.target
		}
	}
	maps.DeleteFunc(p.needed, func(_, part string) bool { return !a.Has(part) })
	return p, nil
}

// open has excelize open the workbook. It unzips every part into memory, finds some
// only by their usual names, and refuses the file over a faulty theme or a missing
// namespace. A workbook with many pictures, other names or such a fault is opened as its
// needed parts alone.
func (p *parts) open() (*excelize.File, error) {
	usualNames, needed := true, uint64(0)
	for name, part := range p.needed {
		usualNames, needed = usualNames && p.archive.Part(part).Name == name, needed+p.archive.Size(part)
	}
	if usualNames && p.archive.Has(relationsPart("")) && p.archive.Unzipped <= needed+maxUnneeded {
		if file, err := openZip(p.archive.Data); err == nil {
			return file, nil
		}
	}
	data, err := p.neededOnly()
	if err != nil {
		return nil, errUnreadable(err)
	}
	return openZip(data)
}

func openZip(data []byte) (*excelize.File, error) {
	file, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: archive.MaxUnzipped, UnzipXMLSizeLimit: maxInMemory})
	if err == nil {
		return file, nil
	}
	if file != nil {
		_ = file.Close() // only to remove its temporary files
	}
	return nil, errUnreadable(err)
}

// relations are a part's links to other parts, by id.
type relations map[string]relation

type relation struct{ kind, target string }

func relationsPart(part string) string {
	dir, file := path.Split(part)
	return dir + "_rels/" + file + ".rels"
}

func readRelations(a *archive.Archive, part string) (relations, error) {
	list, err := a.Tree(relationsPart(part))
	links := relations{}
	for _, r := range list.All("Relationship") {
		if r.Attr("TargetMode") == "External" {
			continue
		}
		target := strings.ReplaceAll(r.Attr("Target"), `\`, "/")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(path.Dir(part), target)
		}
		links[r.Attr("Id")] = relation{kind: path.Base(r.Attr("Type")), target: strings.TrimPrefix(target, "/")}
	}
	return links, err
}

// target returns where a kind of link leads, or the usual name if there is none.
func (r relations) target(kind, usual string) string {
	for _, id := range slices.Sorted(maps.Keys(r)) {
		if r[id].kind == kind {
			return r[id].target
		}
	}
	return usual
}
