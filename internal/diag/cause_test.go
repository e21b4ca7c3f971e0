package diag

import (
	"errors"
	"io/fs"
	"slices"
	"syscall"
	"testing"
)

func TestOtherProgramsErrorsKeepTheirEnglishAndHaveAGist(t *testing.T) {
	spanish, _ := CatalogFor("es")
	for err, want := range map[error]string{
		&fs.PathError{Op: "open", Path: "a.csv", Err: fs.ErrPermission}: "a.csv: no tienes permiso",
		syscall.ENOSPC:             "no queda espacio",
		errors.New("disk on fire"): "disk on fire (detalle técnico, en inglés)",
	} {
		if m := Cause(err); m.String() != err.Error() || spanish.Word(m) != want {
			t.Errorf("%v gives %q and %q", err, m, spanish.Word(m))
		}
	}
}

func TestAnErrorIsFoundInsideItsMessage(t *testing.T) {
	if err := Msg("write.report", "cause", fs.ErrClosed); !errors.Is(err, fs.ErrClosed) {
		t.Errorf("%v has lost its cause", err)
	}
}

func TestJoinedErrorsAreWordedOneByOne(t *testing.T) {
	err := errors.Join(Verbatim("a"), errors.Join(Verbatim("b"), errors.New("c")))
	if got := English().WordAll(Causes(err)); !slices.Equal(got, []string{"a", "b", "c"}) {
		t.Errorf("got %q", got)
	}
}

// Spanish has a plural form for millions, which no message spells out.
func TestAMillionTakesTheOrdinaryPlural(t *testing.T) {
	spanish, _ := CatalogFor("es")
	if got := spanish.Say("sim.games", "count", 1_000_000); got != "1000000 partidas" {
		t.Errorf("got %q", got)
	}
}
