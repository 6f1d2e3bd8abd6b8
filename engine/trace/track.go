package trace

import "math"

// Track is one structure's part of a timeline.
type Track struct {
	Kind   string // what it is, such as "Stack"; picks its panel
	Name   string // what it is called, such as "undo"
	Alias  string // what a script calls it, if anything
	Config any    // whatever never changes and its panel needs to know
	Cost   Cost   // of the operation under way, or of the last one

	tl       *Timeline
	id       int
	born     int
	op       *Op
	opStart  int
	steps    []int32   // its own steps, in order
	elements []any     // by Value
	latest   [][]int32 // by field and index: the newest change in the timeline's history
}

// Cost counts the work of one operation.
type Cost struct {
	Hashes      int // hash functions run
	Comparisons int // of keys
	Probes      int // slots or nodes looked at
	Moves       int // elements written or moved
}

// Plus is the sum of two costs.
func (c Cost) Plus(d Cost) Cost {
	return Cost{c.Hashes + d.Hashes, c.Comparisons + d.Comparisons, c.Probes + d.Probes, c.Moves + d.Moves}
}

func (c Cost) pack() [4]int32 {
	narrow := func(n int) int32 { return int32(min(n, math.MaxInt32)) }
	return [4]int32{narrow(c.Hashes), narrow(c.Comparisons), narrow(c.Probes), narrow(c.Moves)}
}

// Field names one of a structure's variables or arrays. Each structure numbers its own from 0.
type Field uint8

// NewTrack adds a structure to the timeline.
func (tl *Timeline) NewTrack(kind, name string) *Track {
	t := &Track{Kind: kind, Name: name, tl: tl}
	if tl != nil {
		t.id = len(tl.tracks)
		tl.tracks = append(tl.tracks, t)
	}
	return t
}

// ID is the track's place in [Timeline.Tracks].
func (t *Track) ID() int { return t.id }

// Born is the track's first step, or 0 if it has none.
func (t *Track) Born() int { return t.born }

// Timeline is where the track records, or nil.
func (t *Track) Timeline() *Timeline { return t.tl }

// Recording is false for a track that only counts.
func (t *Track) Recording() bool { return t.tl != nil }

// Now is the number of the step being put together: changes made now are seen from it on.
func (t *Track) Now() int { return t.tl.Len() + 1 }

// Begin starts an operation, and its cost from zero.
func (t *Track) Begin(op *Op) {
	t.op, t.opStart, t.Cost = op, 0, Cost{}
}

// Call goes into op as part of the operation under way, which keeps its cost.
// It returns the caller, to be passed to Call on the way back.
func (t *Track) Call(op *Op) (caller *Op) {
	caller, t.op = t.op, op
	return caller
}

// Set mirrors a change to a variable.
func (t *Track) Set(f Field, v Value) {
	if t.tl != nil {
		t.write(f, 0, v)
	}
}

// SetAt mirrors a change to an array. For a field of a node, i is the node's [Value.Index].
func (t *Track) SetAt(f Field, i int, v Value) {
	if t.tl != nil {
		t.write(f, i, v)
	}
}

// Say ends a step. The arguments fill the event's sentence, and the elements
// and slots among them are lit: the first argument in the event's tone, the rest as looked at.
func (t *Track) Say(event *Event, args ...Value) {
	if t.tl != nil {
		t.tl.record(t, event, args)
	}
}

func (t *Track) write(f Field, i int, v Value) {
	for int(f) >= len(t.latest) {
		t.latest = append(t.latest, nil)
	}
	if missing := i + 1 - len(t.latest[f]); missing > 0 {
		t.latest[f] = append(t.latest[f], make([]int32, missing)...)
	}
	t.latest[f][i] = t.tl.changes.add(t.latest[f][i], t.Now(), v)
}

// read gives a cell's value at a step, and the step that wrote it.
func (t *Track) read(f Field, i, step int) (v Value, written int) {
	if int(f) >= len(t.latest) || i < 0 || i >= len(t.latest[f]) {
		return None, 0
	}
	return t.tl.changes.find(t.latest[f][i], step)
}
