package ds

import "glassbox/engine/trace"

// ring is the circular array under a [Queue] and a [Deque]. Its values
// start at slot front, and run on past the last slot into the first.
type ring[T any] struct {
	slots       []item[T]
	front, size int
	rec         *trace.Track
}

func newRing[T any](rec *trace.Track, capacity int) ring[T] {
	rec.Set(ringCapacity, trace.Int(capacity))
	return ring[T]{slots: make([]item[T], capacity), rec: rec}
}

// Len is the number of values.
func (r *ring[T]) Len() int { return r.size }

// Capacity is the number of slots.
func (r *ring[T]) Capacity() int { return len(r.slots) }

// Track is the record and cost.
func (r *ring[T]) Track() *trace.Track { return r.rec }

// Items lists the values, front first, without recording a step.
func (r *ring[T]) Items() []T {
	values := make([]T, r.size)
	for i := range values {
		values[i] = r.slots[r.slot(i)].value
	}
	return values
}

// slot is where the value i places behind the front belongs. For i = −1 it is the slot before the front.
func (r *ring[T]) slot(i int) int { return (r.front + i + len(r.slots)) % len(r.slots) }

func (r *ring[T]) full() bool { return r.size == len(r.slots) }

// put fills a free slot at either end.
func (r *ring[T]) put(slot int, value T) trace.Value {
	it := newItem(r.rec, value)
	r.slots[slot] = it
	r.size++
	r.rec.Cost.Moves++
	r.rec.SetAt(ringSlots, slot, it.id)
	r.rec.Set(ringSize, trace.Int(r.size))
	return it.id
}

// take empties the slot at either end.
func (r *ring[T]) take(slot int) item[T] {
	it := r.slots[slot]
	r.slots[slot] = item[T]{}
	r.size--
	r.rec.Cost.Moves++
	r.rec.Set(ringSize, trace.Int(r.size))
	r.rec.Set(ringTaken, it.id)
	r.rec.Set(ringTakenFrom, trace.Slot(slot))
	return it
}

func (r *ring[T]) takeFront() item[T] {
	first := r.take(r.front)
	r.setFront(r.slot(1))
	return first
}

func (r *ring[T]) setFront(slot int) {
	r.front = slot
	r.rec.Set(ringFront, trace.Slot(slot))
}

// grow unrolls a full ring into a bigger array, front first.
func (r *ring[T]) grow(capacity int) {
	rec := r.rec
	caller := rec.Call(ringGrow)
	bigger := make([]item[T], capacity)
	rec.Set(ringBigger, trace.Int(capacity))
	rec.Set(ringCopied, trace.Int(0))
	rec.Say(ringAllocated, trace.Int(capacity))
	for i := range r.size {
		bigger[i] = r.slots[r.slot(i)]
		rec.Cost.Moves++
		rec.Set(ringCopied, trace.Int(i+1))
		rec.Say(ringMoved, bigger[i].id, trace.Int(r.slot(i)), trace.Int(i))
	}
	r.slots = bigger
	r.setFront(0)
	for i := range r.size {
		rec.SetAt(ringSlots, i, bigger[i].id)
	}
	rec.Set(ringCapacity, trace.Int(capacity))
	rec.Set(ringBigger, trace.None)
	rec.Say(ringGrown, trace.Int(capacity))
	rec.Call(caller)
}

var (
	ringGrow = trace.NewOp("O(n) to grow", `
grow()
bigger ← an array up to twice as long @allocate
for i from 0 to size − 1
  from ← (front + i) mod capacity
  bigger[i] ← slots[from] @move
slots ← bigger; front ← 0 @switch`)

	ringFull      = &trace.Event{At: "full", Say: "The ring is full, with {0 value} in {0 slot}, so it must grow."}
	ringAllocated = &trace.Event{At: "allocate", Say: "Make a new array of {0 slot}."}
	ringMoved     = &trace.Event{At: "move", Tone: trace.Look, Say: "Move {0} from slot {1} to slot {2} of the new array."}
	ringGrown     = &trace.Event{At: "switch", Say: "The new array of {0 slot} takes over, in the same order, with the front at slot 0."}
)
