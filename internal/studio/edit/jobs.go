package edit

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// jobs runs the work that takes too long for a request to wait.
type jobs struct {
	ctx   context.Context
	onEnd func()

	running sync.WaitGroup
	mu      sync.Mutex
	all     []*job // oldest first
}

type job struct {
	id, pack string
	title    diag.Message
	section  web.Section // that it was started from
	cancel   func()
	ended    chan struct{}

	mu    sync.Mutex
	state jobState
}

type jobState struct {
	Step             diag.Message
	Done, Total      int // Total is not positive while it is unknown
	Ended, Cancelled bool
	outcome
	err error
}

// outcome is what a job has made.
type outcome struct {
	url    string // of the page that shows it
	pacing *pacingCharts
}

// progress is told how a job is going.
type progress func(step diag.Message, done, total int)

func (js *jobs) start(j *job, work func(context.Context, progress) (outcome, error)) {
	const remembered = 50
	ctx, cancel := context.WithCancel(js.ctx)
	j.id, j.cancel, j.ended, j.state.Step = rand.Text()[:8], cancel, make(chan struct{}), diag.Msg("step.reading")
	js.mu.Lock()
	defer js.mu.Unlock()
	if len(js.all) >= remembered && js.all[0].now().Ended {
		js.all = js.all[1:]
	}
	js.all = append(js.all, j)
	js.running.Go(func() {
		defer js.onEnd()
		defer close(j.ended)
		defer cancel()
		made, err := runSafely(ctx, work, func(step diag.Message, done, total int) {
			j.update(func(s *jobState) { s.Step, s.Done, s.Total = step, done, total })
		})
		j.update(func(s *jobState) {
			s.Ended, s.outcome, s.err, s.Cancelled = true, made, err, errors.Is(err, context.Canceled)
		})
	})
}

// runSafely does for a job what net/http does for a request: a fault in mazo ends only that.
func runSafely(ctx context.Context, work func(context.Context, progress) (outcome, error), report progress) (_ outcome, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v", parallel.Recovered(fault).Value)
		}
	}()
	return work(ctx, report)
}

func (j *job) update(change func(*jobState)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	change(&j.state)
}

func (j *job) now() jobState {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.state
}

// of returns a pack's jobs.
func (js *jobs) of(pack string) []*job {
	js.mu.Lock()
	defer js.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(js.all), func(j *job) bool { return j.pack != pack })
}

// wait returns when no job is running, or when ctx ends.
func (js *jobs) wait(ctx context.Context) {
	ctx, idle := context.WithCancel(ctx)
	go func() {
		js.running.Wait()
		idle()
	}()
	<-ctx.Done()
}
