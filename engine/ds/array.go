package ds

import "glassbox/engine/trace"

// Array is a dynamic array: it doubles when it is full, so Append is O(1), amortised.
//
// Its searches and its sort take a compare function, which is negative
// if a goes before b, zero if they are equal and positive if a goes after b.
type Array[T any] struct {
	slots []item[T]
	size  int
	sorts int // how many have started
	rec   *trace.Track
}

// NewArray makes an array of a copy of values, with no slot to spare.
func NewArray[T any](tl *trace.Timeline, name string, values []T) *Array[T] {
	checkRoom(len(values))
	a := &Array[T]{slots: make([]item[T], len(values)), size: len(values), rec: tl.NewTrack("Array", name)}
	rec := a.rec
	rec.Begin(arrayNew)
	for i, value := range values {
		a.write(i, newItem(rec, value))
	}
	rec.Set(arraySize, trace.Int(a.size))
	rec.Set(arrayCapacity, trace.Int(a.size))
	rec.Say(arrayMade, trace.Int(a.size))
	return a
}

// Get gives the value at index i.
func (a *Array[T]) Get(i int) T {
	checkIndex(i, a.size, "array")
	a.begin(arrayGet, i)
	a.rec.Cost.Probes++
	a.rec.Say(arrayGot, a.slots[i].id, trace.Slot(i))
	return a.slots[i].value
}

// Set replaces the value at index i.
func (a *Array[T]) Set(i int, value T) {
	checkIndex(i, a.size, "array")
	a.begin(arraySet, i)
	old := a.slots[i]
	a.write(i, newItem(a.rec, value))
	a.rec.Say(arrayWritten, a.slots[i].id, trace.Slot(i), old.id)
}

// Append puts value at the end.
func (a *Array[T]) Append(value T) {
	rec, last := a.rec, a.size
	a.begin(arrayAppend, last)
	if a.size == len(a.slots) {
		a.grow()
	}
	a.write(last, newItem(rec, value))
	a.size++
	rec.Set(arraySize, trace.Int(a.size))
	rec.Say(arrayAppended, a.slots[last].id, trace.Slot(last))
}

// Swap exchanges the values at indexes i and j.
func (a *Array[T]) Swap(i, j int) {
	checkIndex(i, a.size, "array")
	checkIndex(j, a.size, "array")
	a.begin(arraySwap, i)
	a.point(arrayI, i)
	a.point(arrayJ, j)
	a.exchange(i, j, arraySwapped, arrayStayed)
}

// Len is the number of values.
func (a *Array[T]) Len() int { return a.size }

// Capacity is the number of slots.
func (a *Array[T]) Capacity() int { return len(a.slots) }

// At gives the value at index i without recording a step.
func (a *Array[T]) At(i int) T { return a.slots[:a.size][i].value }

// Items lists the values without recording a step.
func (a *Array[T]) Items() []T {
	values := make([]T, a.size)
	for i := range values {
		values[i] = a.slots[i].value
	}
	return values
}

// Track is the array's record and cost.
func (a *Array[T]) Track() *trace.Track { return a.rec }

func (a *Array[T]) grow() {
	rec := a.rec
	bigger := make([]item[T], doubled(a.size))
	rec.Set(arrayBigger, trace.Int(len(bigger)))
	rec.Set(arrayCopied, trace.Int(0))
	rec.Say(arrayAllocated, trace.Int(len(bigger)))
	for i := range a.size {
		bigger[i] = a.slots[i]
		rec.Cost.Moves++
		rec.Set(arrayCopied, trace.Int(i+1))
		rec.Say(arrayMoved, bigger[i].id, trace.Int(i))
	}
	a.slots = bigger
	rec.Set(arrayCapacity, trace.Int(len(bigger)))
	rec.Set(arrayBigger, trace.None)
	rec.Say(arrayGrown, trace.Int(len(bigger)), trace.Int(len(bigger)-a.size))
}

func (a *Array[T]) write(i int, it item[T]) {
	a.slots[i] = it
	a.rec.Cost.Moves++
	a.rec.SetAt(arraySlots, i, it.id)
}

// exchange swaps two values, in a step that mentions what was at i, what was at j, i and j.
func (a *Array[T]) exchange(i, j int, said, saidIfSame *trace.Event) {
	first, second := a.slots[i], a.slots[j]
	if i == j {
		said = saidIfSame
	} else {
		a.write(i, second)
		a.write(j, first)
	}
	a.rec.Say(said, first.id, second.id, trace.Slot(i), trace.Slot(j))
}

// look counts a comparison with the value at index i, and gives that value.
func (a *Array[T]) look(i int) item[T] {
	a.rec.Cost.Probes++
	a.rec.Cost.Comparisons++
	return a.slots[i]
}

var (
	arrayNew = trace.NewOp("O(n)", `
new(values)
a ← a copy of values @made
size ← capacity ← how many there are`)
	arrayGet = trace.NewOp("O(1)", `
get(i)
return a[i] @get`)
	arraySet = trace.NewOp("O(1)", `
set(i, value)
a[i] ← value @set`)
	arrayAppend = trace.NewOp("O(1) amortised", `
append(value)
if size = capacity
  bigger ← an array twice as long @allocate
  for i from 0 to size − 1
    bigger[i] ← a[i] @move
  a ← bigger @switch
a[size] ← value @put
size ← size + 1`)
	arraySwap = trace.NewOp("O(1)", `
swap(i, j)
a[i], a[j] ← a[j], a[i] @swap`)

	arrayMade      = &trace.Event{At: "made", Say: "Make an array of {0 value}."}
	arrayGot       = &trace.Event{At: "get", Tone: trace.Look, Say: "Go straight to index {1}, which holds {0}."}
	arrayWritten   = &trace.Event{At: "set", Tone: trace.Good, Say: "Write {0} at index {1}, in place of {2}."}
	arrayAllocated = &trace.Event{At: "allocate", Say: "No slot is free, so make a new array of {0 slot}."}
	arrayMoved     = &trace.Event{At: "move", Tone: trace.Look, Say: "Copy {0} to index {1} of the new array."}
	arrayGrown     = &trace.Event{At: "switch", Say: "The new array of {0 slot} takes over, with {1} free."}
	arrayAppended  = &trace.Event{At: "put", Tone: trace.Good, Say: "Put {0} in the first free slot, at index {1}."}
	arraySwapped   = &trace.Event{At: "swap", Tone: trace.Look, Say: "Swap {0} and {1}, at indexes {2} and {3}."}
	arrayStayed    = &trace.Event{At: "swap", Tone: trace.Look, Say: "Swapping index {2} with itself leaves {0} where it is."}
)
