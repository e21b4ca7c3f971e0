package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// TestAKilledBuildLeavesWholeOutputs kills builds at moments spread over the time
// that one takes. Wherever a kill lands, each file is the old one or the new one.
func TestAKilledBuildLeavesWholeOutputs(t *testing.T) {
	const pack, kills = "erudito-es", 8
	names := []string{"bundle.zip", "cards.pdf", "pieces.pdf", "board.pdf", "print.json"}
	out := t.TempDir()
	command := func(paper string) *exec.Cmd {
		return mazoCommand(t, "build", "../../content/"+pack, "-o", out, "--paper", paper)
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(out, pack, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	finish := func(paper string) (map[string][]byte, time.Duration) {
		start := time.Now()
		if said, err := command(paper).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, said)
		}
		files := map[string][]byte{}
		for _, name := range names {
			files[name] = read(name)
		}
		return files, time.Since(start)
	}
	letter, _ := finish("letter")
	a4, took := finish("a4")
	for i := range kills {
		cmd := command("letter")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(took * time.Duration(i+1) / kills)
		_ = cmd.Process.Kill() // it may have finished
		_ = cmd.Wait()
		for _, name := range names {
			if data := read(name); !bytes.Equal(data, a4[name]) && !bytes.Equal(data, letter[name]) {
				t.Errorf("after kill %d, %s is neither the old file nor the new one", i+1, name)
			}
		}
	}
	if again, _ := finish("a4"); !bytes.Equal(again["cards.pdf"], a4["cards.pdf"]) {
		t.Error("a build after the kills gives other cards")
	}
}
