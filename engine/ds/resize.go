package ds

import (
	"strconv"

	"glassbox/engine/trace"
)

func (m *HashMap[K, V]) growIfOverloaded() {
	const slack = 1 + 1e-12 // in binary, 0.29 × 100 falls just short of 29
	limit := m.options.MaxLoad * float64(len(m.buckets))
	if m.options.Grow == NeverGrow || float64(m.size) <= limit*slack {
		return
	}
	if rec := m.rec; rec.Recording() {
		sum := strconv.FormatFloat(m.options.MaxLoad, 'g', 6, 64) + " × " + strconv.Itoa(len(m.buckets)) + " = " + strconv.FormatFloat(limit, 'g', 9, 64)
		rec.Say(tableOverloaded, trace.Int(m.size), trace.Keep(rec, trace.Text(sum)))
	}
	m.resize()
}

// resize moves every key, in bucket order, to a larger array. It is O(n), but so rare that adding stays O(1) on average.
func (m *HashMap[K, V]) resize() {
	rec := m.rec
	defer rec.Call(rec.Call(tableResize))
	capacity := m.grown(len(m.buckets))
	for m.options.Collisions == QuadraticProbing && !m.allFit(capacity) {
		capacity = m.grown(capacity)
	}
	m.old, m.buckets = m.buckets, make([]*entry[K, V], capacity)
	m.recordNewArray()

	for from := range m.old {
		for e := m.takeOld(from); e != nil; e = m.takeOld(from) {
			hash := m.options.Hash.of(e.key)
			to := mod(hash, capacity)
			if m.options.Collisions == Chaining {
				m.link(to, m.lastOf(to), e)
			} else {
				to = m.firstEmpty(to)
				m.setBucket(to, e)
			}
			rec.Cost.Hashes++
			rec.Cost.Moves++
			m.recordMove(e, hash, from, to)
		}
	}
	m.old = nil
	rec.Set(tableOldCapacity, trace.None)
	rec.Set(tableHand, trace.None)
	rec.Say(tableResized, trace.Int(m.size), trace.Int(capacity))
}

func (m *HashMap[K, V]) grown(capacity int) int {
	capacity *= 2
	if m.options.Grow == DoublePlusOne {
		capacity++
	}
	checkRoom(capacity)
	return capacity
}

// allFit reports whether quadratic probing, which doesn't reach every slot, would find a place for each key.
func (m *HashMap[K, V]) allFit(capacity int) bool {
	taken, fits := make([]bool, capacity), true
	m.Each(func(_ int, key K, _ V) {
		home, n := mod(m.options.Hash.of(key), capacity), 0
		for fits && taken[QuadraticProbing.slot(home, n, capacity)] {
			n++
			fits = n < capacity
		}
		taken[QuadraticProbing.slot(home, n, capacity)] = true
	})
	return fits
}

// takeOld unlinks the first entry of an old bucket. Tombstones stay behind.
func (m *HashMap[K, V]) takeOld(i int) *entry[K, V] {
	e := m.old[i]
	if e == nil || e.deleted() {
		return nil
	}
	m.old[i], e.next = e.next, nil
	m.rec.SetAt(tableBuckets, m.base-len(m.old)+i, m.old[i].identity())
	if m.old[i] != nil {
		m.rec.SetAt(tableNext, e.id.Index(), trace.None)
	}
	return e
}

// firstEmpty probes without comparing: the keys being moved are known to differ.
func (m *HashMap[K, V]) firstEmpty(home int) int {
	for n := range len(m.buckets) {
		m.rec.Cost.Probes++
		if i := m.options.Collisions.slot(home, n, len(m.buckets)); m.buckets[i] == nil {
			return i
		}
	}
	trace.Fail("the hash function gave one key two different numbers, so the table has lost its way")
	return -1
}

var (
	tableResize = trace.NewOp("O(n)", `
resize()
old ← table
table ← a larger array, all null @array
for each key in old
  i ← hash(key) mod table.length
  move key to table[i] @move
drop old @done`)

	tableOverloaded = &trace.Event{At: "load", Say: "The size, {0}, is now above the limit of {1}, so the table grows."}
	tableNewArray   = &trace.Event{At: "array", Say: "Make a new array of {0}. Positions depend on the capacity, so every key must be placed again."}
	tableMoved      = &trace.Event{
		At: "move", Tone: trace.Good, Say: "Move {0}: {2} mod {3} = {1}.",
		Veiled: "Move {0}: its key mod {3} is {1}.",
	}
	tableMovedOn = &trace.Event{At: "move", Tone: trace.Good, Say: "Move {0}: {2} mod {3} = {4}, which is taken, so it probes on to slot {1}."}
	tableResized = &trace.Event{At: "done", Say: "Drop the old array. The table now has {0 key} and a capacity of {1}."}
)
