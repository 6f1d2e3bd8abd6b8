// Package ds holds the data structures that the games run on and the panels show.
//
// Each file is one structure or algorithm, written as a textbook would, with its
// pseudocode and its sentences at the end. Lines that start with "rec." report
// to a [trace.Track] and can be skipped on a first reading. Given a nil timeline,
// a structure only counts its work.
//
// A file named *_state.go reads a structure back from the record, for its panel.
package ds

import "glassbox/engine/trace"

// MaxSlots is the most room that one structure may take.
const MaxSlots = 10_000_000

// checkRoom fails if a structure would need more than MaxSlots.
func checkRoom(slots int) {
	if slots > MaxSlots {
		trace.Fail("a structure can hold at most 10,000,000 slots, and this one would need %d", slots)
	}
}

// item is a value and its identity in the record.
type item[T any] struct {
	value T
	id    trace.Value
}

func newItem[T any](rec *trace.Track, value T) item[T] {
	return item[T]{value, trace.Keep(rec, value)}
}
