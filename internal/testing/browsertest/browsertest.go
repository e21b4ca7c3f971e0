// Package browsertest drives headless Chromium for the tests of mazo's pages.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// patience is how long a step may take before it counts as hung.
const patience = 3 * time.Minute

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
	program := testtool.Need(t, "chromium")
	// Chromium writes crash reports and caches outside its profile. Its helpers may
	// outlive it for a moment, which would fail the removal of a t.TempDir.
	home, err := os.MkdirTemp("", "mazo-chromium")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Env("XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Even headless, Chromium would start pages for its own address bar.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		// The sandbox cannot start as root or in most containers, and only mazo's pages are loaded.
		chromedp.NoSandbox,
		// Nothing glides, so nothing moves between being found and being clicked.
		chromedp.Flag("force-prefers-reduced-motion", true),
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
	b.Wait(settled)
}

// settled is true once a page's text has stopped moving. Measuring the page lays
// it out, which is what asks for its fonts.
const settled = `document.readyState === "complete" && document.body.offsetWidth && document.fonts.status === "loaded"`

// Resize sets the size of the window in CSS pixels.
func (b *Tab) Resize(width, height int64) {
	b.t.Helper()
	b.Do(chromedp.EmulateViewport(width, height))
}

// Click clicks, with the mouse, the first element that a CSS selector matches,
// once it is there and shown.
func (b *Tab) Click(selector string) {
	b.t.Helper()
	middle := await[[]float64](b, fmt.Sprintf(`((element) => {
		if (!element?.checkVisibility()) return null;
		element.scrollIntoViewIfNeeded();
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%q))`, selector))
	run(b, "clicking "+selector, chromedp.MouseClickXY(middle[0], middle[1]))
}

// Follow clicks a link or a button, and waits for the page that it leads to.
func (b *Tab) Follow(selector string) {
	b.t.Helper()
	Eval[bool](b, "window.left = true")
	b.Click(selector)
	b.Wait("!window.left && " + settled)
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
	return Eval[string](b, fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector))
}

// Wait returns once a JavaScript expression is true, on this page or a later one.
func (b *Tab) Wait(expression string) {
	b.t.Helper()
	await[bool](b, "Boolean("+expression+") || null")
}

// await returns an expression's first value that is not null.
func await[T any](b *Tab, expression string) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	for {
		// An error may only mean that the page is being replaced.
		value, err := chromedp.Run(ctx, chromedp.Evaluate[*T](expression))
		if err == nil && value != nil {
			return *value
		}
		select {
		case <-ctx.Done():
			b.t.Fatalf("still waiting for %s (%v); the page says:\n%s", expression, err, b.Text("body"))
		case <-time.After(10 * time.Millisecond):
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
