package deal

import (
	"bytes"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/game"
)

// A lock that reads without findings is written back as one that means the same.
func FuzzParseLock(f *testing.F) {
	egb, err := game.BuiltIn("egb")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{
		"format 1\r\nabc\tIND-001\tschool\tQ?\tA\r\n#x\tEX-12\t5\n",
		"format 1\ncolour 2 rivers\nabc\t-\t-\n",
		"format 1\n<<<<<<< HEAD\na\tTV-001\t1\n=======\nb\tTV-001\t1\n>>>>>>> b\n",
		"format 1\na\tIND-99999999999999999999\tpark\n",
		"format 2\n",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		lock, findings := ParseLock("pack.lock", data, egb)
		if findings != nil {
			return
		}
		again, findings := ParseLock("pack.lock", lock.Bytes(), egb)
		if findings != nil || !bytes.Equal(again.Bytes(), lock.Bytes()) || len(again.Lines) != len(lock.Lines) {
			t.Errorf("%q was written as %q: %#v", data, lock.Bytes(), findings)
		}
	})
}
