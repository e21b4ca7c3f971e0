package library

import (
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	// unsafeInName matches what some system forbids in a name, and what cannot be seen in one.
	unsafeInName = regexp.MustCompile(`[<>:"/\\|?*\pC]+`)
	// deviceName matches what Windows takes for a device, whatever follows a dot.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *(\.|$)`)
)

// SafeName makes of any text the name of one file that every system can hold and that no
// pack takes for hidden. It returns "" if nothing is left.
func SafeName(text string) string {
	const longest = 100 // bytes, which leaves room in Windows' paths
	name := unsafeInName.ReplaceAllString(norm.NFC.String(strings.ToValidUTF8(text, " ")), " ")
	name = strings.Trim(strings.Join(strings.Fields(name), " "), ".~$ ")
	if deviceName.MatchString(name) {
		name = "_" + name
	}
	if ending := path.Ext(name); len(name) > longest {
		if len(ending) > len(".numbers") {
			ending = ""
		}
		name = strings.TrimRight(strings.ToValidUTF8(name[:longest-len(ending)], ""), ". ") + ending
	}
	return name
}

// baseName is path.Base for a name that may have been typed on Windows.
func baseName(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
