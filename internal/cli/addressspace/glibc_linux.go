//go:build cgo

package addressspace

import (
	"math"
	"os"
	"syscall"
)

// Where a C compiler is installed, Go links package net against glibc, which
// reserves 64 MiB of heap and 8 MiB of stack for each thread and leaves them
// unused. Under a cap, that starves Go's heap. glibc reads both sizes as a process
// starts, so mazo starts again with smaller ones.
func init() {
	const arenas, threadStack = "MALLOC_ARENA_MAX", 1 << 20
	var space, stack syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &space) != nil || space.Cur == math.MaxUint64 || os.Getenv(arenas) != "" {
		return
	}
	// Should a step fail, this process carries on as it is.
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) == nil {
		stack.Cur = min(stack.Cur, threadStack)
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &stack)
	}
	if self, err := os.Executable(); err == nil && os.Setenv(arenas, "1") == nil {
		_ = syscall.Exec(self, os.Args, os.Environ())
	}
}
