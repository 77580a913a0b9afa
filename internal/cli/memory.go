package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// How much garbage may pile up before a collection, at least. A command
// trades some memory for speed; a server stays beside the editor all day.
const (
	batchHeadroom  = 40 << 20
	serverHeadroom = 24 << 20
)

var tuneOnce sync.Once

// tuneMemory paces the collector, unless the user does. A fixed GOGC would either
// collect all the time while the heap is small, or multiply a large heap.
func tuneMemory(headroom uint64) {
	tuneOnce.Do(func() {
		if os.Getenv("GOGC") == "" {
			pace(headroom)
		}
		if os.Getenv("GOMEMLIMIT") == "" {
			debug.SetMemoryLimit(700 << 20)
		}
	})
}

// allowMemory lifts the limit for a job whose live data grows with its input. Near the limit the collector would never rest.
func allowMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(math.MaxInt64)
	}
}

// pace sets the next collection's goal, and runs again after that collection.
func pace(headroom uint64) {
	const smallestHeap = 4 << 20 // the runtime takes the heap to be at least this
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(50, 100*headroom/max(live[0].Value.Uint64(), smallestHeap))))
	runtime.AddCleanup(new([64]byte), pace, headroom)
}
