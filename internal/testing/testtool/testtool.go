// Package testtool finds the outside programs that tests check mazo against.
package testtool

import (
	_ "embed"
	"os"
	"os/exec"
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
