package spot

import (
	"glassbox/engine/ds"
	"glassbox/engine/highscore"
)

// highScores is a level's list, best first.
func (w *World) highScores(level string) *ds.LinkedList[highscore.Entry] {
	if w.scores[level] == nil {
		w.scores[level] = ds.NewLinkedList[highscore.Entry](w.tl, "high scores")
	}
	return w.scores[level]
}

// RestoreScores enters earlier scores, oldest first, without recording their steps.
func (w *World) RestoreScores(level string, scores []highscore.Entry) {
	list := w.highScores(level)
	w.tl.Quietly(func() {
		for _, score := range highscore.Best(scores) {
			enter(list, score)
		}
	})
}

// enter puts a score behind all that are as good, and gives its rank from 1.
func enter(list *ds.LinkedList[highscore.Entry], score highscore.Entry) (rank int) {
	index := list.InsertSorted(score, func(a, b highscore.Entry) bool { return a.Points > b.Points })
	if list.Len() > highscore.Places {
		list.Truncate(highscore.Places)
	}
	return index + 1
}
