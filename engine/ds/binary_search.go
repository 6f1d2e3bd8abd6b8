package ds

import "glassbox/engine/trace"

// BinarySearch gives an index that holds wanted, or −1. The values must be in order,
// or it may miss. It stops at its first hit, and is O(log n).
func (a *Array[T]) BinarySearch(wanted T, compare func(a, b T) int) int {
	rec := a.rec
	a.begin(binaryOp, 0)
	id := a.showWanted(wanted)
	lo, hi := 0, a.size-1
	if a.size > 0 {
		a.showBounds(lo, hi)
		rec.Say(binaryStarted, id, trace.Int(hi))
	}
	for lo <= hi {
		mid := (lo + hi) / 2
		middle := a.look(mid)
		a.point(arrayMid, mid)
		rec.Say(binaryHalved, middle.id, trace.Slot(mid), trace.Int(lo), trace.Int(hi))
		switch order := compare(wanted, middle.value); {
		case order < 0:
			hi = mid - 1
			a.showBounds(lo, hi)
			rec.Say(binaryLeft, middle.id, id, trace.Int(hi))
		case order > 0:
			lo = mid + 1
			a.showBounds(lo, hi)
			rec.Say(binaryRight, middle.id, id, trace.Int(lo))
		default:
			rec.Say(binaryFound, middle.id, trace.Slot(mid))
			return mid
		}
	}
	rec.Set(arrayMid, trace.None)
	rec.Say(binaryMissing, id, trace.Int(lo), trace.Int(hi))
	return -1
}

var (
	binaryOp = trace.NewOp("O(log n)", `
binary_search(value)
lo ← 0; hi ← size − 1 @start
while lo ≤ hi
  mid ← (lo + hi) div 2 @halve
  if value < a[mid]: hi ← mid − 1 @left
  else if value > a[mid]: lo ← mid + 1 @right
  else: return mid @found
return −1 @missing`)

	binaryStarted = &trace.Event{At: "start", Tone: trace.Look, Say: "{0} could be anywhere from index 0 to index {1}."}
	binaryHalved  = &trace.Event{At: "halve", Ask: "Which value does the search look at next?", Tone: trace.Look, Say: "The middle is ({2} + {3}) div 2 = {1}, which holds {0}."}
	binaryLeft    = &trace.Event{At: "left", Tone: trace.Bad, Say: "{1} is less than {0}, so rule out the middle and all to its right: hi becomes {2}."}
	binaryRight   = &trace.Event{At: "right", Tone: trace.Bad, Say: "{1} is greater than {0}, so rule out the middle and all to its left: lo becomes {2}."}
	binaryFound   = &trace.Event{At: "found", Tone: trace.Good, Say: "That is the value we want: {0} is at index {1}."}
	binaryMissing = &trace.Event{At: "missing", Tone: trace.Bad, Say: "Now lo is {1} and hi is {2}, so nothing is left to search: {0} wasn't found."}
)
