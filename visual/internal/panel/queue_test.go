package panel

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/scene"
)

const overlong = "a value far too long for any panel to show whole"

func textsAt(track *trace.Track, step int, room scene.Point) []string {
	shown, _ := drawn(track, step, 20, room)
	return scenetest.Texts(shown.Shapes)
}

func TestQueueIsLegible(t *testing.T) {
	for _, n := range elementCounts {
		q := ds.NewQueue[any](new(trace.Timeline), "hints", max(1, n))
		for i := range n {
			q.Offer(i * 37)
		}
		q.Poll()
		q.Offer(overlong)
		q.Offer("one too many")
		q.Peek()
		for range 4 {
			q.Poll()
		}
		requireLegible(t, q.Track())
	}
}

func TestDequeIsLegible(t *testing.T) {
	for _, n := range elementCounts {
		d := ds.NewDeque[any](new(trace.Timeline), "history", n)
		for i := range n {
			d.PushFront(i * 37)
		}
		d.PushBack(overlong)
		d.PushFront(-1)
		for range 2 {
			d.PopBack()
			d.PopFront()
		}
		requireLegible(t, d.Track())
	}
}

func TestRingOfAnySizeIsLegibleAllTheWayRound(t *testing.T) {
	for capacity := 3; capacity <= 24; capacity++ {
		for _, size := range []int{1, capacity / 2, capacity - 1} {
			q := ds.NewQueue[int](new(trace.Timeline), "q", capacity)
			for i := range capacity + size {
				if q.Offer(i); q.Len() > size {
					q.Poll()
				}
			}
			for step := 1; step <= q.Track().Timeline().Len(); step++ {
				for _, room := range []scene.Point{{X: 24, Y: 14.5}, {X: 35, Y: 16}, {X: 37, Y: 23}} {
					s, r := drawn(q.Track(), step, 20, room)
					require.Empty(t, scenetest.Faults(s.Shapes, r, 20), "capacity %d, step %d, %v", capacity, step, room)
				}
			}
		}
	}
}

func TestHintQueueShowsItsEndsAndIndexes(t *testing.T) {
	for _, n := range []int{5, 10, 15} {
		q := ds.NewQueue[string](new(trace.Timeline), "hints", n)
		for i := 1; i <= n; i++ {
			q.Offer(fmt.Sprint("#", i, map[int]string{1: " kite", 4: " crab"}[i]))
		}
		q.Poll()
		q.Poll()
		q.Offer("#1 kite")
		require.Subset(t, textsAt(q.Track(), n+4, scene.Pt(28, 7)), []string{"#1 kite", "#4 crab", "0", "2", "front", "back"})
		require.Subset(t, textsAt(q.Track(), n+1, scene.Pt(35, 16)), []string{"#1 kite", fmt.Sprint("#", n), "front", "back"})
		for _, room := range []scene.Point{{X: 28, Y: 7}, {X: 35, Y: 16}, {X: 37, Y: 23}} {
			saveSheet(t, fmt.Sprint("queue-", n, "-", room.X), q.Track(), room, 1, 2, n+1, n+2, n+3, n+4)
		}
	}
}

func TestGrowingQueueShowsBothArrays(t *testing.T) {
	q := ds.NewQueue[string](new(trace.Timeline), "q", 4)
	for _, v := range []string{"a", "b", "c", "d"} {
		q.Offer(v)
	}
	q.Poll()
	q.Offer("e")
	q.Offer("f")
	texts := textsAt(q.Track(), 11, scene.Pt(35, 16))
	require.Equal(t, []string{"old", "e", "0", "1", "2", "d", "3", "new", "b", "0", "c", "1", "2", "3", "4", "5", "6", "7"}, texts[3:])
	saveSheet(t, "queue-growing", q.Track(), scene.Pt(35, 16), 8, 9, 11, 13, 14, 15)
	saveSheet(t, "queue-growing-small", q.Track(), scene.Pt(24, 6.6), 8, 9, 11, 13, 14, 15)
}
