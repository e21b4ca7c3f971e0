package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets garbage grow as large as the live heap before it collects. With a small heap that
// means many collections to save a few megabytes, and with a large one, such as a workbook
// that excelize holds, it doubles the memory. So mazo allows some more, up to a bound.
const (
	extraGarbage = 20 << 20
	mostGarbage  = 200 << 20
)

// garbagePercent returns the GOGC for a live heap. It is never under 50, or collecting
// would take ever more of the time as the heap grew.
func garbagePercent(live uint64) int {
	live = max(live, 4<<20) // Go counts a smaller heap as this large
	return max(int(100*min(live+extraGarbage, mostGarbage)/live), 50)
}

// paceCollector sets the garbage collector's pace, now and after every collection.
func paceCollector() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(garbagePercent(live[0].Value.Uint64()))
	// The next collection finds this object unused. One with a pointer is never batched with others.
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollector() }, struct{}{})
}
