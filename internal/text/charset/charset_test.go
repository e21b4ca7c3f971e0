package charset

import (
	"errors"
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct {
		name, data, want string
		err              error
	}{
		{"UTF-8 with a mark", "\xEF\xBB\xBFaño", "año", nil},
		{"UTF-8 with a bad byte", "¿qué? \xE9", "¿qué? \xE9", nil},
		{"Windows-1252", "a\xF1o \x80", "año €", nil},
		{"UTF-16", "\xFF\xFEa\x00\xF1\x00", "añ", nil},
		{"UTF-32", "\x00\x00\xFE\xFF\x00\x00\x00\xF1", "ñ", nil},
		{"half a character", "\xFF\xFEa\x00\xF1", "", ErrCutShort},
		{"zeros left by a crash", "a: b\n" + strings.Repeat("\x00", 64), "", ErrBinary},
		{"Windows-1251", strings.Repeat("\xCC\xEE\xF1\xEA\xE2\xE0 ", 4), "", ErrUnknown},
	} {
		if got, err := Decode([]byte(c.data)); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %q, %v; want %q, %v", c.name, got, err, c.want, c.err)
		}
	}
}
