package ds

import "glassbox/engine/trace"

// checkIndex fails unless i is an index of a list or an array with so many values.
func checkIndex(i, size int, what string) {
	switch {
	case size == 0:
		trace.Fail("there is no index %d: the %s is empty", i, what)
	case i < 0 || i >= size:
		trace.Fail("there is no index %d: this %s has 0 to %d", i, what, size-1)
	}
}

// doubled is the capacity after a full one: twice as much, or as near as [MaxSlots] allows.
func doubled(capacity int) int {
	checkRoom(capacity + 1)
	return min(max(1, 2*capacity), MaxSlots)
}

// forget clears the locals from first to last, which an operation that ran quietly may have left for the next step.
func forget(rec *trace.Track, first, last trace.Field) {
	if !rec.Recording() {
		return
	}
	now := rec.At(trace.View{Step: rec.Now()})
	for f := first; f <= last; f++ {
		if now.Get(f) != trace.None {
			rec.Set(f, trace.None)
		}
	}
}
