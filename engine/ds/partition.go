package ds

import "glassbox/engine/trace"

// partition is Sedgewick's: i and j close in from the two ends, and both stop at values
// equal to the pivot, which keeps the parts even when many are equal. It returns the pivot's index.
func (s *sorter[T]) partition(lo, hi int) int {
	rec, pivot := s.rec, s.slots[lo].id
	rec.Call(partitionOp)
	s.point(arrayPivot, lo)
	rec.Say(partitionStarted, pivot)
	i, j := lo, hi+1
	for {
		for i++; ; i++ {
			s.point(arrayI, i)
			if !s.before(i, lo) {
				rec.Say(partitionLeftStops, s.slots[i].id, pivot)
				break
			}
			if i == hi {
				rec.Say(partitionLeftEnds, s.slots[i].id, pivot)
				break
			}
			rec.Say(partitionLeftPasses, s.slots[i].id, pivot)
		}
		for j--; ; j-- {
			s.point(arrayJ, j)
			if !s.before(lo, j) || j == lo {
				rec.Say(partitionRightStops, s.slots[j].id, pivot)
				break
			}
			rec.Say(partitionRightPasses, s.slots[j].id, pivot)
		}
		if i >= j {
			break
		}
		s.exchange(i, j, partitionSwapped, nil)
	}
	rec.Say(partitionCrossed, trace.Slot(i), trace.Slot(j))
	s.placePivot(lo, j)
	return j
}

// lomuto sweeps j from left to right, and keeps the values that don't go after the pivot to the left of i.
func (s *sorter[T]) lomuto(lo, hi int) int {
	rec, pivot := s.rec, s.slots[hi].id
	rec.Call(lomutoOp)
	i := lo
	s.point(arrayI, i)
	s.point(arrayPivot, hi)
	rec.Say(lomutoStarted, pivot)
	for j := lo; j < hi; j++ {
		s.point(arrayI, i)
		s.point(arrayJ, j)
		if s.before(hi, j) {
			rec.Say(lomutoPasses, s.slots[j].id, pivot)
			continue
		}
		rec.Say(lomutoTakes, s.slots[j].id, pivot)
		s.exchange(j, i, lomutoSwapped, lomutoStayed)
		i++
	}
	s.point(arrayI, i)
	rec.Set(arrayJ, trace.None)
	s.placePivot(hi, i)
	return i
}

func (s *sorter[T]) placePivot(from, to int) {
	s.point(arrayPivot, to)
	s.showSettled(to)
	s.exchange(from, to, pivotPlaced, pivotInPlace)
}

var (
	partitionOp = trace.NewOp("O(n) per partition", `
partition(lo, hi)
pivot ← a[lo]; i ← lo; j ← hi + 1 @start
loop
  do i ← i + 1 @left
    while a[i] goes before pivot and i < hi
  do j ← j − 1 @right
    while a[j] goes after pivot
  if i ≥ j: leave the loop @crossed
  swap a[i] and a[j] @swap
swap a[lo] and a[j]; return j @place`)
	lomutoOp = trace.NewOp("O(n) per partition", `
partition(lo, hi)
pivot ← a[hi]; i ← lo @start
for j from lo to hi − 1
  if a[j] doesn't go after pivot @compare
    swap a[i] and a[j]; i ← i + 1 @swap
swap a[i] and a[hi]; return i @place`)

	partitionStarted     = &trace.Event{At: "start", Tone: trace.Look, Say: "The pivot is {0}, at the start of the range."}
	partitionLeftPasses  = &trace.Event{At: "left", Tone: trace.Look, Say: "{0} goes before the pivot {1}, so i moves on."}
	partitionLeftStops   = &trace.Event{At: "left", Tone: trace.Look, Say: "{0} doesn't go before the pivot {1}, so i stops here."}
	partitionLeftEnds    = &trace.Event{At: "left", Tone: trace.Look, Say: "{0} goes before the pivot {1}, but the range ends here, so i stops."}
	partitionRightPasses = &trace.Event{At: "right", Tone: trace.Look, Say: "{0} goes after the pivot {1}, so j moves on."}
	partitionRightStops  = &trace.Event{At: "right", Tone: trace.Look, Say: "{0} doesn't go after the pivot {1}, so j stops here."}
	partitionSwapped     = &trace.Event{At: "swap", Tone: trace.Look, Say: "Swap {0} and {1}, so that each is on its proper side."}
	partitionCrossed     = &trace.Event{At: "crossed", Tone: trace.Look, Say: "With i at {0} and j at {1}, they have met or crossed: the scan is over."}
	lomutoStarted        = &trace.Event{At: "start", Tone: trace.Look, Say: "The pivot is {0}, at the end of the range."}
	lomutoPasses         = &trace.Event{At: "compare", Tone: trace.Look, Say: "{0} goes after the pivot {1}, so it stays in the right part."}
	lomutoTakes          = &trace.Event{At: "compare", Tone: trace.Look, Say: "{0} doesn't go after the pivot {1}, so it belongs in the left part."}
	lomutoSwapped        = &trace.Event{At: "swap", Tone: trace.Look, Say: "Swap {0} with {1}, at i, so that it joins the left part. Then i moves on."}
	lomutoStayed         = &trace.Event{At: "swap", Tone: trace.Look, Say: "{0} is at i already, so it joins the left part where it is. Then i moves on."}
	pivotPlaced          = &trace.Event{At: "place", Tone: trace.Good, Say: "Swap the pivot {0} with {1}. Index {3} is the final place of {0}."}
	pivotInPlace         = &trace.Event{At: "place", Tone: trace.Good, Say: "The pivot {0} needn't move: index {3} is its final place."}
)
