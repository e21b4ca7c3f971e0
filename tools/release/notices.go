package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)`)

// notices gathers the licences of Go and of every module that the binary uses.
func notices(env []string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	modules, err := goTool(env, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	root, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	out := bytes.NewBufferString("mazo is built with the following software and fonts.\n")
	if err := quote(out, "Go", root, "LICENSE"); err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n"))) {
		module, dir, _ := strings.Cut(line, "\t")
		names, err := legalFiles(dir)
		if err == nil {
			err = quote(out, module, dir, names...)
		}
		if err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// legalFiles searches a whole module, since a font's licence lies beside the font.
func legalFiles(dir string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.Name() == "testdata":
			return fs.SkipDir
		case !d.IsDir() && legalFile.MatchString(d.Name()) && filepath.Ext(name) != ".go":
			names = append(names, name)
		}
		return nil
	})
	if err == nil && names == nil {
		err = fmt.Errorf("%s has no licence file", dir)
	}
	return names, err
}

func quote(out *bytes.Buffer, module, dir string, names ...string) error {
	for _, name := range names {
		text, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "\n%s\n%s: %s\n\n%s\n", strings.Repeat("=", 78), module, name, bytes.TrimSpace(text))
	}
	return nil
}
