package panel

import (
	"testing"

	"github.com/stretchr/testify/require"

	lab "glassbox/engine/growth"
	"glassbox/engine/trace"
	"glassbox/visual/internal/scenetest"
)

func TestGrowthPlotsItsPointsStepByStep(t *testing.T) {
	for _, sizes := range [][]int{{7}, {0, 1, 2}, {10, 100, 1000, 10_000}, {100, 200, 400, 800}} {
		tl := new(trace.Timeline)
		record := lab.NewRecord(tl, "pairs", sizes[0], sizes[len(sizes)-1])
		for _, n := range sizes {
			record.Add(n, float64(n*(n-1)/2))
		}
		record.Finish()
		track := tl.Tracks()[0]
		requireLegible(t, track)
		if sizes[0] != 100 {
			continue
		}
		require.Equal(t, "100 → 4,950, 200 → 19,900", Describe(track.At(trace.View{Step: 2}), 5))
		before, _ := drawn(track, 4, 20, NeedsOf(track).Work)
		after, _ := drawn(track, 5, 20, NeedsOf(track).Work)
		require.NotContains(t, scenetest.Texts(before.Shapes), "O(n²)")
		require.Contains(t, scenetest.Texts(after.Shapes), "O(n²)")
		saveSheet(t, "growth", track, NeedsOf(track).Work, 1, 3, 5)
	}
}
