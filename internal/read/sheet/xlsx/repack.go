package xlsx

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"regexp"
	"slices"
)

const (
	mainNamespace    = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
	linkNamespace    = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	packageNamespace = "http://schemas.openxmlformats.org/package/2006/relationships"
)

// neededOnly copies the needed parts into another zip file, the large ones still
// compressed. The link to the main part is written anew, since a workbook may lack it.
func (p *parts) neededOnly() ([]byte, error) {
	var data bytes.Buffer
	z := zip.NewWriter(&data)
	written := map[string][]byte{
		relationsPart(""): fmt.Appendf(nil, `<Relationships xmlns="%s"><Relationship Id="r1" Type="%s/officeDocument" Target="%s"/></Relationships>`,
			packageNamespace, linkNamespace, html.EscapeString(p.main)),
	}
	for name, part := range p.needed {
		if name == p.main || name == relationsPart(p.main) || name == usualStyles {
			xml, err := p.archive.Read(part)
			if err != nil {
				return nil, err
			}
			written[name] = withNamespaces(xml)
			continue
		}
		entry := *p.archive.Part(part)
		entry.Name = name
		if err := z.Copy(&entry); err != nil {
			return nil, err
		}
	}
	for name, xml := range written {
		w, err := z.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = w.Write(xml)
		}
		if err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return data.Bytes(), err
}

var rootTag = regexp.MustCompile(`<(workbook|styleSheet|Relationships)(\s[^>]*|/)?>`)

// withNamespaces declares the namespaces that a part's root has left out.
func withNamespaces(xml []byte) []byte {
	at := rootTag.FindSubmatchIndex(xml)
	if at == nil {
		return xml
	}
	tag, own, missing := xml[at[0]:at[1]], mainNamespace, ""
	if string(xml[at[2]:at[3]]) == "Relationships" {
		own = packageNamespace
	}
	for attr, namespace := range map[string]string{"xmlns": own, "xmlns:r": linkNamespace} {
		if !bytes.Contains(tag, []byte(attr+"=")) {
			missing += fmt.Sprintf(` %s="%s"`, attr, namespace)
		}
	}
	return slices.Insert(xml, at[3], []byte(missing)...)
}
