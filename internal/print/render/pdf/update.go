package pdf

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// update is an incremental update of fpdf's file: PDF's own way to add objects and to
// replace others, for what fpdf cannot write.
type update struct {
	file             []byte
	root, info, size int
	previous         string // where the file's table of offsets starts
	objects          map[int][]byte
	id               string // for the trailer, in hex
}

var trailer = regexp.MustCompile(`^trailer\n<<\n/Size (\d+)\n/Root (\d+) 0 R\n/Info (\d+) 0 R\n>>\nstartxref\n(\d+)\n%%EOF\n$`)

func newUpdate(file []byte) (*update, error) {
	match := trailer.FindSubmatch(file[max(0, bytes.LastIndex(file, []byte("trailer\n"))):])
	if match == nil {
		return nil, errChanged
	}
	u := &update{file: file, previous: string(match[4]), objects: map[int][]byte{}}
	for i, number := range []*int{&u.size, &u.root, &u.info} {
		*number, _ = strconv.Atoi(string(match[i+1])) // it has matched as digits
	}
	return u, nil
}

// extend replaces one of the dictionaries at the end of fpdf's file by one with more entries.
func (u *update) extend(number int, entries string) error {
	opening := fmt.Appendf(nil, "\n%d 0 obj\n", number)
	start := bytes.LastIndex(u.file, opening)
	if start < 0 {
		return errChanged
	}
	dictionary, _, whole := bytes.Cut(u.file[start+len(opening):], []byte(">>\nendobj\n"))
	if !whole {
		return errChanged
	}
	u.objects[number] = fmt.Appendf(nil, "%s%s\n>>", dictionary, entries)
	return nil
}

// addStream adds a compressed stream, and returns its number.
func (u *update) addStream(entries string, s stream) int {
	data := s[len(filter):]
	u.objects[u.size] = fmt.Appendf(nil, "<<%s %s /Length %d>>\nstream\n%s\nendstream", entries, filter, len(data), []byte(data))
	u.size++
	return u.size - 1
}

// bytes returns what to append to the file.
func (u *update) bytes() []byte {
	var out, table bytes.Buffer
	for _, number := range slices.Sorted(maps.Keys(u.objects)) {
		fmt.Fprintf(&table, "%d 1\n%010d 00000 n \n", number, len(u.file)+out.Len())
		fmt.Fprintf(&out, "%d 0 obj\n%s\nendobj\n", number, u.objects[number])
	}
	start := len(u.file) + out.Len()
	fmt.Fprintf(&out, "xref\n0 1\n0000000000 65535 f \n%strailer\n<<\n/Size %d\n/Root %d 0 R\n/Info %d 0 R\n", &table, u.size, u.root, u.info)
	if u.id != "" {
		fmt.Fprintf(&out, "/ID [<%s> <%[1]s>]\n", u.id)
	}
	fmt.Fprintf(&out, "/Prev %s\n>>\nstartxref\n%d\n%%%%EOF\n", u.previous, start)
	return out.Bytes()
}
