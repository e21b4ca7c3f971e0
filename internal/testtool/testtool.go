// Package testtool finds the outside programs that tests check mazo against.
package testtool

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns the path of a program. Where it is missing the test is skipped,
// except under CI, where a skip would hide that nothing was checked.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	switch {
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatalf("CI needs %s on PATH", program)
	default:
		t.Skipf("%s is not installed", program)
	}
	return path
}
