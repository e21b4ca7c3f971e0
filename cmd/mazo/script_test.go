package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mazo": main}) }

// TestScripts runs testdata/script. A script finds the checkout at $REPO, and has
// these commands besides testscript's own:
//
//	status N ARG...  run mazo, which must exit with N
//	unzip FILE DIR   unpack a bundle
//	font CHAR FILE   write a TrueType font that has one character
//	type, cells      change or print a workbook's cells; see cells_test.go
//	[need:PROGRAM]   true if it is installed; under CI a missing one is a failure
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", filepath.ToSlash(repo))
			moveCache(env.Setenv, filepath.Join(env.WorkDir, ".cache"))
			return nil
		},
		Condition: need,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status,
			"unzip":  unzip,
			"font":   oneGlyphFont,
			"type":   typeIn,
			"cells":  printCells,
		},
	})
}

// moveCache keeps mazo out of the user's own cache folder, on Linux, macOS and Windows.
func moveCache(setenv func(name, value string), dir string) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		setenv(name, dir)
	}
}

// mazoCommand runs mazo with an empty cache.
func mazoCommand(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "mazo", args...)
	moveCache(func(name, value string) { cmd.Env = append(cmd.Environ(), name+"="+value) }, t.TempDir())
	return cmd
}

func need(condition string) (bool, error) {
	program, ok := strings.CutPrefix(condition, "need:")
	if !ok {
		return false, fmt.Errorf("unknown condition %q", condition)
	}
	if !testtool.Listed(program) {
		return false, fmt.Errorf("add %s to internal/testing/testtool/programs.txt", program)
	}
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		return false, fmt.Errorf("CI needs %s on PATH", program)
	}
	return err == nil, nil
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec("mazo", args[1:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("mazo exited with %d, want %s", got, args[0])
	}
}

func unzip(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := zip.OpenReader(ts.MkAbs(args[0]))
	ts.Check(err)
	ts.Check(os.RemoveAll(ts.MkAbs(args[1])))
	ts.Check(errors.Join(os.CopyFS(ts.MkAbs(args[1]), archive), archive.Close()))
}
