package parallel

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func TestWaitReturnsAWorkersError(t *testing.T) {
	var g Group
	g.Go(func() error { return nil })
	g.Go(func() error { return io.EOF })
	if err := g.Wait(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}

func faultyWorker() error { panic("out of order") }

func TestAPanicReachesTheOutermostWaitWithItsStack(t *testing.T) {
	defer func() {
		if p := Recovered(recover()); p.Value != "out of order" || !strings.Contains(p.Error(), "faultyWorker") {
			t.Errorf("got %v", p)
		}
	}()
	var outer Group
	outer.Go(func() error {
		var inner Group
		inner.SetLimit(1)
		inner.Go(faultyWorker)
		inner.Go(func() error { return nil }) // starts only if the faulty one has given up its place
		return inner.Wait()
	})
	t.Errorf("Wait returned %v", outer.Wait())
}
