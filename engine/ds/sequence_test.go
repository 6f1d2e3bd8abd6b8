package ds

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/trace"
)

func TestMistakesFailClearlyAndRecordNothing(t *testing.T) {
	tl := new(trace.Timeline)
	a, l, g := NewArray(tl, "a", []int{3, 1, 2}), NewLinkedList[int](tl, "l"), NewGraph[string](tl, "g", false)
	g.AddVertex("a")
	steps := tl.Len()
	for want, mistake := range map[string]func(){
		"there is no index 3: this array has 0 to 2":      func() { a.Get(3) },
		"there is no index -1: this array has 0 to 2":     func() { a.Set(-1, 0) },
		"there is no index 7: this array has 0 to 2":      func() { a.Swap(0, 7) },
		`there is no pivot rule "middle"`:                 func() { a.Quicksort(Sorting{Pivot: "middle"}, cmp.Compare) },
		"there is no index 0: the list is empty":          func() { l.Get(0) },
		"can't insert at index 1: this list takes 0 to 0": func() { l.Insert(1, 0) },
		"can't cut a list down to -1 nodes":               func() { l.Truncate(-1) },
		"a queue's capacity must be at least 1, not 0":    func() { NewQueue[int](tl, "q", 0) },
		"at most 10,000,000 slots":                        func() { NewQueue[int](tl, "q", MaxSlots+1) },
		"a deque's limit must be at least 1, not -2":      func() { NewDeque[int](tl, "d", -2) },
		"the graph has no vertex b":                       func() { g.BFS("b") },
		"the graph has no vertex c":                       func() { g.Path("a", "c") },
	} {
		require.ErrorContains(t, trace.Catch(mistake), want)
	}
	require.Equal(t, steps, tl.Len())
	require.Len(t, tl.Tracks(), 3)
}

// BenchmarkMillion builds and works each structure at 1,000,000 elements, counting only.
func BenchmarkMillion(b *testing.B) {
	const n = 1_000_000
	for name, work := range map[string]func(){
		"queue": func() {
			q := NewQueue[int](nil, "q", 8)
			for i := range n {
				q.Offer(i)
			}
			for range n {
				q.Poll()
			}
		},
		"list": func() {
			l := NewLinkedList[int](nil, "l")
			for i := range n {
				l.Add(i)
			}
			l.Reverse()
			l.Get(n - 1)
		},
		"quicksort": func() {
			a := NewArray(nil, "a", ascending(n))
			a.Shuffle(1)
			a.Quicksort(Sorting{Pivot: PivotFirst}, cmp.Compare)
		},
		"graph": func() {
			g := NewGraph[int](nil, "g", false)
			for i := range n {
				g.AddEdge(i, i+1)
			}
			g.BFS(0)
			g.DFS(0)
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				work()
			}
		})
	}
}
