package tower

import (
	"cmp"
	"slices"

	"glassbox/engine/ds"
	"glassbox/engine/highscore"
	"glassbox/engine/trace"
)

// Board is the name under which the game's scores are stored.
const Board = "tower"

// Score is an entry in the leaderboard.
type Score struct {
	highscore.Entry
	arrival int // quicksort isn't stable, so ties are settled by this
}

// Leaderboard is the scores, best first, with ties to the older entry.
type Leaderboard struct{ *ds.Array[Score] }

// NewLeaderboard makes an empty one.
func NewLeaderboard(tl *trace.Timeline) Leaderboard {
	tl.StartAction()
	return Leaderboard{ds.NewArray[Score](tl, "leaderboard", nil)}
}

// Restore enters earlier scores, oldest first, without recording their steps.
func (l Leaderboard) Restore(scores []highscore.Entry) {
	if len(scores) > 0 {
		l.Track().Timeline().Quietly(func() { l.enter(scores...) })
	}
}

// enter gives the rank, from 1, of the last score. The array is almost in order
// already, which would be quicksort's worst case if the pivot were the first value.
func (l Leaderboard) enter(scores ...highscore.Entry) (rank int) {
	for _, score := range scores {
		l.Append(Score{score, l.Len()})
	}
	l.Quicksort(ds.Sorting{Pivot: ds.PivotMedian3}, func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.arrival, b.arrival))
	})
	return 1 + slices.IndexFunc(l.Items(), func(s Score) bool { return s.arrival == l.Len()-1 })
}

func (l Leaderboard) entries() (entries []highscore.Entry) {
	for _, score := range l.Items() {
		entries = append(entries, score.Entry)
	}
	return entries
}
