// Package testtool finds the outside programs that tests check mazo against.
package testtool

import (
	_ "embed"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// programs has a line for each, with its Debian package. CI installs from it.
//
//go:embed programs.txt
var programs string

// Listed reports whether CI installs a program. One that it does not would be
// missed only on a fresh machine.
func Listed(program string) bool { return strings.Contains("\n"+programs, "\n"+program+" ") }

// NodeModule returns the folder of a package that .ci/js/package.json lists. Where
// npm has not installed it, the test is skipped or fails as with Need.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	_, thisFile, _, _ := runtime.Caller(0)
	dir := filepath.Join(filepath.Dir(thisFile), "../../../.ci/js/node_modules", name)
	switch _, err := os.Stat(dir); {
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatalf("CI needs %s: run npm ci in .ci/js", name)
	default:
		t.Skipf("%s is not installed: run npm ci in .ci/js", name)
	}
	return dir
}

// Need returns the path of a program. Where it is missing the test is skipped,
// except under CI, where a skip would hide that nothing was checked.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	switch {
	case !Listed(program):
		t.Fatalf("add %s to internal/testing/testtool/programs.txt", program)
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatalf("CI needs %s on PATH", program)
	default:
		t.Skipf("%s is not installed", program)
	}
	return path
}
