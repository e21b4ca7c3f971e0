package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// A browser can drive project only while it takes no flags and prints nothing, and
// build sees a pack only through its fs.FS.
func TestLayersKeepToTheirJobs(t *testing.T) {
	for dir, forbidden := range map[string]*regexp.Regexp{
		"project": regexp.MustCompile(`"github.com/urfave/cli|"flag"|"log"|\bos\.(Stdout|Stderr|Exit|Args)\b|\bfmt\.Print`),
		"build":   regexp.MustCompile(`"os(/\w+)?"`),
	} {
		source := os.DirFS("../../internal/" + dir)
		err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			code, err := fs.ReadFile(source, name)
			if use := forbidden.Find(code); use != nil {
				t.Errorf("internal/%s/%s uses %s", dir, name, use)
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}
