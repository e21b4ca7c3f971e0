package main

import "testing"

func TestALargeHeapIsAllowedASmallerShareOfGarbage(t *testing.T) {
	for megabytes, want := range map[uint64]int{0: 600, 20: 200, 100: 120, 200: 100, 250: 80, 400: 50, 4000: 50} {
		if got := garbagePercent(megabytes << 20); got != want {
			t.Errorf("with %d MB live, GOGC is %d, want %d", megabytes, got, want)
		}
	}
}
