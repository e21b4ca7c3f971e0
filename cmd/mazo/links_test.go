package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*?)\r?$`)
	notInSlug = regexp.MustCompile(`[^\pL\pN -]`)
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Error(err)
		}
		return string(data)
	}
	const readme = "../../README.md"
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, readme, "../../README.es.md") {
		if page != readme && !strings.Contains(read(readme), "("+strings.TrimPrefix(filepath.ToSlash(page), "../../")+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, parts := range link.FindAllStringSubmatch(read(page), -1) {
			target, anchor := page, parts[2]
			if parts[1] != "" {
				target = filepath.Join(filepath.Dir(page), parts[1])
			}
			isAnchor := func(h []string) bool {
				return strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
			}
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.ContainsFunc(heading.FindAllStringSubmatch(read(target), -1), isAnchor) {
				t.Errorf("%s: the link %s leads nowhere", page, parts[0][1:])
			}
		}
	}
}
