// Package parallel runs work on other goroutines, and hands a panic there to the one that waits.
// Otherwise nothing could recover from it, and one pack would end a studio that serves many.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Group is an errgroup.Group whose Wait panics if a worker has. The zero value is ready to use.
type Group struct {
	workers errgroup.Group
	first   atomic.Pointer[Panic]
}

// Panic is what Wait panics with.
type Panic struct {
	Value any    // that the worker panicked with
	Stack []byte // of the worker, which a crash would otherwise not show
}

func (p *Panic) Error() string { return fmt.Sprintf("%v\n\n%s", p.Value, p.Stack) }

// SetLimit makes Go wait while n workers are running.
func (g *Group) SetLimit(n int) { g.workers.SetLimit(n) }

// Go starts a worker.
func (g *Group) Go(work func() error) {
	g.workers.Go(func() error {
		defer func() {
			if value := recover(); value != nil {
				g.first.CompareAndSwap(nil, Recovered(value))
			}
		}()
		return work()
	})
}

// Wait returns the first error, once every worker has ended.
func (g *Group) Wait() error {
	err := g.workers.Wait()
	if p := g.first.Load(); p != nil {
		panic(p)
	}
	return err
}

// Recovered returns what recover has just given as a Panic, whichever goroutine it began on.
func Recovered(value any) *Panic {
	if p, ok := value.(*Panic); ok {
		return p
	}
	return &Panic{value, debug.Stack()}
}
