package panel

import (
	"sort"
	"sync"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

// graphWatch follows a search that a script runs on structures of its own.
type graphWatch struct {
	queue, seen *holdings // either may be nil
	stacked     bool      // the queue is a stack
	step        int
}

// watchOf is nil for a graph that watches nothing.
func watchOf(graph ds.GraphState) *graphWatch {
	queue, seen := graph.Watched()
	if queue == nil && seen == nil {
		return nil
	}
	return &graphWatch{holdingsOf(queue, graph.Step), holdingsOf(seen, graph.Step), queue != nil && designs[queue.Kind].newestFirst, graph.Step}
}

func (w *graphWatch) progress(name string) ds.Progress {
	switch {
	case w.queue.holds(name, w.step):
		return ds.Queued
	case w.seen.holds(name, w.step):
		return ds.Finished
	}
	return ds.Unseen
}

// holdings is when a structure held each value, by its label. It is built
// once, as far as has been asked for, so that a frame never walks the structure.
type holdings struct {
	sync.Mutex
	changes map[string][]holding
	through int // the last step looked at
	size    int // at that step
}

// holding is how many copies of a value there are from a step on.
type holding struct{ step, copies int }

var trackHoldings perTrack[holdings]

func holdingsOf(t *trace.Track, step int) *holdings {
	if t == nil || designs[t.Kind].contents == nil {
		return nil
	}
	h := trackHoldings.of(t)
	h.Lock()
	defer h.Unlock()
	if h.changes == nil {
		h.changes = map[string][]holding{}
	}
	for ; h.through < step; h.through++ {
		if s := t.At(trace.View{Step: h.through + 1}); s.Active() {
			h.follow(s)
		}
	}
	return h
}

// follow notes what a step did. One that changes the size by one names the element first; after any other change it counts afresh.
func (h *holdings) follow(s trace.State) {
	size, elements := designs[s.Track.Kind].contents(s)
	by := size - h.size
	if h.size = size; by == 0 {
		return
	}
	if args := s.Latest().Args; by*by == 1 && len(args) > 0 && args[0].IsElement() {
		h.add(s.Label(args[0]).Text, s.Step, by)
		return
	}
	for name, changes := range h.changes {
		h.add(name, s.Step, -changes[len(changes)-1].copies)
	}
	for v := range elements {
		h.add(s.Label(v).Text, s.Step, 1)
	}
}

func (h *holdings) add(name string, step, copies int) {
	changes := h.changes[name]
	if len(changes) > 0 {
		copies += changes[len(changes)-1].copies
	}
	h.changes[name] = append(changes, holding{step, copies})
}

func (h *holdings) holds(name string, step int) bool {
	if h == nil {
		return false
	}
	h.Lock()
	defer h.Unlock()
	changes := h.changes[name]
	after := sort.Search(len(changes), func(i int) bool { return changes[i].step > step })
	return after > 0 && changes[after-1].copies > 0
}
