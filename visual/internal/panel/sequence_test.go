package panel

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
	"glassbox/visual/scene"
)

// longSequences gives a queue, a list and an array of n elements, each at work at its newest step.
func longSequences(n int) []*trace.Track {
	queue, list := ds.NewQueue[int](new(trace.Timeline), "q", 8), ds.NewLinkedList[int](new(trace.Timeline), "l")
	queue.Track().Timeline().Quietly(func() {
		for i := range n - 1 {
			queue.Offer(i)
		}
	})
	queue.Offer(n - 1)
	list.Track().Timeline().Quietly(func() {
		for i := range n - 1 {
			list.Add(i)
		}
	})
	list.Insert(n/2, -1)
	array := ds.NewArray(new(trace.Timeline), "a", queue.Items())
	array.BinarySearch(n/3, cmp.Compare)
	return []*trace.Track{queue.Track(), list.Track(), array.Track()}
}

func TestLongSequencesShowThePartAtWork(t *testing.T) {
	for i, track := range longSequences(50_000) {
		step, room := track.Timeline().Len(), scene.Pt(35, 16)
		shown, _ := drawn(track, step, 20, room)
		require.Less(t, len(shown.Shapes), 250, track.Kind)
		require.Contains(t, textsAt(track, step, room), []string{"49999", "-1", "16666"}[i])
		require.Regexp(t, `\+ 499\d\d more`, textsAt(track, step, room))
		saveSheet(t, "long-"+track.Kind, track, room, step-1, step)
	}
}

func BenchmarkSequencePanels(b *testing.B) {
	for _, n := range []int{100, 500_000} {
		for _, track := range longSequences(n) {
			b.Run(fmt.Sprint(track.Kind, "/", n), func(b *testing.B) {
				for b.Loop() {
					drawn(track, track.Timeline().Len(), 20, scene.Pt(37, 23))
				}
			})
		}
	}
}
