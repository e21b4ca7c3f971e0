package workbook

import (
	"archive/zip"
	"bytes"
	"io"
	"slices"
	"strings"
)

// sortedZip writes a workbook's parts by name. excelize hands over streamed tabs
// in map order, which would give other bytes on each run. The parts wait
// compressed, since a large tab is hundreds of megabytes of XML.
type sortedZip struct {
	*zip.Writer
	waiting    *bytes.Buffer
	w          io.Writer
	autoHeight bool
}

func newSortedZip(w io.Writer, autoHeight bool) *sortedZip {
	waiting := &bytes.Buffer{}
	return &sortedZip{zip.NewWriter(waiting), waiting, w, autoHeight}
}

func (z *sortedZip) Create(name string) (io.Writer, error) {
	part, err := z.Writer.Create(name)
	if z.autoHeight && strings.HasPrefix(name, "xl/worksheets/sheet") {
		part = &autoHeightRows{w: part}
	}
	return part, err
}

func (z *sortedZip) Close() error {
	if err := z.Writer.Close(); err != nil {
		return err
	}
	in, err := zip.NewReader(bytes.NewReader(z.waiting.Bytes()), int64(z.waiting.Len()))
	if err != nil {
		return err
	}
	out := zip.NewWriter(z.w)
	for _, part := range slices.SortedFunc(slices.Values(in.File), func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) }) {
		if err := out.Copy(part); err != nil {
			return err
		}
	}
	return out.Close()
}

// autoHeightRows makes streamed rows' heights a starting point, so that a row still
// grows as its text is edited. excelize can write only fixed heights.
type autoHeightRows struct {
	w    io.Writer
	open []byte // what has come since the last tag ended
}

func (l *autoHeightRows) Write(p []byte) (int, error) {
	l.open = append(l.open, p...)
	end := bytes.LastIndexByte(l.open, '>') + 1
	_, err := l.w.Write(bytes.ReplaceAll(l.open[:end], []byte(` customHeight="1">`), []byte(">")))
	l.open = slices.Delete(l.open, 0, end)
	return len(p), err
}

// SavedSince reports whether a workbook that mazo wrote has since been saved by
// another program, none of which puts the parts in order of name.
func SavedSince(data []byte) bool {
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && !slices.IsSortedFunc(z.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
}
