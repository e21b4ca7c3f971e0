package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)`)

// notices gathers the licences of Go and of every module that the binary uses.
// Font modules keep a licence beside each font, so each package's folder is
// searched, and those above it.
func notices(env []string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}	{{$.Dir}}{{end}}{{end}}`
	packages, err := goTool(env, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	root, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	found := map[string][]string{"Go": legalFiles(root)}
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		for dir := fields[2]; strings.HasPrefix(dir, fields[1]); dir = filepath.Dir(dir) {
			found[fields[0]] = append(found[fields[0]], legalFiles(dir)...)
		}
	}
	var out bytes.Buffer
	out.WriteString("mazo contains the following software and fonts.\n")
	for _, module := range slices.Sorted(maps.Keys(found)) {
		if len(found[module]) == 0 {
			return nil, fmt.Errorf("%s has no licence file", module)
		}
		for _, path := range slices.Compact(slices.Sorted(slices.Values(found[module]))) {
			text, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&out, "\n%s\n%s: %s\n\n%s\n", strings.Repeat("=", 78), module, filepath.Base(path), bytes.TrimSpace(text))
		}
	}
	return out.Bytes(), nil
}

func legalFiles(dir string) []string {
	entries, _ := os.ReadDir(dir) // a module left with no files is reported by the caller
	var paths []string
	for _, e := range entries {
		if !e.IsDir() && legalFile.MatchString(e.Name()) && filepath.Ext(e.Name()) != ".go" {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}
