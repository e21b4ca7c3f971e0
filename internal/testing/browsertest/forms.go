package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Speak makes a language the one that the browser asks for.
func (b *Tab) Speak(language string) {
	b.t.Helper()
	headers := network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Language": language}}
	if _, err := chromedp.Call(b.Context, network.SetExtraHTTPHeaders, headers); err != nil {
		b.t.Fatal(err)
	}
}

// Fill gives a field a value, as typing it or picking it from a menu does.
func (b *Tab) Fill(selector, value string) {
	b.t.Helper()
	b.Wait(fmt.Sprintf(`document.querySelector(%q)?.checkVisibility()`, selector))
	got := Eval[string](b, fmt.Sprintf(`((field) => {
		field.focus();
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true}));
		return field.value;
	})(document.querySelector(%q))`, value, selector))
	if got != value {
		b.t.Fatalf("%s does not take %q", selector, value)
	}
}

// Choose gives files to a file input.
func (b *Tab) Choose(selector string, files ...string) {
	b.t.Helper()
	run(b, "choosing files for "+selector, chromedp.SetUploadFiles(chromedp.CSS(selector), files))
}

// Send is Choose for an input that sends its form at once. It waits for the page that follows.
func (b *Tab) Send(selector string, files ...string) {
	b.t.Helper()
	Eval[bool](b, "window.left = true")
	b.Choose(selector, files...)
	b.Wait("!window.left && " + settled)
}

// Drop drops a file on the page, and waits for the page that follows.
func (b *Tab) Drop(name, content string) {
	b.t.Helper()
	Eval[bool](b, fmt.Sprintf(`{
		window.left = true;
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, content, name))
	b.Wait("!window.left && " + settled)
}

// Agree answers OK to every question that a page asks from now on.
func (b *Tab) Agree() {
	questions := chromedp.Events(b.Context, page.JavascriptDialogOpening)
	go func() {
		for _, err := range questions {
			if err == nil {
				_, _ = chromedp.Call(b.Context, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) // the tab may have closed
			}
		}
	}()
}

// Download clicks a link, and returns the path of the file that the browser saves.
func (b *Tab) Download(selector string) (path string) {
	b.t.Helper()
	dir := b.t.TempDir()
	if _, err := chromedp.CallBrowser(b.Context, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
		b.t.Fatal(err)
	}
	b.Click(selector)
	b.Until("a download from "+selector, func() bool {
		if saved, _ := os.ReadDir(dir); len(saved) == 1 && filepath.Ext(saved[0].Name()) != ".crdownload" && saved[0].Name()[0] != '.' {
			path = filepath.Join(dir, saved[0].Name())
		}
		return path != ""
	})
	return path
}

// Until returns once something outside the page has come true.
func (b *Tab) Until(what string, isTrue func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !isTrue(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("still waiting for %s; the page says:\n%s", what, b.Text("body"))
		}
	}
}
