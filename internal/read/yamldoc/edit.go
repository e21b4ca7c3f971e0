package yamldoc

import (
	"reflect"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// AddTo returns a document with one more key in a map at its top, which is started if
// there is none. The text is added to and not written anew, so comments, order and line
// ends stay. It reports false if the result would not say just that.
func AddTo(data []byte, section, key, value string) ([]byte, bool) {
	before, _ := Parse("", data, diag.BadValue)
	if before == nil || before.Kind != Map {
		return nil, false
	}
	want := before.Plain().(map[string]any)
	entries, _ := want[section].(map[string]any)
	if entries == nil {
		entries = map[string]any{}
	}
	entries[key], want[section] = value, entries
	edited := []byte(insert(string(data), before, section, key+": "+value))
	after, _ := Parse("", edited, diag.BadValue)
	return edited, after != nil && reflect.DeepEqual(after.Plain(), want)
}

func insert(text string, root *Node, section, entry string) string {
	lineEnd := "\n"
	if strings.Contains(text, "\r\n") {
		lineEnd = "\r\n"
	}
	if !strings.HasSuffix(text, "\n") {
		text += lineEnd
	}
	i := slices.IndexFunc(root.Keys, func(key *Node) bool { return key.Text == section })
	if i < 0 {
		return text + section + ":" + lineEnd + "  " + entry + lineEnd
	}
	lines, at := strings.SplitAfter(text, "\n"), root.Keys[i].At.Line-1
	if at < 0 || at >= len(lines) {
		return text
	}
	switch keys, code := root.Items[i].Keys, strings.Split(lines[at], "#")[0]; {
	case strings.Contains(code, "{") && keys == nil:
		lines[at] = strings.Replace(lines[at], "{", "{"+entry, 1)
	case strings.Contains(code, "{"):
		lines[at] = strings.Replace(lines[at], "{", "{"+entry+", ", 1)
	case keys == nil:
		lines[at] += "  " + entry + lineEnd
	default:
		at = min(keys[len(keys)-1].At.Line, len(lines)) - 1
		indent := lines[at][:len(lines[at])-len(strings.TrimLeft(lines[at], " "))]
		lines[at] += indent + entry + lineEnd
	}
	return strings.Join(lines, "")
}
