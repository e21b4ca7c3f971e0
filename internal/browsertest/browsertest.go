// Package browsertest drives headless Chromium for the tests of mazo's pages.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/internal/testtool"
)

// patience is how long any one step may take on a busy machine.
const patience = 60 * time.Second

// Tab is one browser tab. A step that fails ends the test, and so does a script
// that throws or anything that breaks the Content-Security-Policy.
type Tab struct {
	t testing.TB
	// Context is for calling chromedp directly.
	Context context.Context
}

// Open starts Chromium with a new profile, and stops it when the test ends.
func Open(t testing.TB) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testtool.Need(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Chromium does not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return newTab(ctx, t)
}

// Another opens one more tab in the same browser, in a window of its own.
func (b *Tab) Another() *Tab {
	b.t.Helper()
	return newTab(b.Context, b.t, chromedp.WithNewWindow(true))
}

func newTab(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	ctx, stop := chromedp.NewContext(parent, options...)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				t.Errorf("the browser reports: %s", m)
			}
		}
	}()
	t.Cleanup(func() {
		stop()
		<-done
	})
	b := &Tab{t, ctx}
	b.Resize(1280, 800)
	return b
}

// Do runs chromedp actions.
func (b *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	run(b, "a step in the browser", chromedp.Steps(steps...))
}

func run[T any](b *Tab, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v", what, err)
	}
	return result
}

// Go loads a page.
func (b *Tab) Go(url string) {
	b.t.Helper()
	run(b, "loading "+url, chromedp.Navigate(url))
}

// Resize sets the size of the window in CSS pixels.
func (b *Tab) Resize(width, height int64) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(width, height))
}

// Click clicks, with the mouse, the first element that a CSS selector matches.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	run(b, "clicking "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Follow clicks a link or a button, and waits for the page that it leads to.
func (b *Tab) Follow(selector string) {
	b.t.Helper()
	Eval[bool](b, "window.left = true")
	b.Click(selector)
	b.Wait(`!window.left && document.readyState === "complete"`)
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](b *Tab, expression string) T {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Text returns the text shown by the first element that a CSS selector matches,
// or "" if there is none.
func (b *Tab) Text(selector string) string {
	b.t.Helper()
	quoted, _ := json.Marshal(selector) // a string always has a JSON form
	return Eval[string](b, fmt.Sprintf(`document.querySelector(%s)?.innerText ?? ""`, quoted))
}

// Wait returns once a JavaScript expression is true, on this page or a later one.
func (b *Tab) Wait(expression string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	for {
		// An error may only mean that the page is being replaced.
		met, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		if met {
			return
		}
		select {
		case <-ctx.Done():
			b.t.Fatalf("still waiting for %s (%v); the page says:\n%s", expression, err, b.Text("body"))
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// Screenshot saves what the window shows as a PNG file, once its fonts and
// pictures are in.
func (b *Tab) Screenshot(path string) {
	b.t.Helper()
	b.Wait(`document.fonts.status === "loaded" && [...document.images].every((i) => {
		const box = i.getBoundingClientRect();
		return i.complete || !i.checkVisibility() || box.top > innerHeight || box.bottom < 0;
	})`)
	data := run(b, "taking a screenshot", chromedp.CaptureScreenshot())
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(path, data, 0o666)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
