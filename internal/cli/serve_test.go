package cli

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func oneQuestion(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "quiz.csv")
	if err := os.WriteFile(path, []byte("question,answer\nWhat is the capital of Peru?,Lima\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestServeStopsOnSignalWithAStreamOpen(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot signal itself on Windows")
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		printed, stdout := io.Pipe()
		exit, sheet := make(chan int, 1), oneQuestion(t)
		go func() {
			exit <- Run([]string{"mazo", "serve", sheet, "--port", "0"}, stdout, t.Output())
			_ = stdout.Close()
		}()
		url, _ := bufio.NewReader(printed).ReadString('\n')
		if !regexp.MustCompile(`^http://127\.0\.0\.1:[1-9]\d*/\n$`).MatchString(url) {
			t.Fatalf("serve printed %q", url)
		}
		stream, err := http.Get(strings.TrimSpace(url) + "events")
		if err != nil {
			t.Fatal(err)
		}
		self, err := os.FindProcess(os.Getpid())
		if err == nil {
			err = self.Signal(signal)
		}
		if err != nil {
			t.Fatal(err)
		}
		select {
		case code := <-exit:
			if code != exitDone {
				t.Errorf("after %v, serve exits with %d", signal, code)
			}
		case <-time.After(time.Minute):
			t.Fatalf("serve outlives %v", signal)
		}
		_ = stream.Body.Close()
	}
}

func TestServeRefusesItsPort(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	busy := strconv.Itoa(taken.Addr().(*net.TCPAddr).Port)
	for port, want := range map[string]string{busy: "port " + busy + " is already in use", "70000": "from 0 to 65535"} {
		var stdout, stderr strings.Builder
		code := Run([]string{"mazo", "serve", oneQuestion(t), "--port", port}, &stdout, &stderr)
		if code != exitFailed || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("--port %s: exit %d, output %q, message %q", port, code, &stdout, &stderr)
		}
	}
}
