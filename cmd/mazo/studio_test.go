package main

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
)

// startedStudio is a mazo that has printed its address.
type startedStudio struct {
	*exec.Cmd
	address *url.URL
	rest    *bufio.Reader // of its standard output
}

// startStudio runs mazo for a user whose documents are in a folder.
func startStudio(t *testing.T, documents string, args ...string) startedStudio {
	t.Helper()
	s := startedStudio{Cmd: mazoCommand(t, args...)}
	s.Env = append(s.Env, "XDG_DOCUMENTS_DIR="+documents, "PATH="+filepath.Join(documents, "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
	s.Stderr = t.Output()
	out, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Wait() }) // the test's context has killed it
	s.rest = bufio.NewReader(out)
	line, _ := s.rest.ReadString('\n')
	if s.address, err = url.Parse(strings.TrimSpace(line)); err != nil || !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/.*\?key=\w{26}\n$`).MatchString(line) {
		t.Fatalf("mazo %q printed %q", args, line)
	}
	return s
}

// visit opens the studio's address, and returns a client that has its key, and the page.
func (s startedStudio) visit(t *testing.T) (*http.Client, string) {
	t.Helper()
	jar, _ := cookiejar.New(nil)
	client := &http.Client{Jar: jar}
	response, err := client.Get(s.address.String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	page, _ := io.ReadAll(response.Body)
	return client, string(page)
}

func (s startedStudio) ends(t *testing.T) {
	t.Helper()
	if more, _ := io.ReadAll(s.rest); len(more) > 0 {
		t.Errorf("besides its address, mazo printed %q", more)
	}
	if err := s.Wait(); err != nil {
		t.Error(err)
	}
}

func writeFile(t *testing.T, path, content string) string {
	t.Helper()
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // the write reports a failure
	if err := os.WriteFile(path, []byte(content), 0o777); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestASecondStartFindsTheFirstStudio(t *testing.T) {
	t.Parallel()
	documents := t.TempDir()
	first := startStudio(t, documents, "studio", "--no-browser")
	client, page := first.visit(t)
	if !strings.Contains(page, filepath.Join(documents, "mazo")) {
		t.Errorf("the page does not name its folder:\n%s", page)
	}
	settings := writeFile(t, filepath.Join(documents, "mazo", "my quiz", "pack.yaml"), "game: trivia\ntitle: Made by hand\n")
	sheet := writeFile(t, filepath.Join(t.TempDir(), "dropped.csv"), "question,answer\nWho wrote Emma?,Austen\n")
	for want, args := range map[string][]string{
		"Your packs":       {"studio", "--port", first.address.Port()},
		"<h1>Made by hand": {"studio", filepath.Dir(settings)},
		"Who wrote Emma?":  {sheet},
	} {
		second := startStudio(t, documents, append(args, "--no-browser")...)
		second.ends(t)
		if _, page := second.visit(t); second.address.Host != first.address.Host || !strings.Contains(page, want) {
			t.Errorf("mazo %q leads to %s:\n%s", args, second.address, page)
		}
	}
	response, err := client.PostForm("http://"+first.address.Host+"/quit", nil)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	first.ends(t)
}

func TestTheStudioOpensTheBrowser(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux is the browser found through PATH")
	}
	documents := t.TempDir()
	log := filepath.Join(documents, "opened")
	writeFile(t, filepath.Join(documents, "bin", "xdg-open"), "#!/bin/sh\necho \"$1\" | tee '"+log+".tmp' && mv '"+log+".tmp' '"+log+"'\n")
	s := startStudio(t, documents, "studio")
	opened, err := os.ReadFile(log)
	for ; err != nil; opened, err = os.ReadFile(log) {
		time.Sleep(10 * time.Millisecond)
	}
	if got := strings.TrimSpace(string(opened)); got != s.address.String() {
		t.Errorf("the browser was sent to %s", got)
	}
	s.visit(t)
	_ = s.Process.Signal(os.Interrupt)
	s.ends(t)
}

func TestAStudioKilledInMidUploadLosesNothing(t *testing.T) {
	t.Parallel()
	const questions = "question,answer\nWho wrote Emma?,Austen\n"
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "quiz", "pack.yaml"), "game: trivia\n")
	sheet := writeFile(t, filepath.Join(dir, "quiz", "q.csv"), questions)
	killed := startStudio(t, dir, "studio", dir, "--no-browser")
	client, _ := killed.visit(t)
	body, sending := io.Pipe()
	defer func() { _ = sending.Close() }()
	go func() {
		if response, err := client.Post("http://"+killed.address.Host+"/packs/quiz/version?file=q.csv", "multipart/form-data; boundary=b", body); err == nil {
			_ = response.Body.Close()
		}
	}()
	_, _ = io.WriteString(sending, "--b\r\nContent-Disposition: form-data; name=files; filename=q.csv\r\n\r\n"+strings.Repeat(questions, 1000))
	arriving := func() bool {
		files, _ := filepath.Glob(filepath.Join(dir, ".studio", "uploads", "*", "q.csv"))
		return files != nil
	}
	for !arriving() {
		time.Sleep(10 * time.Millisecond)
	}
	_ = killed.Process.Kill()
	_ = killed.Wait()

	again := startStudio(t, dir, "studio", dir, "--no-browser")
	_, page := again.visit(t)
	if now, _ := os.ReadFile(sheet); string(now) != questions || arriving() || !strings.Contains(page, "1 row on 1 card") {
		t.Errorf("the spreadsheet is %q; half an upload is left: %v; the page is:\n%s", now, arriving(), page)
	}
}
