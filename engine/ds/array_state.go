package ds

import "glassbox/engine/trace"

const (
	arraySize trace.Field = iota
	arrayCapacity
	arraySlots
	arrayBigger
	arrayCopied
	arraySettledBy // by index: the sort that put a value in its final place there
	arrayCallLo    // by depth
	arrayCallHi

	// The locals, from here to the end.
	arrayFocus
	arrayWanted
	arrayFirstInPlay
	arrayLastInPlay
	arraySort // tells this sort from earlier ones
	arrayDepth
	arrayLo
	arrayHi
	arrayI
	arrayJ
	arrayMid
	arrayPivot
	arrayLastLocal = arrayPivot
)

func (a *Array[T]) begin(op *trace.Op, focus int) {
	a.rec.Begin(op)
	forget(a.rec, arrayFocus+1, arrayLastLocal)
	a.rec.Set(arrayFocus, trace.Int(focus))
}

// point records an index variable, and turns the panel to it.
func (a *Array[T]) point(variable trace.Field, i int) {
	if a.rec.Recording() {
		a.rec.Set(variable, trace.Int(i))
		a.rec.Set(arrayFocus, trace.Int(i))
	}
}

func (a *Array[T]) showWanted(wanted T) trace.Value {
	id := trace.Keep(a.rec, wanted)
	a.rec.Set(arrayWanted, id)
	return id
}

func (a *Array[T]) showInPlay(first, last int) {
	a.rec.Set(arrayFirstInPlay, trace.Int(first))
	a.rec.Set(arrayLastInPlay, trace.Int(last))
}

func (a *Array[T]) showBounds(lo, hi int) {
	a.rec.Set(arrayLo, trace.Int(lo))
	a.rec.Set(arrayHi, trace.Int(hi))
	a.showInPlay(lo, hi)
}

func (a *Array[T]) showSortStarted() {
	a.sorts++
	a.rec.Set(arraySort, trace.Int(a.sorts))
}

func (a *Array[T]) showCall(lo, hi, depth int) {
	rec := a.rec
	forget(rec, arrayI, arrayLastLocal)
	rec.SetAt(arrayCallLo, depth-1, trace.Int(lo))
	rec.SetAt(arrayCallHi, depth-1, trace.Int(hi))
	rec.Set(arrayDepth, trace.Int(depth))
	rec.Set(arrayHi, trace.Int(hi))
	a.point(arrayLo, lo)
}

func (a *Array[T]) showSettled(i int) { a.rec.SetAt(arraySettledBy, i, trace.Int(a.sorts)) }

// ArrayState is an [Array] at one step.
type ArrayState struct{ trace.State }

// IndexVariable is one of an algorithm's indexes, such as lo. It may be just outside the array.
type IndexVariable struct {
	Name  string
	Index int
}

// Len is the number of elements.
func (s ArrayState) Len() int { return s.Get(arraySize).Index() }

// Capacity is the number of slots.
func (s ArrayState) Capacity() int { return s.Get(arrayCapacity).Index() }

// At is element i, or None for a free slot.
func (s ArrayState) At(i int) trace.Value { return s.GetAt(arraySlots, i) }

// Growing gives the capacity of the array being filled, or 0, and how many elements have moved into it.
func (s ArrayState) Growing() (capacity, moved int) {
	if capacity = s.Get(arrayBigger).Index(); capacity == 0 {
		return 0, 0
	}
	return capacity, s.Get(arrayCopied).Index()
}

// Focus is the index most lately worked on.
func (s ArrayState) Focus() int { return max(0, min(s.Get(arrayFocus).Index(), s.Capacity()-1)) }

// Wanted is the element being searched for, if any.
func (s ArrayState) Wanted() trace.Value { return s.Local(arrayWanted) }

// Variables lists the indexes that the operation has in use.
func (s ArrayState) Variables() []IndexVariable {
	var variables []IndexVariable
	for _, v := range [...]struct {
		name  string
		field trace.Field
	}{{"lo", arrayLo}, {"pivot", arrayPivot}, {"i", arrayI}, {"mid", arrayMid}, {"j", arrayJ}, {"hi", arrayHi}} {
		if index := s.Local(v.field); index != trace.None {
			variables = append(variables, IndexVariable{v.name, index.Index()})
		}
	}
	return variables
}

// Pivot is the index of quicksort's pivot, if it has one.
func (s ArrayState) Pivot() (i int, ok bool) {
	pivot := s.Local(arrayPivot)
	return pivot.Index(), pivot != trace.None
}

// OutOfPlay reports whether a search has ruled index i out, or a shuffle or a sort has settled it.
func (s ArrayState) OutOfPlay(i int) bool {
	if sort := s.Local(arraySort); sort != trace.None {
		return s.GetAt(arraySettledBy, i) == sort
	}
	first := s.Local(arrayFirstInPlay)
	return first != trace.None && (i < first.Index() || i > s.Get(arrayLastInPlay).Index())
}

// Depth is how many calls of quicksort are under way.
func (s ArrayState) Depth() int { return s.Local(arrayDepth).Index() }

// Call is the range of one of them, from 0 for the outermost.
func (s ArrayState) Call(depth int) (lo, hi int) {
	return s.GetAt(arrayCallLo, depth).Index(), s.GetAt(arrayCallHi, depth).Index()
}
