// Release builds mazo's archives for every platform, with their checksums and the
// licence notices of all that is compiled in. Run it from the top of the checkout:
//
//	go run ./tools/release 1.0.0
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	program   = "./cmd/mazo"
	platforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
)

func main() {
	dir := flag.String("o", "dist", "the folder to write to")
	targets := flag.String("targets", platforms, "the platforms to build for")
	flag.Parse()
	if err := release(flag.Arg(0), *dir, strings.Split(*targets, ",")); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(version, dir string, targets []string) error {
	if !regexp.MustCompile(`^v?\d[\w.+-]*$`).MatchString(version) {
		return errors.New("give a version, as in: go run ./tools/release 1.0.0")
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		files, err := contents(version, system, arch)
		if err != nil {
			return err
		}
		folder := fmt.Sprintf("mazo-%s-%s-%s", version, system, arch)
		name, pack := folder+".tar.gz", tarball
		if system == "windows" {
			name, pack = folder+".zip", zipped
		}
		archive, err := pack(folder, files)
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), archive, 0o666)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// contents builds one platform's binary, and gathers what goes with it.
func contents(version, system, arch string) ([]file, error) {
	scratch, err := os.MkdirTemp("", "mazo-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	name := "mazo"
	if system == "windows" {
		name += ".exe"
	}
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	stamp := "-s -w -X github.com/mazo-cards/mazo/internal/cli.version=" + version
	if _, err := goTool(env, "build", "-trimpath", "-ldflags", stamp, "-o", filepath.Join(scratch, name), program); err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(filepath.Join(scratch, name))
	if err != nil {
		return nil, err
	}
	legal, err := notices(env)
	if err != nil {
		return nil, err
	}
	files := append([]file{{name, 0o755, binary}, {"NOTICES.txt", 0o644, legal}}, launchers[system]...)
	for _, pattern := range []string{"README*.md", "CONTRIBUTING.md", "docs/*.md", "docs/*.ts", "docs/images/*"} {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file{filepath.ToSlash(path), 0o644, data})
		}
	}
	return files, nil
}

func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
