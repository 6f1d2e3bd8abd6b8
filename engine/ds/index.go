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
