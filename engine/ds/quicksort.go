package ds

import (
	"math/rand/v2"

	"glassbox/engine/trace"
)

// Pivot is a rule by which quicksort picks its pivot.
type Pivot string

// The rules. All but PivotLast partition from both ends, as Sedgewick does, with the pivot at lo.
const (
	PivotFirst   Pivot = "first"
	PivotLast    Pivot = "last" // Lomuto's partition
	PivotMedian3 Pivot = "median3"
	PivotRandom  Pivot = "random"
)

// Sorting is how to sort.
type Sorting struct {
	Pivot   Pivot
	Reverse bool
	Seed    uint64 // for PivotRandom
}

// Partition is a range, from Lo to Hi, that was split around a pivot which ended at J.
type Partition struct{ Lo, J, Hi int }

// Quicksort sorts in place, left part first, and lists its partitions in the order made.
// It is O(n log n) on average, and O(n²) if its pivots keep falling at one end.
func (a *Array[T]) Quicksort(how Sorting, compare func(a, b T) int) []Partition {
	switch how.Pivot {
	case PivotFirst, PivotLast, PivotMedian3, PivotRandom:
	default:
		trace.Fail(`there is no pivot rule %q; choose "first", "last", "median3" or "random"`, how.Pivot)
	}
	s := sorter[T]{Array: a, how: how, compare: compare, random: seeded(how.Seed)}
	a.begin(quicksortOp, 0)
	a.showSortStarted()
	s.sort(0, a.size-1, 1)
	forget(a.rec, arrayFocus, arrayLastLocal)
	a.rec.Say(quicksortFinished, trace.Int(len(s.partitions)), trace.Int(a.rec.Cost.Comparisons))
	return s.partitions
}

type sorter[T any] struct {
	*Array[T]
	how        Sorting
	compare    func(a, b T) int
	random     *rand.Rand
	partitions []Partition
}

// sort can afford to recurse: going d calls deep takes about d²/2 comparisons.
func (s *sorter[T]) sort(lo, hi, depth int) {
	if lo > hi {
		return
	}
	rec := s.rec
	s.showCall(lo, hi, depth)
	if lo == hi {
		s.showSettled(lo)
		rec.Say(quicksortAlone, s.slots[lo].id, trace.Slot(lo))
		return
	}
	rec.Say(quicksortCalled, trace.Int(lo), trace.Int(hi), trace.Int(hi-lo+1))
	var j int
	if s.how.Pivot == PivotLast {
		j = s.lomuto(lo, hi)
	} else {
		s.choosePivot(lo, hi)
		j = s.partition(lo, hi)
	}
	rec.Call(quicksortOp)
	s.partitions = append(s.partitions, Partition{lo, j, hi})
	s.sort(lo, j-1, depth+1)
	s.sort(j+1, hi, depth+1)
}

// before reports whether the value at i goes before the one at j, in the order wanted.
func (s *sorter[T]) before(i, j int) bool {
	if s.how.Reverse {
		i, j = j, i
	}
	return s.compare(s.look(i).value, s.slots[j].value) < 0
}

// choosePivot brings the pivot to lo.
func (s *sorter[T]) choosePivot(lo, hi int) {
	var chosen int
	switch s.how.Pivot {
	case PivotMedian3:
		s.rec.Call(medianOp)
		chosen = s.median(lo, (lo+hi)/2, hi)
		s.point(arrayPivot, chosen)
		s.rec.Say(medianChosen, s.slots[chosen].id)
	case PivotRandom:
		s.rec.Call(randomPivotOp)
		chosen = lo + s.random.IntN(hi-lo+1)
		s.point(arrayPivot, chosen)
		s.rec.Say(randomChosen, s.slots[chosen].id, trace.Slot(chosen))
	default:
		return
	}
	s.rec.Set(arrayMid, trace.None)
	s.point(arrayPivot, lo)
	s.exchange(chosen, lo, pivotMoved, pivotStayed)
}

func (s *sorter[T]) median(lo, mid, hi int) int {
	s.point(arrayMid, mid)
	before := func(i, j int) bool {
		yes, said := s.before(i, j), medianNotBefore
		if yes {
			said = medianBefore
		}
		s.rec.Say(said, s.slots[i].id, s.slots[j].id)
		return yes
	}
	first, second := mid, lo
	if before(lo, mid) {
		first, second = lo, mid
	}
	if !before(hi, second) {
		return second
	}
	if before(first, hi) {
		return hi
	}
	return first
}

var (
	quicksortOp = trace.NewOp("O(n log n) average", `
quicksort(lo, hi)
if hi ≤ lo: return @alone
choose a pivot from a[lo..hi] @call
j ← partition(lo, hi)
quicksort(lo, j − 1)
quicksort(j + 1, hi)
return @end`)
	medianOp = trace.NewOp("O(1) per pivot", `
median3(lo, hi)
mid ← (lo + hi) div 2
compare a[lo], a[mid] and a[hi] @compare
p ← the index of the middle value @choose
swap a[p] and a[lo] @swap`)
	randomPivotOp = trace.NewOp("O(1) per pivot", `
random_pivot(lo, hi)
p ← a random index from lo to hi @choose
swap a[p] and a[lo] @swap`)

	quicksortCalled   = &trace.Event{At: "call", Say: "Sort the {2 value} from index {0} to index {1}."}
	quicksortAlone    = &trace.Event{At: "alone", Tone: trace.Good, Say: "{0} is alone in its range, so index {1} is its final place."}
	quicksortFinished = &trace.Event{At: "end", Say: "The array is sorted, after {0 partition} and {1 comparison}."}
	medianBefore      = &trace.Event{At: "compare", Tone: trace.Look, Say: "To find the median of three, compare: {0} goes before {1}."}
	medianNotBefore   = &trace.Event{At: "compare", Tone: trace.Look, Say: "To find the median of three, compare: {0} doesn't go before {1}."}
	medianChosen      = &trace.Event{At: "choose", Tone: trace.Look, Say: "The median of the first, middle and last values is {0}."}
	randomChosen      = &trace.Event{At: "choose", Tone: trace.Look, Say: "Pick an index at random: {1}, which holds {0}."}
	pivotMoved        = &trace.Event{At: "swap", Tone: trace.Look, Say: "Swap {0} with {1}, to bring it to the start of the range."}
	pivotStayed       = &trace.Event{At: "swap", Tone: trace.Look, Say: "{0} is at the start of the range already."}
)
