package ds

import (
	"strconv"

	"glassbox/engine/trace"
)

func (m *HashMap[K, V]) growIfOverloaded() {
	limit := m.options.MaxLoad * float64(len(m.buckets))
	if m.options.Grow == NeverGrow || float64(m.size) <= limit {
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
	homes := m.homesIn(capacity)
	for m.options.Collisions == QuadraticProbing && !allFit(homes, capacity) {
		capacity = m.grown(capacity)
		homes = m.homesIn(capacity)
	}
	m.old, m.buckets = m.buckets, make([]*entry[K, V], capacity)
	m.recordNewArray()

	var tails []*entry[K, V] // so that appending needs no walk
	if m.options.Collisions == Chaining {
		tails = make([]*entry[K, V], capacity)
	}
	for from := range m.old {
		for e := m.takeOld(from); e != nil; e = m.takeOld(from) {
			home := homes[0]
			homes = homes[1:]
			to := home.bucket
			if tails != nil {
				m.link(to, tails[to], e)
				tails[to] = e
			} else {
				to = m.firstEmpty(home.bucket)
				m.setBucket(to, e)
			}
			rec.Cost.Hashes++
			rec.Cost.Moves++
			m.recordMove(e, home, from, to)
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

// newHome is where a key belongs in the larger array.
type newHome struct {
	hash   int64
	bucket int
}

// homesIn hashes every key before any moves, so that a hash function that fails leaves the table whole.
func (m *HashMap[K, V]) homesIn(capacity int) []newHome {
	homes := make([]newHome, 0, m.size)
	m.Each(func(_ int, key K, _ V) {
		hash := m.options.Hash.mixed(m.options.Hash.code(key))
		homes = append(homes, newHome{hash, mod(hash, capacity)})
	})
	return homes
}

// allFit reports whether quadratic probing, which doesn't reach every slot, finds a place for each key.
func allFit(homes []newHome, capacity int) bool {
	taken := make([]bool, capacity)
	for _, home := range homes {
		n := 0
		for ; taken[QuadraticProbing.slot(home.bucket, n, capacity)]; n++ {
			if n == capacity {
				return false
			}
		}
		taken[QuadraticProbing.slot(home.bucket, n, capacity)] = true
	}
	return true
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
	for n := 0; ; n++ {
		m.rec.Cost.Probes++
		if i := m.options.Collisions.slot(home, n, len(m.buckets)); m.buckets[i] == nil {
			return i
		}
	}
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
