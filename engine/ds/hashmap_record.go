package ds

import (
	"fmt"
	"strings"

	"glassbox/engine/trace"
)

// This file is the hash table's bookkeeping for its panel, kept out of the way of the algorithms.

// hashListings is the pseudocode of one way to resolve collisions, with blanks in capitals.
type hashListings struct{ put, find, remove string }

// hashOps is the pseudocode and sentences of one kind of table.
type hashOps struct {
	put, get, contains, remove *trace.Op
	made, home                 *trace.Event
	hasValues                  bool
}

var allHashOps = [2][3]*hashOps{
	{newHashOps(false, Chaining), newHashOps(false, LinearProbing), newHashOps(false, QuadraticProbing)},
	{newHashOps(true, Chaining), newHashOps(true, LinearProbing), newHashOps(true, QuadraticProbing)},
}

func opsFor(config TableConfig) *hashOps {
	if config.HasValues {
		return allHashOps[1][config.Collisions]
	}
	return allHashOps[0][config.Collisions]
}

func newHashOps(hasValues bool, collisions Collisions) *hashOps {
	code, home, place, holder := chainedCode, chainHome, "bucket", "node"
	if collisions != Chaining {
		code, home, place, holder = probedCode, probeHome, "slot", "slots[i]"
	}
	steps := [...]string{"", "home+1, home+2, …", "home+1, home+4, home+9, …"}[collisions]
	op := func(title, listing, present, absent string) *trace.Op {
		blanks := strings.NewReplacer("STEPS", steps, "PRESENT", present, "ABSENT", absent)
		return trace.NewOp("O(1) average", title+blanks.Replace(listing))
	}
	ops := &hashOps{
		put:      op("add(key)", code.put, "return false", ""),
		get:      op("get(key)", code.find, holder+".value", "null"),
		contains: op("contains(key)", code.find, "true", "false"),
		remove:   op("remove(key)", code.remove, "", ""),
		made:     &trace.Event{At: "made", Say: "Make an empty hash table with {0 " + place + "}."},
		home:     home, hasValues: hasValues,
	}
	if hasValues {
		ops.put = op("put(key, value)", code.put, "set value; return", "")
	}
	return ops
}

// identity is the entry's place in the record; a nil entry is the null pointer.
func (e *entry[K, V]) identity() trace.Value {
	if e == nil {
		return trace.None
	}
	return e.id
}

// begin starts an operation with key in hand.
func (m *HashMap[K, V]) begin(op *trace.Op, key K) trace.Value {
	m.rec.Begin(op)
	id := trace.Keep(m.rec, key)
	m.rec.Set(tableHand, id)
	return id
}

func (m *HashMap[K, V]) newEntry(key K, value V, id trace.Value) *entry[K, V] {
	e := &entry[K, V]{key: key, value: value, id: id}
	m.rec.Cost.Moves++
	m.rec.Set(tablePlaced, id)
	if m.ops.hasValues {
		m.recordValue(e)
	}
	return e
}

func (m *HashMap[K, V]) recordValue(e *entry[K, V]) trace.Value {
	value := trace.Keep(m.rec, e.value)
	m.rec.SetAt(tableValue, e.id.Index(), value)
	return value
}

func (m *HashMap[K, V]) setBucket(i int, e *entry[K, V]) {
	m.buckets[i] = e
	m.rec.SetAt(tableBuckets, m.base+i, e.identity())
}

func (m *HashMap[K, V]) resized(by int) {
	m.size += by
	m.rec.Set(tableSize, trace.Int(m.size))
}

// hashValue avoids keeping an element for any hash that fits a plain number.
func hashValue(rec *trace.Track, n int64) trace.Value {
	if n == n<<4>>4 {
		return trace.Int(int(n))
	}
	return trace.Keep(rec, n)
}

func (m *HashMap[K, V]) recordHash(key K, id trace.Value, code int64) {
	value := hashValue(m.rec, code)
	m.rec.Set(tableCode, value)
	if event := m.options.Hash.explain(key); event != nil {
		m.rec.Say(event, id, value)
	}
}

func (m *HashMap[K, V]) recordHome(id trace.Value, code, mixed int64, i int) {
	rec := m.rec
	value := hashValue(rec, mixed)
	if m.options.Hash.spread {
		event := hashKept
		if mixed != code {
			event = hashSpread
			rec.Set(tableMixed, value)
		}
		rec.Say(event, id, hashValue(rec, code), value)
	}
	rec.Set(tableHome, trace.Slot(i))
	rec.Say(m.ops.home, trace.Slot(i), id, value, trace.Int(len(m.buckets)))
}

func (m *HashMap[K, V]) sayAbsent(home int, id trace.Value) {
	switch {
	case m.options.Collisions != Chaining:
		m.rec.Say(probeAbsent, id)
	case m.buckets[home] == nil:
		m.rec.Say(chainEmpty, trace.Slot(home), id)
	default:
		m.rec.Say(chainEnded, trace.Slot(home), id)
	}
}

// probeSum is how a probe's slot was worked out.
type probeSum struct {
	home, n, capacity int32
	squared           bool
}

func (p probeSum) Label(trace.View) trace.Label {
	if p.n == 0 {
		return trace.Label{}
	}
	power := ""
	if p.squared {
		power = "²"
	}
	return trace.Label{Text: fmt.Sprintf(", which is (%d + %d%s) mod %d,", p.home, p.n, power, p.capacity)}
}

func (m *HashMap[K, V]) sayProbe(event *trace.Event, home, n, i int, id trace.Value) {
	rec := m.rec
	if !rec.Recording() {
		return
	}
	held := m.buckets[i].identity()
	if !held.IsElement() {
		held = trace.Slot(i)
	}
	rec.SetAt(tableTries, m.base+i, trace.Int(n+1))
	sum := probeSum{int32(home), int32(n), int32(len(m.buckets)), m.options.Collisions == QuadraticProbing}
	rec.Say(event, held, id, trace.Slot(i), trace.Keep(rec, sum))
}

func (m *HashMap[K, V]) recordNewArray() {
	rec := m.rec
	m.base += len(m.old)
	rec.Set(tableBase, trace.Int(m.base))
	rec.Set(tableCapacity, trace.Int(len(m.buckets)))
	rec.Set(tableOldCapacity, trace.Int(len(m.old)))
	rec.Set(tableOldFocus, trace.Int(0))
	rec.Set(tableHand, trace.None)
	rec.Say(tableNewArray, trace.Int(len(m.buckets)))
}

func (m *HashMap[K, V]) recordMove(e *entry[K, V], hash int64, from, to int) {
	rec := m.rec
	if !rec.Recording() {
		return
	}
	event, home := tableMoved, mod(hash, len(m.buckets))
	if to != home {
		event = tableMovedOn
	}
	rec.Set(tableOldFocus, trace.Int(from))
	rec.Say(event, e.id, trace.Slot(to), hashValue(rec, hash), trace.Int(len(m.buckets)), trace.Int(home))
}
